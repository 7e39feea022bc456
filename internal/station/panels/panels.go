// Package panels paints the campaign's own textures: signs, containers and falling water. To write them:
//
//	go test ./internal/station/panels -update
package panels

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

var (
	amber = color.RGBA{255, 200, 60, 255}
	soot  = color.RGBA{23, 23, 23, 255}
	steel = color.RGBA{119, 119, 119, 255}
)

// Textures is the pictures, by name.
func Textures() map[string]*image.RGBA {
	all := map[string]*image.RGBA{
		"BOXRED":   container(color.RGBA{140, 24, 24, 255}),
		"BOXGREEN": container(color.RGBA{68, 96, 52, 255}),
		"BOXGREY":  container(color.RGBA{124, 124, 124, 255}),
		"BOXOCHRE": container(color.RGBA{164, 112, 44, 255}),
		"HAZARD":   paint(16, 128, func(x, y int) color.RGBA { return worn([]color.RGBA{amber, soot}[(x+y)/8%2], 80, x, y) }),
		"SGRELAY":  doubled(sign("RELAY STATION")),
	}
	for name, text := range map[string]string{
		"SGBARRAK": "BARRACKS", "SGPUMPS": "PUMPS", "SGCISTRN": "CISTERN", "SGVALVES": "VALVE ROOM", "SGLIFT": "REACTOR LIFT",
		"SGCORE": "CORE", "SGLAB": "LABORATORY", "SGBREAKR": "MAIN BREAKER", "SGDEPOT": "DEPOT", "SGWARES": "WAREHOUSE",
		"SGCAGE": "CAGE RELEASE", "SGDOCK": "DOCK", "SGHANGAR": "KEEP CLEAR",
	} {
		all[name] = sign(text)
	}
	for frame := range 4 {
		all[fmt.Sprint("FALLS", frame+1)] = falls(frame)
	}
	return all
}

func paint(width, height int, colourAt func(x, y int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetRGBA(x, y, colourAt(x, y))
		}
	}
	return picture
}

// noise is a number from 0 to limit-1 that depends only on the place.
func noise(x, y, limit int) int {
	return int(rand.NewPCG(uint64(x), uint64(y)).Uint64() % uint64(limit))
}

// worn is a percentage of a colour, with specks and streaks of grime to match Freedoom's walls.
func worn(c color.RGBA, percent, x, y int) color.RGBA {
	percent += noise(x, y, 11) + noise(x, (y+noise(x, 0, 32))/16, 13) - 11
	scale := func(level uint8) uint8 { return uint8(min(int(level)*percent/100, 255)) }
	return color.RGBA{scale(c.R), scale(c.G), scale(c.B), 255}
}

// container is corrugated steel in a frame.
func container(c color.RGBA) *image.RGBA {
	const size, frame = 128, 6
	ridge := [...]int{125, 108, 100, 100, 72, 58, 80, 84}
	return paint(size, size, func(x, y int) color.RGBA {
		switch edge := min(x, y, size-1-x, size-1-y); {
		case edge == 0 || edge == frame:
			return worn(c, 40, x, y)
		case edge < frame:
			return worn(c, 88, x, y)
		}
		return worn(c, ridge[x%len(ridge)]-y/8, x, y)
	})
}

func sign(text string) *image.RGBA {
	const width, height, baseline = 128, 20, 15
	plate := paint(width, height, func(x, y int) color.RGBA {
		if min(x, y, width-1-x, height-1-y) < 2 {
			return worn(steel, 100-y*2, x, y)
		}
		return soot
	})
	const advance = 9
	pen := font.Drawer{Dst: plate, Src: image.NewUniform(amber), Face: basicfont.Face7x13}
	for i, letter := range text {
		// Each letter is struck twice, which makes it bold.
		for strike := range 2 {
			pen.Dot = fixed.P((width-advance*len(text))/2+advance*i+strike+1, baseline)
			pen.DrawString(string(letter))
		}
	}
	return plate
}

func doubled(small *image.RGBA) *image.RGBA {
	large := image.NewRGBA(image.Rectangle{Max: small.Rect.Max.Mul(2)})
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Rect, draw.Src, nil)
	return large
}

// falls is one of four frames, between which its streaks drop a quarter of the way that they repeat in.
func falls(frame int) *image.RGBA {
	const repeat = 64
	return paint(128, 128, func(x, y int) color.RGBA {
		down := (y + repeat - frame*repeat/4 + noise(x/2, 1, repeat)) % repeat
		foam := max(down-noise(x/2, 2, repeat), 0)*4 + noise(x, down, 24)
		return color.RGBA{uint8(min(foam, 220)), uint8(min(foam, 220)), uint8(min(110+foam*2, 255)), 255}
	})
}
