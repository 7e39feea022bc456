package bots_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// game is a session in which bots play.
type game struct {
	testing.TB
	*loop.Session
	crew *bots.Crew
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// start begins a game of some people, who stand still, and after them some bots.
func start(t testing.TB, content mods.Options, mapName string, options components.Options, people, count int) *game {
	t.Helper()
	book := systems.NewRulebook()
	g := &game{t, loop.New(book, content), bots.New(book, people, count, 1)}
	g.Forgetful = true
	g.AddSource(g.crew)
	setup := levels.Setup{Map: mapName, Options: options}
	setup.Options.Skill = components.Medium
	for seat := range people + count {
		setup.InGame[seat] = true
	}
	check(t, g.NewGame(setup))
	return g
}

func (g *game) run(tics int) {
	for range tics {
		if err := g.Tick(); err != nil {
			g.Fatal(err)
		}
	}
}

func (g *game) player(seat int) *components.Player { return &g.Game().Level().World.Players[seat] }

func (g *game) body(seat int) *components.Thing {
	return g.Game().Level().World.Thing(g.player(seat).Thing)
}

// kills counts the others that a seat has killed.
func (g *game) kills(seat int) (count int32) {
	for victim, frags := range g.player(seat).Frags {
		if victim != seat {
			count += frags
		}
	}
	return count
}

// until plays for up to so many seconds, and reports whether something came about.
func (g *game) until(seconds int, done func() bool) bool {
	for range seconds * defs.TicRate {
		if g.run(1); done() {
			return true
		}
	}
	return false
}

// content is FreeDM with a mod of some maps.
func content(t testing.TB, toml string, maps ...*sketch.Sketch) mods.Options {
	t.Helper()
	wad, err := sketch.WAD(maps...)
	check(t, err)
	return mods.Options{IWAD: "freedm.wad", InMemory: []fs.FS{fstest.MapFS{"maps.wad": {Data: wad}, "mod.toml": {Data: []byte(toml)}}}}
}
