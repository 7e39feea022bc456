package app

import (
	"github.com/landmark/landmark/internal/dropdown"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/menu"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
)

// openOverlays joins the menus and the console to the game.
func (a *App) openOverlays() {
	a.menu = menu.New(menu.Host{
		Session: a.Session, Saves: a.Saves, Settings: a.Settings,
		Start:  a.startEpisode,
		End:    a.endGame,
		InGame: func() bool { return a.Session.Game() != nil && !a.title.running },
		Sound:  func(name string) { a.sound.playNamed(name) },
		Report: a.report,
		Quit:   func() { a.quitting = true },
		Ways:   a.networkRows,
	})
	a.dropdown = dropdown.New(a.Console)
	a.Session.Watch(loop.Watcher{Said: a.dropdown.Say})
	a.cover = a.drawOverlays
}

// modal tells whether a menu or the console has the keyboard.
func (a *App) modal() bool { return a.menu.Active() || a.dropdown.Active() || a.chat.open }

func (a *App) openMenu(page *menu.Page) {
	a.controls.Release()
	a.menu.Push(page)
}

// handleModal tells whether the menu or the console had a use for the event.
func (a *App) handleModal(e platform.Event) bool {
	switch {
	case a.chat.open:
		a.handleChat(e)
		return true
	case !a.dropdown.Active():
		return a.menu.Handle(e)
	case e.Kind == platform.KeyDown && !e.Repeat && a.Settings.Keys.Has(settings.Console, e.Key):
		a.dropdown.Close()
		return true
	}
	return a.dropdown.Handle(e)
}

func (a *App) drawOverlays(p pen.Pen) {
	a.drawAwaited(p)
	if a.chat.open {
		a.chat.draw(p)
	}
	if a.menu.Active() {
		a.menu.Draw(p, (a.pictureSize().X-p.Frame.Width)/2)
	}
	if a.dropdown.Active() {
		a.dropdown.Draw(p)
	}
}
