package attack

import (
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/things"
)

// muzzleHeight is how far above a shooter's feet a missile starts.
const muzzleHeight = 32 * fixed.One

// Speed is how far a missile flies in a tic.
func (a *Attack) Speed(missile *sim.Thing) fixed.Unit {
	m := &a.KindOf(missile).Missile
	if own := a.Tuning(missile); own != nil && own.MissileSpeed != m.Speed {
		return own.MissileSpeed
	}
	if a.Fast() && m.FastSpeed != 0 {
		return m.FastSpeed
	}
	return m.Speed
}

// Steer turns a missile to a heading.
func (a *Attack) Steer(missile *sim.Thing, heading fixed.Angle) {
	missile.Angle = heading
	sim.Launch(missile, heading, a.Speed(missile))
}

// TurnToward steers a missile toward a thing, by no more than a given turn.
func (a *Attack) TurnToward(missile, prey *sim.Thing, turn fixed.Angle) {
	if off := sim.Heading(missile, prey) - missile.Angle; off > fixed.Deg180 {
		a.Steer(missile, missile.Angle-min(-off, turn))
	} else {
		a.Steer(missile, missile.Angle+min(off, turn))
	}
}

// Climb is the rise in a tic that takes something of a speed up by so much on its way from one thing to another.
func Climb(from, to *sim.Thing, speed, rise fixed.Unit) fixed.Unit {
	return rise / max(sim.Distance(from, to)/cmp.Or(speed, 1), 1)
}

// FireAt sends a missile at a target, and returns it (P_SpawnMissile). aside is added to its heading.
func (a *Attack) FireAt(shooter, target *sim.Thing, kind defs.KindID, aside fixed.Angle) *sim.Thing {
	missile := a.load(shooter, kind)
	heading := sim.Heading(shooter, target) + aside
	if target.Flags.Any(defs.Shadow) {
		heading += fixed.Angle(a.Scatter()) << 20
	}
	a.Steer(missile, heading)
	missile.Velocity.Z = Climb(shooter, target, a.Speed(missile), target.Z-shooter.Z)
	a.release(missile)
	return missile
}

// FireAlong sends a missile along a heading and a slope, and returns it (P_SpawnPlayerMissile).
func (a *Attack) FireAlong(shooter *sim.Thing, kind defs.KindID, heading fixed.Angle, slope fixed.Unit) *sim.Thing {
	missile := a.load(shooter, kind)
	a.Steer(missile, heading)
	missile.Velocity.Z = a.Speed(missile).Mul(slope)
	a.release(missile)
	return missile
}

func (a *Attack) load(shooter *sim.Thing, kind defs.KindID) *sim.Thing {
	missile := a.Bear(things.Birth{Kind: kind, At: fixed.Point{X: shooter.X, Y: shooter.Y, Z: shooter.Z + muzzleHeight}, Owner: shooter})
	a.Sound(missile, a.KindOf(missile).Sounds.See)
	missile.Target.Thing = shooter.Ref()
	return missile
}

// release moves a new missile half a step on, where it may burst at once (P_CheckMissileSpawn).
func (a *Attack) release(missile *sim.Thing) {
	a.Stagger(missile, 3)
	missile.X += missile.Velocity.X >> 1
	missile.Y += missile.Velocity.Y >> 1
	missile.Z += missile.Velocity.Z >> 1
	a.Refresh(missile)
	if !a.Step(missile, missile.X, missile.Y) {
		a.Explode(missile)
	}
}
