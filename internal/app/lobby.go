package app

import (
	"cmp"
	"errors"
	"slices"

	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/menu"
	"github.com/landmark/landmark/internal/netplay"
)

// networkRows are what the page of new games offers.
func (a *App) networkRows() []menu.Row {
	if a.Networked() {
		return []menu.Row{{Label: "Leave the network game", Accept: func() { a.finishMenu(a.endGame()) }}}
	}
	return []menu.Row{
		{Label: "Bots and split screen", Accept: func() { a.menu.Push(a.localPage()) }},
		{Label: "Host a game", Accept: func() { a.menu.Push(a.hostPage()) }},
		{Label: "Join a game", Accept: func() { a.menu.Push(a.joinPage()) }},
	}
}

func (a *App) endGame() error {
	a.Leave()
	return a.Session.End()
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
	a.joinAt = cmp.Or(a.joinAt, a.Flags.Join)
	match := cli.Match{Players: max(a.given.Players, 1)}
	join := func(spectate bool) func() {
		return func() {
			a.Flags.Spectate = spectate
			a.finishMenu(a.Arrange(match, func() error { return a.Join(a.joinAt) }))
		}
	}
	return &menu.Page{Title: "Join a game", Rows: append(a.callRows(&a.joinAt, "The host's, as HOST or HOST:PORT"),
		menu.Count("Players here", &match.Players, 1, 2, 3, 4), menu.Row{Label: "Join", Accept: join(false)}, menu.Row{Label: "Watch", Accept: join(true)},
	)}
}

// endPage says why a guest's game has ended or could not begin, and offers what may mend that.
func (a *App) endPage(why error) *menu.Page {
	page := &menu.Page{Title: "Network game", Text: why.Error()}
	join := func() { a.finishMenu(a.Join(cmp.Or(a.joinAt, a.Flags.Join))) }
	if other, is := errors.AsType[*netplay.OtherContentError](why); is {
		if options, err := a.Session.OptionsFor(other.Content); err == nil {
			page.Rows = append(page.Rows, menu.Row{Label: "Load what the host has, and join", Accept: func() {
				if a.report(a.Session.Use(options)) {
					join()
				}
			}})
		}
	}
	if !errors.Is(why, netplay.ErrOver) {
		page.Rows = append(page.Rows,
			menu.Row{Label: "Join again", Accept: join},
			menu.Row{Label: "Another address or password", Accept: func() { a.menu.Push(a.joinPage()) }})
	}
	return page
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
