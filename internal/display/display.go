// Package display puts a session on a frame: the view of each player, the HUD or the automap over it,
// and the screens between maps. It only reads the game, and knows no window.
package display

import (
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/automap"
	"github.com/landmark/landmark/internal/hud"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/render"
)

// Display follows one session. Only the session's goroutine may use it.
type Display struct {
	// Live is for a game that is watched as it runs: it melts between screens, keeps what is
	// needed to draw between tics, and decodes art ahead of time.
	Live bool
	// Names are those of the players.
	Names hud.Names

	session  *loop.Session
	settings *settings.Settings
	threads  int

	now         shot
	game        *levels.Game
	explored    explored
	melt        melt
	seats       [components.MaxPlayers]seat
	automaps    [mostViews]automap.Map
	notices     hud.Messages
	views       []render.View   // of the last frame
	progressBox image.Rectangle // in the last frame
	age         int             // tics since the level was entered
}

const mostViews = 4

// seat is what the HUD remembers of one player.
type seat struct {
	face     hud.Face
	messages hud.Messages
	secrets  int32 // found before the last tic
}

// State is what a frame shows besides the game.
type State struct {
	// Views has one for each part of the screen.
	Views []render.View
	// Page is the picture to show while there is no game.
	Page string
	FPS  int
	// Problem is what is wrong with the mods, if anything.
	Problem  error
	Progress Progress
	Scores   bool
	// Cover, unless nil, draws over all the rest.
	Cover func(pen.Pen)
}

// Classic is Doom's own size, the only one whose pixels are not square.
var Classic = image.Pt(pen.Width, pen.Height)

// New makes a display that watches a session. It draws on so many threads, or with 0 on every core.
func New(session *loop.Session, chosen *settings.Settings, threads int) *Display {
	d := &Display{session: session, settings: chosen, threads: threads, explored: explored{}}
	for i := range d.automaps {
		d.automaps[i].Say = d.Notify
	}
	session.Watch(loop.Watcher{BeforeTic: d.beforeTic, AfterTic: d.afterTic, Edited: d.hear, Jumped: d.jumped})
	d.jumped()
	return d
}

// Tick lets a tic of the wall clock pass, whether or not the game runs.
func (d *Display) Tick() {
	d.notices.Tick()
	d.melt.tick()
	for i := range d.seats {
		d.seats[i].messages.Tick()
	}
	for i := range d.automaps {
		d.automaps[i].Tick()
	}
}

// Notify shows a line that is not the game's own, and so is shown whatever the settings.
func (d *Display) Notify(text string) { d.notices.Add(text, pen.Gold) }

// Automap is that of one of the views.
func (d *Display) Automap(view int) *automap.Map { return &d.automaps[view] }

// Melting tells whether one screen is giving way to the next. The game should wait for it.
func (d *Display) Melting() bool { return d.melt.running }

// Draw paints the whole frame.
func (d *Display) Draw(frame render.Frame, state *State) {
	d.follow()
	if d.now.level == nil {
		d.now.page = state.Page
	}
	if d.melt.due() {
		d.draw(d.melt.begin(frame), &d.melt.from, &State{Views: d.views})
	}
	d.views = append(d.views[:0], state.Views...)
	below := d.draw(frame, &d.now, state)
	d.melt.draw(frame)

	middle := d.middleOf(frame)
	p := d.now.look.pen(frame, middle, render.NoFlash)
	if d.now.level != nil && d.game.Paused() {
		p.Centre(p.Art.Picture("M_PAUSE"), 14)
	}
	if d.progressBox = (image.Rectangle{}); d.now.level != nil && state.Progress.Shown {
		d.progressBox = drawProgress(p, &state.Progress, d.session.Tic()).Add(middle.Min)
	}
	if state.Cover != nil {
		state.Cover(p)
	}
	d.drawNotes(d.scaled(p), state, below)
}

// Picture is a frame of its own with what Draw would paint.
func (d *Display) Picture(size image.Point, state *State) image.Image {
	frame := render.NewFrame(size.X, size.Y)
	d.Draw(frame, state)
	return frame.Image()
}

// Thumbnail is a small picture of what a seat sees, with nothing over it.
func (d *Display) Thumbnail(seat int) image.Image {
	const width, height = 240, 180
	d.follow()
	frame, view := render.NewFrame(width, height), render.View{Seat: seat}
	if d.now.stage == levels.InMap {
		d.now.look.renderer.Options = render.DefaultOptions()
		d.now.look.renderer.Options.Threads = 1
		d.now.look.renderer.Draw(frame, d.now.scene, view)
	} else {
		d.draw(frame, &d.now, &State{Views: []render.View{view}})
	}
	return frame.Image()
}
