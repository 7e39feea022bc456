package render

import (
	"image"
	"runtime"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render/internal/looks"
	"github.com/landmark/landmark/render/internal/stage"
	"github.com/landmark/landmark/render/internal/strip"
)

// Renderer draws the scenes of one set of content. Only one goroutine may use it at a time.
type Renderer struct {
	Options Options

	art    *art.Library
	stage  *stage.Stage
	crew   *strip.Crew
	tints  [art.Palettes]tint
	canvas canvasScratch
}

// New is a renderer with the default options. It needs no closing.
func New(library *art.Library, tables *defs.Tables) *Renderer {
	return &Renderer{Options: DefaultOptions(), art: library, stage: stage.New(looks.New(library, tables)), crew: strip.NewCrew()}
}

// Draw paints every pixel of the target with what a player sees (R_RenderPlayerView).
// A seat that has no body sees black.
func (r *Renderer) Draw(target Frame, scene *Scene, view View) {
	world := scene.world
	var body *components.Thing
	if uint(view.Seat) < uint(len(world.Players)) {
		body = world.Thing(world.Players[view.Seat].Thing)
	}
	if body == nil || target.Bounds().Empty() {
		r.Canvas(target, NoFlash).Fill(target.Bounds(), 0)
		return
	}
	player, s := &world.Players[view.Seat], r.stage
	source := stage.Source{Moment: scene.at(view.Lag), Map: scene.geometry, Def: scene.def, Seen: scene.Seen}
	eye, angle := r.eye(&source.Moment, body, view)
	s.Looks.Animate(world.Playthrough.Phase)
	s.Lighting = r.lighting(player)

	sides := 0
	if r.Options.Surround && target.Width >= 3 {
		sides = 1
	}
	for side := -sides; side <= sides; side++ {
		panel := panelOf(target, side, sides)
		s.Fit(r.lens(panel, view))
		s.Place(eye, angle-fixed.Angle(side)*breadth(s.Lens), scene.def.North, body.Ref())
		s.Find(source)
		if side == 0 && !view.NoWeapon {
			for _, overlay := range source.Overlays(view.Seat) {
				s.AddOverlay(r.steadied(overlay), body.Sector, r.shows(player.Powers[defs.Invisibility]))
			}
		}
		r.crew.Paint(strip.Job{
			Stage: s, Screen: panel.Pixels, Pitch: panel.Pitch,
			Palette: r.palette(r.FlashOf(player)), Phase: world.Playthrough.Phase,
		}, r.threads())
	}
}

// panelOf is one of the views side by side: -1 is the left and 1 the right. The middle takes any odd columns.
func panelOf(target Frame, side, sides int) Frame {
	flank := sides * target.Width / 3
	edges := [...]int{0, flank, target.Width - flank, target.Width}
	return target.Part(image.Rect(edges[side+1], 0, edges[side+2], target.Height))
}

func (r *Renderer) threads() int {
	if r.Options.Threads > 0 {
		return r.Options.Threads
	}
	return runtime.GOMAXPROCS(0)
}

// Preload gathers the art that a scene is likely to show, and returns a function that decodes
// it, so that no frame has to. That function, alone of all here, may run on any goroutine.
func (r *Renderer) Preload(scene *Scene) (decode func()) {
	return r.stage.Looks.Preload(scene.world, scene.def.Sky, r.Options.Marks)
}
