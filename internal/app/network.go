package app

import (
	"cmp"
	"errors"
	"slices"

	"github.com/landmark/landmark/internal/cli"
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
		{Label: "Bots and split screen", Accept: func() { a.menu.Push(a.localPage()) }},
		{Label: "Host a game", Accept: func() { a.menu.Push(a.hostPage()) }},
		{Label: "Join a game", Accept: func() { a.menu.Push(a.joinPage()) }},
	}
}

func (a *App) hostPage() *menu.Page {
	a.hostAt = cmp.Or(a.hostAt, "0.0.0.0")
	match := a.Flags.Match
	rows := []menu.Row{{Label: "Host a new game", Accept: func() {
		a.finishMenu(a.Arrange(match, func() error { return a.Host(a.hostAt, true) }))
	}}}
	if a.live() {
		rows = append(rows, menu.Row{Label: "Host this game", Accept: func() { a.finishMenu(a.Host(a.hostAt, false)) }})
	}
	return &menu.Page{Title: "Host a game", Rows: slices.Concat(rows, a.callRows(&a.hostAt, "0.0.0.0 is every address that you have"), a.matchRows(&match))}
}

func (a *App) joinPage() *menu.Page {
	match := cli.Match{Players: max(a.given.Players, 1)}
	join := func(spectate bool) func() {
		return func() {
			a.Flags.Spectate = spectate
			a.finishMenu(a.Arrange(match, func() error { return a.Join(a.joinAt) }))
		}
	}
	return &menu.Page{Title: "Join a game", Hint: "Load the host's game and mods first", Rows: append(a.callRows(&a.joinAt, "The host's, as HOST or HOST:PORT"),
		menu.Count("Players here", &match.Players, 1, 2, 3, 4), menu.Row{Label: "Join", Accept: join(false)}, menu.Row{Label: "Watch", Accept: join(true)},
	)}
}

func (a *App) callRows(address *string, hint string) []menu.Row {
	const longest = 255
	where, name := menu.Typed("Address", address, longest), a.menu.Option("player_name")
	if where.Hint = hint; a.Flags.Name != "" {
		name = menu.Typed(name.Label, &a.Flags.Name, name.Limit)
	}
	return []menu.Row{where, menu.Typed("Password", &a.Flags.Password, longest), name}
}

func (a *App) finishMenu(err error) {
	if a.report(err) {
		a.menu.Close()
	}
}
