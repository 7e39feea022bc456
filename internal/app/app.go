// Package app is the game in a window: the main loop, and what the player does around the game itself.
//
// It knows no SDL. The session runs the tics, the display draws them, and this package decides when.
package app

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/dropdown"
	"github.com/landmark/landmark/internal/input"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/menu"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/watch"
	"github.com/landmark/landmark/render"
)

// App is one window and the game in it.
type App struct {
	*cli.Launch
	window   platform.Window
	menu     *menu.Menu
	dropdown *dropdown.Dropdown
	controls *input.Controls
	typist   input.Typist
	sound    *soundtrack
	options  *options
	reloader *watch.Reloader // nil if nothing is watched
	chores   chores

	chat chat
	// given is the command line's match, and draft the one that the menu is setting up.
	given, draft cli.Match
	// hostAt and joinAt are the addresses in the menus.
	hostAt, joinAt string

	title     titleLoop
	transport transport
	scrub     scrub
	pacer     pacer
	// The game's tics stop and change speed. Those of menus and the melt never do.
	gameTics, screenTics metronome

	space       image.Point // of the window
	refreshRate int
	screenshots string // the folder
	watched     int    // how many players on from the first view's own
	unfocused   bool
	quitting    bool

	// These are kept only so that a frame allocates nothing.
	state               display.State
	cover               func(pen.Pen)
	aside               render.Frame
	ownSeats, seenSeats []int
}

// Run plays in a window until the player quits, or the context ends.
func Run(ctx context.Context, machine platform.Machine, launch *cli.Launch) error {
	a, err := open(machine, wallTime{}, launch)
	if err != nil {
		return err
	}
	defer a.close()
	for err == nil && !a.done() && ctx.Err() == nil {
		err = a.frame()
	}
	return err
}

// frame is all that happens from one picture to the next.
func (a *App) frame() error {
	seconds := a.pacer.wait(a.frameLimit())
	a.takeEvents()
	a.takeNews()
	if err := a.passTime(seconds); err != nil {
		return err
	}
	a.applyOptions()
	a.sound.follow(a.title.music(), a.silenced())
	a.window.GrabMouse(a.steering())
	return a.draw()
}

// passTime runs the tics that are due.
func (a *App) passTime(seconds float64) error {
	if a.Flags.Timed {
		seconds = 1.0 / ticRate
	}
	for range a.screenTics.advance(seconds) {
		a.Display.Tick()
		a.menu.Tick()
		a.title.tick()
		a.transport.tick()
	}
	if a.steering() {
		a.controls.Advance(seconds)
	}
	if a.Networked() {
		return a.stepNetwork()
	}
	if err := a.Console.Advance(); err != nil {
		return err
	}
	if !a.rewinding() {
		a.transport.endRewind()
	}
	switch {
	case a.Flags.Timed:
		return a.runTics(1)
	case a.scrub.held:
		a.followScrub()
	case a.rewinding():
		a.report(a.transport.rewind(a.gameTics.advance(seconds)))
	case !a.held():
		return a.runTics(a.gameTics.advance(seconds * a.transport.speed()))
	}
	return nil
}

// runTics lets a script have its say after each, so that its waits are exact at any frame rate.
func (a *App) runTics(count int) error {
	for ; count > 0 && a.Session.Game() != nil && !a.done() && !a.Display.Melting(); count-- {
		switch err := a.Session.Tick(); {
		case errors.Is(err, loop.ErrDemoOver):
			a.endDemo()
			return nil
		case err != nil && a.Flags.Timed:
			return err
		default:
			a.report(err)
		}
		if err := a.Console.Advance(); err != nil {
			return err
		}
	}
	return nil
}

// held tells whether the game stands still. No tic runs then, so a recording never hears of a menu.
func (a *App) held() bool {
	switch {
	case a.Display.Melting():
		return true
	case a.Console.Waiting():
		return false
	}
	return a.away() || a.modal() && !a.title.running
}

func (a *App) away() bool {
	return a.unfocused && a.Settings.AutoPause && !a.Flags.Timed && !a.Networked()
}

// live tells whether there is a game that takes the player's commands.
func (a *App) live() bool {
	return a.Session.Game() != nil && !a.Session.Playing() && a.Flags.Players > 0 && !a.spectating()
}

// steering tells whether the mouse and the sticks are the game's.
func (a *App) steering() bool {
	return a.live() && !a.unfocused && !a.modal() && !a.Session.Game().Paused()
}

func (a *App) silenced() bool {
	return a.away() || a.Session.Game() != nil && a.Session.Game().Paused()
}

func (a *App) done() bool { return a.quitting || a.Console.Quitting() }

// frameLimit is the most frames a second, or 0 for as many as can be drawn.
func (a *App) frameLimit() int {
	limit := a.Settings.FrameCap
	switch {
	case a.Flags.Timed:
		return 0
	case a.away():
		return ticRate
	case limit > 0:
		return limit
	case a.Settings.VSync:
		// Vsync sets the pace. This is for a hidden window or a driver that doesn't wait.
		return a.refreshRate + a.refreshRate/8
	}
	return 0
}

// report shows the player an error, if there is one, and tells whether there was none.
func (a *App) report(err error) (ok bool) {
	if err != nil {
		a.Session.Say(err.Error())
		a.Display.Notify(err.Error())
	}
	return err == nil
}

func (a *App) notify(format string, args ...any) { a.Display.Notify(fmt.Sprintf(format, args...)) }
