package attack

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
)

// A puff appears this far short of a wall, and blood this far short of a thing.
const (
	wallGap  = 4 * fixed.One
	thingGap = 10 * fixed.One
)

// splashReach is how far behind a wound blood marks a wall.
const splashReach = 96 * fixed.One

// Bullet is an attack that arrives at once.
type Bullet struct {
	Heading      fixed.Angle
	Slope, Reach fixed.Unit
	Damage       int32
	Type         defs.NameID
}

// Shoot fires a bullet, and returns the thing that it hit or nil (P_LineAttack).
func (a *Attack) Shoot(shooter *sim.Thing, b Bullet) (victim *sim.Thing) {
	s := a.lineOfFire(shooter, b.Heading, b.Reach)
	a.Trace(s.ray, space.LinesAndThings, func(hit space.Hit) bool {
		t := hit.Thing
		if t == nil {
			return a.passesLine(&s, b.Slope, hit)
		}
		if !a.canHit(shooter, t) || s.slopeTo(t.Z+t.Height, hit) < b.Slope || s.slopeTo(t.Z, hit) > b.Slope {
			return true
		}
		if at := s.shortOf(hit, b.Slope, thingGap); t.Flags.Any(defs.Bloodless) {
			a.Puff(at)
		} else {
			a.bleed(at, b.Damage)
			a.StainAhead(components.BloodSplash, at, b.Heading, splashReach)
		}
		if victim = t; b.Damage != 0 {
			a.Damage.Hurt(t, damage.Blow{From: shooter, By: shooter, Amount: b.Damage, Type: b.Type})
		}
		return false
	})
	return victim
}

func (s *shot) shortOf(hit space.Hit, slope, gap fixed.Unit) fixed.Point {
	fraction := hit.Fraction - gap.Div(s.reach)
	x, y := s.ray.At(fraction)
	return fixed.Point{X: x, Y: y, Z: s.z + slope.Mul(fraction.Mul(s.reach))}
}

func (a *Attack) passesLine(s *shot, slope fixed.Unit, hit space.Hit) bool {
	a.Triggers.Shoot(s.shooter, hit.Line)
	if bottom, top := a.window(s, hit); bottom <= slope && slope <= top {
		return true
	}
	line, at := &a.Map.Lines[hit.Line], s.shortOf(hit, slope, wallGap)
	if intoSky := a.UnderSky(line.Front) && (at.Z > a.Sectors[line.Front].Ceiling || a.UnderSky(line.Back)); !intoSky {
		a.Puff(at)
		a.Stain(components.BulletHole, s.ray, hit, at.Z)
	}
	return false
}

// Puff makes the smoke of a bullet. After a punch it has no spark (P_SpawnPuff).
func (a *Attack) Puff(at fixed.Point) {
	puff := a.splash(a.Roles.Puff, at, fixed.One)
	if fixed.Unit(a.Playthrough.AttackRange) == MeleeRange {
		a.Enter(puff, a.Roles.SmallPuff)
	}
}

// bleed makes blood to suit a wound (P_SpawnBlood).
func (a *Attack) bleed(at fixed.Point, wound int32) {
	switch blood := a.splash(a.Roles.Blood, at, 2*fixed.One); {
	case wound < 9:
		a.Enter(blood, a.Roles.SmallBlood)
	case wound <= 12:
		a.Enter(blood, a.Roles.MediumBlood)
	}
}

func (a *Attack) splash(kind defs.KindID, at fixed.Point, rise fixed.Unit) *sim.Thing {
	t := a.Spawn(kind, at.X, at.Y, at.Z+fixed.Unit(a.Scatter())<<10)
	t.Velocity.Z = rise
	a.Stagger(t, 3)
	return t
}
