package motion

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
)

// leap is the distance in one tic beyond which something is taken to have been put there.
const leap = 256 * fixed.One

// Moment is a world as it was some way into its last tic.
type Moment struct {
	World *components.World
	past  *History
	lag   fixed.Unit
}

// At is the moment so far behind the world, from 0 to 1.
func (h *History) At(w *components.World, lag float64) Moment {
	if !h.Fits(w) {
		lag = 0
	}
	return Moment{w, h, fixed.Unit(lag * float64(fixed.One))}
}

func (m *Moment) between(now, then fixed.Unit) fixed.Unit { return now + (then - now).Mul(m.lag) }

// pastOf is nil for a thing that is to be drawn where it is: one that is new, or has teleported.
func (m *Moment) pastOf(t *components.Thing) *pastThing {
	if m.lag == 0 || t.Slot() >= len(m.past.things) {
		return nil
	}
	past := &m.past.things[t.Slot()]
	if past.ref != t.Ref() || past.jumps != t.Jumps || max((past.X-t.X).Abs(), (past.Y-t.Y).Abs()) > leap {
		return nil
	}
	return past
}

// Place is where a thing is, and which way it faces.
func (m *Moment) Place(t *components.Thing) components.Position {
	at := *t.Position
	if past := m.pastOf(t); past != nil {
		at.Point = fixed.Point{X: m.between(at.X, past.X), Y: m.between(at.Y, past.Y), Z: m.between(at.Z, past.Z)}
		at.Angle = fixed.Angle(m.between(fixed.Unit(at.Angle), fixed.Unit(past.Angle)))
	}
	return at
}

// Eye is the height that a player sees from, with its bob and without.
func (m *Moment) Eye(seat int, body *components.Thing) (bobbing, level fixed.Unit) {
	p, past := &m.World.Players[seat], &m.past.players[seat]
	if m.pastOf(body) == nil {
		return p.EyeZ, body.Z + p.EyeHeight
	}
	return m.between(p.EyeZ, past.eyeZ), m.Place(body).Z + m.between(p.EyeHeight, past.eyeHeight)
}

// Overlays are a player's weapon and its flash.
func (m *Moment) Overlays(seat int) [2]components.Overlay {
	p, past := &m.World.Players[seat], &m.past.players[seat]
	gun, flash := p.Gun, p.Flash
	if past.gun.State != 0 {
		// The flash moves with the gun, since it has no past of its own when it first shows.
		dx, dy := m.between(gun.X, past.gun.X)-gun.X, m.between(gun.Y, past.gun.Y)-gun.Y
		gun.X, gun.Y, flash.X, flash.Y = gun.X+dx, gun.Y+dy, flash.X+dx, flash.Y+dy
	}
	return [2]components.Overlay{gun, flash}
}

// Heights are a sector's floor and ceiling.
func (m *Moment) Heights(sector int32) Heights {
	now := &m.World.Sectors[sector]
	if m.lag == 0 {
		return Heights{now.Floor, now.Ceiling}
	}
	past := m.past.sectors[sector]
	return Heights{m.between(now.Floor, past.Floor), m.between(now.Ceiling, past.Ceiling)}
}

// Offsets are how far a side's textures have scrolled.
func (m *Moment) Offsets(side int32) Offsets {
	now := &m.World.Sides[side]
	if m.lag == 0 {
		return Offsets{now.OffsetX, now.OffsetY}
	}
	past := m.past.sides[side]
	return Offsets{m.between(now.OffsetX, past.X), m.between(now.OffsetY, past.Y)}
}
