// Package collide tries a thing at a position, and has it touch what is there.
package collide

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/pickups"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/things"
	"github.com/landmark/landmark/systems/internal/triggers"
)

// MaxStep is the highest step that a thing climbs, and the highest ledge that a monster walks off.
const MaxStep = 24 * fixed.One

// Collide moves one map's things.
type Collide struct {
	*sim.Sim
	*space.Space
	*things.Things
	*triggers.Triggers
	Damage  *damage.Damage
	Pickups *pickups.Pickups
	// Last is the latest try. There is only one, so a try that is set off by
	// another, as when a struck monster wakes and steps, overwrites it; demos depend on that.
	Last Try

	// meetsOddly says that the content has things that feel a touch, or has all things stack.
	meetsOddly bool
}

// New moves things over the lines that t knows of.
func New(t *triggers.Triggers) *Collide {
	c := &Collide{Sim: t.Sim, Space: t.Space, Things: t.Things, Triggers: t, Damage: &damage.Damage{Things: t.Things}, Pickups: &pickups.Pickups{Things: t.Things}}
	c.meetsOddly = t.Tables.Rules.AllStack
	for i := range t.Tables.Kinds {
		c.meetsOddly = c.meetsOddly || t.Tables.Kinds[i].On.Touch != 0
	}
	return c
}

// Try is what trying a position found.
type Try struct {
	mover  *sim.Thing
	x, y   fixed.Unit
	sector int32
	// Floor and Ceiling are the nearest that the mover would overlap, and Drop the lowest floor.
	Floor, Ceiling, Drop fixed.Unit
	// CeilingLine is the line that Ceiling comes from, or None.
	CeilingLine int32
	// stacked says that Floor or Ceiling may be another thing.
	stacked bool
	// Roomy says that the mover would fit at some height (floatok).
	Roomy bool
	// Specials holds the special lines that it would overlap (spechit).
	Specials []int32
}

// bound gives a thing the floor and ceiling that the try found.
func (t *Try) bound(thing *sim.Thing) {
	thing.Floor, thing.Ceiling = t.Floor, t.Ceiling
	if thing.Flags &^= defs.Stacked; t.stacked {
		thing.Flags |= defs.Stacked
	}
}

// PopSpecial takes the latest of the special lines, if one is left.
func (t *Try) PopSpecial() (line int32, ok bool) {
	last := len(t.Specials) - 1
	if last < 0 {
		return bsp.None, false
	}
	line, t.Specials = t.Specials[last], t.Specials[:last]
	return line, true
}

func (c *Collide) begin(t *sim.Thing, x, y fixed.Unit) {
	try := &c.Last
	try.mover, try.x, try.y, try.sector = t, x, y, bsp.None
	try.Floor, try.Ceiling = fixed.Min, fixed.Max
	try.CeilingLine, try.stacked, try.Specials = bsp.None, false, try.Specials[:0]
}

// locate finds the latest try's sector. It is put off, since a step that a thing blocks never needs it.
func (c *Collide) locate() {
	if try := &c.Last; try.sector == bsp.None {
		try.sector = c.SectorAt(try.x, try.y)
		here := &c.Sectors[try.sector]
		try.Floor, try.Drop, try.Ceiling = max(try.Floor, here.Floor), here.Floor, min(try.Ceiling, here.Ceiling)
	}
}

// Clear reports whether no wall or thing is in the way at a position, heights
// aside. Asking is enough to pick things up, and for a missile to hurt (P_CheckPosition).
func (c *Collide) Clear(t *sim.Thing, x, y fixed.Unit) bool {
	c.begin(t, x, y)
	ghostly := t.Flags.Any(defs.NoClip)
	if !ghostly && !c.Overlapping(t, x, y, c.passes) {
		return false
	}
	c.locate()
	return ghostly || c.Crossing(space.Square(x, y, t.Radius), c.passesLine)
}

