package floors

import (
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/steps"
)

type stairsArgs struct {
	steps.Sectors
	Rise  defs.Number `default:"8" doc:"The height of each step."`
	Speed defs.Number `default:"0.25" doc:"Units a tic."`
}

func (f Floors) stairs(c *steps.Call, a *stairsArgs) (built bool) {
	sectors, _ := c.Pick(&a.Sectors)
	rise, speed := c.Unit(a.Rise), planes.Speed(c, a.Speed)
	// Doom looks for the next flight from the last step of this one, in the map's order; demos depend on it.
	for last := int32(bsp.None); ; {
		i, _ := slices.BinarySearch(sectors, last+1)
		if i == len(sectors) {
			return built
		}
		if last = sectors[i]; !f.Busy(last) {
			last, built = f.flight(last, rise, speed), true
		}
	}
}

// flight raises steps from a sector on, each behind a line of the one before, and returns the last.
func (f Floors) flight(step int32, rise, speed fixed.Unit) int32 {
	flat, height := f.Sectors[step].FloorFlat, f.Sectors[step].Floor+rise
	for {
		*planes.Start(f.Planes, components.TheFloor, step) = components.Floor{
			To: height, Speed: speed, Way: planes.Toward.Between(0, rise), Crush: components.Pinches,
		}
		next := step
		for _, n := range f.Map.Sectors[step].Lines {
			line := &f.Map.Lines[n]
			if line.Flags&bsp.TwoSided == 0 || line.Front != step || f.Sectors[line.Back].FloorFlat != flat {
				continue
			}
			// A busy sector is passed over but counts as a step; demos depend on it.
			if height += rise; !f.Busy(line.Back) {
				next = line.Back
				break
			}
		}
		if next == step {
			return step
		}
		step = next
	}
}

type donutArgs struct {
	steps.Sectors
	Speed defs.Number `default:"0.5" doc:"Units a tic."`
}

func (f Floors) donut(c *steps.Call, a *donutArgs) bool {
	sectors, _ := c.Pick(&a.Sectors)
	return f.EachIdle(sectors, func(pillar int32) {
		ring, outside := f.ringOf(pillar)
		if outside == nil {
			return
		}
		move := components.Floor{To: outside.Floor, Speed: planes.Speed(c, a.Speed), Way: components.Up, Changes: true, Flat: outside.FloorFlat}
		*planes.Start(f.Planes, components.TheFloor, ring) = move
		move.Way, move.Changes = components.Down, false
		*planes.Start(f.Planes, components.TheFloor, pillar) = move
	})
}

// ringOf is the sector beyond a pillar's first line, and the first other sector behind one of that ring's lines.
func (f Floors) ringOf(pillar int32) (ring int32, outside *components.Sector) {
	lines := f.Map.Sectors[pillar].Lines
	if len(lines) == 0 {
		return bsp.None, nil
	}
	if ring = f.Across(lines[0], pillar); ring == bsp.None {
		return ring, nil
	}
	for _, n := range f.Map.Sectors[ring].Lines {
		if back := f.Map.Lines[n].Back; back != pillar && back != bsp.None {
			return ring, &f.Sectors[back]
		}
	}
	return ring, nil
}
