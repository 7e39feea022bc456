package render

import (
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
)

// Renderer draws the scenes of one set of content. Only one goroutine may use it at a time.
type Renderer struct {
	Options Options

	art    *art.Library
	tints  [art.Palettes]tint
	canvas canvasScratch
}

// New is a renderer with the default options. It needs no closing.
func New(library *art.Library, tables *defs.Tables) *Renderer {
	return &Renderer{Options: DefaultOptions(), art: library}
}

// Draw paints every pixel of the target with what a player sees (R_RenderPlayerView).
func (r *Renderer) Draw(target Frame, scene *Scene, view View) {}

// Preload gathers the art that a scene is likely to show, and returns a function that decodes
// it, so that no frame has to. That function, alone of all here, may run on any goroutine.
func (r *Renderer) Preload(scene *Scene) (decode func()) { return func() {} }
