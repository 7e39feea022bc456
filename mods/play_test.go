package mods_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/render"
)

// start begins a headless game of files, which are loaded as a download of them would be.
func start(t testing.TB, contents files, flags ...string) *landmark.Game {
	t.Helper()
	if !slices.Contains(flags, "-iwad") {
		flags = append(flags, "-iwad", "freedoom2.wad")
	}
	game, err := landmark.New().Start(landmark.Setup{Flags: append(flags, "-file", folder(t, contents))})
	must(t, err)
	t.Cleanup(func() { must(t, game.Close()) })
	return game
}

// play runs console commands, which semicolons part.
func play(t testing.TB, game *landmark.Game, script string) {
	t.Helper()
	must(t, game.Run(strings.ReplaceAll(script, ";", "\n")))
}

// hall is a bare room, with the player facing east from (64, 256).
func hall(name string) *sketch.Sketch {
	s := sketch.New(cmp.Or(name, "MAP01"))
	s.Room(0, 0, 512, 512)
	s.Thing(1, 64, 256)
	return s
}

func wadOf(t testing.TB, maps ...*sketch.Sketch) []byte {
	t.Helper()
	data, err := sketch.WAD(maps...)
	must(t, err)
	return data
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// snap draws what the player sees, at Doom's size.
func snap(t testing.TB, game *landmark.Game) render.Frame {
	t.Helper()
	level, content := game.Level(), game.Levels().Content()
	frame := render.NewFrame(320, 200)
	render.New(content.Art, content.Tables).Draw(frame, render.NewScene(level.World, level.Map, level.Def), render.View{ScreenHeight: frame.Height})
	return frame
}
