package menu

import (
	"image"
	"slices"

	"github.com/landmark/landmark/internal/pen"
)

const (
	// Rows stand between these heights of the grid.
	rowsTop, rowsBottom = 36, 184
	hintTop             = 190
	largeRow, smallRow  = 16, 10
	largeZoom           = 1.5
	// A small row's label and value begin and end here.
	labelLeft, valueLeft, valueRight = 24, 168, 312
	sliderWidth                      = 80
)

// Draw paints the present page over the frame. Left is the pixel of the window's picture at which the frame begins.
func (m *Menu) Draw(p pen.Pen, left int) {
	page := m.page()
	m.places = m.places[:0]
	if page.backdrop != "" {
		p.Page(p.Art.Picture(page.backdrop))
		return
	}
	page.dim(p)
	y := drawHeading(p, page)
	if page.Large {
		m.drawLarge(p, page, y)
	} else {
		m.drawSmall(p, page, y)
	}
	if page.beside != nil {
		page.beside(p, page.chosen)
	}
	hint := m.hint()
	width := min(p.Measure(hint), pen.Width-8)
	p.TextWithin((pen.Width-width)/2, hintTop, width, hint, pen.Grey)
	for i := range m.places {
		place := &m.places[i]
		place.box, place.value = place.box.Add(image.Pt(left, 0)), place.value.Add(image.Pt(left, 0))
	}
}

func (page *Page) dim(p pen.Pen) {
	const light, heavy = 0.7, 0.85
	switch {
	case page.seeThrough:
		p.Dim(image.Rect(labelLeft-16, 6, valueRight, rowsTop+len(page.Rows)*smallRow+4), heavy)
		p.Dim(image.Rect(0, hintTop-3, pen.Width, pen.Height), heavy)
	case page.Large && page.Text == "":
		p.Dim(p.Whole(), light)
	default:
		p.Dim(p.Whole(), heavy)
	}
}

func (m *Menu) hint() string {
	switch {
	case m.capture != nil:
		return "Press a key or button. Escape cancels"
	case m.editing:
		return "Type, then press Enter"
	}
	if page := m.page(); len(page.Rows) > 0 && page.Rows[page.chosen].Hint != "" {
		return page.Rows[page.chosen].Hint
	}
	return m.page().Hint
}

// drawHeading returns the row of the grid below it.
func drawHeading(p pen.Pen, page *Page) int {
	const tallest = 62
	y := rowsTop
	if picture := p.Art.Picture(page.TitlePicture); picture != nil {
		top := max(24-picture.Height, 2)
		p.Centre(picture, top)
		y = max(y, min(top+picture.Height, tallest)+2)
	} else {
		p.Zoomed(pen.Width/2, 12, largeZoom).Text(-p.Measure(page.Title)/2, 0, page.Title, pen.Gold)
	}
	if page.answers {
		y = 70
	}
	for line := range p.Wrap(page.Text, pen.Width-2*labelLeft) {
		p.Centred(y, line, pen.White)
		y += smallRow
	}
	if page.Text != "" {
		y += smallRow / 2
	}
	return y
}

// scroll keeps the chosen row and its neighbours in view, and returns the end of those that are.
func (page *Page) scroll(p pen.Pen, y, rowHeight int) (end int) {
	room := max((rowsBottom-y)/rowHeight, 1)
	if !page.pointed {
		page.top = min(max(page.top, page.chosen+2-room), page.chosen-1)
	}
	page.top = max(min(page.top, len(page.Rows)-room), 0)
	if page.top > 0 {
		p.Text(labelLeft, y-7, "...", pen.Grey)
	}
	if end = min(page.top+room, len(page.Rows)); end < len(page.Rows) {
		p.Text(labelLeft, y+room*rowHeight-4, "...", pen.Grey)
	}
	return end
}

