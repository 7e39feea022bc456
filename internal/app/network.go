package app

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/menu"
	"github.com/landmark/landmark/internal/netplay"
)

// stepNetwork runs a network game's tics. Only a failed script is an error: when the game ends, the title says why.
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
	a.openMenu(&menu.Page{Title: "Network game", Text: err.Error()})
	return nil
}

// spectating tells whether this machine only watches a network game.
func (a *App) spectating() bool { return a.Session.Role() != loop.Alone && len(a.Session.Seats()) == 0 }

// networkRows are what the page of new games offers.
func (a *App) networkRows() []menu.Row {
	if a.Networked() {
		return []menu.Row{{Label: "Leave the network game", Accept: func() { a.finishMenu(errors.Join(a.Leave(), a.Session.End())) }}}
	}
	return []menu.Row{
		{Label: "Host a game", Accept: func() { a.menu.Push(a.hostPage()) }},
		{Label: "Join a game", Accept: func() { a.menu.Push(a.joinPage()) }},
	}
}

func (a *App) hostPage() *menu.Page {
	f, address := a.Flags, &a.hostAt
	*address = cmp.Or(*address, "0.0.0.0")
	rules := []string{"Co-operative", "Deathmatch", "Items come back"}
	chosen := func() int {
		return slices.Index([]bool{!f.Deathmatch && !f.AltDeath, !f.AltDeath, true}, true)
	}
	page := &menu.Page{Title: "Host a game", Hint: "0.0.0.0 is every address that you have", Rows: append(a.callRows(address),
		menu.Row{Label: "Rules", Value: func() string { return rules[chosen()] }, Nudge: func(way int) {
			next := (chosen() + way + len(rules)) % len(rules)
			f.Deathmatch, f.AltDeath = next == 1, next == 2
		}},
		menu.Row{Label: "Host a new game", Accept: func() { a.finishMenu(a.Host(*address, true)) }},
	)}
	if a.live() {
		page.Rows = append(page.Rows, menu.Row{Label: "Host this game", Accept: func() { a.finishMenu(a.Host(*address, false)) }})
	}
	return page
}

func (a *App) joinPage() *menu.Page {
	join := func(spectate bool) func() {
		return func() { a.Flags.Spectate = spectate; a.finishMenu(a.Join(a.joinAt)) }
	}
	return &menu.Page{Title: "Join a game", Hint: "Load the host's game and mods first", Rows: append(a.callRows(&a.joinAt),
		menu.Row{Label: "Join", Accept: join(false)}, menu.Row{Label: "Watch", Accept: join(true)},
	)}
}

func (a *App) callRows(address *string) []menu.Row {
	row := func(label string, text *string) menu.Row {
		return menu.Row{Label: label, Value: func() string { return *text }, Edit: func(typed string) { *text = strings.TrimSpace(typed) }, Limit: 255}
	}
	return []menu.Row{row("Address", address), row("Password", &a.Flags.Password), row("Your name", &a.Flags.Name)}
}

func (a *App) finishMenu(err error) {
	if a.report(err) {
		a.menu.Close()
	}
}
