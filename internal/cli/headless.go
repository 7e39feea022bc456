package cli

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
)

// goHeadless stands in for the window.
func (l *Launch) goHeadless() {
	if f := l.Flags; f.Demo == "" || f.Script != "" || f.Timed && !f.NoDraw {
		l.drawHeadless()
	}
	if l.Flags.Demo == "" {
		l.Session.Watch(loop.Watcher{AfterTic: l.sayMessages, Edited: l.sayMessages, Jumped: l.sayMessages})
	}
}

// sayMessages prints what the HUD would show to the player that the script addresses.
func (l *Launch) sayMessages() {
	game := l.Session.Game()
	if game == nil || !l.Settings.Messages {
		return
	}
	for _, event := range game.Events() {
		if event.Kind == components.Message && (event.Seat == components.Everyone || event.Seat == l.Console.Seat()) {
			l.Session.Say(game.Content().Tables.Say(event.Text))
		}
	}
}
