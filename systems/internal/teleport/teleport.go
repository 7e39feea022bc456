// Package teleport moves things through teleporters.
package teleport

import (
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

const (
	// FreezeTics is how long a thing cannot act after it appears.
	FreezeTics = 18
	// fogAhead is how far before the arrival its flash appears.
	fogAhead = 20
)

// Teleport runs one map's teleporters.
type Teleport struct{ *collide.Collide }

// Actions lists the ways to teleport.
func (s Teleport) Actions() []steps.Action {
	return []steps.Action{
		steps.Define("teleport", "Sends the thing to a place, or to the teleport marker in a sector (EV_Teleport).", s.teleport),
	}
}

type teleportArgs struct {
	steps.Sectors
	To     defs.Number `doc:"A position, such as [64, 128], or a thing to go to, in place of a marker."`
	Angle  defs.Number `doc:"Which way it then faces. By default, the marker's way, or with to its own."`
	Silent bool        `doc:"No flash, sound or pause, and it keeps its speed."`
}

func (s Teleport) teleport(c *steps.Call, a *teleportArgs) bool {
	t := c.Self
	to := components.Position{Angle: t.Angle}
	if a.To.Given {
		var found bool
		if to.Point, found = c.Spot(a.To); !found {
			return false
		}
	} else {
		// From behind nothing happens, so that one can step off a pad.
		if t.Flags.Any(defs.Projectile) || c.Where != nil && c.Where.FromBehind {
			return false
		}
		sectors, _ := c.Pick(&a.Sectors)
		s.Survey(s.Count())
		marker := s.markerIn(sectors)
		if marker == nil {
			return false
		}
		to = *marker.Position
	}
	if a.Angle.Given {
		to.Angle = c.Angle(a.Angle)
	}
	return s.send(t, to, a.Silent)
}

// markerIn is the oldest marker of the first sector that has one.
func (s Teleport) markerIn(sectors []int32) (marker *sim.Thing) {
	for t := range s.World.Things() {
		if t.Kind != s.Roles.TeleportMarker {
			continue
		}
		if i := slices.Index(sectors, t.Sector); i >= 0 {
			if marker, sectors = t, sectors[:i]; i == 0 {
				break
			}
		}
	}
	return marker
}

func (s Teleport) send(t *sim.Thing, to components.Position, silent bool) bool {
	from := t.Point
	if !s.Stomp(t, to.X, to.Y) {
		return false
	}
	// Final Doom leaves the thing at its old height; demos depend on it.
	if s.Tables.Edition < defs.TNT {
		t.Z = t.Floor
	}
	p := s.PlayerOf(t)
	if t.Angle = to.Angle; p != nil {
		p.EyeZ = t.Z + p.EyeHeight
	}
	if silent {
		return true
	}
	s.Fog(from.X, from.Y, from.Z)
	s.Fog(to.X+fogAhead*to.Angle.Cos(), to.Y+fogAhead*to.Angle.Sin(), t.Z)
	if *t.Velocity = (components.Velocity{}); p != nil {
		t.Target.Reaction = FreezeTics
	}
	return true
}
