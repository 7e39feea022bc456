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
