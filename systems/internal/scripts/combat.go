package scripts

import (
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (s Scripts) combatActions() []steps.Action {
	return []steps.Action{
		steps.Define("shoot", "Fires missiles at the target, or with none straight ahead. From a weapon it aims by itself, and spends ammunition.", s.shoot),
		steps.Define("hitscan", "Fires bullets the way that the thing faces. From a weapon it spends ammunition. It is ok if one hit.", s.hitscan),
		steps.Define("melee", "Strikes the target if it is near, or from a weapon whatever is ahead. It is ok if it hit.", s.melee),
		steps.Define("blast", "Hurts all around, less with distance. A missile's shooter is to blame, and so is whoever shot a barrel.", s.blast),
		steps.Define("seek", "Steers a missile toward its shooter's target, or else toward an enemy ahead.", s.seek, "tracer"),
		steps.Define("hurt", "Damages the thing. Other is to blame.", s.hurt),
		steps.Define("kill", "Kills the thing, whatever protects it. Other is to blame.", s.kill),
		steps.Define("heal", "Adds to a living thing's health. It is ok if there was room.", s.heal),
	}
}

// pay spends a shot's cost if the step is a weapon's. It reports false if the player has too little.
func (s Scripts) pay(c *steps.Call, cost *attack.Cost) bool {
	p := s.PlayerOf(c.Self)
	if p == nil || c.Overlay == nil {
		return true
	}
	ammo, amount := s.Price(c, p, cost)
	if ammo == 0 || p.Ammo[ammo] < amount {
		return ammo == 0
	}
	p.Ammo[ammo] -= max(amount, 0)
	return true
}

type shootArgs struct {
	attack.Cost
	Missile defs.KindID `doc:"What it fires."`
	Count   defs.Number `default:"1" doc:"How many."`
	Spread  defs.Number `doc:"They fan out evenly over so many degrees."`
	Angle   defs.Number `doc:"Degrees to the left of where it aims."`
}

func (s Scripts) shoot(c *steps.Call, a *shootArgs) bool {
	t, count := c.Self, c.Count(a.Count)
	if a.Missile == 0 || !s.HasRoom() || !s.pay(c, &a.Cost) {
		return false
	}
	target, heading, slope := steps.ThingValue(s.TargetOf(t)).Thing, t.Angle, fixed.Unit(0)
	byPlayer := s.PlayerOf(t) != nil
	if byPlayer {
		heading, slope = s.Assist(t)
		target = s.Aimed
	}
	shooter := t
	if s.KindOf(t).Body.Flags.Any(defs.Projectile) {
		// A missile's target is its shooter, who is to blame for the fragments too.
		shooter, target = cmp.Or(target, t), nil
	}
	for i := range count {
		aside := c.Angle(a.Angle) + fan(c.Unit(a.Spread), i, count)
		var missile *sim.Thing
		if byPlayer || target == nil {
			missile = s.FireAlong(t, a.Missile, heading+aside, slope)
		} else {
			missile = s.FireAt(t, target, a.Missile, aside)
		}
		missile.Target.Thing = shooter.Ref()
		if tracer := components.TheTracer.Of(&missile.Entity); tracer != nil {
			tracer.Thing = sim.RefOf(target)
		}
	}
	return count > 0
}

// fan is the turn of one of several that spread evenly over so many degrees. A whole circle has no two alike.
func fan(degrees fixed.Unit, i, count int) fixed.Angle {
	gaps := count - 1
	if degrees >= 360*fixed.One {
		degrees, gaps = 360*fixed.One, count
	}
	if count < 2 {
		return 0
	}
	return fixed.Degrees(fixed.Unit(int64(degrees)*int64(i)/int64(gaps)) - degrees/2)
}

// Harm is the arguments that say how much an attack hurts.
type Harm struct {
	Damage defs.Number `default:"10" doc:"How much, worked out afresh for each hit."`
	Type   defs.NameID `doc:"The type of the damage."`
}

type hitscanArgs struct {
	attack.Cost
	Harm
	Count  defs.Number `default:"1" doc:"How many bullets."`
	Spread defs.Number `doc:"How many degrees a bullet may stray to either side."`
	Range  defs.Number `default:"2048" doc:"How far they go, up to 4,096."`
}

// reach holds a range within what a trace can follow.
func reach(c *steps.Call, n defs.Number) fixed.Unit {
	return min(max(c.Unit(n), fixed.One), 2*attack.BulletRange)
}

func (s Scripts) hitscan(c *steps.Call, a *hitscanArgs) (hit bool) {
	t := c.Self
	if !s.pay(c, &a.Cost) {
		return false
	}
	slope := s.Aim(t, t.Angle, reach(c, a.Range))
	if s.Aimed == nil && s.PlayerOf(t) != nil {
		_, slope = s.Assist(t)
	}
	for range c.Count(a.Count) {
		b := attack.Bullet{Heading: t.Angle, Slope: slope, Reach: reach(c, a.Range), Damage: max(c.Int(a.Damage), 0), Type: a.Type}
		if a.Spread.Given {
			b.Heading += c.Scatter(a.Spread)
		}
		hit = s.HasRoom() && s.Shoot(t, b) != nil || hit
	}
	return hit
}

type meleeArgs struct {
	Harm
	Range defs.Number  `default:"64" doc:"How far it reaches, from its middle to the victim's edge."`
	Sound defs.SoundID `doc:"Heard when it hits."`
}

func (s Scripts) melee(c *steps.Call, a *meleeArgs) bool {
	t, victim := c.Self, s.TargetOf(c.Self)
	if s.PlayerOf(t) != nil {
		s.Aim(t, t.Angle, reach(c, a.Range))
		victim = s.Aimed
	} else if victim != nil && (sim.Distance(t, victim)-victim.Radius > reach(c, a.Range) || !s.Sees(t, victim)) {
		victim = nil
	}
	if victim == nil || !victim.Flags.Any(defs.Shootable) {
		return false
	}
	s.Sound(t, a.Sound)
	s.Damage.Hurt(victim, damage.Blow{From: t, By: t, Amount: max(c.Int(a.Damage), 0), Type: a.Type})
	return true
}

type blastArgs struct {
	Harm
	Radius defs.Number `default:"128" doc:"How far it reaches, up to 4,096."`
}

func (s Scripts) blast(c *steps.Call, a *blastArgs) bool {
	t := c.Self
	missile, radius, by := &s.KindOf(t).Missile, reach(c, a.Radius), t
	if t.Monster == nil && t.Avatar == nil {
		by = cmp.Or(s.TargetOf(t), s.Thing(t.Target.Owner), t)
	}
	s.Survey(s.Crowd(t, radius))
	s.Detonate(attack.Blast{At: t, By: by, Damage: max(c.Int(a.Damage), 0), Radius: int32(radius.Int()), Type: cmp.Or(a.Type, missile.DamageType)})
	return true
}

type seekArgs struct {
	Turn  defs.Number `default:"10" doc:"The most that it turns at a time, in degrees."`
	Range defs.Number `default:"1024" doc:"How far off it finds an enemy."`
}

func (s Scripts) seek(c *steps.Call, a *seekArgs) bool {
	t, tracer := c.Self, components.TheTracer.Of(&c.Self.Entity)
	if tracer == nil {
		return false
	}
	prey := s.Thing(tracer.Thing)
	if shooter := s.TargetOf(t); prey == nil && shooter != nil && shooter.Monster != nil && shooter.Avatar == nil {
		prey = s.TargetOf(shooter)
	}
	if prey == nil || !prey.Flags.Any(defs.Shootable) {
		s.Survey(s.Crowd(t, reach(c, a.Range)))
		prey = s.preyAhead(t, reach(c, a.Range))
	}
	if tracer.Thing = sim.RefOf(prey); prey == nil {
		return false
	}
	s.TurnToward(t, prey, c.Angle(a.Turn))
	t.Velocity.Z = attack.Climb(t, prey, s.Speed(t), prey.Z+prey.Height/2-t.Z)
	return true
}

// preyAhead is the nearest monster or player in a missile's half of the world that its shooter would fight.
func (s Scripts) preyAhead(missile *sim.Thing, within fixed.Unit) (prey *sim.Thing) {
	shooter := s.TargetOf(missile)
	s.ByColumns(s.Covering(space.Square(missile.X, missile.Y, within), 0), func(t *sim.Thing) bool {
		hostile := shooter == nil || t != shooter && !s.Allied(shooter, t) && (t.Avatar == nil || shooter.Avatar == nil || s.Deathmatch())
		if hostile && t.Flags.Any(defs.Shootable) && (t.Monster != nil || t.Avatar != nil) && sim.Distance(missile, t) < within &&
			sim.Heading(missile, t)-missile.Angle+fixed.Deg90 < fixed.Deg180 && s.Sees(missile, t) {
			prey, within = t, sim.Distance(missile, t)
		}
		return true
	})
	return prey
}

func (s Scripts) hurt(c *steps.Call, a *Harm) bool {
	had, by := c.Self.Health.Points, c.Other
	if by == c.Self {
		by = nil
	}
	s.Damage.Hurt(c.Self, damage.Blow{By: by, Amount: max(c.Int(a.Damage), 0), Type: a.Type})
	return c.Self.Health.Points < had
}

func (s Scripts) kill(c *steps.Call, _ *steps.NoArgs) bool {
	alive := c.Self.Health.Points > 0
	by := c.Other
	if by == c.Self {
		by = nil
	}
	s.Damage.Kill(c.Self, by)
	return alive
}

type healArgs struct {
	Amount defs.Number `default:"10" doc:"How much."`
	Limit  defs.Number `doc:"It heals no further than this. By default, the health of a new one."`
}

func (s Scripts) heal(c *steps.Call, a *healArgs) bool {
	t, limit := c.Self, s.KindOf(c.Self).Health.Points
	if a.Limit.Given {
		limit = c.Int(a.Limit)
	}
	gain := min(c.Int(a.Amount), limit-t.Health.Points)
	if gain <= 0 || t.Health.Points <= 0 {
		return false
	}
	s.setHealth(t, t.Health.Points+gain)
	return true
}