// passesLine narrows the try to a line's opening, and reports whether the mover may cross it (PIT_CheckLine).
func (c *Collide) passesLine(n int32) bool {
	try, line, flags := &c.Last, &c.Map.Lines[n], bsp.LineFlags(c.Lines[n].Flags)
	barred := flags&bsp.Blocking != 0 || flags&bsp.BlocksMonsters != 0 && c.PlayerOf(try.mover) == nil
	if line.Back == bsp.None || barred && !try.mover.Flags.Any(defs.Projectile) {
		return false
	}
	opening := c.Opening(line)
	if opening.Top < try.Ceiling {
		try.Ceiling, try.CeilingLine = opening.Top, n
	}
	try.Floor, try.Drop = max(try.Floor, opening.Bottom), min(try.Drop, opening.Drop)
	if c.Lines[n].Special != 0 {
		try.Specials = append(try.Specials, n)
	}
	return true
}

// Step moves a thing to a position if it fits there, and sets off the lines that it crosses (P_TryMove).
func (c *Collide) Step(t *sim.Thing, x, y fixed.Unit) bool {
	c.Last.Roomy = false
	if !c.Clear(t, x, y) || !t.Flags.Any(defs.NoClip) && !c.fits(t) {
		return false
	}
	from, fromSector := bsp.Vertex{X: t.X, Y: t.Y}, t.Sector
	c.settle(t, x, y)
	if t.Flags.Any(defs.Teleports | defs.NoClip) {
		return true
	}
	jumps := t.Jumps
	for n, ok := c.Last.PopSpecial(); ok; n, ok = c.Last.PopSpecial() {
		line := &c.Map.Lines[n]
		if wasBehind := space.Behind(line, from.X, from.Y); wasBehind != space.Behind(line, t.X, t.Y) {
			c.Cross(t, n, wasBehind)
		}
	}
	if c.WatchesMoves && t.Jumps == jumps {
		c.Moved(t, from, fromSector)
	}
	return true
}

func (c *Collide) fits(t *sim.Thing) bool {
	try := &c.Last
	if try.Ceiling-try.Floor < t.Height {
		return false
	}
	try.Roomy = true
	if !t.Flags.Any(defs.Teleports) && (try.Ceiling-t.Z < t.Height || try.Floor-t.Z > MaxStep) {
		return false
	}
	return t.Flags.Any(defs.Leaps|defs.Flies) || try.Floor-try.Drop <= MaxStep
}

func (c *Collide) settle(t *sim.Thing, x, y fixed.Unit) {
	sector := c.Last.sector
	if c.Last.x != x || c.Last.y != y {
		sector = c.SectorAt(x, y)
	}
	c.Last.bound(t)
	c.Move(t, x, y, sector)
}

// Stomp puts a thing at a position, and kills what is there. It fails only for a monster that may not (P_TeleportMove).
func (c *Collide) Stomp(t *sim.Thing, x, y fixed.Unit) bool {
	c.begin(t, x, y)
	if !c.Overlapping(t, x, y, c.stomps) {
		return false
	}
	from := t.Sector
	c.locate()
	c.settle(t, x, y)
	if t.Jumps++; c.WatchesMoves {
		c.aside(func() { c.ChangedSector(t, from, t.Sector) })
	}
	return true
}

func (c *Collide) stomps(other *sim.Thing) bool {
	mover := c.Last.mover
	if !other.Flags.Any(defs.Shootable) || !c.Last.overlaps(other) {
		return true
	}
	if c.PlayerOf(mover) == nil && !c.Def.Telefrags {
		return false
	}
	c.Damage.Hurt(other, damage.Blow{From: mover, By: mover, Amount: damage.Lethal})
	return true
}

// Refit moves a thing with the floor or ceiling that has changed, and reports whether it still has room (P_ThingHeightClip).
func (c *Collide) Refit(t *sim.Thing) bool {
	grounded := t.Z == t.Floor
	c.Clear(t, t.X, t.Y)
	c.locate()
	c.Last.bound(t)
	if grounded {
		t.Z = t.Floor
	} else if t.Z+t.Height > t.Ceiling {
		t.Z = t.Ceiling - t.Height
	}
	return t.Ceiling-t.Floor >= t.Height
}
