package scripts

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (s Scripts) thingActions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("spawn", "Makes things, which share this one's target and side. A solid one needs room, and without ahead looks for it close by. It is ok if one was made.", s.spawn),
		steps.Define("remove", "Takes the thing out of the game. A player stays.", s.remove),
		steps.Define("push", "Adds to the thing's speed.", s.push),
		steps.Define("set_target", "Makes another thing this one's target, and wakes it.", s.setTarget),
		steps.DefineSelfless("refuse", "Cancels a pickup, a use or a trigger. Under an if, it also ends the steps, after those beside it.", s.refuse),
	}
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
		from, found := c.Spot(a.From)
		if !found {
			return false
		}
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
