package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
)

// Match is where a new game starts, who plays it at this machine, and by which rules. The flags give one, and so does the menu.
type Match struct {
	// Warp is a map's name, or its numbers.
	Warp                      []string
	Skill, Episode            int
	NoMonsters, Fast, Respawn bool
	Deathmatch, AltDeath      bool
	Minutes, FragLimit, Teams int
	// Players is 1 unless it is given.
	Players, Bots int
}

// Arrange starts a game by another match, which holds for later ones too. If it fails, the old one stays.
func (l *Launch) Arrange(match Match, start func() error) error {
	old := l.Flags.Match
	l.seat(match)
	err := start()
	if err != nil {
		l.seat(old)
	}
	return err
}

func (l *Launch) seat(match Match) {
	l.Flags.Match = match
	for seat := range l.Bots.Seats {
		l.Bots.Seats[seat] = seat >= match.Players && seat < match.Players+match.Bots
	}
}

// Setup is a new game with the flags' options and seats. Bots sit after the players.
func (l *Launch) Setup(mapName string, skill components.Skill) levels.Setup {
	f := l.Flags
	setup := levels.Setup{Map: mapName, Options: components.Options{
		Skill: skill, Mode: f.Mode(), NoMonsters: f.NoMonsters, Fast: f.Fast, Respawn: f.Respawn, Teams: uint8(f.Teams),
	}}
	if f.Mode() == components.Solo && f.Host != "" {
		setup.Options.Mode = components.Coop
	}
	if content := l.Session.Content(); f.Mode() >= components.Deathmatch || content != nil && len(content.Tables.Rules.Teams) > 0 {
		setup.Options.TimeLimit, setup.Options.FragLimit = f.timeLimit(), int32(f.FragLimit)
	}
	for seat := range f.Players + f.Bots {
		setup.InGame[seat] = true
	}
	return setup
}

// Mode is the rules that the match asks for.
func (m *Match) Mode() components.Mode {
	switch {
	case m.AltDeath:
		return components.AltDeath
	case m.Deathmatch || m.Teams > 0:
		return components.Deathmatch
	case m.Players > 1 || m.Bots > 0:
		return components.Coop
	}
	return components.Solo
}

// GameSkill is Skill as the game counts it, with its default.
func (m *Match) GameSkill() components.Skill {
	if m.Skill == 0 {
		return components.Medium
	}
	return components.Skill(m.Skill - 1)
}

func (m *Match) timeLimit() int32 { return int32(m.Minutes * 60 * defs.TicRate) }

// firstMap is the one that -warp or -episode names, or else where a mod's campaign or the game begins.
func (l *Launch) firstMap() string {
	f, tables, numbers := l.Flags, l.Session.Content().Tables, []int{1, 1}
	for i, word := range f.Warp {
		if !isNumber(word) {
			return strings.ToUpper(word)
		}
		numbers[i], _ = strconv.Atoi(word)
	}
	switch {
	case f.Warp != nil && tables.Edition.HasEpisodes():
		return loop.MapName(tables.Edition, numbers[0], numbers[1])
	case f.Warp != nil:
		return loop.MapName(tables.Edition, 1, numbers[0])
	case f.Episode > 0 && f.Episode <= len(tables.Episodes):
		return tables.Maps[tables.Episodes[f.Episode-1].Start].Name
	}
	// Asking for the sources hashes them, which a game with nothing added is spared.
	if f.Episode == 0 && len(f.Mods)+len(f.Files)+len(l.program.InMemory) > 0 {
		if start := l.campaignStart(); start != "" {
			return start
		}
	}
	return loop.MapName(tables.Edition, max(f.Episode, 1), 1)
}

// campaignStart is the first map of the last loaded mod that has a campaign, or empty.
func (l *Launch) campaignStart() string {
	content := l.Session.Content()
	for _, episode := range slices.Backward(content.Tables.Episodes) {
		if slices.ContainsFunc(content.Sources(), func(s mods.Source) bool { return s.Name == episode.Name }) {
			return content.Tables.Maps[episode.Start].Name
		}
	}
	return ""
}
