package modtest_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
)

const station = `
[map.MAP01]
title = "Pump station"
unit = "station"               # maps of one unit remember their state

[map.MAP01.landmark.east_hall]
at = [1024, 64]                # its height is the floor there, as authored
angle = 0                      # both maps' landmarks point the same way along the shared hall

[map.MAP01.link.to_reactor]
tag = 5                        # or exit = "normal" | "secret", to take over the map's own exit
by = "walk"                    # without it, only a travel step fires the link
to = "MAP02"
landmark = "east_hall"
kind = "seamless"              # or "hub", "classic"
carry = { sectors = [3, 4] }   # optional

[map.MAP01.thing.guard]
type = "demon"
at = [900, 64]
angle = 180
global = "guard"               # optional: the same creature on every map that names it

[map.MAP01.shared.main_lift]   # the same sector on every map that names it
sector = 12

[map.MAP01.trigger.breaker]
line = 37
by = "use"
once = true
steps = [
  { do = "set", flag = "power", to = 1 },
  { do = "message", text = "Something hums, far away." },
  { wait = 70 },
  { do = "travel", link = "to_reactor" },
]

[map.MAP02]
unit = "station"
landmark.east_hall = { at = [-256, 512], angle = 90 }

[map.MAP02.on]                 # at a new game and every arrival, never on loading a save
enter = [{ if = "flag.power == 1", do = "door", tag = 4, mode = "open" }]

[map.MAP02.trigger.all_pumps]  # fires when this turns true, or on arrival if it did so meanwhile
when = "flag.pump_a && flag.pump_b"
steps = [{ do = "light", tag = 9, style = "mmamammmmammamam" }]
`

func TestThePumpStation(t *testing.T) {
	t.Parallel()
	first, second := sketch.New("MAP01"), sketch.New("MAP02")
	for i := range 13 {
		first.Room(256*i, 0, 256*i+256, 128)
	}
	for i := range 37 {
		first.Line(16*i+16, 0, 16*i, 0)
	}
	first.Line(992, 128, 1024, 128)
	first.Line(1200, 128, 1200, 0).Tag = 5
	first.Thing(1, 1008, 90).Degrees = 90
	second.Room(-320, 0, -192, 1024).Tag = 9
	second.Door(-320, 1024, -192, 1040).Tag = 4
	second.Thing(1, -256, 64)
	g := start(t, landmark.Setup{Maps: []*sketch.Sketch{first, second}, TOML: station})
	is(t, "title", g.Level().Def.Title, "Pump station")
	is(t, "the guard", g.the("demon").Angle, fixed.Deg180)
	g.run("notarget; set pump_a 1; set pump_b 1; wait 1; hold use 1; wait 1; hold use 1; wait 67")
	is(t, "said once", g.said("Something hums"), 1)
	is(t, "still here", g.Level().Def.Name, "MAP01")
	is(t, "gone", g.run("wait 1").Level().Def.Name, "MAP02")
	is(t, "carried", g.count("demon"), 1)
	g.until("the lights flicker", 9, func() bool { return g.sector(0).Light == 0 })
	is(t, "the door", g.run("wait 70").sector(1).Ceiling.Int(), 124)
}

