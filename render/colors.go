package render

import (
	"math"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render/internal/kernel"
	"github.com/landmark/landmark/render/internal/looks"
)

// Flash is a tint over the whole screen, as the number of a palette in PLAYPAL.
type Flash int

// NoFlash is the plain palette.
const NoFlash Flash = 0

const (
	firstPainFlash  = 1
	painFlashes     = 8
	firstBonusFlash = 9
	bonusFlashes    = 4
	radiationFlash  = 13
)

// FlashOf is the tint that a player's wounds, pickups and powers call for (ST_doPaletteStuff).
func (r *Renderer) FlashOf(p *components.Player) Flash {
	pain := int(p.DamageFlash)
	if berserk := int(p.Powers[defs.Berserk]); berserk != 0 {
		pain = max(pain, 12-berserk>>6)
	}
	switch {
	case pain > 0:
		return Flash(firstPainFlash + min((pain+7)>>3, painFlashes-1))
	case p.BonusFlash > 0:
		return Flash(firstBonusFlash + min((int(p.BonusFlash)+7)>>3, bonusFlashes-1))
	case r.shows(p.Powers[defs.RadiationSuit]):
		return radiationFlash
	}
	return NoFlash
}

// shows reports whether a power with so many tics left is to be seen. It flickers as it runs out.
func (r *Renderer) shows(tics int32) bool {
	const warning, blink = 4 * 32, 8
	return tics > warning || tics > 0 && (tics&blink != 0 || !r.Options.Strobing)
}

// tint is a palette as it was last worked out, with the options that it was worked out for.
type tint struct {
	palette         kernel.Palette
	gamma, flashing float64
}

// palette is the colours of a flash, weakened and brightened as the options say.
func (r *Renderer) palette(flash Flash) *kernel.Palette {
	flash = min(max(flash, 0), art.Palettes-1)
	t, gamma, flashing := &r.tints[flash], within(r.Options.Gamma, 0.1, 10), within(r.Options.Flashing, 0, 1)
	if t.gamma == gamma && t.flashing == flashing {
		return &t.palette
	}
	t.gamma, t.flashing = gamma, flashing
	mix := func(plain, flashed uint8) byte {
		level := float64(plain) + (float64(flashed)-float64(plain))*flashing
		return byte(math.Round(255 * math.Pow(level/255, 1/gamma)))
	}
	flashed := r.art.Palette(int(flash))
	for i, plain := range r.art.Palette(0) {
		t.palette.Set(byte(i), mix(plain.R, flashed[i].R), mix(plain.G, flashed[i].G), mix(plain.B, flashed[i].B))
	}
	return &t.palette
}

// within keeps a caller's number in range, even one that is not a number.
func within(value, least, most float64) float64 {
	if value >= least {
		return min(value, most)
	}
	return least
}

// Translation redraws each colour of the palette as another.
type Translation [256]byte

// PlayerColours is how many colours a player can wear.
const PlayerColours = looks.Colours

// PlayerColour redraws the greens of a player's sprite. From 0, the colours are
// green, indigo, brown, red, yellow, blue, orange and white.
func PlayerColour(colour int) Translation { return looks.Colour(colour) }
