package ctf_test

import (
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/ctf"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// match is a game of four in one long room. The red base is at its west end and the blue at its east, and seats 0 and 2 are red.
type match struct {
	*testing.T
	*loop.Session
	said []string
}

const west, middle, east = 100, 1000, 1900

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newMatch(t *testing.T, options components.Options, extra func(*sketch.Sketch)) *match {
	s := sketch.New("MAP01")
	s.Room(0, 0, 2000, 600)
	s.Thing(1, middle, 500)
	for _, x := range []int{west, 300, 500, 1500, 1700, east} {
		s.Thing(11, x, 100)
	}
	if extra != nil {
		extra(s)
	}
	wad, err := sketch.WAD(s)
	check(t, err)
	m := &match{T: t, Session: loop.New(systems.NewRulebook(), mods.Options{
		IWAD: "freedm.wad", InMemory: []fs.FS{ctf.Mod(), fstest.MapFS{"room.wad": {Data: wad}}},
	})}
	m.Watch(loop.Watcher{Said: func(line string) { t.Errorf("the console says %q", line) }, AfterTic: func() {
		for _, event := range m.Game().Events() {
			if event.Kind == components.Message {
				m.said = append(m.said, string(event.Text))
			}
		}
	}})
	check(t, m.NewGame(levels.Setup{Map: "MAP01", Options: options, InGame: [8]bool{true, true, true, true}}))
	for seat := range 4 {
		m.level().Place(m.body(seat), fixed.Whole(middle+100*seat), fixed.Whole(500))
	}
	return m
}

func (m *match) level() *systems.Level { return m.Game().Level() }

func (m *match) body(seat int) *components.Thing {
	return m.level().World.Thing(m.level().World.Players[seat].Thing)
}

func (m *match) run(tics int) {
	for range tics {
		check(m.T, m.Tick())
	}
}

// visit has a player step onto a place in the row of the bases, and then leave for the far wall.
func (m *match) visit(seat, x int) {
	m.level().Place(m.body(seat), fixed.Whole(x), fixed.Whole(140))
	m.level().Move(m.body(seat), fixed.Whole(x), fixed.Whole(130))
	m.level().Place(m.body(seat), fixed.Whole(middle+100*seat), fixed.Whole(500))
	m.run(2)
}

func (m *match) flag(name string) *components.Thing {
	for t := range m.level().World.Things() {
		if m.level().Tables.Kinds[t.Kind].Name == name {
			return t
		}
	}
	m.Fatalf("there is no %s", name)
	return nil
}

func (m *match) want(redAt, blueAt int, red, blue int32, said ...string) {
	m.Helper()
	world, rules := m.level().World, &m.level().Tables.Rules
	got := fmt.Sprint(m.flag("red_flag").X.Int(), m.flag("blue_flag").X.Int(), world.TeamScore(rules, 0), world.TeamScore(rules, 1), m.said)
	if want := fmt.Sprint(redAt, blueAt, red, blue, said); got != want {
		m.Fatalf("the flags, the scores and the news are %s, not %s", got, want)
	}
	m.said = nil
}

// drop kills a carrier in the row of the bases.
func (m *match) drop(seat, x int) {
	m.level().Place(m.body(seat), fixed.Whole(x), fixed.Whole(100))
	m.run(2)
	m.level().Kill(m.body(seat))
	m.run(2)
}

func TestAFlagIsTakenCarriedAndCaptured(t *testing.T) {
	m := newMatch(t, components.Options{}, nil)
	m.visit(0, west)
	m.want(west, east, 0, 0)
	m.visit(0, east)
	m.want(west, middle, 0, 0, "The blue flag is taken!")
	m.visit(2, west)
	m.want(west, middle, 0, 0)
	m.visit(0, west)
	m.want(west, east, 1, 0, "Red scores!")
	m.visit(0, west)
	m.want(west, east, 1, 0)
}

func TestADroppedFlagIsTakenUpOrReturnedOrGoesHome(t *testing.T) {
	m := newMatch(t, components.Options{}, nil)
	m.visit(0, east)
	m.drop(0, 700)
	m.want(west, 700, 0, 0, "The blue flag is taken!", "A flag is down.")
	m.visit(2, 700)
	m.drop(2, 900)
	m.visit(1, 900)
	m.want(west, east, 0, 0, "The blue flag is taken!", "A flag is down.", "The blue flag is back.")
	m.visit(1, west)
	m.drop(1, 1200)
	m.run(19 * defs.TicRate)
	m.want(1200, east, 0, 0, "The red flag is taken!", "A flag is down.")
	m.run(defs.TicRate)
	m.want(west, east, 0, 0, "A flag has gone home.")
}

func TestNobodyScoresWhileTheirOwnFlagIsAway(t *testing.T) {
	m := newMatch(t, components.Options{}, nil)
	m.visit(0, east)
	m.visit(1, west)
	m.visit(0, west)
	m.want(middle+100, middle, 0, 0, "The blue flag is taken!", "The red flag is taken!")
	save, err := m.Capture()
	check(t, err)
	check(t, m.Load(save))
	m.drop(1, 1200)
	m.visit(0, 1200)
	m.visit(0, west)
	m.want(west, east, 1, 0, "A flag is down.", "The red flag is back.", "Red scores!")
}

func TestACarrierWhoLeavesDropsTheFlag(t *testing.T) {
	m := newMatch(t, components.Options{}, nil)
	m.visit(1, west)
	m.Override = loop.SourceFunc(func(_ *levels.Game, c *components.Commands) { c[1].Buttons = components.Leave })
	m.run(3)
	m.want(middle+100, east, 0, 0, "The red flag is taken!", "A flag is down.")
}

func TestTheLimitCountsCapturesAndTheNextMapStartsLevel(t *testing.T) {
	m := newMatch(t, components.Options{FragLimit: 1}, nil)
	m.level().Damage(m.body(0), m.body(1), 500)
	if m.run(3); m.Game().Stage() != levels.InMap {
		t.Fatal("a frag ended the map")
	}
	m.visit(1, west)
	if m.visit(1, east); m.Game().Stage() != levels.InIntermission {
		t.Fatal("a capture did not end the map")
	}
	check(t, m.Game().ChangeLevel("MAP01", ""))
	m.said = nil
	m.want(west, east, 0, 0)
	for seat := range 4 {
		if inWest := m.body(seat).X.Int() < middle; inWest != (seat%2 == 0) {
			t.Errorf("seat %d starts in the other team's half", seat)
		}
	}
}

func TestAMapMayPlaceItsOwnFlags(t *testing.T) {
	m := newMatch(t, components.Options{}, func(s *sketch.Sketch) {
		s.Thing(5131, 1600, 300)
		s.Thing(5130, 400, 300)
	})
	m.want(1600, 400, 0, 0)
}
