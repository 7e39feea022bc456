package planes

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Start makes a mover for a sector, and marks the sector as busy with it.
func Start[T any](p *Planes, c ecs.Component[T], sector int32) *T {
	e, mover := sim.Attach(p.Sim, c, sector)
	p.Sectors[sector].Mover = e.Ref()
	return mover
}

// Finish removes a mover and frees its sector.
func (p *Planes) Finish(e *ecs.Entity) {
	p.Sectors[sim.SectorOf(e)].Mover = 0
	p.Remove(e)
}

// Busy reports whether a sector has a mover.
func (p *Planes) Busy(sector int32) bool { return p.Sectors[sector].Mover != 0 }

// EachIdle calls start for each of the sectors that has no mover, and reports whether there was one.
func (p *Planes) EachIdle(sectors []int32, start func(sector int32)) (any bool) {
	for _, sector := range sectors {
		if !p.Busy(sector) {
			start(sector)
			any = true
		}
	}
	return any
}

// Speed is an argument as a plane's speed, which is never so low that it would not arrive.
func Speed(c *steps.Call, n defs.Number) fixed.Unit { return max(c.Unit(n), 1) }

// CrushIf is Crushes or Yields.
func CrushIf(crushes bool) components.Crush {
	if crushes {
		return components.Crushes
	}
	return components.Yields
}
