// Package floors raises and lowers floors, and builds stairs.
package floors

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Floors runs one map's moving floors.
type Floors struct{ *planes.Planes }

// Actions lists what steps can do to floors.
func (f Floors) Actions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("floor", "Moves sectors' floors once (EV_DoFloor).", f.floor),
		steps.DefineSelfless("stairs", "Raises sectors as first steps, and each next one of the same floor picture higher (EV_BuildStairs).", f.stairs),
		steps.DefineSelfless("donut", "Lowers pillars and raises the rings about them, both to the floor outside (EV_DoDonut).", f.donut),
	}
}

// Turn is one tic of a moving floor (T_MoveFloor).
func (f Floors) Turn(e *ecs.Entity) {
	floor, n := components.TheFloor.Of(e), sim.SectorOf(e)
	result := f.MoveFloor(planes.Move{Sector: n, Way: floor.Way, Speed: floor.Speed, To: floor.To, Crush: floor.Crush})
	f.Grind(n)
	if result != planes.Arrived {
		return
	}
	if floor.Changes {
		f.Sectors[n].FloorFlat, f.Sectors[n].Special = floor.Flat, floor.Special
	}
	f.Finish(e)
	f.SectorSound(n, f.Roles.LiftStops)
}

// change is where a floor's new picture and special come from.
type change uint8

const (
	fromLine change = iota + 1
	fromNeighbour
)

// Choices names each source.
func (change) Choices() []string { return []string{"none", "line", "neighbour"} }

type floorArgs struct {
	steps.Sectors
	To     planes.Goal `doc:"Where it goes: its own floor or ceiling, or those of its neighbours."`
	By     defs.Number `doc:"Added to that height."`
	Height defs.Number `doc:"A height to go to, in place of to."`
	Short  defs.Number `doc:"Added as well, unless the floor is there already."`
	Way    planes.Way  `doc:"Which way it goes. If the height is the other way, it is there at once."`
	Speed  defs.Number `default:"1" doc:"Units a tic."`
	Crush  bool        `doc:"It hurts what is in the way, and goes on."`
	Change change      `doc:"It takes the floor picture and special from the front of the line at once, or from the neighbour that it comes level with."`
}

func (f Floors) floor(c *steps.Call, a *floorArgs) bool {
	sectors, _ := c.Pick(&a.Sectors)
	return f.EachIdle(sectors, func(n int32) {
		sector, to := &f.Sectors[n], f.Height(n, a.To)
		if a.To == planes.LowestCeiling {
			to = min(to, sector.Ceiling)
		}
		if a.Height.Given {
			to = c.Unit(a.Height)
		}
		if to != sector.Floor {
			to += c.Unit(a.Short)
		}
		to += c.Unit(a.By)
		floor := planes.Start(f.Planes, components.TheFloor, n)
		*floor = components.Floor{To: to, Way: a.Way.Between(sector.Floor, to), Speed: planes.Speed(c, a.Speed), Crush: planes.CrushIf(a.Crush)}
		if line := c.Line(); a.Change == fromLine && line != nil {
			sector.FloorFlat, sector.Special = f.Sectors[line.Front].FloorFlat, f.Sectors[line.Front].Special
		}
		if a.Change == fromNeighbour {
			model := f.neighbourAt(n, to)
			floor.Changes, floor.Flat, floor.Special = true, model.FloorFlat, model.Special
		}
	})
}

// neighbourAt is the first neighbour whose floor is at a height, or else the sector itself. Doom
// gives up after as many lines as the last neighbour that it tried has; demos depend on it.
func (f Floors) neighbourAt(sector int32, height fixed.Unit) *components.Sector {
	lines := f.Map.Sectors[sector].Lines
	for i, limit := 0, len(lines); i < min(limit, len(lines)); i++ {
		other := f.Across(lines[i], sector)
		if other == bsp.None {
			continue
		}
		if f.Sectors[other].Floor == height {
			return &f.Sectors[other]
		}
		limit = len(f.Map.Sectors[other].Lines)
	}
	return &f.Sectors[sector]
}
