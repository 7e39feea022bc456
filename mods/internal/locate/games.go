package locate

import (
	"path/filepath"
	"slices"
	"strings"
)

// Game is an IWAD that is known by its file's name.
type Game struct {
	Path, Title string
	// Episodes is set if its maps are named like E1M1.
	Episodes bool
}

// knownGames is in order of preference.
var knownGames = []Game{
	{"doom2.wad", "Doom II", false},
	{"doom.wad", "Doom", true},
	{"doomu.wad", "The Ultimate Doom", true},
	{"plutonia.wad", "The Plutonia Experiment", false},
	{"tnt.wad", "TNT: Evilution", false},
	{"freedoom2.wad", "Freedoom: Phase 2", false},
	{"freedoom1.wad", "Freedoom: Phase 1", true},
	{"doom1.wad", "Doom (shareware)", true},
	{"freedm.wad", "FreeDM", false},
}

// Games lists the IWADs in the usual folders, each game once: by folder, and then by preference.
func Games() []Game {
	var names []string
	for _, game := range knownGames {
		names = append(names, game.Path)
	}
	var games []Game
	for _, folder := range Folders() {
		for _, path := range allIn(folder, names) {
			game := knownGames[slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, filepath.Base(path)) })]
			if !slices.ContainsFunc(games, func(other Game) bool { return other.Title == game.Title }) {
				game.Path = path
				games = append(games, game)
			}
		}
	}
	return games
}
