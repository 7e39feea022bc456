// Package attack aims and fires: bullets, blasts and missiles.
package attack

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/things"
)

// How far attacks reach.
const (
	MeleeRange  = 64 * fixed.One
	BulletRange = 2048 * fixed.One
	// AimRange is how far off a player's aim finds a target by itself.
	AimRange = 1024 * fixed.One
)

const (
	// viewSlope is how far up or down an aim goes: to the edge of Doom's screen.
	viewSlope = 100 * fixed.One / 160
	// aimNudge is how far to each side a player's aim looks when nothing is dead ahead.
	aimNudge fixed.Angle = 1 << 26
)

// Attack fires one map's attacks.
type Attack struct {
	*sim.Sim
	*space.Space
	*things.Things
	*collide.Collide
	// Aimed is what the latest aim found, or nil (linetarget).
	Aimed *sim.Thing

	blast Blast
}

// A shot is a line of fire.
type shot struct {
	shooter *sim.Thing
	ray     space.Ray
	z       fixed.Unit
	reach   fixed.Unit
}

func (a *Attack) lineOfFire(shooter *sim.Thing, heading fixed.Angle, reach fixed.Unit) shot {
	a.Playthrough.AttackRange = int32(reach)
	units := reach >> fixed.Bits
	ray := a.Ray(shooter.X, shooter.Y, shooter.X+units*heading.Cos(), shooter.Y+units*heading.Sin())
	return shot{shooter, ray, shooter.Z + shooter.Height>>1 + 8*fixed.One, reach}
}

// slopeTo is the rise in a unit of a line from the gun to a height at a hit.
func (s *shot) slopeTo(height fixed.Unit, hit space.Hit) fixed.Unit {
	return (height - s.z).Div(s.reach.Mul(hit.Fraction))
}

// window is the slopes between which a shot gets through a line. It is shut for a wall.
func (a *Attack) window(s *shot, hit space.Hit) (bottom, top fixed.Unit) {
	line := &a.Map.Lines[hit.Line]
	if line.Flags&bsp.TwoSided == 0 {
		return fixed.Max, fixed.Min
	}
	opening, front, back := a.Opening(line), &a.Sectors[line.Front], &a.Sectors[line.Back]
	bottom, top = fixed.Min, fixed.Max
	if front.Floor != back.Floor {
		bottom = s.slopeTo(opening.Bottom, hit)
	}
	if front.Ceiling != back.Ceiling {
		top = s.slopeTo(opening.Top, hit)
	}
	return bottom, top
}

func (a *Attack) canHit(shooter, t *sim.Thing) bool {
	return t != shooter && t.Flags.Any(defs.Shootable) && !a.Allied(shooter, t)
}

// Aim is the slope to the first thing that can be shot along a heading, or 0. It leaves the thing in Aimed (P_AimLineAttack).
func (a *Attack) Aim(shooter *sim.Thing, heading fixed.Angle, reach fixed.Unit) (slope fixed.Unit) {
	s := a.lineOfFire(shooter, heading, reach)
	bottom, top := -viewSlope, viewSlope
	a.Aimed = nil
	a.Trace(s.ray, space.LinesAndThings, func(hit space.Hit) bool {
		t := hit.Thing
		if t == nil {
			sill, lintel := a.window(&s, hit)
			bottom, top = max(bottom, sill), min(top, lintel)
			return top > bottom && a.Opening(&a.Map.Lines[hit.Line]).Height() > 0
		}
		if !a.canHit(shooter, t) {
			return true
		}
		feet, head := s.slopeTo(t.Z, hit), s.slopeTo(t.Z+t.Height, hit)
		if head < bottom || feet > top {
			return true
		}
		a.Aimed, slope = t, (min(head, top)+max(feet, bottom))/2
		return false
	})
	return slope
}

// Assist is a player's aim: straight ahead, or else a little to either side (P_BulletSlope).
func (a *Attack) Assist(shooter *sim.Thing) (heading fixed.Angle, slope fixed.Unit) {
	for _, heading := range [...]fixed.Angle{shooter.Angle, shooter.Angle + aimNudge, shooter.Angle - aimNudge} {
		if slope := a.Aim(shooter, heading, AimRange); a.Aimed != nil {
			return heading, slope
		}
	}
	return shooter.Angle, 0
}
