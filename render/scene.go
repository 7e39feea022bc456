package render

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render/internal/motion"
)

// Scene is one map to be drawn, with what the renderer remembers of it.
type Scene struct {
	// Seen tells, for each line, whether it has ever been in view. Drawing sets it, for the automap.
	Seen []bool

	world    *components.World
	geometry *bsp.Map
	def      *defs.Map
	past     motion.History
}

// NewScene is a scene of which nothing has been seen. It is cheap to make.
func NewScene(world *components.World, geometry *bsp.Map, def *defs.Map) *Scene {
	return &Scene{Seen: make([]bool, len(geometry.Lines)), world: world, geometry: geometry, def: def}
}

// Note remembers where everything is. Call it before each tic, if views are to have a Lag.
func (s *Scene) Note() { s.past.Note(s.world) }

// Continue takes over what was noted of the scene that a seamless link has just
// left, so that motion stays smooth. The landmarks are at from and to, with
// their floors' heights, and turn is the second's angle less the first's.
func (s *Scene) Continue(left *Scene, from, to fixed.Point, turn fixed.Angle) {
	if !left.past.Fits(left.world) {
		s.Note()
		return
	}
	s.past.Continue(s.world, &left.past, from, to, turn)
	for _, shared := range s.def.Shared {
		for _, twin := range left.def.Shared {
			if shared.Name == twin.Name && s.hasSector(shared.Sector) && left.hasSector(twin.Sector) {
				s.past.Follow(shared.Sector, &left.past, twin.Sector, &left.world.Sectors[twin.Sector])
			}
		}
	}
}

func (s *Scene) hasSector(sector int32) bool { return uint(sector) < uint(len(s.world.Sectors)) }

// Place is where a thing is drawn at a lag, for an automap that moves as smoothly as the view.
func (s *Scene) Place(t *components.Thing, lag float64) components.Position {
	moment := s.at(lag)
	return moment.Place(t)
}

func (s *Scene) at(lag float64) motion.Moment { return s.past.At(s.world, within(lag, 0, 1)) }
