package kernel

import "unsafe"

// LinePixels is how many of the screen's pixels fill a line of the cache.
const LinePixels = 16

// Skew is how many pixels into a line of the cache a screen starts.
func Skew(screen []uint32) int { return int(uintptr(unsafe.Pointer(&screen[0])) / 4 % LinePixels) }

// Showing is a finished strip, and the place on the screen where it goes.
type Showing struct {
	// Strip has StripWidth columns, however few are shown. Stride, the distance from one to the next, is a multiple of 64.
	Strip  []byte
	Stride int
	// Screen starts at the strip's top left pixel.
	Screen               []uint32
	Pitch, Width, Height int
	Palette              *Palette
	// Stream writes past the cache, which saves reading a large screen just to overwrite it.
	// Every row must then start at a line of the cache, unless the strip is narrow.
	Stream bool
}

func showGo(s *Showing) {
	colors, strip, stride := s.Palette.Colors[:], s.Strip, s.Stride
	for y := range s.Height {
		row, at := s.Screen[y*s.Pitch:][:s.Width], y
		for x := range row {
			row[x] = colors[strip[at]]
			at += stride
		}
	}
}
