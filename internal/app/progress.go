package app

import (
	"image"

	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
)

// scrub is the mouse on a demo's progress bar.
type scrub struct {
	held  bool
	share float64 // of the demo
}

// watching tells whether a demo plays that the player has asked for.
func (a *App) watching() bool { return a.Session.Playing() && !a.title.running }

func (a *App) progress() display.Progress {
	t := &a.transport
	bar := display.Progress{Speed: t.speed()}
	if a.Session.Game() == nil || !a.rewinding() && (!a.watching() || t.barLeft == 0 && bar.Speed == 1) {
		return bar
	}
	bar.Shown = true
	switch bar.First, bar.Last = a.Session.Span(); {
	case a.rewinding():
		bar.Speed, bar.Last = -float64(t.rewindSpeed()), max(bar.Last, t.rewoundFrom)
	case t.stopped:
		if keys := a.Settings.Keys.Of(settings.DemoTakeOver); len(keys) > 0 {
			bar.Hint = keys[0].Label() + " takes over from here"
		}
	}
	return bar
}

// pointAtDemo brings up the bar when the mouse moves, and lets a click or a drag on it seek.
func (a *App) pointAtDemo(e platform.Event) {
	share, near := a.Display.ShareAt(image.Pt(e.X, e.Y))
	if a.transport.barLeft = barTics; e.Kind == platform.KeyDown && near {
		a.scrub.held, a.transport.touched = true, true
	}
	if a.scrub.held {
		a.scrub.share = share
	}
}

// followScrub seeks once for each frame, however many events the mouse has sent.
func (a *App) followScrub() {
	if !a.watching() {
		a.scrub = scrub{}
		return
	}
	a.transport.barLeft = barTics
	first, last := a.Session.Span()
	if tic := first + int(a.scrub.share*float64(last-first)); tic != a.Session.Tic() {
		a.report(a.Session.Seek(tic))
	}
}

func (a *App) endScrub() {
	if a.scrub.held {
		a.followScrub()
		a.scrub = scrub{}
	}
}
