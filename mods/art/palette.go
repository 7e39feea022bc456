package art

import (
	"errors"
	"image/color"
	"math"
)

const (
	// Palettes is how many palettes there are: the plain one, eight of pain, four of pickups and the radiation suit's.
	Palettes = 14
	// Colormaps is how many colormaps there are: 32 from bright to dark, invulnerability's, and one of black.
	Colormaps = 34

	colors      = 256
	paletteSize = 3 * colors
)

// Palette gives the colour of each pixel value.
type Palette [colors]color.RGBA

// Palette returns one of the palettes in PLAYPAL; 0 is the plain one.
func (l *Library) Palette(number int) *Palette { return &l.palettes[min(max(number, 0), Palettes-1)] }

// Colormaps returns the tables of COLORMAP end to end, 256 bytes each, and then [Padding].
func (l *Library) Colormaps() []byte { return l.colormaps }

// readColors lays each file's tables over the earlier ones, so a short lump changes only what it holds.
func (l *Library) readColors() error {
	known := 0
	for lump := range l.lumps.Named("PLAYPAL") {
		count := min(len(lump.Data)/paletteSize, Palettes)
		for i := range count * colors {
			rgb := lump.Data[3*i:]
			l.palettes[i/colors][i%colors] = color.RGBA{rgb[0], rgb[1], rgb[2], math.MaxUint8}
		}
		known = max(known, count)
	}
	if known == 0 {
		return errors.New("it has no palette (PLAYPAL)")
	}
	for i := known; i < Palettes; i++ {
		l.palettes[i] = l.palettes[0]
	}

	if l.lumps.Find("COLORMAP") == nil {
		return errors.New("it has no light tables (COLORMAP)")
	}
	l.colormaps = make([]byte, Colormaps*colors+Padding)
	for lump := range l.lumps.Named("COLORMAP") {
		copy(l.colormaps[:Colormaps*colors], lump.Data)
	}
	return nil
}

// Nearest returns the pixel value whose colour is closest to the given one.
func (p *Palette) Nearest(red, green, blue uint8) byte {
	best, least := 0, math.MaxInt
	for i := range p {
		r, g, b := int(p[i].R)-int(red), int(p[i].G)-int(green), int(p[i].B)-int(blue)
		if distance := r*r + g*g + b*b; distance < least {
			best, least = i, distance
		}
	}
	return byte(best)
}
