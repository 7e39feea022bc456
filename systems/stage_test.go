package systems_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

// stage is one small map in play.
type stage struct {
	*systems.Level
	t      *testing.T
	player *components.Player
	body   *components.Thing
}

// hall is 1,024 by 256, and the player stands at 64, 128 facing east.
func hall() *sketch.Sketch {
	s := sketch.New("MAP01")
	s.Room(0, 0, 1024, 256)
	s.Thing(1, 64, 128)
	return s
}

// start plays a map, with a mod if there are lines of TOML.
func start(t *testing.T, s *sketch.Sketch, toml ...string) *stage {
	t.Helper()
	return startWith(t, s, systems.NewRulebook(), toml...)
}

func startWith(t *testing.T, s *sketch.Sketch, book *systems.Rulebook, toml ...string) *stage {
	t.Helper()
	wad, err := sketch.WAD(s)
	if err != nil {
		t.Fatal(err)
	}
	mod := fstest.MapFS{"maps.wad": {Data: wad}, "mod.toml": {Data: []byte(strings.Join(toml, "\n"))}}
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", InMemory: []fs.FS{mod}, Actions: book.Actions(), Registry: book.Registry()})
	if err != nil {
		t.Fatal(err)
	}
	game, err := levels.New(content, book, levels.Setup{Map: s.Name, Options: components.Options{Skill: components.Medium}})
	if err != nil {
		t.Fatal(err)
	}
	level := game.Level()
	player := &level.World.Players[0]
	return &stage{level, t, player, level.World.Thing(player.Thing)}
}

func (s *stage) hold(command components.Command, tics int) {
	for range tics {
		s.Tick(&components.Commands{command})
	}
}

func (s *stage) wait(tics int) { s.hold(components.Command{}, tics) }

func at(x, y int) fixed.Point {
	return fixed.Point{X: fixed.Whole(x), Y: fixed.Whole(y), Z: systems.OnFloor}
}

func (s *stage) spawn(name string, x, y int) *components.Thing {
	s.t.Helper()
	kind, known := s.KindNamed(name)
	if !known {
		s.t.Fatal("no kind ", name)
	}
	return s.Spawn(kind, at(x, y))
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
