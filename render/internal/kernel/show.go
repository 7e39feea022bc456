package kernel

// Showing is a finished strip, and the place on the screen where it goes.
type Showing struct {
	// Strip has StripWidth columns, however few are shown. Stride, the distance from one to the next, is a multiple of 64.
	Strip  []byte
	Stride int
	// Screen starts at the strip's top left pixel.
	Screen               []uint32
	Pitch, Width, Height int
	Palette              *Palette
}

func showGo(s *Showing) { showPart(s, 0, 0) }

// showPart shows the columns from left on, and the rows from top on.
func showPart(s *Showing, left, top int) {
	colors, stride := s.Palette.Colors[:], s.Stride
	for y := top; y < s.Height; y++ {
		row, at := s.Screen[y*s.Pitch:][left:s.Width], left*stride+y
		for x := range row {
			row[x] = colors[s.Strip[at]]
			at += stride
		}
	}
}
