package app

import (
	"path/filepath"

	"github.com/landmark/landmark/internal/input"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
)

func (a *App) takeEvents() {
	for e, more := a.window.Poll(); more; e, more = a.window.Poll() {
		a.controls.Track(e)
		switch e.Kind {
		case platform.Quit:
			a.quitting = true
		case platform.FocusLost, platform.FocusGained:
			a.unfocused = e.Kind == platform.FocusLost
			a.letGo()
		case platform.Resized:
			a.measureWindow()
		case platform.FileDropped:
			a.openDropped(e.Text)
		case platform.PadAdded:
			a.notify("Pad %d: %s", e.Pad+1, e.Text)
		case platform.PadRemoved:
			a.notify("Pad %d is unplugged", e.Pad+1)
			a.letGo()
		default:
			a.handle(e)
		}
	}
}

// letGo ends what held keys are doing outside the game, when their release will never come.
func (a *App) letGo() {
	a.menu.LetGo()
	a.endScrub()
	for view := range input.MaxSeats {
		a.Display.Automap(view).LetGo()
	}
}

// handle gives an event to the first who wants it: a menu or the console, the automap, a demo, the game.
func (a *App) handle(e platform.Event) {
	action, bound := a.actionOf(e)
	if onMap, is := a.Settings.Keys.Find(settings.InMap, e.Key); is && e.Kind == platform.KeyUp {
		a.Display.Automap(a.controls.SeatOf(e)).Do(onMap, false)
	}
	if e.Kind == platform.KeyUp && e.Key == platform.MouseLeft {
		a.endScrub()
	}
	switch {
	case e.Kind == platform.KeyDown && e.Key == platform.Enter && e.Alt:
		if !e.Repeat {
			a.doAnywhere(settings.ToggleFullscreen)
		}
	case a.modal():
		if !a.handleModal(e) && bound && e.Kind == platform.KeyDown && !e.Repeat {
			a.doAnywhere(action)
		}
	case a.watching() && (e.Kind == platform.MouseMove || e.Kind == platform.KeyDown && e.Key == platform.MouseLeft):
		a.pointAtDemo(e)
	case e.Kind == platform.MouseMove && a.steering() && !a.held():
		a.controls.MoveMouse(e.DX, e.DY)
	case e.Kind == platform.Text:
		a.typed(e.Text)
	case e.Kind == platform.KeyDown:
		a.press(e, action, bound)
	}
}

// actionOf is what a key does now. The automap's keys and a demo's come before the game's.
func (a *App) actionOf(e platform.Event) (settings.Action, bool) {
	keys := &a.Settings.Keys
	if e.Key == "" {
		return 0, false
	}
	if action, bound := keys.Find(settings.InMap, e.Key); bound && a.Display.Automap(a.controls.SeatOf(e)).Wants(action) {
		return action, true
	}
	if action, bound := keys.Find(settings.InDemo, e.Key); bound && a.watching() {
		return action, true
	}
	return keys.Find(settings.InGame, e.Key)
}

func (a *App) press(e platform.Event, action settings.Action, bound bool) {
	switch {
	case bound && action.Context() == settings.InDemo && (!e.Repeat || action != settings.DemoPause):
		a.report(a.transport.do(action))
	case e.Repeat:
	case bound && (a.doAnywhere(action) || a.doOutsideMenus(action)):
	case e.Step() == platform.StepClose, a.title.running && e.Key.Bindable() && !e.Alt:
		a.openMenu(a.menu.Main())
	case !bound, a.Session.Game() == nil:
	case action.Context() == settings.InMap:
		a.Display.Automap(a.controls.SeatOf(e)).Do(action, true)
	case action == settings.Automap:
		a.Display.Automap(a.controls.SeatOf(e)).Toggle()
	case action == settings.Pause && a.Session.Playing():
		a.report(a.transport.do(settings.DemoPause))
	default:
		a.controls.Press(action, e)
	}
}

func (a *App) openDropped(path string) {
	if a.report(a.Open(path)) {
		a.transport.reset()
		a.transport.touched = true
		a.notify("Opened %s", filepath.Base(path))
	}
}
