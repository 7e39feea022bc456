package systems

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Lift takes a thing out of the blockmap, before it leaves for another map.
func (l *Level) Lift(t *components.Thing) { l.space.Unlink(t) }

// Fits reports whether a body has room at a place, or else why not. It changes nothing.
func (l *Level) Fits(body components.Body, at fixed.Point) (ok bool, reason string) {
	// It may be in another map's blockmap.
	body.Cell = 0
	return l.collide.RoomAt(&components.Thing{Body: &body}, at)
}

// Land puts a thing that has come from another map into this one, where it stands. It crosses no line.
func (l *Level) Land(t *components.Thing) {
	l.space.Move(t, t.X, t.Y, l.space.SectorAt(t.X, t.Y))
	grounded := t.Z <= t.Floor
	floor, ceiling, _ := l.collide.Span(t.X, t.Y, t.Radius)
	// One that was about to climb a step is left below it, so that the climb goes on as it would have.
	if t.Floor, t.Ceiling = floor, ceiling; !grounded || floor-t.Z > collide.MaxStep {
		t.Z = max(t.Z, floor)
	}
}

// Arrived runs a thing's arrive event.
func (l *Level) Arrived(t *components.Thing) {
	l.steps.Run(l.sim.KindOf(t).On.Arrive, steps.Cause{Self: t})
}

// Picked is the sectors that a mod's table picks.
func (l *Level) Picked(s defs.Selection) []int32 { return l.triggers.Picked(s) }
