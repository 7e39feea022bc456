package app

import (
	"slices"
	"strconv"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/menu"
)

// firstMatch is what the menu offers until the player changes it.
var firstMatch = cli.Match{Players: 1, Bots: 3, AltDeath: true, NoMonsters: true, FragLimit: 20}

// startEpisode plays by the command line's match, whatever the menu has started since. A host keeps to its own.
func (a *App) startEpisode(mapName string, skill components.Skill) error {
	match := a.given
	if a.Networked() {
		match = a.Flags.Match
	}
	return a.Arrange(match, func() error { return a.Session.NewGame(a.Setup(mapName, skill)) })
}

// localPage sets up a game of several at this machine.
func (a *App) localPage() *menu.Page {
	if a.draft.Players == 0 {
		a.draft = firstMatch
	}
	start := menu.Row{Label: "Start", Accept: func() {
		a.finishMenu(a.Arrange(a.draft, func() error { return a.Session.NewGame(a.Console.Setup()) }))
	}}
	return &menu.Page{
		Title: "Bots and split screen", Hint: "Each player after the first needs a pad",
		Rows: append([]menu.Row{start, {}}, a.matchRows(&a.draft)...),
	}
}

func (a *App) matchRows(m *cli.Match) []menu.Row {
	// The players take their seats first, and the bots have those that are left.
	seated := func(row menu.Row) menu.Row {
		nudge := row.Nudge
		row.Nudge = func(way int) {
			nudge(way)
			m.Bots = min(m.Bots, components.MaxPlayers-m.Players)
		}
		return row
	}
	rules, teams := rulesRow(m), forDeathmatch(m, menu.Count("Teams", &m.Teams, 0, 2, 3, 4))
	limit, minutes := menu.Count("Frag limit", &m.FragLimit, 0, 3, 5, 10, 20, 30, 50, 100), menu.Count("Minutes", &m.Minutes, 0, 3, 5, 10, 15, 20, 30, 60)
	if own := len(a.Session.Content().Tables.Rules.Teams); own > 0 {
		// A mod with teams has settled both.
		rules, teams = settled(rules, "The mod's"), settled(teams, strconv.Itoa(own))
		limit.Label = "Score to win"
	} else {
		limit, minutes = forDeathmatch(m, limit), forDeathmatch(m, minutes)
	}
	return []menu.Row{
		rules,
		a.mapRow(m),
		seated(menu.Count("Players here", &m.Players, 1, 2, 3, 4)),
		seated(menu.Count("Bots", &m.Bots, 0, 1, 2, 3, 4, 5, 6, 7)),
		menu.Choice("Skill", menu.Skills, func() int { return int(m.GameSkill()) }, func(skill int) { m.Skill = skill + 1 }),
		{
			Label: "Monsters", Nudge: func(int) { m.NoMonsters = !m.NoMonsters },
			Value: func() string { return map[bool]string{false: "on", true: "off"}[m.NoMonsters] },
		},
		teams, limit, minutes,
	}
}

func rulesRow(m *cli.Match) menu.Row {
	const coop, deathmatch, altDeath = 0, 1, 2
	chosen := func() int { return int(max(m.Mode(), components.Coop) - components.Coop) }
	return menu.Choice("Rules", []string{"Co-operative", "Classic deathmatch", "Deathmatch"}, chosen, func(rules int) {
		if rules == coop || chosen() == coop {
			m.NoMonsters, m.Teams = rules != coop, 0
		}
		m.Deathmatch, m.AltDeath = rules == deathmatch, rules == altDeath
	})
}

func forDeathmatch(m *cli.Match, row menu.Row) menu.Row {
	row.Idle = func() bool { return m.Mode() < components.Deathmatch }
	return row
}

func settled(row menu.Row, value string) menu.Row {
	row.Value, row.Idle = func() string { return value }, func() bool { return true }
	return row
}

// mapRow stays on the map that it was on, if the present content has it.
func (a *App) mapRow(m *cli.Match) menu.Row {
	names := a.Session.Content().MapNames()
	if len(names) == 0 {
		return menu.Row{}
	}
	if len(m.Warp) != 1 || !slices.Contains(names, m.Warp[0]) {
		m.Warp = []string{a.Console.Setup().Map}
	}
	chosen := func() int { return max(slices.Index(names, m.Warp[0]), 0) }
	m.Warp = []string{names[chosen()]}
	return menu.Choice("Map", names, chosen, func(place int) { m.Warp = []string{names[place]} })
}
