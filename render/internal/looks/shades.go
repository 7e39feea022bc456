package looks

import (
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/render/internal/kernel"
)

// Light is a sector's light in Doom's sixteen steps, from dark to bright.
type Light uint8

const (
	// Lights is how many steps of light there are.
	Lights = 16
	// FuzzRow is the row of COLORMAP that a spectre darkens by.
	FuzzRow = 6
	// InverseRow is that of invulnerability.
	InverseRow = 32

	darkestRow = 31
	// PlaneSteps is how many distances a plane's light is worked out for.
	PlaneSteps = 128
	// PlaneStepBits turns a distance into a count of those steps.
	PlaneStepBits = 4
)

// LightOf is the step of a sector's light, with extra steps added.
func LightOf(level int16, extra int) Light { return Light(min(max(int(level)>>4+extra, 0), Lights-1)) }

// farRow is the row of COLORMAP at a great distance, before it is kept in range.
func (l Light) farRow() int { return (Lights - 1 - int(l)) * 4 }

// Row is the row of COLORMAP for a wall or sprite at a distance of 1/nearness (scalelight).
func (l Light) Row(nearness float64) int {
	return min(max(l.farRow()-min(int(2560*nearness), 47)/2, 0), darkestRow)
}

// Shades are the rows of COLORMAP, and the tables made from them.
type Shades struct {
	rows     []byte
	planes   [Lights][PlaneSteps]uint32
	coloured [Colours]*[art.Colormaps]kernel.Shade
}

func newShades(library *art.Library) *Shades {
	s := &Shades{rows: library.Colormaps()}
	for light := range Light(Lights) {
		for step := range PlaneSteps {
			s.planes[light][step] = uint32(min(max(light.farRow()-80/(step+1), 0), darkestRow)) * kernel.FlatSize
		}
	}
	for colour := range s.coloured {
		translation, rows := Colour(colour), new([art.Colormaps]kernel.Shade)
		for row := range rows {
			rows[row] = *s.Shade(row)
			for texel := green; texel < green+rampLength; texel++ {
				rows[row][texel] = s.Shade(row)[translation[texel]]
			}
		}
		s.coloured[colour] = rows
	}
	return s
}

// Shade is one row of COLORMAP.
func (s *Shades) Shade(row int) *kernel.Shade { return (*kernel.Shade)(s.rows[row*256:]) }

// Coloured is a row of COLORMAP that first redraws greens in a player's colour.
func (s *Shades) Coloured(row int, colour uint8) *kernel.Shade {
	return &s.coloured[colour%Colours][row]
}

// PlaneShades gives, for each distance, where in a lit flat its copy starts (zlight).
func (s *Shades) PlaneShades(light Light) *[PlaneSteps]uint32 { return &s.planes[light] }

// Colours is how many colours a player can wear.
const Colours = 8

const green, rampLength = 0x70, 16

// Colour redraws the palette's greens in a player's colour.
func Colour(colour int) (translation [256]byte) {
	ramps := [Colours][rampLength]byte{
		{112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127},
		{96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111},
		{64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79},
		{32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47},
		{160, 160, 160, 161, 161, 162, 162, 163, 163, 164, 164, 165, 165, 166, 167, 167},
		{196, 197, 198, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207, 241, 243, 245},
		{212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 232, 233, 234, 235},
		{4, 80, 81, 82, 83, 84, 86, 87, 89, 91, 93, 95, 97, 100, 103, 106},
	}
	for i := range translation {
		translation[i] = byte(i)
	}
	copy(translation[green:], ramps[uint(colour)%Colours][:])
	return translation
}
