package collide

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
)

// Span is the highest floor and the lowest ceiling that a square overlaps, and whether a wall passes through it.
func (c *Collide) Span(x, y, radius fixed.Unit) (floor, ceiling fixed.Unit, walled bool) {
	here := &c.Sectors[c.SectorAt(x, y)]
	floor, ceiling = here.Floor, here.Ceiling
	c.Crossing(space.Square(x, y, radius), func(n int32) bool {
		if line := &c.Map.Lines[n]; line.Back == bsp.None {
			walled = true
		} else {
			opening := c.Opening(line)
			floor, ceiling = max(floor, opening.Bottom), min(ceiling, opening.Top)
		}
		return true
	})
	return floor, ceiling, walled
}

// Place puts a thing on the floor somewhere, at rest, whatever is there. It crosses no line.
func (c *Collide) Place(t *sim.Thing, x, y fixed.Unit) {
	c.Move(t, x, y, c.SectorAt(x, y))
	t.Floor, t.Ceiling, _ = c.Span(x, y, t.Radius)
	t.Z, *t.Velocity = t.Floor, components.Velocity{}
	t.Jumps++
	if p := c.PlayerOf(t); p != nil {
		p.EyeZ = t.Z + p.EyeHeight
	}
}

// RoomAt reports whether a body would fit at a place, or else why not. Unlike Clear, it touches nothing.
func (c *Collide) RoomAt(t *sim.Thing, at fixed.Point) (fits bool, reason string) {
	floor, ceiling, walled := c.Span(at.X, at.Y, t.Radius)
	switch {
	case !c.Map.Contains(at.X, at.Y):
		return false, "outside the map"
	case walled || floor-at.Z > MaxStep:
		return false, "in a wall"
	case ceiling-max(floor, at.Z) < t.Height:
		return false, "no room"
	}
	try := Try{mover: t, x: at.X, y: at.Y}
	free := func(other *sim.Thing) bool { return !other.Flags.Any(defs.Solid) || !try.overlaps(other) }
	if t.Flags.Any(defs.Solid) && !c.ByColumns(c.Covering(space.Square(at.X, at.Y, t.Radius), space.MaxRadius), free) {
		return false, "no room"
	}
	return true, ""
}
