package render

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// Scene is one map to be drawn, with what the renderer remembers of it.
type Scene struct {
	// Seen tells, for each line, whether it has ever been in view. Drawing sets it, for the automap.
	Seen []bool
}

// NewScene is a scene of which nothing has been seen. It is cheap to make.
func NewScene(world *components.World, geometry *bsp.Map, def *defs.Map) *Scene {
	return &Scene{Seen: make([]bool, len(geometry.Lines))}
}

// Note remembers where everything is. Call it before each tic, if views are to have a Lag.
func (s *Scene) Note() {}

// Continue takes over what was noted of the scene that a seamless link has just
// left, so that motion stays smooth. The landmarks are at from and to, with
// their floors' heights, and turn is the second's angle less the first's.
func (s *Scene) Continue(left *Scene, from, to fixed.Point, turn fixed.Angle) {}

// Place is where a thing is drawn at a lag, for an automap that moves as smoothly as the view.
func (s *Scene) Place(t *components.Thing, lag float64) components.Position { return *t.Position }
