package collide

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// What things can do to one another only if a mod asks: be felt, be pushed, and be stood on.

// maxPush is the fastest that a thing of a man's mass is pushed along.
const maxPush = 6 * fixed.One

// modded holds the flags that take a meeting off Doom's path.
const modded = defs.Pushable | defs.Stacks | defs.Friendly

// yields handles a meeting in the ways that Doom lacks, and reports whether the mover gets by because of them.
func (c *Collide) yields(mover, other *sim.Thing) bool {
	level := mover.Z <= other.Z+other.Height && other.Z <= mover.Z+mover.Height
	if touch := c.KindOf(other).On.Touch; touch != 0 && level && (c.Last.x != mover.X || c.Last.y != mover.Y) {
		c.aside(func() { c.Run(touch, steps.Cause{Self: other, Other: mover}) })
		if other.Removed() {
			return true
		}
	}
	switch {
	case mover.Flags.Any(defs.Projectile|defs.Charging) || !other.Flags.Any(defs.Solid):
		return false
	case (mover.Flags | other.Flags).Any(defs.Friendly) && (mover.Avatar != nil || other.Avatar != nil):
		// Friends never shut a player in a corridor.
		return true
	case mover.Flags.Any(defs.Friendly) && other.Flags.Any(defs.Pushable), mover.Flags.Any(defs.Pushable) && other.Flags.Any(defs.Friendly):
		// Nor do they stand in a crate's way, or move it from where it was put.
		return true
	case c.stack(mover, other) && c.Last.overOrUnder(mover, other):
		return true
	case other.Flags.Any(defs.Pushable):
		c.push(other, mover)
	}
	return false
}

// aside runs a mod's steps in the middle of a try, and keeps them from spoiling it.
func (c *Collide) aside(run func()) {
	try := c.Last
	run()
	try.Specials = c.Last.Specials[:0]
	c.Last = try
}

func (c *Collide) stack(a, b *sim.Thing) bool {
	return c.Tables.Rules.AllStack || (a.Flags | b.Flags).Any(defs.Stacks)
}

// overOrUnder makes a thing the mover's floor or ceiling, if the mover is clear of it or can step onto it.
func (t *Try) overOrUnder(mover, other *sim.Thing) bool {
	switch top := other.Z + other.Height; {
	case mover.Z+MaxStep >= top && mover.Z >= other.Z:
		t.Floor = max(t.Floor, top)
	case mover.Z+mover.Height <= other.Z || other.Z+MaxStep >= mover.Z+mover.Height && other.Z > mover.Z:
		t.Ceiling = min(t.Ceiling, max(other.Z, mover.Z+mover.Height))
	default:
		return false
	}
	t.stacked = true
	return true
}

// push sends a thing away from the face that was run into, so that crates go in straight lines.
func (c *Collide) push(crate, pusher *sim.Thing) {
	speed, gap, step := &crate.Velocity.X, crate.X-pusher.X, c.Last.x-pusher.X
	if gap.Abs() < (crate.Y - pusher.Y).Abs() {
		speed, gap, step = &crate.Velocity.Y, crate.Y-pusher.Y, c.Last.y-pusher.Y
	}
	if step != 0 && gap^step >= 0 {
		*speed = min(max(step, -maxPush), maxPush) * 50 / fixed.Unit(max(c.Mass(crate), 100)) * 2
	}
}

// Resettle finds the floor and ceiling of a thing that may be over or under another, which may have moved or died.
func (c *Collide) Resettle(t *sim.Thing) {
	try := Try{mover: t, x: t.X, y: t.Y}
	try.Floor, try.Ceiling, _ = c.Span(t.X, t.Y, t.Radius)
	c.Overlapping(t, t.X, t.Y, func(other *sim.Thing) bool {
		if other.Flags.Any(defs.Solid) && try.overlaps(other) && c.stack(t, other) {
			try.overOrUnder(t, other)
		}
		return true
	})
	try.bound(t)
}
