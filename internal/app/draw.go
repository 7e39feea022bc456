package app

import (
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/render"
)

// draw has the display paint straight into the window's memory.
func (a *App) draw() error {
	size, aspect := pictureSize(a.Flags.Geom, a.space, a.Settings)
	if a.Flags.NoBlit {
		a.paintAside(size)
		return nil
	}
	frame, err := a.window.Lock(size.X, size.Y)
	if err != nil {
		return err
	}
	a.paint(render.Frame(frame))
	return a.window.Present(aspect)
}

func (a *App) pictureSize() image.Point {
	size, _ := pictureSize(a.Flags.Geom, a.space, a.Settings)
	return size
}

// paintAside paints a frame that is not shown. It is good until the next call.
func (a *App) paintAside(size image.Point) render.Frame {
	if a.aside.Bounds().Size() != size {
		a.aside = render.NewFrame(size.X, size.Y)
	}
	a.paint(a.aside)
	return a.aside
}

// picture is the console's screenshot. It leaves out the console that it was asked for in.
func (a *App) picture() (image.Image, error) {
	if a.dropdown.Active() && !a.Console.Busy() {
		a.dropdown.Close()
		defer a.dropdown.Open()
	}
	return a.paintAside(a.pictureSize()).Image(), nil
}

func (a *App) paint(frame render.Frame) {
	a.state = display.State{
		Views:    a.views(a.state.Views[:0]),
		Cover:    a.cover,
		Page:     a.title.page(),
		FPS:      a.pacer.rate,
		Progress: a.progress(),
		Scores:   a.controls.Held(settings.Scores),
	}
	if a.reloader != nil {
		a.state.Problem = a.reloader.Problem()
	}
	a.Display.Draw(frame, &a.state)
}

func (a *App) views(views []render.View) []render.View {
	if a.Session.Game() == nil {
		return views
	}
	var lag float64
	if a.Settings.Interpolate && !a.Flags.Timed && !a.rewinding() && !a.scrub.held && a.transport.speed() > 0 {
		if lag = a.gameTics.lag(); a.Networked() {
			lag = 1 - a.NetworkPart()
		}
	}
	for local, seat := range a.watchedSeats() {
		view := render.View{Seat: seat, Lag: lag}
		if a.live() && seat == a.seats()[local] {
			view.Yaw, view.Pitch = a.controls.Aim(local, lag)
			if view.Steered = a.turns(seat); !view.Steered {
				view.Yaw = 0
			}
		}
		views = append(views, a.Flags.Turned(view))
	}
	return views
}

// turns tells whether a player's next command will turn it, as it won't the dead or the just teleported.
func (a *App) turns(seat int) bool {
	game := a.Session.Game()
	world := game.Level().World
	player := &world.Players[seat]
	body := world.Thing(player.Thing)
	return body != nil && body.Target.Reaction == 0 && player.Life == components.Alive &&
		!game.Paused() && !a.Display.Melting() && !a.Console.Waiting()
}
