package monsters

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (m *Monsters) chase(c *steps.Call, a *Voice) bool {
	t := c.Self
	if m.Sound(t, a.Sound); t.Monster == nil {
		return false
	}
	kind, target := m.KindOf(t), m.TargetOf(t)
	calmDown(t, target)
	turnAlongCourse(t)
	switch {
	case t.Flags.Any(defs.Friendly) && m.follow(t, target):
	case target == nil || !target.Flags.Any(defs.Shootable):
		if !m.findTarget(t, allAround) {
			m.Enter(t, kind.States.Spawn)
		}
	case t.Flags.Any(defs.JustAttacked):
		if t.Flags &^= defs.JustAttacked; !m.Fast() {
			m.chooseCourse(t, target)
		}
	case kind.States.Melee != 0 && m.inReach(t, target):
		m.Sound(t, kind.Sounds.Attack)
		m.Enter(t, kind.States.Melee)
	case kind.States.Missile != 0 && (t.Monster.Steps == 0 || m.Fast()) && m.choosesToShoot(t, kind, target):
		m.Enter(t, kind.States.Missile)
		t.Flags |= defs.JustAttacked
	case m.Multiplayer() && t.Target.Grudge == 0 && !m.Sees(t, target) && m.findPlayer(t, allAround):
	default:
		if t.Monster.Steps--; t.Monster.Steps < 0 || !m.walk(t) {
			m.chooseCourse(t, target)
		}
		if kind.Sounds.Active != 0 && m.Random() < 3 {
			m.Sound(t, kind.Sounds.Active)
		}
	}
	return true
}

func calmDown(t, target *sim.Thing) {
	mind := t.Target
	if mind.Reaction != 0 {
		mind.Reaction--
	}
	if mind.Grudge == 0 {
		return
	}
	if mind.Grudge--; target == nil || target.Health.Points <= 0 {
		mind.Grudge = 0
	}
}

// turnAlongCourse turns a monster an eighth toward the way that it walks.
func turnAlongCourse(t *sim.Thing) {
	if t.Monster.Stuck {
		return
	}
	t.Angle -= t.Angle % fixed.Deg45
	if off := int32(t.Angle - courseOf(t).heading()); off > 0 {
		t.Angle -= fixed.Deg45
	} else if off < 0 {
		t.Angle += fixed.Deg45
	}
}

// inReach reports whether a monster could strike its target (P_CheckMeleeRange).
func (m *Monsters) inReach(t, target *sim.Thing) bool {
	const armLength = attack.MeleeRange - 20*fixed.One
	return sim.Distance(t, target) < armLength+m.KindOf(target).Body.Radius && m.Sees(t, target)
}

// choosesToShoot is the likelier the nearer the target is (P_CheckMissileRange).
func (m *Monsters) choosesToShoot(t *sim.Thing, kind *defs.Kind, target *sim.Thing) bool {
	if t.Target.Reaction != 0 && !t.Flags.Any(defs.JustHit) || !m.Sees(t, target) {
		return false
	}
	if t.Flags.Any(defs.JustHit) {
		t.Flags &^= defs.JustHit
		return true
	}
	beyond := sim.Distance(t, target) - attack.MeleeRange
	if kind.States.Melee == 0 {
		beyond -= 2 * attack.MeleeRange
	}
	units, habit := int32(beyond.Int()), &kind.Monster
	if habit.MaxRange != 0 && units > habit.MaxRange || habit.MinRange != 0 && units < habit.MinRange {
		return false
	}
	if habit.Eager {
		units >>= 1
	}
	return m.Random() >= min(units, habit.Reluctance)
}

type keepFiringArgs struct {
	Persists defs.Number `default:"40" doc:"How often it goes on without looking, out of 256."`
}

func (m *Monsters) keepFiring(c *steps.Call, a *keepFiringArgs) bool {
	t := c.Self
	target := m.face(t)
	if m.Random() < c.Int(a.Persists) || target != nil && target.Health.Points > 0 && m.Sees(t, target) {
		return true
	}
	m.Enter(t, m.KindOf(t).States.See)
	return false
}
