package render

import (
	"slices"

	"github.com/landmark/landmark/mods/art"
)

// Style is how a canvas draws a picture. The zero Style draws it as it is.
type Style struct {
	// Translation, unless nil, changes its colours.
	Translation *Translation
	// Mirrored swaps its left and right, in the same place.
	Mirrored bool
}

// Picture draws p, unless it is nil, with its origin at (x, y) of the grid (V_DrawPatch).
func (c Canvas) Picture(p *art.Picture, x, y int, style Style) {
	if p == nil {
		return
	}
	x, y = x-p.Left, y-p.Top
	s := c.scratch
	s.placeColumns(c, x, p.Width)
	rows, line := s.rowsOf(p, style.Mirrored), s.rowOf(c.Frame.Width)
	bottom := max(c.row(y), 0)
	for v := range p.Height {
		top := bottom
		if bottom = min(max(c.row(y+v+1), top), max(c.Frame.Height, top)); top == bottom {
			continue
		}
		texels := rows.pixels[v*p.Width:][:p.Width]
		if style.Translation != nil {
			texels = s.translate(texels, style.Translation)
		}
		for _, run := range rows.runs[v] {
			left, right := s.edges[run.left], s.edges[run.right]
			if bottom-top == 1 {
				stretch(c.Frame.Row(top)[left:right], s.sources[left:right], texels, c.colors)
				continue
			}
			stretch(line[left:right], s.sources[left:right], texels, c.colors)
			for row := top; row < bottom; row++ {
				copy(c.Frame.Pixels[row*c.Frame.Pitch+left:], line[left:right])
			}
		}
	}
}

// stretch is kept out of line, where its loop has the registers to itself.
//
//go:noinline
func stretch(pixels []uint32, sources []uint16, texels []byte, colors *[256]uint32) {
	pixels, _ = pixels[:len(sources)], colors[0]
	for i, source := range sources {
		pixels[i] = colors[texels[source]]
	}
}

// canvasScratch is what canvases keep from one call to the next, so that they allocate nothing.
type canvasScratch struct {
	pictures map[pictureKey]*pictureRows
	row      []uint32
	texels   []byte
	// edges gives the first pixel of each column of a picture, and sources the column of each pixel.
	edges   []int
	sources []uint16
}

type pictureKey struct {
	picture  *art.Picture
	mirrored bool
}

// pictureRows is a picture row by row, as a frame is, so that a stretched row can be copied down the screen.
type pictureRows struct {
	pixels []byte
	runs   [][]rowRun
}

// rowRun is an opaque stretch of a row, from left up to right.
type rowRun struct{ left, right int }

func resize[T any](slice []T, length int) []T { return slices.Grow(slice[:0], length)[:length] }

func (s *canvasScratch) rowOf(width int) []uint32 {
	s.row = resize(s.row, width)
	return s.row
}

func (s *canvasScratch) translate(texels []byte, t *Translation) []byte {
	s.texels = resize(s.texels, len(texels))
	for i, texel := range texels {
		s.texels[i] = t[texel]
	}
	return s.texels
}

func (s *canvasScratch) placeColumns(c Canvas, x, width int) {
	s.edges, s.sources = resize(s.edges, width+1), resize(s.sources, c.Frame.Width)
	s.edges[0] = min(max(c.column(x), 0), c.Frame.Width)
	for u := range width {
		s.edges[u+1] = min(max(c.column(x+u+1), s.edges[u]), c.Frame.Width)
		for pixel := s.edges[u]; pixel < s.edges[u+1]; pixel++ {
			s.sources[pixel] = uint16(u)
		}
	}
}

func (s *canvasScratch) rowsOf(p *art.Picture, mirrored bool) *pictureRows {
	key := pictureKey{p, mirrored}
	if rows := s.pictures[key]; rows != nil {
		return rows
	}
	rows := &pictureRows{make([]byte, p.Width*p.Height), make([][]rowRun, p.Height)}
	for x := range p.Width {
		source := x
		if mirrored {
			source = p.Width - 1 - x
		}
		column := p.Column(source)
		for _, run := range p.Runs(source) {
			for y := int(run.Top); y < int(run.Bottom); y++ {
				rows.pixels[y*p.Width+x] = column[y]
				if runs := rows.runs[y]; len(runs) > 0 && runs[len(runs)-1].right == x {
					runs[len(runs)-1].right++
				} else {
					rows.runs[y] = append(runs, rowRun{x, x + 1})
				}
			}
		}
	}
	if s.pictures == nil {
		s.pictures = map[pictureKey]*pictureRows{}
	}
	s.pictures[key] = rows
	return rows
}
