// Package ceilings moves ceilings, and runs crushers.
package ceilings

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

const (
	// crusherGap is how far above the floor a crusher turns back.
	crusherGap = 8 * fixed.One
	// slowSpeed is that of a ceiling that slows on what it meets.
	slowSpeed = fixed.One / 8
)

// Ceilings runs one map's moving ceilings.
type Ceilings struct{ *planes.Planes }

// Actions lists what steps can do to ceilings.
func (s Ceilings) Actions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("ceiling", "Moves sectors' ceilings once (EV_DoCeiling).", s.ceiling),
		steps.DefineSelfless("crusher", "Sends sectors' ceilings down and up for ever. One that was stopped goes on.", s.crusher),
		steps.DefineSelfless("stop_crusher", "Halts ceilings where they are (EV_CeilingCrushStop).", s.stop),
	}
}

// Turn is one tic of a moving ceiling (T_MoveCeiling).
func (s Ceilings) Turn(e *ecs.Entity) {
	ceiling, sector := components.TheCeiling.Of(e), sim.SectorOf(e)
	if ceiling.Stopped {
		return
	}
	move := planes.Move{Sector: sector, Way: ceiling.Way, Speed: ceiling.Speed, To: ceiling.High}
	if ceiling.Way == components.Down {
		move.To, move.Crush = ceiling.Low, ceiling.Crush
	}
	result := s.MoveCeiling(move)
	if !ceiling.Silent {
		s.Grind(sector)
	}
	switch {
	case result == planes.Blocked && ceiling.Slows:
		ceiling.Speed = slowSpeed
	case result == planes.Arrived && ceiling.Repeats:
		ceiling.Way, ceiling.Speed = -ceiling.Way, ceiling.FullSpeed
		if ceiling.Silent {
			s.SectorSound(sector, s.Roles.LiftStops)
		}
	case result == planes.Arrived:
		s.Finish(e)
	}
}

type ceilingArgs struct {
	steps.Sectors
	To     planes.Goal `default:"\"ceiling\"" doc:"Where it goes: its own floor or ceiling, or those of its neighbours."`
	By     defs.Number `doc:"Added to that height."`
	Height defs.Number `doc:"A height to go to, in place of to."`
	Way    planes.Way  `doc:"Which way it goes. If the height is the other way, it is there at once."`
	Speed  defs.Number `default:"1" doc:"Units a tic."`
	Crush  bool        `doc:"It hurts what is in the way, and goes on."`
	Slows  bool        `doc:"It slows to a crawl once it meets something."`
}

func (s Ceilings) ceiling(c *steps.Call, a *ceilingArgs) bool {
	sectors, tag := c.Pick(&a.Sectors)
	return s.EachIdle(sectors, func(n int32) {
		to, speed := s.Height(n, a.To)+c.Unit(a.By), planes.Speed(c, a.Speed)
		if a.Height.Given {
			to = c.Unit(a.Height) + c.Unit(a.By)
		}
		*planes.Start(s.Planes, components.TheCeiling, n) = components.Ceiling{
			Low: to, High: to, Way: a.Way.Between(s.Sectors[n].Ceiling, to), Speed: speed, FullSpeed: speed,
			Crush: planes.CrushIf(a.Crush), Slows: a.Slows, Tag: tag,
		}
	})
}

type crusherArgs struct {
	steps.Sectors
	Speed  defs.Number `default:"1" doc:"Units a tic."`
	Slows  bool        `default:"true" doc:"It slows to a crawl once it meets something."`
	Silent bool        `doc:"It is heard only as it turns."`
}

func (s Ceilings) crusher(c *steps.Call, a *crusherArgs) bool {
	sectors, tag := c.Pick(&a.Sectors)
	s.halt(tag, false)
	return s.EachIdle(sectors, func(n int32) {
		speed := planes.Speed(c, a.Speed)
		*planes.Start(s.Planes, components.TheCeiling, n) = components.Ceiling{
			Low: s.Sectors[n].Floor + crusherGap, High: s.Sectors[n].Ceiling, Way: components.Down, Speed: speed, FullSpeed: speed,
			Crush: components.Crushes, Slows: a.Slows, Repeats: true, Silent: a.Silent, Tag: tag,
		}
	})
}

func (s Ceilings) stop(c *steps.Call, a *steps.Sectors) bool {
	_, tag := c.Pick(a)
	return s.halt(tag, true)
}

func (s Ceilings) halt(tag int32, stopped bool) (changed bool) {
	for _, ceiling := range components.Each(s.World, components.TheCeiling) {
		if ceiling.Tag == tag && ceiling.Stopped != stopped {
			ceiling.Stopped, changed = stopped, true
		}
	}
	return changed
}
