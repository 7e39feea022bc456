package stage

import (
	"math"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render/internal/kernel"
)

// Sprite is a picture at its place on the screen (vissprite_t).
type Sprite struct {
	// Left and Right may lie off the screen.
	Left, Right int
	Picture     *art.Picture
	Mirrored    bool
	// Shade is nil for one that is drawn as fuzz.
	Shade *kernel.Shade
	// Top is the place of its first row, and ScaleX and ScaleY the size of a texel, in pixels.
	Top, ScaleX, ScaleY float64
	// Head and Feet are heights from the eye. Depth is 0 for the weapon, which nothing hides.
	Head, Feet, Depth float64

	middle float64
}

// findSprites lists the things in the sectors that the walk reached (R_AddSprites, R_SortVisSprites).
func (s *Stage) findSprites() {
	world := s.source.World
	s.found, s.order = s.found[:0], s.order[:0]
	// Backward, so that of two at one depth the older is on top, as it mostly is in Doom.
	for _, e := range slices.Backward(world.Queue()) {
		t := world.AsThing(e)
		if t != nil && uint(t.Sector) < uint(len(s.sectors)) && s.sectors[t.Sector].reached == s.view &&
			!t.Removed() && !t.Flags.Any(defs.Invisible) && t.Ref() != s.body {
			s.addThing(t)
		}
	}
	slices.Sort(s.order)
	for _, key := range s.order {
		s.Sprites = append(s.Sprites, s.found[uint32(key)])
	}
}

// addThing projects a thing (R_ProjectSprite).
func (s *Stage) addThing(t *components.Thing) {
	const nearest = 4
	place := s.source.Place(t)
	at := s.see(s.offset(place.X, place.Y))
	if at.depth < nearest {
		return
	}
	state, frames := s.Looks.State(t.State)
	if state == nil {
		return
	}
	const front = fixed.Deg180 + fixed.Deg45/2
	rotation := (fixed.Heading(place.X-s.eye.X, place.Y-s.eye.Y) - place.Angle + front) / fixed.Deg45
	nearness := 1 / at.depth
	sprite := Sprite{ScaleX: s.FocalX * nearness, ScaleY: s.FocalY * nearness, Depth: at.depth, Feet: s.above(place.Z)}
	sprite.Picture, sprite.Mirrored = frames.Frame(int(state.Frame), int(rotation))
	if sprite.placeAcross(s.CenterX + at.right*sprite.ScaleX); max(sprite.Left, 0) >= min(sprite.Right, s.Width) {
		return
	}
	sprite.Head = sprite.Feet + float64(sprite.Picture.Top)
	sprite.Top = float64(s.CenterY) - sprite.Head*sprite.ScaleY
	if !t.Flags.Any(defs.Shadow) {
		sprite.Shade = s.Looks.Coloured(s.stateRow(state, t.Sector, nearness), t.Colour)
	}
	// Positive floats are in the order of their bits.
	s.order = append(s.order, uint64(^math.Float32bits(float32(at.depth)))<<32|uint64(len(s.found)))
	s.found = append(s.found, sprite)
}

func (s *Sprite) placeAcross(origin float64) {
	left := origin - float64(s.Picture.Left)*s.ScaleX + 1e-6
	s.Left, s.Right, s.middle = int(math.Floor(left)), int(math.Floor(left+float64(s.Picture.Width)*s.ScaleX)), origin
}

func (s *Stage) stateRow(state *defs.State, sector int32, nearness float64) int {
	if state.Bright || uint(sector) >= uint(len(s.source.World.Sectors)) {
		return s.FixedRow
	}
	return s.Row(s.light(sector), nearness)
}

// AddOverlay adds a weapon or its flash, over all that Find found (R_DrawPSprite).
func (s *Stage) AddOverlay(overlay components.Overlay, sector int32, fuzzy bool) {
	state, frames := s.Looks.State(overlay.State)
	if state == nil {
		return
	}
	sprite := Sprite{ScaleX: s.UnitX, ScaleY: s.UnitY}
	sprite.Picture, sprite.Mirrored = frames.Frame(int(state.Frame), 0)
	if sprite.Picture.Unplaced {
		// A PNG without offsets stands on the middle of the bottom edge of Doom's screen, when the weapon is up.
		overlay.X, overlay.Y = overlay.X+159*fixed.One, overlay.Y+168*fixed.One
	}
	sprite.placeAcross(s.CenterX + (overlay.X.Float()-160)*s.UnitX)
	// Row 100 of Doom's screen is at the middle of the view. In a view taller than Doom's the
	// weapon keeps to the bottom, and in one shorter than the status bar leaves, it rises.
	height := float64(s.Height)
	middle := min(max(float64(s.Height/2), height-100*s.UnitY), height-84*s.UnitY)
	sprite.Top = middle + (overlay.Y.Float()-float64(sprite.Picture.Top)-100)*s.UnitY - 0.5
	if !fuzzy {
		sprite.Shade = s.Looks.Shade(s.stateRow(state, sector, 1))
	}
	s.Sprites = append(s.Sprites, sprite)
}
