package modtest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// The yard's lines and sectors.
const (
	switchLine, tripLine, windowLine         = 0, 1, 2
	yardSector, padSector, doorSector, ledge = 0, 1, 2, 3
	padTag, doorTag, ledgeTag, tripTag       = 3, 4, 9, 5
)

// yard is a room of 1,024 square. The player starts at 128, 512, facing east, with a switch on the wall behind.
// East of the middle, a line runs across it; a pad lies in the north, a ledge in the south, and a door and a window are in the east wall.
func yard(name string) *sketch.Sketch {
	s := sketch.New(name)
	s.Room(0, 0, 1024, 1024)
	s.Room(256, 768, 384, 896).Tag = padTag
	s.Door(1024, 768, 1040, 896).Tag = doorTag
	raised := s.Room(256, 64, 384, 192)
	raised.Floor, raised.Tag = 64, ledgeTag
	s.Room(1040, 768, 1200, 896)
	s.Room(1024, 128, 1280, 256)
	s.Line(0, 448, 0, 576).Front.Middle = "SW1COMP"
	s.Line(640, 0, 640, 1024).Tag = tripTag
	glass := s.Line(1024, 256, 1024, 128)
	glass.Flags, glass.Front.Middle, glass.Back.Middle = bsp.Blocking, "MIDGRATE", "MIDGRATE"
	s.Thing(1, 128, 512)
	s.Thing(2, 128, 320)
	return s
}

// dummy stands still, is never knocked back, and is as tall as a man.
const dummy = `
[thing.dummy]
health = { points = 1000, splash_proof = true }
body = { height = 56, solid = true, mass = 10000000 }
states.spawn = [{ show = "TROO A", tics = -1 }]
states.death = [{ show = "TROO M", tics = -1 }]
`

type game struct {
	*landmark.Game
	t *testing.T
	// sounds holds all that have been made.
	sounds *[]string
}

func start(t *testing.T, setup landmark.Setup) game {
	t.Helper()
	engine, sounds := landmark.New(), new([]string)
	engine.AddSystem(systems.System{Name: "ear", Run: func(l *systems.Level) {
		for _, event := range l.Events() {
			if event.Kind == components.Sound {
				*sounds = append(*sounds, l.Tables.Sounds[event.Sound].Name)
			}
		}
	}})
	g, err := engine.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = g.Close() })
	return game{g, t, sounds}
}

// play starts a mod in the yard.
func play(t *testing.T, toml string, flags ...string) game {
	t.Helper()
	return start(t, landmark.Setup{Maps: []*sketch.Sketch{yard("MAP01")}, TOML: toml + "\n" + dummy, Flags: flags})
}

// run runs console commands, which semicolons part.
func (g game) run(script string) game {
	g.t.Helper()
	if err := g.Run(strings.ReplaceAll(script, ";", "\n")); err != nil {
		g.t.Fatal(err)
	}
	return g
}

func (g game) the(kind string) *components.Thing {
	g.t.Helper()
	things := g.Things(kind)
	if len(things) == 0 {
		g.t.Fatalf("there is no %s", kind)
	}
	return things[0]
}

func (g game) seat() *components.Player { return g.Level().World.PlayerOf(g.Player()) }

func (g game) flag(name string) int { return int(g.Level().Flag(name)) }

func (g game) health(kind string) int { return int(g.the(kind).Health.Points) }

func (g game) count(kind string) int { return len(g.Things(kind)) }

func (g game) sector(n int) *components.Sector { return &g.Level().World.Sectors[n] }

// state is the list that a thing is in, such as "imp.see".
func (g game) state(t *components.Thing) string {
	name := g.Level().Tables.States[t.State].Name
	return name[:strings.LastIndex(name, ".")]
}

func (g game) field(t *components.Thing, name string) *components.Field {
	g.t.Helper()
	fields := components.TheFields.Of(&t.Entity)
	if p := g.Level().World.PlayerOf(t); p != nil {
		fields = &p.Fields
	}
	field := fields.Named(defs.NameID(slices.Index(g.Level().Tables.Names, name)))
	if field == nil {
		g.t.Fatalf("no field %s", name)
	}
	return field
}

func (g game) number(t *components.Thing, field string) int {
	return int(g.field(t, field).Number >> fixed.Bits)
}

func (g game) ammo(name string) int {
	return int(g.seat().Ammo[slices.IndexFunc(g.Level().Tables.Ammo, func(a defs.Ammo) bool { return a.Name == name })])
}

func (g game) weapon() string { return g.Level().Tables.Weapons[g.seat().Weapon].Name }

// hurt has the player damage the first thing of a kind.
func (g game) hurt(kind string, amount int32) { g.Level().Damage(g.the(kind), g.Player(), amount) }

// said counts the lines of output that hold some words.
func (g game) said(words string) (count int) {
	for _, line := range g.Output() {
		if strings.Contains(line, words) {
			count++
		}
	}
	return count
}

// heard runs tics, and lists the sounds that they make.
func (g game) heard(tics int) []string {
	*g.sounds = nil
	return *g.run(fmt.Sprint("wait ", tics)).sounds
}

// until runs tics until something is so.
func (g game) until(what string, tics int, done func() bool) {
	g.t.Helper()
	for ; !done(); tics-- {
		if tics == 0 {
			g.t.Fatalf("never: %s", what)
		}
		g.run("wait 1")
	}
}

func is[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func between(t *testing.T, what string, got, low, high int) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: got %d, want %d to %d", what, got, low, high)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}
