package monsters

import (
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

// fireGap is how far from its victim an arch-vile's fire burns.
const fireGap = 24 * fixed.One

type raiseArgs struct {
	Reach defs.Number  `default:"20" doc:"How far beyond its next step it reaches."`
	Heal  defs.StateID `doc:"The state to enter if it has no heal of its own."`
	Sound defs.SoundID `doc:"The sound of the corpse rising."`
}

func (m *Monsters) chaseAndRaise(c *steps.Call, a *raiseArgs) bool {
	t := c.Self
	corpse := m.corpseAhead(t, c.Unit(a.Reach))
	if corpse == nil {
		return m.chase(c, &Voice{})
	}
	m.turnTo(t, corpse)
	if heal := cmp.Or(m.KindOf(t).States.Heal, a.Heal); heal != 0 {
		m.Enter(t, heal)
	}
	kind := m.KindOf(corpse)
	m.Sound(corpse, a.Sound)
	m.Enter(corpse, kind.States.Raise)
	// A corpse that was crushed has no size to multiply, and rises as a ghost; demos depend on it.
	corpse.Height <<= 2
	corpse.Flags, corpse.Health.Points, corpse.Target.Thing = kind.Body.Flags, kind.Health.Points, 0
	return true
}

func (m *Monsters) corpseAhead(t *sim.Thing, reach fixed.Unit) (found *sim.Thing) {
	if t.Monster == nil || t.Monster.Stuck {
		return nil
	}
	x, y := m.ahead(t)
	m.ByColumns(m.Covering(space.Square(x, y, 0), 2*space.MaxRadius), func(corpse *sim.Thing) bool {
		if !corpse.Flags.Any(defs.Corpse) || corpse.Tics != -1 {
			return true
		}
		kind := m.KindOf(corpse)
		if kind.States.Raise == 0 || max((corpse.X-x).Abs(), (corpse.Y-y).Abs()) > kind.Body.Radius+reach {
			return true
		}
		corpse.Velocity.X, corpse.Velocity.Y = 0, 0
		if m.Clear(corpse, corpse.X, corpse.Y) {
			found = corpse
		}
		return found == nil
	})
	return found
}

type kindleArgs struct {
	Fire defs.KindID `doc:"What the fire is."`
}

func (m *Monsters) kindle(c *steps.Call, a *kindleArgs) bool {
	t := c.Self
	target := m.face(t)
	if target == nil || a.Fire == 0 || !m.HasRoom() {
		return false
	}
	// Doom gives x for y too, which shows if the target is hidden; demos depend on it.
	fire := m.Bear(things.Birth{Kind: a.Fire, At: fixed.Point{X: target.X, Y: target.X, Z: target.Z}, Owner: t})
	fire.Target.Thing = t.Ref()
	setTracer(t, fire)
	setTracer(fire, target)
	m.keepBefore(fire, target)
	return true
}

func (m *Monsters) followVictim(c *steps.Call, a *Voice) bool {
	m.Sound(c.Self, a.Sound)
	return m.keepBefore(c.Self, m.tracerOf(c.Self))
}

func (m *Monsters) keepBefore(fire, victim *sim.Thing) bool {
	maker := m.TargetOf(fire)
	if victim == nil || maker == nil || !m.Sees(maker, victim) {
		return false
	}
	x, y := victim.X+fireGap.Mul(victim.Angle.Cos()), victim.Y+fireGap.Mul(victim.Angle.Sin())
	m.Move(fire, x, y, m.SectorAt(x, y))
	fire.Z = victim.Z
	return true
}

type immolateArgs struct {
	Damage defs.Number  `default:"20" doc:"The damage to the target."`
	Blast  defs.Number  `default:"70" doc:"The damage of the fire's blast."`
	Sound  defs.SoundID `doc:"The sound of it."`
}

func (m *Monsters) immolate(c *steps.Call, a *immolateArgs) bool {
	t := c.Self
	target := m.face(t)
	if target == nil || !m.Sees(t, target) {
		return false
	}
	m.Sound(t, a.Sound)
	m.Damage.Hurt(target, damage.Blow{From: t, By: t, Amount: c.Int(a.Damage)})
	target.Velocity.Z = 1000 * fixed.One / fixed.Unit(m.Mass(target))
	if fire, blast := m.tracerOf(t), min(c.Int(a.Blast), maxBlastRadius); fire != nil && blast > 0 {
		// The fire keeps its old sector, which the blast's sight checks read; demos depend on it.
		fire.X, fire.Y = target.X-fireGap.Mul(t.Angle.Cos()), target.Y-fireGap.Mul(t.Angle.Sin())
		m.Refresh(fire)
		m.Detonate(attack.Blast{At: fire, By: t, Damage: blast, Radius: blast})
	}
	return true
}
