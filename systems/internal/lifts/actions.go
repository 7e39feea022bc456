package lifts

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Actions lists what steps can do to lifts.
func (l Lifts) Actions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("lift", "Moves sectors as lifts. A perpetual one that was stopped goes on (EV_DoPlat).", l.lift),
		steps.DefineSelfless("stop_lift", "Halts lifts where they are (EV_StopPlat).", l.stop),
	}
}

type liftArgs struct {
	steps.Sectors
	Mode        components.LiftMode `doc:"down_up goes to the lowest floor beside it and back; perpetual goes between the lowest and the highest; rise goes up once."`
	Speed       defs.Number         `default:"4" doc:"Units a tic."`
	Stay        defs.Number         `default:"105" doc:"How many tics it rests at each end."`
	To          planes.Goal         `doc:"Where it rises to, in the mode rise."`
	By          defs.Number         `doc:"Added to that height."`
	TakeFlat    bool                `doc:"It takes the floor picture from the front of the line."`
	DropSpecial bool                `doc:"Its sector loses its special."`
}

func (l Lifts) lift(c *steps.Call, a *liftArgs) bool {
	sectors, tag := c.Pick(&a.Sectors)
	if a.Mode == components.Perpetual {
		l.halt(tag, false)
	}
	return l.EachIdle(sectors, func(n int32) {
		sector, lift := &l.Sectors[n], planes.Start(l.Planes, components.TheLift, n)
		*lift = components.Lift{
			Mode: a.Mode, Speed: planes.Speed(c, a.Speed), Wait: c.Int(a.Stay), Tag: tag,
			Low: l.Height(n, planes.LowestFloor), High: sector.Floor,
		}
		switch a.Mode {
		case components.DownAndUp:
			l.send(lift, n, components.Down)
		case components.Perpetual:
			lift.High = max(lift.High, l.Height(n, planes.HighestFloor))
			l.send(lift, n, [...]components.Way{components.Up, components.Down}[l.Random()&1])
		case components.Rises:
			lift.Low, lift.High, lift.Way = sector.Floor, l.Height(n, a.To)+c.Unit(a.By), components.Up
			l.SectorSound(n, l.Roles.Grinding)
		}
		if line := c.Line(); a.TakeFlat && line != nil {
			sector.FloorFlat = l.Sectors[line.Front].FloorFlat
		}
		if a.DropSpecial {
			sector.Special = 0
		}
	})
}

func (l Lifts) stop(c *steps.Call, a *steps.Sectors) bool {
	_, tag := c.Pick(a)
	return l.halt(tag, true)
}

func (l Lifts) halt(tag int32, stopped bool) (changed bool) {
	for _, lift := range components.Each(l.World, components.TheLift) {
		if lift.Tag == tag && lift.Stopped != stopped {
			lift.Stopped, changed = stopped, true
		}
	}
	return changed
}