func TestWhatSetsATriggerOff(t *testing.T) {
	t.Parallel()
	const (
		east    = "place 600 512 0; hold forward 20; "
		west    = "place 680 512 180; hold forward 20; "
		press   = "place 40 512 180; wait 1; hold use 1; "
		overPad = "place 320 720 90; hold forward 40; "
		monster = "spawn demon 700 700 180; wait 70; "
	)
	for _, c := range []struct {
		keys, script string
		want         int
	}{
		{`tag = 5, by = "walk"`, east + west + west, 2},
		{`line = 1, by = "walk", side = "back"`, east + west + west, 1},
		{`lines = [0, 1], by = "walk", side = "both"`, east + west + west, 3},
		{`line = 1, by = "walk", side = "both", once = true`, east + west, 1},
		{`line = 1, by = "walk", side = "both"`, monster, 0},
		{`line = 1, by = "walk", side = "both", who = "monster"`, east + "place 128 512;" + monster, 1},
		{`line = 1, by = "walk", side = "both", who = ["imp", "player"]`, east + "place 128 512;" + monster, 1},
		{`line = 0, by = "use"`, press + press, 2},
		{`line = 0, by = "use", once = true, if = "flag.armed"`, press + "set armed 1;" + press + press, 1},
		{`line = 0, by = "use", lock = "blue"`, press + "give all;" + press, 1},
		{`line = 0, by = "shoot"`, "place 128 512 180; wait 20; hold fire 1; wait 9", 1},
		{`tag = 3, by = "enter"`, overPad + overPad, 2},
		{`sector = 1, by = "leave"`, overPad + "place 320 720 90; hold forward 20", 1},
		{`sectors = [1], by = "stand"`, "place 320 830; wait 7", 7},
		{`when = "flag.a"`, "set a 1; wait 5; set a 0; wait 5; set a 2; wait 5", 2},
		{`when = "flag.a", once = true`, "set a 1; wait 5; set a 0; wait 5; set a 2; wait 5", 1},
		{`when = "count('dummy') == 2"`, "spawn dummy 500 100; wait 5; spawn dummy 600 100; wait 5", 1},
	} {
		g := play(t, `map.map01.trigger.it = { `+c.keys+`, steps = [{ do = "set", flag = "n", to = "flag.n + 1" }] }`)
		is(t, c.keys, g.run(c.script).flag("n"), c.want)
	}
}

func TestATriggersActionsDefaultToItsLine(t *testing.T) {
	t.Parallel()
	m := yard("MAP01")
	m.Line(0, 448, 0, 576).Tag = doorTag
	const trigger = `map.MAP01.trigger.it = { line = 0, by = "use", once = true, steps = [{ if = "!flag.power", do = "refuse" }, { do = "door", mode = "%s" }] }`
	const press = "place 40 512 180; wait 1; hold use 1; wait 10"
	g := start(t, landmark.Setup{Maps: []*sketch.Sketch{m}, TOML: fmt.Sprintf(trigger, "open")})
	face := func() string {
		return g.Level().Tables.Textures[g.Level().World.Sides[g.Level().Map.Lines[switchLine].Sides[0]].Middle].Name
	}
	is(t, "refused", g.run(press).sector(doorSector).Ceiling.Int(), 0)
	is(t, "the switch", face(), "SW1COMP")
	is(t, "not spent", g.run("set power 1;"+press).sector(doorSector).Ceiling.Int(), 22)
	is(t, "the switch", face(), "SW2COMP")
	g = play(t, fmt.Sprintf(trigger, "close")).run("set power 1;" + press)
	is(t, "a line with no tag does not mean every sector with none", g.sector(yardSector).Ceiling.Int(), 128)
}

func TestEnterRunsAtANewGameAndNotOnLoading(t *testing.T) {
	t.Parallel()
	save := filepath.Join(t.TempDir(), "a.save")
	g := play(t, `map.MAP01.on.enter = [{ do = "set", flag = "n", to = "flag.n + 1" }]`)
	is(t, "entries", g.run("wait 2; save "+save+"; load "+save+"; wait 2").flag("n"), 1)
}

func TestASectorSpecialOfAModsOwn(t *testing.T) {
	t.Parallel()
	m := yard("MAP01")
	m.Room(600, 200, 620, 220).Special = 77
	g := start(t, landmark.Setup{Maps: []*sketch.Sketch{m}, TOML: `
sector_special.spring = { number = 77, by = "stand", if = "time % 10 == 0", steps = [{ do = "heal", amount = 1, limit = 200 }] }`})
	is(t, "health", g.run("place 610 210; wait 50").seat().Health, 105)
}
