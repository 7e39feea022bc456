// Package pen draws the flat parts of the screen on Doom's grid of 320 by 200: pictures, numbers and words.
package pen

import (
	"image"
	"math"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/render"
)

// The size of the grid.
const (
	Width  = 320
	Height = 200
)

// pixelAspect is how much taller than wide a square of the grid is.
const pixelAspect = 1.2

// Pen is a canvas with a grid, and the art to draw on it.
type Pen struct {
	render.Canvas
	*Kit
}

// Edge is where the grid lies along one axis of a frame that it does not fill.
type Edge float64

// The edges.
const (
	Left   Edge = 0
	Top    Edge = 0
	Middle Edge = 0.5
	Right  Edge = 1
	Bottom Edge = 1
)

// On fits the grid into the middle of a canvas.
func (k *Kit) On(c render.Canvas, tallPixels bool) Pen {
	aspect := pixelAspect
	if tallPixels {
		aspect = 1
	}
	c.ScaleY = min(float64(c.Frame.Height)/Height, float64(c.Frame.Width)/Width*aspect)
	c.ScaleX = c.ScaleY / aspect
	return Pen{c, k}.Pinned(Middle, Middle)
}

// Pinned moves the grid against the frame's edges.
func (p Pen) Pinned(across, down Edge) Pen {
	p.Left = float64(across) * (float64(p.Frame.Width) - Width*p.ScaleX)
	p.Top = float64(down) * (float64(p.Frame.Height) - Height*p.ScaleY)
	return p
}

// Zoomed is a grid so many times as coarse, whose origin is at (x, y) of this one.
func (p Pen) Zoomed(x, y int, times float64) Pen {
	p.Canvas = p.Grid(p.Left+float64(x)*p.ScaleX, p.Top+float64(y)*p.ScaleY, p.ScaleX*times, p.ScaleY*times)
	return p
}

// Whole is the part of the grid that covers the frame.
func (p Pen) Whole() image.Rectangle {
	return image.Rect(int(math.Floor(-p.Left/p.ScaleX)), int(math.Floor(-p.Top/p.ScaleY)),
		int(math.Ceil((float64(p.Frame.Width)-p.Left)/p.ScaleX)), int(math.Ceil((float64(p.Frame.Height)-p.Top)/p.ScaleY)))
}

// Stroke is the width in pixels of a thin line.
func (p Pen) Stroke() int { return max(int(p.ScaleY/2), 1) }

// Put draws a picture, unless it is nil, with its origin at (x, y).
func (p Pen) Put(picture *art.Picture, x, y int) { p.Picture(picture, x, y, render.Style{}) }

// Lump is Put by a lump's name. It returns the picture's size, which is 0 if there is none.
func (p Pen) Lump(name string, x, y int) image.Point {
	picture := p.Art.Picture(name)
	p.Put(picture, x, y)
	return Size(picture)
}

// Centre draws a picture in the middle of the grid's width with its top at y, whatever its origin.
func (p Pen) Centre(picture *art.Picture, y int) {
	if picture != nil {
		p.Put(picture, (Width-picture.Width)/2+picture.Left, y+picture.Top)
	}
}

// Page covers the frame with a full-screen picture, which may be a wide one, and black around it.
func (p Pen) Page(picture *art.Picture) {
	p.Fill(p.Whole(), p.Ink(Black))
	if picture != nil && picture.Height > Height+Height/5 {
		p = p.Zoomed(Width/2, 0, float64(Height)/float64(picture.Height))
		p.Put(picture, picture.Left-picture.Width/2, picture.Top)
		return
	}
	p.Centre(picture, 0)
}

// Photo stretches a true-colour image over a rectangle.
func (p Pen) Photo(photo image.Image, r image.Rectangle) {
	part, from := p.Frame.Part(p.Pixels(r)), photo.Bounds()
	for y := range part.Height {
		row := part.Row(y)
		for x := range row {
			red, green, blue, _ := photo.At(from.Min.X+x*from.Dx()/part.Width, from.Min.Y+y*from.Dy()/part.Height).RGBA()
			row[x] = red>>8<<16 | green>>8<<8 | blue>>8
		}
	}
}

// Size is that of a picture, or 0 for none.
func Size(picture *art.Picture) image.Point {
	if picture == nil {
		return image.Point{}
	}
	return image.Pt(picture.Width, picture.Height)
}
