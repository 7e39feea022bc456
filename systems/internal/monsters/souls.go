package monsters

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

// Charge is the argument of the actions that send a monster flying at its target.
type Charge struct {
	Speed defs.Number `default:"20" doc:"How far it flies in a tic."`
}

func (m *Monsters) charge(c *steps.Call, a *Charge) bool { return m.launch(c.Self, c.Unit(a.Speed)) }

func (m *Monsters) launch(t *sim.Thing, speed fixed.Unit) bool {
	target := m.face(t)
	if target == nil {
		return false
	}
	t.Flags |= defs.Charging
	m.Sound(t, m.KindOf(t).Sounds.Attack)
	sim.Launch(t, t.Angle, speed)
	t.Velocity.Z = attack.Climb(t, target, speed, target.Z+target.Height>>1-t.Z)
	return true
}

type chargerArgs struct {
	Charge
	Type  defs.KindID `doc:"What it makes."`
	Limit defs.Number `default:"20" doc:"It makes none while the map has more than so many."`
}

func (m *Monsters) spitCharger(c *steps.Call, a *chargerArgs) bool {
	return m.face(c.Self) != nil && m.spit(c, a, c.Self.Angle)
}

func (m *Monsters) burstChargers(c *steps.Call, a *chargerArgs) bool {
	m.collapse(c, nil)
	for _, turn := range [...]fixed.Angle{fixed.Deg90, fixed.Deg180, fixed.Deg270} {
		m.spit(c, a, c.Self.Angle+turn)
	}
	return true
}

// spit makes a charger beside a monster. One that has no room dies at once (A_PainShootSkull).
func (m *Monsters) spit(c *steps.Call, a *chargerArgs, heading fixed.Angle) bool {
	t, kind := c.Self, m.Tables.Kinds[a.Type].Replacement
	if a.Type == 0 || m.moreThan(c.Int(a.Limit), kind) || !m.HasRoom() {
		return false
	}
	gap := 4*fixed.One + 3*(m.KindOf(t).Body.Radius+m.Tables.Kinds[kind].Body.Radius)/2
	at := fixed.Point{X: t.X + gap.Mul(heading.Cos()), Y: t.Y + gap.Mul(heading.Sin()), Z: t.Z + 8*fixed.One}
	charger := m.Bear(things.Birth{Kind: a.Type, At: at, Owner: t})
	if !m.Step(charger, charger.X, charger.Y) {
		m.Damage.Hurt(charger, damage.Blow{From: t, By: t, Amount: damage.Lethal})
		return false
	}
	charger.Target.Thing = t.Target.Thing
	m.launch(charger, c.Unit(a.Speed))
	return true
}

func (m *Monsters) moreThan(limit int32, kind defs.KindID) bool {
	for t := range m.World.Things() {
		if t.Kind == kind {
			if limit--; limit < 0 {
				return true
			}
		}
	}
	return false
}
