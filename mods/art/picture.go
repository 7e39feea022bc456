package art

import (
	"bytes"
	"fmt"
)

const (
	// Padding is how many spare bytes follow a picture's pixels, so that a vector load may start at any of them.
	Padding = 64
	// MaxSide is the greatest width or height of a picture.
	MaxSide = 4096
)

// Picture is a texture, flat, sprite or graphic, in palette indices. It is never smaller than one pixel.
type Picture struct {
	Width, Height int
	// Left and Top say how far its origin is from its top left corner.
	Left, Top int
	// Unplaced is set for a PNG that has no offsets. Such a sprite stands on the middle of its bottom edge.
	Unplaced bool
	// Pixels goes column by column: (x, y) is at x*Height+y. A clear pixel next
	// to a run repeats that run's edge, so rounding never shows a fringe.
	Pixels []byte

	runs []Run
	// Column x has runs[starts[x]:starts[x+1]].
	starts []int32
}

// Run is an opaque stretch of a column: the rows from Top up to, but not including, Bottom.
type Run struct{ Top, Bottom int16 }

const runSize = 4

// Column returns the pixels of column x, top first.
func (p *Picture) Column(x int) []byte { return p.Pixels[x*p.Height : (x+1)*p.Height] }

// Runs returns the opaque stretches of column x, top first. They never touch or overlap.
func (p *Picture) Runs(x int) []Run { return p.runs[p.starts[x]:p.starts[x+1]] }

func checkSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return fmt.Errorf("the picture is %d by %d; each side must be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

// canvas builds a picture one column at a time, from the left.
type canvas struct {
	*Picture
	column []byte
	// opaque has a 1 for each painted row of the column.
	opaque []byte
}

var allOpaque = bytes.Repeat([]byte{1}, MaxSide)

func newCanvas(width, height int) *canvas {
	picture := &Picture{
		Width: width, Height: height,
		Pixels: make([]byte, width*height+Padding),
		runs:   make([]Run, 0, width),
		starts: make([]int32, 1, width+1),
	}
	return &canvas{Picture: picture, column: picture.Column(0), opaque: make([]byte, height)}
}

// paint draws pixels down the column from row top, dropping those that fall outside.
func (c *canvas) paint(top int, pixels []byte) {
	if top < 0 {
		top, pixels = 0, pixels[min(-top, len(pixels)):]
	}
	if top < c.Height {
		copy(c.opaque[top:], allOpaque[:copy(c.column[top:], pixels)])
	}
}

// nextColumn finds the runs of the column just painted, and moves right.
func (c *canvas) nextColumn() {
	for row := 0; row < c.Height; {
		gap := bytes.IndexByte(c.opaque[row:], 1)
		if gap < 0 {
			break
		}
		top := row + gap
		if top > 0 {
			c.column[top-1] = c.column[top]
		}
		row = c.Height
		if length := bytes.IndexByte(c.opaque[top:], 0); length >= 0 {
			row = top + length
			c.column[row] = c.column[row-1]
		}
		c.runs = append(c.runs, Run{int16(top), int16(row)})
	}
	clear(c.opaque)
	c.starts = append(c.starts, int32(len(c.runs)))
	if x := len(c.starts) - 1; x < c.Width {
		c.column = c.Column(x)
	}
}

// solid makes an opaque picture of the pixels that at gives.
func solid(width, height int, at func(x, y int) byte) *Picture {
	c := newCanvas(width, height)
	for x := range width {
		for y := range height {
			c.column[y] = at(x, y)
		}
		copy(c.opaque, allOpaque)
		c.nextColumn()
	}
	return c.Picture
}

// placeholder makes the grey chequers that stand in for a missing wall or floor.
func (l *Library) placeholder(width, height int) *Picture {
	const square = 8
	greys := [2]byte{l.palettes[0].Nearest(64, 64, 64), l.palettes[0].Nearest(96, 96, 96)}
	return solid(width, height, func(x, y int) byte { return greys[(x/square+y/square)%2] })
}
