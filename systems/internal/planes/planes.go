// Package planes moves a floor or a ceiling, and crushes what is in the way.
package planes

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
)

// crushDamage is dealt every fourth tic to a thing that has no room.
const crushDamage = 10

// Planes moves one map's floors and ceilings.
type Planes struct {
	*sim.Sim
	collide *collide.Collide

	hurts, blocked bool
}

// New moves planes against the things that c knows of.
func New(c *collide.Collide) *Planes { return &Planes{Sim: c.Sim, collide: c} }

// Move is one tic of a plane's travel.
type Move struct {
	Sector    int32
	Way       components.Way
	Speed, To fixed.Unit
	Crush     components.Crush
}

// Result is how a move went.
type Result uint8

// A plane has Arrived when its next step would pass the end, even if something then holds it back.
const (
	Moved Result = iota
	Blocked
	Arrived
)

// MoveFloor moves a sector's floor (T_MovePlane).
func (p *Planes) MoveFloor(m Move) Result {
	return p.move(&p.Sectors[m.Sector].Floor, m, m.Way == components.Up && m.Crush == components.Crushes)
}

// MoveCeiling moves a sector's ceiling. Nothing holds one back on its way up.
func (p *Planes) MoveCeiling(m Move) Result {
	result := p.move(&p.Sectors[m.Sector].Ceiling, m, m.Way == components.Up || m.Crush == components.Crushes)
	if m.Way == components.Up && result == Blocked {
		return Moved
	}
	return result
}

func (p *Planes) move(height *fixed.Unit, m Move, relentless bool) Result {
	was := *height
	*height += m.Speed * fixed.Unit(m.Way)
	result := Moved
	if m.Way == components.Up && *height > m.To || m.Way == components.Down && *height < m.To {
		*height, result, relentless = m.To, Arrived, false
	}
	if !p.squeezes(m) {
		return result
	}
	if !relentless {
		*height = was
		p.squeezes(m)
	}
	return max(result, Blocked)
}

// squeezes fits the things about a sector to its new heights, and reports whether one has no room (P_ChangeSector).
func (p *Planes) squeezes(m Move) bool {
	p.hurts, p.blocked = m.Crush != components.Yields, false
	p.collide.ByColumns(p.collide.Covering(p.Map.Sectors[m.Sector].Box, space.MaxRadius), p.squeeze)
	return p.blocked
}

func (p *Planes) squeeze(t *sim.Thing) bool {
	switch c := p.collide; {
	case c.Refit(t):
	case t.Health.Points <= 0:
		c.Enter(t, p.Roles.Gibs)
		t.Flags &^= defs.Solid
		t.Height, t.Radius = 0, 0
		c.Refresh(t)
	case t.Flags.Any(defs.Dropped):
		c.Remove(t)
	case t.Flags.Any(defs.Shootable):
		if p.blocked = true; p.hurts && p.Every(4) {
			c.Damage.Hurt(t, damage.Blow{Amount: crushDamage})
			blood := c.Spawn(p.Roles.Blood, t.X, t.Y, t.Z+t.Height/2)
			blood.Velocity.X = fixed.Unit(p.Scatter()) << 12
			blood.Velocity.Y = fixed.Unit(p.Scatter()) << 12
		}
	}
	return true
}

// Grind plays the sound of a plane on the move, every eighth tic.
func (p *Planes) Grind(sector int32) {
	if p.Every(8) {
		p.SectorSound(sector, p.Roles.Grinding)
	}
}
