package render

import (
	"image"
	"math"

	"github.com/landmark/landmark/mods/art"
)

// Canvas draws flat things on a frame, in the palette's colours. It takes
// coordinates on a grid, such as Doom's 320 by 200, and clips to the frame.
// It uses its renderer's scratch memory, so the two belong to one goroutine.
type Canvas struct {
	Frame Frame
	// The point (x, y) of the grid is the pixel (Left + x*ScaleX, Top + y*ScaleY).
	Left, Top      float64
	ScaleX, ScaleY float64

	colors  *[256]uint32
	scratch *canvasScratch
}

// Canvas draws on a frame under a flash, with the renderer's gamma. Its grid is the frame's pixels.
func (r *Renderer) Canvas(target Frame, flash Flash) Canvas {
	return Canvas{Frame: target, ScaleX: 1, ScaleY: 1, colors: &r.palette(flash).Colors, scratch: &r.canvas}
}

// Grid is the same canvas with another grid.
func (c Canvas) Grid(left, top, scaleX, scaleY float64) Canvas {
	c.Left, c.Top, c.ScaleX, c.ScaleY = left, top, scaleX, scaleY
	return c
}

// Clip is the same canvas and grid, drawing only inside a rectangle of the grid.
func (c Canvas) Clip(r image.Rectangle) Canvas {
	inside := c.Pixels(r).Intersect(c.Frame.Bounds())
	c.Frame = c.Frame.Part(inside)
	c.Left, c.Top = c.Left-float64(inside.Min.X), c.Top-float64(inside.Min.Y)
	return c
}

// Pixels is the pixels that a rectangle of the grid covers. They may lie outside the frame.
func (c Canvas) Pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{image.Pt(c.column(r.Min.X), c.row(r.Min.Y)), image.Pt(c.column(r.Max.X), c.row(r.Max.Y))}
}

func (c Canvas) column(x int) int { return int(math.Floor(c.Left + float64(x)*c.ScaleX + 0.5)) }

func (c Canvas) row(y int) int { return int(math.Floor(c.Top + float64(y)*c.ScaleY + 0.5)) }

// Fill paints a rectangle in one colour.
func (c Canvas) Fill(r image.Rectangle, color byte) {
	part := c.Frame.Part(c.Pixels(r))
	row := c.scratch.rowOf(part.Width)
	fill(row, c.colors[color])
	for y := range part.Height {
		copy(part.Row(y), row)
	}
}

func fill(pixels []uint32, color uint32) {
	for i := range pixels {
		pixels[i] = color
	}
}

// Dim darkens a rectangle by an amount from 0, which changes nothing, to 1, which is black.
func (c Canvas) Dim(r image.Rectangle, amount float64) {
	part, keep := c.Frame.Part(c.Pixels(r)), uint32(256*(1-within(amount, 0, 1)))
	for y := range part.Height {
		row := part.Row(y)
		for x, pixel := range row {
			row[x] = pixel&0xff000000 | (pixel&0xff00ff*keep>>8)&0xff00ff | (pixel&0xff00*keep>>8)&0xff00
		}
	}
}

// Tile covers a rectangle with copies of a picture, one of which starts at the grid's (0, 0).
func (c Canvas) Tile(r image.Rectangle, p *art.Picture) {
	if p == nil {
		return
	}
	// Only the copies that can be seen are drawn, however large the rectangle.
	seen := image.Rect(int(-c.Left/c.ScaleX)-1, int(-c.Top/c.ScaleY)-1,
		int((float64(c.Frame.Width)-c.Left)/c.ScaleX)+1, int((float64(c.Frame.Height)-c.Top)/c.ScaleY)+1)
	r = r.Intersect(seen)
	c = c.Clip(r)
	roundDown := func(n, step int) int { return n - (n%step+step)%step }
	for y := roundDown(r.Min.Y, p.Height); y < r.Max.Y; y += p.Height {
		for x := roundDown(r.Min.X, p.Width); x < r.Max.X; x += p.Width {
			c.Picture(p, x+p.Left, y+p.Top, Style{})
		}
	}
}

// Line joins two points of the grid with a stroke that is so many pixels wide.
func (c Canvas) Line(x1, y1, x2, y2 float64, width int, color byte) {
	x1, y1, x2, y2 = c.Left+x1*c.ScaleX, c.Top+y1*c.ScaleY, c.Left+x2*c.ScaleX, c.Top+y2*c.ScaleY
	// From here on x is the axis that the line runs furthest along.
	length, breadth, along, across := c.Frame.Width, c.Frame.Height, 1, c.Frame.Pitch
	if math.Abs(y2-y1) > math.Abs(x2-x1) {
		x1, y1, x2, y2 = y1, x1, y2, x2
		length, breadth, along, across = breadth, length, across, along
	}
	if x1 > x2 {
		x1, y1, x2, y2 = x2, y2, x1, y1
	}
	if x2 < 0 || max(y1, y2) < -float64(width) || min(y1, y2) > float64(breadth+width) {
		return
	}
	slope, pixel := (y2-y1)/max(x2-x1, 1e-9), c.colors[color]
	for x := int(within(x1, 0, float64(length))); x <= int(within(x2, -1, float64(length-1))); x++ {
		middle := y1 + (min(max(float64(x)+0.5, x1), x2)-x1)*slope
		first := int(math.Floor(within(middle-float64(width-1)/2, -float64(width), float64(breadth))))
		for y := max(first, 0); y < min(first+width, breadth); y++ {
			c.Frame.Pixels[x*along+y*across] = pixel
		}
	}
}
