// Package motion finds where things were between one tic and the next.
package motion

import (
	"math"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
)

// History is all that can move smoothly, as it was before the last tic.
type History struct {
	noted bool
	time  int32
	// things is indexed by slot.
	things  []pastThing
	sectors []Heights
	sides   []Offsets
	players [components.MaxPlayers]pastPlayer
}

type pastThing struct {
	components.Position
	ref   ecs.Ref
	jumps uint8
}

type pastPlayer struct {
	eyeZ, eyeHeight fixed.Unit
	gun             components.Overlay
}

// Heights are a sector's.
type Heights struct{ Floor, Ceiling fixed.Unit }

// Offsets are a side's.
type Offsets struct{ X, Y fixed.Unit }

// Note remembers a world as it is.
func (h *History) Note(w *components.World) {
	h.noted, h.time = true, w.Level.Time
	for t := range w.Things() {
		if t.Slot() >= len(h.things) {
			h.things = slices.Grow(h.things, t.Slot()+1)
			h.things = h.things[:cap(h.things)]
		}
		h.things[t.Slot()] = pastThing{*t.Position, t.Ref(), t.Jumps}
	}
	h.sectors, h.sides = slices.Grow(h.sectors[:0], len(w.Sectors)), slices.Grow(h.sides[:0], len(w.Sides))
	for i := range w.Sectors {
		h.sectors = append(h.sectors, Heights{w.Sectors[i].Floor, w.Sectors[i].Ceiling})
	}
	for i := range w.Sides {
		h.sides = append(h.sides, Offsets{w.Sides[i].OffsetX, w.Sides[i].OffsetY})
	}
	for seat := range h.players {
		p := &w.Players[seat]
		h.players[seat] = pastPlayer{p.EyeZ, p.EyeHeight, p.Gun}
	}
}

// Fits reports whether the history is of the world's last tic, and not of a time before a load or a seek.
func (h *History) Fits(w *components.World) bool { return h.noted && uint32(w.Level.Time-h.time) <= 1 }

// Continue notes a world that has just been entered, and gives whatever came
// along the past that it had on the map that was left.
func (h *History) Continue(w *components.World, left *History, from, to fixed.Point, turn fixed.Angle) {
	travellers, players := left.things, left.players
	if h == left {
		travellers = slices.Clone(travellers)
	}
	h.Note(w)
	sin, cos := SinCos(turn)
	for _, past := range travellers {
		if t := w.Thing(past.ref); past.ref != 0 && t != nil && !t.Removed() {
			x, y := float64(past.X-from.X), float64(past.Y-from.Y)
			past.X, past.Y = to.X+rounded(x*cos-y*sin), to.Y+rounded(x*sin+y*cos)
			past.Z, past.Angle, past.jumps = past.Z+to.Z-from.Z, past.Angle+turn, t.Jumps
			h.things[t.Slot()] = past
		}
	}
	for seat, past := range players {
		past.eyeZ += to.Z - from.Z
		h.players[seat] = past
	}
}

func rounded(value float64) fixed.Unit { return fixed.Unit(int64(math.Round(value))) }

// Follow gives a sector the motion that its twin on another map had in the last tic.
func (h *History) Follow(sector int32, other *History, twin int32, twinNow *components.Sector) {
	h.sectors[sector].Floor += other.sectors[twin].Floor - twinNow.Floor
	h.sectors[sector].Ceiling += other.sectors[twin].Ceiling - twinNow.Ceiling
}

// SinCos is exact for quarter turns, so a map built at one is drawn pixel for pixel the same.
func SinCos(angle fixed.Angle) (sin, cos float64) {
	sin, cos = math.Sincos(float64(angle%fixed.Deg90) * (math.Pi / float64(fixed.Deg180)))
	for range angle / fixed.Deg90 {
		sin, cos = cos, -sin
	}
	return sin, cos
}
