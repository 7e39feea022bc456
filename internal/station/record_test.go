package station_test

import (
	"flag"
	"io/fs"
	"path/filepath"
	"slices"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/station"
	"github.com/landmark/landmark/internal/station/route"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

var update = flag.Bool("update", false, "record the demo and the save afresh")

const demoPath, savePath = "testdata/tour.lmp", "testdata/tour.save"

func newSession(t testing.TB) *loop.Session {
	t.Helper()
	book := systems.NewRulebook()
	s := loop.New(book, mods.Options{
		IWAD: "freedoom2.wad", Mods: []string{station.Name}, BuiltIn: map[string]fs.FS{station.Name: station.Mod()},
		Actions: book.Actions(), Registry: book.Registry(),
	})
	s.Forgetful = true
	must(t, s.Prepare())
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// record plays the campaign as a person would: when a try ends badly, it rewinds and tries another way.
func record(t *testing.T) {
	type mark struct {
		tic    int
		player route.Player
	}
	path, s, player := filepath.Join(t.TempDir(), "tour.lmp"), newSession(t), new(route.Player)
	s.Forgetful = false
	s.AddSource(player)
	must(t, s.Record(path, false))
	must(t, s.NewGame(levels.Setup{Map: "DOCK", Options: components.Options{Skill: components.Medium}}))
	marks, furthest, failures := []mark{{}}, 0, 0
	for !player.Done() {
		must(t, s.Tick())
		if player.Step() == len(marks) {
			marks = append(marks, mark{s.Tic(), *player})
		}
		health := s.Game().Level().World.Players[0].Health
		if health > 0 && !player.Stuck() {
			continue
		}
		t.Logf("tic %d, %s, health %d, %v", s.Tic(), s.Game().Level().Def.Name, health, player)
		if failures++; player.Step() > furthest {
			furthest, failures = player.Step(), 1
		} else if failures > 30 {
			t.Fatal("the route player cannot get past this")
		}
		marks = marks[:max(min(len(marks), furthest+1-failures), 1)]
		must(t, s.Seek(marks[len(marks)-1].tic))
		*player = marks[len(marks)-1].player
		player.Temper = failures
	}
	must(t, s.Close())
	t.Logf("recorded %d tics", s.Tic())

	demo, err := saves.ReadDemo(path)
	must(t, err)
	// A check each second is enough, and keeps the file small.
	demo.Checks = slices.DeleteFunc(demo.Checks, func(c saves.Check) bool { return c.Tic%defs.TicRate != 0 })
	demo.Content[0].Path = demo.Content[0].Name
	must(t, demo.Write(demoPath))

	// The save is from the return to the dock, when every map is remembered.
	must(t, s.Play(demo))
	for s.Game().Level().Flag("cage") == 0 || s.Game().Level().Def.Name != "DOCK" {
		must(t, s.Tick())
	}
	save, err := s.Capture()
	must(t, err)
	save.Content = demo.Content
	must(t, save.Write(savePath))
}