func (m *Menu) drawLarge(p pen.Pen, page *Page, y int) {
	const skullWidth = 32
	pictured := !slices.ContainsFunc(page.Rows, func(row Row) bool { return p.Art.Picture(row.Picture) == nil })
	width := 0
	for _, row := range page.Rows {
		if pictured {
			width = max(width, p.Art.Picture(row.Picture).Width)
		} else {
			width = max(width, int(largeZoom*float64(p.Measure(row.Label))))
		}
	}
	if page.Text == "" {
		y = max(y, min(64, rowsBottom-largeRow*len(page.Rows)))
	}
	x, end := max((pen.Width-width)/2, skullWidth), page.scroll(p, y, largeRow)
	for i := page.top; i < end; i, y = i+1, y+largeRow {
		if row := &page.Rows[i]; pictured {
			p.Lump(row.Picture, x, y)
		} else {
			p.Zoomed(x, y+1, largeZoom).TextWithin(0, 0, int(float64(pen.Width-x)/largeZoom), row.Label, page.colourOf(i))
		}
		if i == page.chosen {
			p.Lump([...]string{"M_SKULL1", "M_SKULL2"}[m.tics/8%2], x-skullWidth, y-5)
		}
		m.places = append(m.places, place{row: i, box: p.Pixels(image.Rect(x-skullWidth, y, x+width, y+largeRow))})
	}
}

func (page *Page) colourOf(row int) pen.Colour {
	switch {
	case page.Rows[row].idle():
		return pen.Dark
	case !page.Rows[row].choosable():
		return pen.Gold
	case row == page.chosen:
		return pen.White
	}
	return pen.Plain
}

func (m *Menu) drawSmall(p pen.Pen, page *Page, y int) {
	right := valueRight
	if page.beside != nil {
		right = valueLeft + 8
	}
	end := page.scroll(p, y, smallRow)
	for i := page.top; i < end; i, y = i+1, y+smallRow {
		row, box := &page.Rows[i], image.Rect(labelLeft-10, y-1, right, y+smallRow-1)
		value, labelRight := image.Rect(valueLeft, y, right, y+7), valueLeft-4
		if row.Value == nil || page.beside != nil {
			value.Min.X, labelRight = labelLeft, right
		}
		chosen := i == page.chosen && row.choosable()
		if chosen {
			p.Text(box.Min.X, y, ">", pen.Gold)
		}
		if !chosen || !m.editing || page.beside == nil {
			p.TextWithin(labelLeft, y, labelRight-labelLeft, row.Label, page.colourOf(i))
		}
		switch {
		case chosen && m.editing:
			m.typed.Draw(p, value.Min.X, y, value.Dx())
		case chosen && m.capture != nil:
			p.Text(valueLeft, y, "?", pen.Gold)
		case row.idle():
		case row.Level != nil:
			value.Max.X = valueLeft + sliderWidth
			drawSlider(p, value, row.Level())
			p.Text(value.Max.X+6, y, row.Value(), pen.Grey)
		case row.Edit != nil && page.beside == nil && row.Value() == "":
			p.Text(valueLeft, y, "____", pen.Dark)
		case row.Value != nil && page.beside == nil:
			p.TextWithin(valueLeft, y, value.Dx(), row.Value(), pen.Grey)
		}
		m.places = append(m.places, place{i, p.Pixels(box), p.Pixels(value)})
	}
}

func drawSlider(p pen.Pen, r image.Rectangle, level float64) {
	knob := r.Min.X + int(level*float64(r.Dx()))
	p.Fill(image.Rect(r.Min.X, r.Min.Y+2, r.Max.X, r.Max.Y-2), p.Ink(pen.Dark))
	p.Fill(image.Rect(r.Min.X, r.Min.Y+2, knob, r.Max.Y-2), p.Ink(pen.Red))
	p.Fill(image.Rect(knob-1, r.Min.Y, knob+1, r.Max.Y), p.Ink(pen.White))
}
