package cli

import (
	"cmp"
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/render"
)

// sideways is how far -left and -right turn the view, in degrees.
const sideways = 90

// headlessSize is that of a picture with no window and no -geom.
var headlessSize = image.Pt(1280, 720)

// openDisplay makes the display, and gives saves their thumbnails and the automap's memory.
func (l *Launch) openDisplay() {
	d := display.New(l.Session, l.Settings, l.Flags.Threads)
	l.Saves.Thumbnail = func() image.Image { return d.Thumbnail(l.Session.Viewer()) }
	l.Saves.Annotate, l.Saves.Loaded = d.Annotate, d.Loaded
	l.Display, d.Live = d, !l.Flags.Headless && !l.Flags.Timed
}

// Turned is a view as -left or -right would have it.
func (f *Flags) Turned(view render.View) render.View {
	if f.Left {
		view.Yaw, view.NoWeapon = view.Yaw+sideways, true
	} else if f.Right {
		view.Yaw, view.NoWeapon = view.Yaw-sideways, true
	}
	return view
}

// drawHeadless serves screenshots, and draws every tic of a timed demo.
func (l *Launch) drawHeadless() {
	l.openDisplay()
	f, d := l.Flags, l.Display
	size := cmp.Or(f.Geom, headlessSize)
	var state display.State
	present := func() *display.State {
		state.Views = state.Views[:0]
		for local := range max(f.Players, 1) {
			seat := l.Session.Viewer() + local
			if own := l.Session.Seats(); local < len(own) {
				seat = own[local]
			}
			if f.Players <= 1 {
				seat = cmp.Or(l.Console.Seat(), seat)
			}
			state.Views = append(state.Views, f.Turned(render.View{Seat: seat % components.MaxPlayers}))
		}
		return &state
	}
	l.Console.Screenshot = func() (image.Image, error) {
		if _, err := l.Console.Game(); err != nil {
			return nil, err
		}
		return d.Picture(size, present()), nil
	}
	l.Session.Watch(loop.Watcher{AfterTic: d.Tick})
	if f.Timed && !f.NoDraw {
		frame := render.NewFrame(size.X, size.Y)
		l.Session.Watch(loop.Watcher{AfterTic: func() { d.Draw(frame, present()) }})
	}
}
