package monsters

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

type homingArgs struct {
	Missile defs.KindID `doc:"What it fires."`
	Height  defs.Number `default:"16" doc:"How much higher than usual the missile starts."`
}

func (m *Monsters) fireHoming(c *steps.Call, a *homingArgs) bool {
	t, raised := c.Self, c.Unit(a.Height)
	target := m.face(t)
	if target == nil || a.Missile == 0 || !m.HasRoom() {
		return false
	}
	t.Z += raised
	missile := m.FireAt(t, target, a.Missile, 0)
	t.Z -= raised
	missile.X += missile.Velocity.X
	missile.Y += missile.Velocity.Y
	m.Refresh(missile)
	setTracer(missile, target)
	return true
}

func setTracer(t, followed *sim.Thing) {
	if tracer := components.TheTracer.Of(&t.Entity); tracer != nil {
		tracer.Thing = sim.RefOf(followed)
	}
}

func (m *Monsters) tracerOf(t *sim.Thing) *sim.Thing {
	if tracer := components.TheTracer.Of(&t.Entity); tracer != nil {
		return m.Thing(tracer.Thing)
	}
	return nil
}

type homeArgs struct {
	Turn  defs.Number `default:"16.875" doc:"The most that it turns at a time, in degrees."`
	Trail defs.KindID `doc:"Smoke that it leaves, along with a puff."`
}

const (
	// A homing missile makes for chestHeight above its prey's feet, changing its climb by climbStep.
	chestHeight = 40 * fixed.One
	climbStep   = fixed.One / 8
)

// home goes by the game's clock, not the map's, so a missile whose frames fall on the wrong tics never steers.
func (m *Monsters) home(c *steps.Call, a *homeArgs) bool {
	t := c.Self
	if (m.Playthrough.Tic-1)%4 != 0 {
		return false
	}
	if a.Trail != 0 && m.HasRoom() {
		m.Puff(t.Point)
		smoke := m.Spawn(a.Trail, t.X-t.Velocity.X, t.Y-t.Velocity.Y, t.Z)
		smoke.Velocity.Z = fixed.One
		m.Stagger(smoke, 3)
	}
	prey := m.tracerOf(t)
	if prey == nil || prey.Health.Points <= 0 {
		return false
	}
	m.TurnToward(t, prey, c.Angle(a.Turn))
	if attack.Climb(t, prey, m.Speed(t), prey.Z+chestHeight-t.Z) < t.Velocity.Z {
		t.Velocity.Z -= climbStep
	} else {
		t.Velocity.Z += climbStep
	}
	return true
}
