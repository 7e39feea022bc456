package nav

import (
	"cmp"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// maxStep is the highest step that a player climbs.
const maxStep = 24 * fixed.One

// Gate is a sector that must move before a way is free.
type Gate struct {
	Sector int32
	// Needs is 0 where there is no gate.
	Needs Effect
}

// Passage is what a straight walk comes to, as the map stands.
type Passage struct {
	// Open tells that it can be walked, once the Gate, if there is one, has moved.
	Open bool
	Gate Gate
	// Brink tells that it goes along or over a drop, and Harmful that it touches a floor that hurts.
	Brink, Harmful bool
	// Sends is the first teleporter or way out of the map that it sets off, or nil.
	Sends *Control
}

// Plain reports whether there is nothing to it but walking.
func (p Passage) Plain() bool { return p.Open && p.Gate.Needs == 0 && p.Sends == nil }

// Walk tries a straight walk, with some room to spare on either side.
func (g *Graph) Walk(from, to Vec, spare float64) Passage {
	contacts, open := g.sweep(from, to, g.radius+spare, g.radius-0.05)
	if !open {
		return Passage{}
	}
	return g.judge(contacts)
}

// Clear reports whether a missile could fly between two places with no wall or high step in its way.
func (g *Graph) Clear(from, to Vec) bool {
	contacts, open := g.sweep(from, to, 12, 12)
	return open && g.judge(contacts).Plain()
}

func (g *Graph) judge(contacts []contact) Passage {
	world, p := g.level.World, Passage{Open: true}
	for i := range contacts {
		c := &contacts[i]
		if c.line == bsp.None {
			if t := world.Thing(c.thing); t != nil && !t.Removed() && t.Flags.Any(defs.Solid) {
				return Passage{}
			}
			continue
		}
		if bsp.LineFlags(world.Lines[c.line].Flags)&bsp.Blocking != 0 {
			return Passage{}
		}
		line := &g.level.Map.Lines[c.line]
		p.Brink = p.Brink || (world.Sectors[line.Front].Floor-world.Sectors[line.Back].Floor).Abs() > maxStep
		p.Harmful = p.Harmful || g.Hurts(line.Front) || g.Hurts(line.Back)
		if c.in >= 0 && p.Sends == nil {
			gate, open := g.enter(c, contacts[:i])
			if !open {
				return Passage{}
			}
			p.Gate = cmp.Or(p.Gate, gate)
		}
	}
	for i := range contacts {
		if c := &contacts[i]; c.crossed && p.Sends == nil {
			p.Sends = g.sender(c)
		}
	}
	return p
}

// room is the sectors with the highest floor and the lowest ceiling of those that a body overlaps.
type room struct{ floor, ceiling int32 }

func (g *Graph) narrow(r room, n int32) room {
	line, sectors := &g.level.Map.Lines[n], g.level.World.Sectors
	for _, s := range [...]int32{line.Front, line.Back} {
		if sectors[s].Floor > sectors[r.floor].Floor {
			r.floor = s
		}
		if sectors[s].Ceiling < sectors[r.ceiling].Ceiling {
			r.ceiling = s
		}
	}
	return r
}

// enter tells whether a body gets onto a line, from the lines that it overlaps just before.
func (g *Graph) enter(c *contact, earlier []contact) (gate Gate, open bool) {
	before, sectors := room{c.under, c.under}, g.level.World.Sectors
	for i := range earlier {
		if e := &earlier[i]; e.line != bsp.None && e.in < c.in-0.001 && e.out > c.in {
			before = g.narrow(before, e.line)
		}
	}
	after := g.narrow(before, c.line)
	feet, floor, ceiling := sectors[before.floor].Floor, sectors[after.floor].Floor, sectors[after.ceiling].Ceiling
	steep, low := floor-feet > maxStep, ceiling-floor < g.height
	lower, raise, lift := Gate{after.floor, Lowers}, Gate{before.floor, Raises}, Gate{after.ceiling, Opens}
	switch {
	case !steep && !low:
		return Gate{}, true
	case !steep && g.yields(lift):
		return lift, true
	case g.yields(lower) && ceiling-g.lowest[after.floor] >= g.height && (!steep || ceiling-feet >= g.height):
		return lower, true
	case steep && g.yields(raise) && (!low || g.yields(lift)):
		return raise, true
	}
	return Gate{}, false
}

// yields reports whether a gate is opening, or anything might open it.
func (g *Graph) yields(gate Gate) bool {
	return g.effects[gate.Sector]&gate.Needs != 0 || g.Moving(gate)
}

// Moving reports whether a gate needs only to be waited for.
func (g *Graph) Moving(gate Gate) bool {
	mover := g.mover(gate.Sector)
	if mover == nil {
		return false
	}
	if door := components.TheDoor.Of(mover); door != nil {
		return gate.Needs == Opens && door.Way == components.Up
	}
	if lift := components.TheLift.Of(mover); lift != nil {
		return !lift.Stopped && (gate.Needs == Raises || gate.Needs == Lowers && lift.Mode != components.Rises)
	}
	if floor := components.TheFloor.Of(mover); floor != nil {
		return gate.Needs == Raises && floor.Way == components.Up || gate.Needs == Lowers && floor.Way == components.Down
	}
	ceiling := components.TheCeiling.Of(mover)
	return ceiling != nil && gate.Needs == Opens && !ceiling.Stopped && (ceiling.Repeats || ceiling.Way == components.Up)
}

func (g *Graph) mover(sector int32) *ecs.Entity {
	if ref := g.level.World.Sectors[sector].Mover; ref != 0 {
		return g.level.World.Get(ref)
	}
	return nil
}

// Hurts reports whether a sector has a harmful floor, or a crusher at work.
func (g *Graph) Hurts(sector int32) bool {
	if special := int(g.level.World.Sectors[sector].Special); special < len(g.harmful) && g.harmful[special] {
		return true
	}
	if mover := g.mover(sector); mover != nil {
		crusher := components.TheCeiling.Of(mover)
		return crusher != nil && crusher.Repeats && !crusher.Stopped
	}
	return false
}
