package pen

import (
	"image"
	"strings"

	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"github.com/landmark/landmark/render"
)

const cellWidth, cellHeight = 8, 16

// Typewriter writes in rows and columns, in small letters and accents too, which paths and
// mistakes need and the game's own lettering lacks.
type Typewriter struct {
	frame render.Frame
	zoom  int
}

// Typewriter is one whose letters suit the size of the frame.
func (p Pen) Typewriter() Typewriter { return Typewriter{p.Frame, max(p.Frame.Height/540, 1)} }

// Size is how many columns and rows fit.
func (t Typewriter) Size() (columns, rows int) {
	return max(t.frame.Width/(cellWidth*t.zoom)-1, 1), t.frame.Height / (cellHeight * t.zoom)
}

// Rows is the pixels of so many rows from a first.
func (t Typewriter) Rows(first, count int) image.Rectangle {
	return image.Rect(0, first*cellHeight*t.zoom, t.frame.Width, (first+count)*cellHeight*t.zoom)
}

// Write puts a text on one row.
func (t Typewriter) Write(column, row int, text []rune, c Colour) {
	rgb := c.rgb()
	ink := uint32(rgb.R)<<16 | uint32(rgb.G)<<8 | uint32(rgb.B)
	for i, r := range text {
		dot := fixed.P((column+i)*cellWidth+cellWidth/2, row*cellHeight+inconsolata.Regular8x16.Ascent-1)
		box, mask, from, _, _ := inconsolata.Regular8x16.Glyph(dot, r)
		if alpha, ok := mask.(*image.Alpha); ok {
			t.stamp(box, alpha, from, ink)
		}
	}
}

func (t Typewriter) stamp(box image.Rectangle, mask *image.Alpha, from image.Point, ink uint32) {
	zoomed := image.Rectangle{Min: box.Min.Mul(t.zoom), Max: box.Max.Mul(t.zoom)}.Intersect(t.frame.Bounds())
	for y := zoomed.Min.Y; y < zoomed.Max.Y; y++ {
		row := t.frame.Row(y)
		for x := zoomed.Min.X; x < zoomed.Max.X; x++ {
			if cover := uint32(mask.AlphaAt(from.X+x/t.zoom-box.Min.X, from.Y+y/t.zoom-box.Min.Y).A); cover > 0 {
				const redBlue, green = 0xff00ff, 0xff00
				row[x] = (ink&redBlue*cover+row[x]&redBlue*(256-cover))>>8&redBlue | (ink&green*cover+row[x]&green*(256-cover))>>8&green
			}
		}
	}
}

// Fold breaks a text into rows, after a space where there is one near the end.
func (t Typewriter) Fold(text string) (rows [][]rune) {
	columns, _ := t.Size()
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "\t", "  "), "\n") {
		rest := []rune(line)
		for len(rest) > columns {
			end := columns
			for end > columns/2 && rest[end-1] != ' ' {
				end--
			}
			if end == columns/2 {
				end = columns
			}
			rows, rest = append(rows, rest[:end]), rest[end:]
		}
		rows = append(rows, rest)
	}
	return rows
}
