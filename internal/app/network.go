package app

import (
	"errors"
	"image"

	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay"
	"github.com/landmark/landmark/internal/pen"
)

// stepNetwork runs a network game's tics. Only a failed script is an error: when the game ends, a page says why.
func (a *App) stepNetwork() error {
	err := a.StepNetwork()
	if err == nil || a.Networked() {
		return err
	}
	a.Session.Say(err.Error())
	if errors.Is(err, netplay.ErrOver) {
		if err := a.Console.Hurry(); err != nil {
			return err
		}
	} else if a.Console.Busy() {
		return err
	}
	a.report(a.Session.End())
	a.chat.open = false
	a.menu.Close()
	a.openMenu(a.endPage(err))
	return nil
}

// spectating tells whether this machine only watches a network game.
func (a *App) spectating() bool { return a.Session.Role() != loop.Alone && len(a.Session.Seats()) == 0 }

// drawAwaited says why a network game has not begun, for as long as that is so.
func (a *App) drawAwaited(p pen.Pen) {
	const y = 96
	if text := p.Fit(a.Awaited(), pen.Width); text != "" {
		p.Dim(image.Rect(0, y-4, pen.Width, y+12), 0.7)
		p.Centred(y, text, pen.Gold)
	}
}
