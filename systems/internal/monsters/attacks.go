package monsters

import (
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/steps"
)

type attackArgs struct {
	Damage  defs.Number  `doc:"A strike does this times a roll of the die. Without it, the monster only fires."`
	Dice    defs.Number  `default:"8" doc:"How many sides the die has."`
	Type    defs.NameID  `doc:"The type of a strike's damage."`
	Sound   defs.SoundID `doc:"The sound of a strike."`
	Missile defs.KindID  `doc:"What it fires. Without it, the monster only strikes."`
	Turns   bool         `default:"true" doc:"It faces the target first."`
}

func (m *Monsters) attack(c *steps.Call, a *attackArgs) bool {
	t, target := c.Self, m.TargetOf(c.Self)
	if target != nil && a.Turns {
		m.turnTo(t, target)
	}
	switch {
	case target == nil:
		return false
	case a.Damage.Given && m.inReach(t, target):
		m.Sound(t, a.Sound)
		m.Damage.Hurt(target, damage.Blow{From: t, By: t, Amount: m.Roll(c.Int(a.Dice)) * c.Int(a.Damage), Type: a.Type})
	case a.Missile != 0 && m.HasRoom():
		m.FireAt(t, target, a.Missile, 0)
	default:
		return false
	}
	return true
}

type bulletArgs struct {
	Sound  defs.SoundID `doc:"The sound of the shot."`
	Count  defs.Number  `default:"1" doc:"How many bullets."`
	Damage defs.Number  `default:"3" doc:"Each does this times a roll of the die."`
	Dice   defs.Number  `default:"5" doc:"How many sides the die has."`
	Type   defs.NameID  `doc:"The type of the damage."`
	Spread defs.Number  `default:"22.5" doc:"How many degrees a bullet may stray to either side."`
}

func (m *Monsters) bullets(c *steps.Call, a *bulletArgs) bool {
	t := c.Self
	if m.face(t) == nil {
		return false
	}
	m.Sound(t, a.Sound)
	heading, slope := t.Angle, m.Aim(t, t.Angle, attack.BulletRange)
	for range c.Count(a.Count) {
		b := attack.Bullet{Heading: heading + c.Scatter(a.Spread), Slope: slope, Reach: attack.BulletRange, Type: a.Type}
		b.Damage = m.Roll(c.Int(a.Dice)) * c.Int(a.Damage)
		m.Shoot(t, b)
	}
	return true
}

type pairArgs struct {
	Missile defs.KindID `doc:"What it fires."`
	Turn    defs.Number `doc:"How many degrees the monster turns aside, for show."`
	First   defs.Number `doc:"How many degrees the first missile is turned."`
	Second  defs.Number `doc:"How many degrees the second is."`
}

func (m *Monsters) firePair(c *steps.Call, a *pairArgs) bool {
	t := c.Self
	target := m.face(t)
	if target == nil || a.Missile == 0 || !m.HasRoom() {
		return false
	}
	t.Angle += c.Angle(a.Turn)
	for _, aside := range [...]fixed.Angle{c.Angle(a.First), c.Angle(a.Second)} {
		if missile := m.FireAt(t, target, a.Missile, 0); aside != 0 {
			m.Steer(missile, missile.Angle+aside)
		}
	}
	return true
}

type explodeArgs struct {
	Damage defs.Number `default:"128" doc:"The damage in the middle."`
	Radius defs.Number `doc:"How far it reaches. By default, a unit for each point of damage."`
	Type   defs.NameID `doc:"The type of the damage."`
}

// maxBlastRadius keeps a blast's square within what a length can be.
const maxBlastRadius = 8192

// classicBlast is how far a rocket's blast reaches. Only wider ones count toward a tic's work.
const classicBlast = 128

func (m *Monsters) explode(c *steps.Call, a *explodeArgs) bool {
	b := attack.Blast{At: c.Self, By: m.TargetOf(c.Self), Damage: c.Int(a.Damage), Type: cmp.Or(a.Type, m.KindOf(c.Self).Missile.DamageType)}
	if b.Radius = b.Damage; a.Radius.Given {
		b.Radius = c.Int(a.Radius)
	}
	if b.Radius = min(b.Radius, maxBlastRadius); b.Radius <= 0 || b.Damage <= 0 {
		return false
	}
	if b.Radius > classicBlast {
		m.Survey(m.Crowd(c.Self, fixed.Whole(b.Radius)))
	}
	m.Detonate(b)
	return true
}
