package scripts

import (
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

func (s Scripts) thingActions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("spawn", "Makes things, which share this one's target and side. A solid one needs room. It is ok if one was made.", s.spawn),
		steps.Define("remove", "Takes the thing out of the game. A player stays.", s.remove),
		steps.Define("push", "Adds to the thing's speed.", s.push),
		steps.Define("set_target", "Makes another thing this one's target, and wakes it.", s.setTarget),
		steps.DefineSelfless("refuse", "In the events pickup and use, cancels it.", s.refuse),
	}
}

type spawnArgs struct {
	Type   defs.KindID `doc:"What it makes."`
	Count  defs.Number `default:"1" doc:"How many, evenly round a circle."`
	At     defs.Number `doc:"A position or a thing to start from. By default, this thing."`
	Ahead  defs.Number `doc:"How far out from there."`
	Up     defs.Number `doc:"How far above there."`
	Angle  defs.Number `doc:"Degrees to the left of the way that this thing faces."`
	Speed  defs.Number `doc:"How fast they set out."`
	Upward defs.Number `doc:"How fast they rise."`
}

func (s Scripts) spawn(c *steps.Call, a *spawnArgs) (made bool) {
	var from components.Position
	if c.Self != nil {
		from = *c.Self.Position
	}
	if a.At.Given {
		from.Point = c.Argument(a.At).Point
	}
	count := c.Count(a.Count)
	for i := 0; i < count && a.Type != 0 && s.HasRoom(); i++ {
		heading, out := from.Angle+c.Angle(a.Angle)+fixed.Angle(uint64(i)<<32/uint64(count)), c.Unit(a.Ahead)
		at := fixed.Point{X: from.X + out.Mul(heading.Cos()), Y: from.Y + out.Mul(heading.Sin()), Z: from.Z + c.Unit(a.Up)}
		if t := s.bear(things.Birth{Kind: a.Type, At: at, Angle: heading, Owner: c.Self}); t != nil {
			sim.Push(t, heading, c.Unit(a.Speed))
			t.Velocity.Z += c.Unit(a.Upward)
			made = true
		}
	}
	return made
}

func (s Scripts) bear(b things.Birth) *sim.Thing {
	body := &s.Tables.Kinds[s.Tables.Kinds[b.Kind].Replacement].Body
	b.At.Z = max(b.At.Z, s.Sectors[s.SectorAt(b.At.X, b.At.Y)].Floor)
	if body.Flags.Any(defs.Solid) {
		trial := sim.Thing{Body: &components.Body{Flags: body.Flags, Radius: body.Radius, Height: body.Height}}
		if fits, _ := s.RoomAt(&trial, b.At); !fits {
			return nil
		}
	}
	t := s.Bear(b)
	if t.Flags.Any(defs.CountsAsKill) {
		s.Level.Total.Kills++
	}
	switch maker := b.Owner; {
	case maker == nil:
	case t.Flags.Any(defs.Projectile):
		t.Target.Thing = maker.Ref()
	case t.Monster != nil:
		t.Team, t.Flags = cmp.Or(t.Team, maker.Team), t.Flags|maker.Flags&defs.Friendly
		if maker.Monster != nil {
			s.aimAt(t, s.TargetOf(maker))
		}
	}
	return t
}

func (s Scripts) remove(c *steps.Call, _ *steps.NoArgs) bool {
	s.Enter(c.Self, 0)
	return c.Self.Removed()
}

type pushArgs struct {
	Speed defs.Number `doc:"How much, across the map."`
	Up    defs.Number `doc:"How much, upward."`
	Angle defs.Number `doc:"Degrees to the left of the way that it faces, or of the way away from from."`
	From  defs.Number `doc:"A position or a thing to be pushed away from."`
}

func (Scripts) push(c *steps.Call, a *pushArgs) bool {
	t, heading := c.Self, c.Self.Angle
	if a.From.Given {
		from := c.Argument(a.From).Point
		heading = fixed.Heading(t.X-from.X, t.Y-from.Y)
	}
	sim.Push(t, heading+c.Angle(a.Angle), c.Unit(a.Speed))
	t.Velocity.Z += c.Unit(a.Up)
	return true
}

type targetArgs struct {
	To defs.Number `doc:"The thing. Without one, it forgets its target."`
}

func (s Scripts) setTarget(c *steps.Call, a *targetArgs) bool {
	target := c.Argument(a.To).Thing
	s.aimAt(c.Self, target)
	return target != nil
}

func (s Scripts) aimAt(t, target *sim.Thing) {
	t.Target.Thing = sim.RefOf(target)
	if states := &s.KindOf(t).States; target != nil && t.Monster != nil && t.State == states.Spawn && states.See != 0 {
		s.Enter(t, states.See)
	}
}

func (Scripts) refuse(c *steps.Call, _ *steps.NoArgs) bool {
	c.Refused = true
	return true
}
