package render

import "image"

// Frame is memory to draw in: rows from the top, of 0xAARRGGBB pixels whose alpha means nothing.
type Frame struct {
	Pixels        []uint32
	Width, Height int
	// Pitch is the count of pixels from one row to the next.
	Pitch int
}

// NewFrame is a black frame with memory of its own.
func NewFrame(width, height int) Frame {
	return Frame{make([]uint32, width*height), width, height, width}
}

// Bounds is the whole frame, with its top left corner at (0, 0).
func (f Frame) Bounds() image.Rectangle { return image.Rect(0, 0, f.Width, f.Height) }

// Part is the part of the frame inside a rectangle. The two share their memory.
func (f Frame) Part(r image.Rectangle) Frame {
	if r = r.Intersect(f.Bounds()); r.Empty() {
		return Frame{}
	}
	return Frame{f.Pixels[r.Min.Y*f.Pitch+r.Min.X:], r.Dx(), r.Dy(), f.Pitch}
}

// Row is the pixels of one row.
func (f Frame) Row(y int) []uint32 { return f.Pixels[y*f.Pitch:][:f.Width] }

// Image is an opaque copy of the frame.
func (f Frame) Image() *image.RGBA {
	picture := image.NewRGBA(f.Bounds())
	for y := range f.Height {
		row := picture.Pix[y*picture.Stride:]
		for x, pixel := range f.Row(y) {
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = byte(pixel>>16), byte(pixel>>8), byte(pixel), 0xff
		}
	}
	return picture
}
