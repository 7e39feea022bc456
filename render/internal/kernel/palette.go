package kernel

// Palette gives the colour of each pixel value.
type Palette struct {
	// Colors are 0xAARRGGBB, and opaque.
	Colors [256]uint32
	// channels holds all the blues, then the greens, then the reds, for byte shuffles.
	channels [3][256]byte
}

// Set gives a pixel value its colour.
func (p *Palette) Set(value, red, green, blue byte) {
	p.Colors[value] = 0xff<<24 | uint32(red)<<16 | uint32(green)<<8 | uint32(blue)
	p.channels[0][value], p.channels[1][value], p.channels[2][value] = blue, green, red
}
