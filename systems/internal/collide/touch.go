package collide

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (t *Try) overlaps(other *sim.Thing) bool {
	return other != t.mover && max((other.X-t.x).Abs(), (other.Y-t.y).Abs()) < other.Radius+t.mover.Radius
}

// passes has the mover meet a thing, and reports whether it gets by (PIT_CheckThing).
func (c *Collide) passes(other *sim.Thing) bool {
	mover := c.Last.mover
	if (c.meetsOddly || (mover.Flags | other.Flags).Any(modded)) && c.Last.overlaps(other) && c.yields(mover, other) {
		return true
	}
	if !other.Flags.Any(defs.Solid|defs.Pickable|defs.Shootable) || !c.Last.overlaps(other) {
		return true
	}
	solid := other.Flags.Any(defs.Solid)
	switch {
	case mover.Flags.Any(defs.Charging):
		c.strike(other, mover)
		// If the victim woke and stepped, it is the latest mover, and stops in the charger's place; demos depend on it.
		c.EndCharge(c.Last.mover)
		return false
	case mover.Flags.Any(defs.Projectile):
		return c.missilePasses(mover, other)
	case other.Flags.Any(defs.Pickable) && mover.Flags.Any(defs.Collects):
		c.aside(func() { c.Pickups.Touch(other, mover) })
	}
	return !solid
}

func (c *Collide) missilePasses(missile, other *sim.Thing) bool {
	shooter := c.TargetOf(missile)
	switch {
	case missile.Z > other.Z+other.Height || missile.Z+missile.Height < other.Z || other == shooter:
		return true
	case shooter != nil && c.Allied(shooter, other):
		return true
	case shooter != nil && c.kin(shooter, other):
		return false
	case !other.Flags.Any(defs.Shootable):
		return !other.Flags.Any(defs.Solid)
	}
	c.strike(other, shooter)
	return false
}

// kin reports whether two monsters are of one species, so that their missiles do each other no harm.
func (c *Collide) kin(a, b *sim.Thing) bool {
	species := c.KindOf(a).Monster.Species
	return (a.Kind == b.Kind || species != 0 && species == c.KindOf(b).Monster.Species) &&
		b.Avatar == nil && a.Team == b.Team && !(a.Flags ^ b.Flags).Any(defs.Friendly) && !c.Tables.Rules.MonstersFight
}

// strike hurts a thing that the mover flew into.
func (c *Collide) strike(victim, by *sim.Thing) {
	mover := c.Last.mover
	missile := &c.KindOf(mover).Missile
	perRoll := missile.Damage
	if own := c.Tuning(mover); own != nil {
		perRoll = own.MissileDamage
	}
	c.Damage.Hurt(victim, damage.Blow{From: mover, By: by, Amount: c.Roll(8) * perRoll, Type: missile.DamageType})
	if touch := c.KindOf(mover).On.Touch; touch != 0 {
		c.aside(func() { c.Run(touch, steps.Cause{Self: mover, Other: victim}) })
	}
}

// EndCharge stops a thing that was flying at its target.
func (c *Collide) EndCharge(t *sim.Thing) {
	t.Flags &^= defs.Charging
	*t.Velocity = components.Velocity{}
	c.Enter(t, c.KindOf(t).States.Spawn)
}

// Explode ends a missile's flight (P_ExplodeMissile).
func (c *Collide) Explode(missile *sim.Thing) {
	kind := c.KindOf(missile)
	*missile.Velocity = components.Velocity{}
	c.Enter(missile, kind.States.Death)
	c.Stagger(missile, 3)
	missile.Flags &^= defs.Projectile
	c.Sound(missile, kind.Sounds.Death)
}
