package levels_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

func TestScenario02AClassicExitKeepsInventoryAndFlagsOnly(t *testing.T) {
	first := plainHall(a, 0, 0, 0, 0)
	p := start(t, link(b, "back", a, "classic", "")+first.placed("guard", "imp", 400, 0, ""), first, plainHall(b, 0, 0, 0, 0))
	p.Level().GiveAll(0)
	p.Level().SetFlag("power", 3)
	p.Level().Kill(p.thing("guard"))
	ammo := p.seat(0).Ammo
	p.exit(defs.NormalExit)
	p.skip()
	p.take("back")
	p.skip()
	d := p.dump()
	equal(t, "the map", d.Map, a)
	equal(t, "the count of maps", len(d.Maps), 1)
	equal(t, "the ammunition", p.seat(0).Ammo, ammo)
	equal(t, "the flag", d.Flags["power"], 3)
	equal(t, "the count of keys", len(d.Players[0].Keys), 0)
	equal(t, "the guard's health", p.thing("guard").Health.Points, 60)
}

func TestAClassicExitIntoARememberedMapFindsItAsItWasLeft(t *testing.T) {
	first := plainHall(a, 0, 0, 0, 0)
	p := start(t, link(a, "on", b, "hub", "")+first.placed("guard", "imp", 400, 0, ""), first, plainHall(b, 0, 0, 0, 0))
	p.Level().Kill(p.thing("guard"))
	p.take("on")
	p.check(p.ChangeLevel(a, ""))
	equal(t, "the guard's health", p.thing("guard").Health.Points, 0)
	equal(t, "the player's place", p.body(0).X, fixed.Whole(-256))
	equal(t, "the player's kills", p.seat(0).Tally.Kills, 1)
	equal(t, "the count of maps", len(p.dump().Maps), 1)
}

// shaft is a hall whose landmark stands on a lift, sector 1.
func shaft(name string, x, quarters, floor int) *hall {
	h := newHall(name, x, 0, quarters, floor-200)
	h.Style.Ceiling = floor + 128
	h.room(-512, -128, 512, 128)
	lift := h.room(-96, -96, 96, 96)
	lift.Floor, lift.Tag = floor, 7
	h.thing(1, 0, 0)
	return h
}

func TestScenario11ALiftCarriesItsRidersAcross(t *testing.T) {
	near, far := shaft(a, 0, 0, 0), shaft(b, 1024, 1, 512)
	linked := start(t, fmt.Sprintf(`
[map.%[1]s.shared.main_lift]
sector = 1
[map.%[2]s.shared.main_lift]
sector = 1
[map.%[1]s.on]
enter = [{ do = "lift", tag = 7, speed = 3, stay = 20 }]
`, a, b)+near.placed("keg", "barrel", 50, 50, "")+far.placed("native", "barrel", -50, -50, ""), near, far)
	unbroken := linked.again(levels.Setup{Map: a})
	linked.wait(25)
	unbroken.wait(25)
	linked.cross(b)
	linked.wantNote("Merging main_lift")
	for tic := range 160 {
		floor := linked.Level().World.Sectors[1].Floor
		if want := unbroken.Level().World.Sectors[1].Floor + fixed.Whole(512); floor != want {
			t.Fatalf("%d tics on, the lift is at %v, want %v", tic, floor.Float(), want.Float())
		}
		if linked.body(0).Z != floor || linked.thing("keg").Z != floor || linked.thing("native").Z != floor {
			t.Fatalf("%d tics on, somebody is off the lift", tic)
		}
		linked.wait(1)
		unbroken.wait(1)
	}
	equal(t, "the lift's last height", linked.Level().World.Sectors[1].Floor, fixed.Whole(512))
}

// gate is a hall with a shut door, sector 1, past its landmark.
func gate(name string, quarters, floor int) *hall {
	h := newHall(name, 0, 0, quarters, floor)
	h.room(-512, -128, 128, 128)
	h.Door(h.corners(128, -128, 144, 128)...).Tag = 4
	h.room(144, -128, 512, 128)
	h.thing(1, -256, 0)
	return h
}

func TestScenario12AHalfOpenDoorFinishesOnTheFarSide(t *testing.T) {
	toml := fmt.Sprintf("[map.%s.trigger.opener]\nwhen = \"flag.open\"\nsteps = [{ do = \"door\", tag = 4, mode = \"open\" }]\n", a)
	for _, name := range []string{a, b, "MAP04"} {
		toml += fmt.Sprintf("[map.%s.shared.gate]\nsector = 1\n", name)
	}
	p := start(t, toml, gate(a, 0, 0), gate(b, 1, 100), plainHall(c, 0, 0, 0, 0), gate("MAP04", 2, -50))
	door := func() *components.Sector { return &p.Level().World.Sectors[1] }
	gap := func() int { return (door().Ceiling - door().Floor).Int() }
	p.Level().SetFlag("open", 1)
	p.holdUntil(components.Command{}, func() bool { return gap() >= 60 })
	door().Light = 99
	p.cross(b)
	equal(t, "the gap on arrival", gap(), 60)
	equal(t, "the light", door().Light, 99)

	// The latest state also reaches a twin by way of a map that has none.
	p.wait(5)
	p.cross(c)
	p.wait(50)
	p.reload()
	p.cross("MAP04")
	equal(t, "the gap on a third map", gap(), 70)
	p.wait(50)
	equal(t, "the gap at the end", gap(), 124)
	p.cross(a)
	equal(t, "the gap on return", gap(), 124)
	equal(t, "the door's mover", door().Mover, 0)
	p.wait(50)
	equal(t, "the gap long after", gap(), 124)
}

func TestScenario13AGlobalThingExistsOnce(t *testing.T) {
	halls := []*hall{plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 1, 0), plainHall(c, 0, 0, 2, 0), plainHall("MAP04", 0, 0, 0, 0)}
	toml := link(a, "alone", b, "hub", "") + "[map.MAP04]\nunit = \"other\"\n"
	for _, h := range halls {
		toml += h.placed("guard", "cyberdemon", 300, 0, `global = "guard"`)
	}
	p := start(t, toml, halls...)
	p.seat(0).NoTarget = true
	id := p.thing("guard").Ref()
	wantOne := func(on string, alive bool) {
		t.Helper()
		p.reload()
		p.wantThings(on, "guard")
		if all := p.dump().ofType("cyberdemon"); len(all) != 1 || all[0].ID != id || all[0].Health > 0 != alive {
			t.Fatalf("the guards are %+v", all)
		}
	}
	p.take("alone")
	wantOne(a, true)
	p.cross(a)
	p.cross(b)
	wantOne(b, true)
	p.Level().Kill(p.thing("guard"))
	p.cross(c)
	wantOne(c, false)
	for _, next := range []string{"MAP04", a} {
		p.check(p.ChangeLevel(next, ""))
		p.reload()
		equal(t, "in another unit, the count of guards", len(p.dump().ofType("cyberdemon")), 0)
	}
}

func TestALivingGlobalThingIsForgottenWithItsMap(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0)
	const global = `global = "guard"`
	p := start(t, near.placed("guard", "imp", 300, 0, global)+far.placed("guard", "imp", 300, 0, global), near, far)
	p.check(p.ChangeLevel(b, ""))
	p.wantThings(b, "guard")
	p.Level().Kill(p.thing("guard"))
	p.die()
	equal(t, "after the map starts again, its health", p.thing("guard").Health.Points, 60)
}

func TestInANewUnitAGlobalThingReplacesTheMapsOwnCopyIfItComes(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 1, 0)
	const global = `global = "guard"`
	p := start(t, "[map.MAP02]\nunit = \"other\"\n"+link(a, "alone", b, "hub", "")+link(a, "along", b, "seamless", "")+
		near.placed("guard", "imp", 300, 0, global)+far.placed("guard", "imp", 300, 0, global), near, far)
	for way, health := range map[string]int32{"alone": 60, "along": 7} {
		p = p.again(levels.Setup{Map: a})
		p.thing("guard").Health.Points = 7
		p.take(way)
		p.wantThings(b, "guard")
		equal(t, "its health", p.thing("guard").Health.Points, health)
		equal(t, "the map's monsters", p.Level().World.Level.Total.Kills, health/60)
	}
}

func TestScenario14FlagsJoinTheMaps(t *testing.T) {
	first := plainHall(a, 0, 0, 0, 0)
	breaker := first.Line(-512, -128, -512, 128)
	p := start(t, fmt.Sprintf(`
[map.%s.trigger.breaker]
line = %d
by = "use"
steps = [{ do = "set", flag = "pump_a", to = 1 }]
[map.%s.trigger.all_pumps]
when = "flag.pump_a && flag.pump_b && flag.pump_c"
steps = [{ do = "door", tag = 4, mode = "open" }, { do = "set", flag = "fired", to = "flag.fired + 1" }]
`, a, breaker.Number(), c), first, plainHall(b, 0, 0, 0, 0), gate(c, 0, 0))
	p.place(p.body(0), first, -480, 0)
	p.body(0).Angle = fixed.Deg180
	p.wait(1)
	p.hold(use, 1)
	p.Level().SetFlag("pump_b", 1)
	p.cross(c)
	p.wait(5)
	p.cross(b)
	p.Level().SetFlag("pump_c", 1)
	p.wait(5)
	equal(t, "before the arrival, the count", p.Level().Flag("fired"), 0)
	for range 2 {
		p.cross(c)
		p.wait(70)
		equal(t, "the count", p.Level().Flag("fired"), 1)
		equal(t, "the door's height", p.Level().World.Sectors[1].Ceiling, fixed.Whole(124))
		p.cross(b)
		p.reload()
	}
}

func TestScenario15AScriptResumesWithTheTimeThatItHadLeft(t *testing.T) {
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 1, 0)
	linked := start(t, fmt.Sprintf(`
[thing.clock]
inherits = "barrel"
on.spawn = [{ wait = 50 }, { do = "set", flag = "traveller", to = 1 }]
[map.%s.on]
enter = [{ if = "!flag.begun", then = [{ do = "set", flag = "begun", to = 1 }, { wait = 50 }, { do = "set", flag = "stayer", to = 1 }] }]
`, a)+near.placed("timer", "clock", 100, 0, ""), near, far)
	until := func(p *play, flag string) int {
		return p.holdUntil(components.Command{}, func() bool { return p.Level().Flag(flag) != 0 })
	}
	whole := until(linked.again(levels.Setup{Map: a}), "traveller")
	linked.wait(20)
	linked.cross(b)
	equal(t, "the traveller's wait", until(linked, "traveller"), whole-20)
	linked.wait(100)
	equal(t, "on the frozen map, the flag", linked.Level().Flag("stayer"), 0)
	linked.cross(a)
	equal(t, "the map's wait", until(linked, "stayer"), whole-20)
}

func (p *play) die() {
	p.t.Helper()
	p.Level().Kill(p.body(0))
	p.wait(5)
	p.ClearEvents()
	p.holdUntil(use, func() bool { return p.Arrival() != nil })
}

func TestScenario21ANewUnitAndThenDeath(t *testing.T) {
	third := plainHall(c, 0, 0, 0, 0)
	p := start(t, fmt.Sprintf("[map.%s]\nunit = \"second\"\n[map.MAP04]\nunit = \"second\"\n", c)+third.placed("keg", "barrel", 300, 0, ""),
		plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0), third, plainHall("MAP04", 0, 0, 1, 0))
	p.Level().GiveAll(0)
	p.Level().SetFlag("power", 1)
	p.cross(b)
	p.cross(c)
	d := p.dump()
	if names := slices.Sorted(maps.Keys(d.Maps)); !slices.Equal(names, []string{c}) || len(d.Players[0].Keys) > 0 || d.Flags["power"] != 1 {
		t.Errorf("a new unit has the maps %v, the keys %v and the flags %v", names, d.Players[0].Keys, d.Flags)
	}
	if bytes.Contains(must(p.Save()), []byte(a)) {
		t.Error("the save still holds the first map")
	}

	p.cross("MAP04")
	// A death is followed by the first tic after the checkpoint, so the game to compare with runs one too.
	afterCheckpoint := func() dump {
		twin, _, err := levels.Open(p.Content(), p.book, must(p.Save()))
		p.check(err)
		other := &play{twin, t, p.book}
		other.hold(use, 1)
		return other.dump()
	}
	for _, saves := range []bool{false, true} {
		if saves {
			p.hold(forward, 10)
			p.Checkpoint()
		}
		want := afterCheckpoint()
		p.hold(fire, 30)
		p.Level().SetFlag("power", 2)
		p.reload()
		p.die()
		got := p.dump()
		if diff := cmp.Diff(want.Maps, got.Maps) + cmp.Diff(want.Flags, got.Flags); diff != "" || !p.Arrival().Restarted || got.Tic <= want.Tic {
			t.Errorf("after a death at tic %d: %s", got.Tic, diff)
		}
	}
}

func TestUntilALinkIsUsedAndInDoomsDemosDeathRestartsTheMap(t *testing.T) {
	p := start(t, "", plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0))
	for _, demo := range []bool{false, true} {
		p = p.again(levels.Setup{Map: a, DoomDemo: demo})
		p.Level().GiveAll(0)
		if p.Checkpoint(); demo {
			p.cross(b)
		}
		p.wait(20)
		p.die()
		equal(t, "the armor", p.seat(0).Armor, 0)
		equal(t, "the map's clock", p.Level().World.Level.Time, 1)
	}
}

type nest struct {
	At    fixed.Point `save:"at,position"`
	Wakes int32       `save:"wakes,deadline"`
	Mate  ecs.Ref     `save:"mate,ref"`
	Kind  defs.KindID `save:"kind,name"`
	Eggs  [2]uint8    `save:"eggs"`
}

func TestFieldsAndExtensionsTravelByTheirTags(t *testing.T) {
	book := systems.NewRulebook()
	theNest := must(ecs.Register[nest](book.Registry(), "nest"))
	near, far := plainHall(a, 0, 0, 0, 0), plainHall(b, 1000, 0, 1, 8)
	content := contentOf(t, book, `
[thing.hen]
inherits = "barrel"
nest = {}
fields = { rage = 2.5, home = { travel = "position" } }
on.spawn = [{ do = "set", field = "home", to = "here" }]
on.arrive = [{ do = "set", field = "rage", to = "rage + 1" }]
`+near.placed("hen", "hen", 100, 50, ""), near, far)
	p := startWith(t, book, content, levels.Setup{Map: a})
	p.wait(10)
	*theNest.Of(&p.thing("hen").Entity) = nest{fixed.Point{X: fixed.Whole(10)}, 30, p.body(0).Ref(), p.body(0).Kind, [2]uint8{3, 4}}
	p.cross(b)
	p.reload()
	hen := p.dump().ofType("hen")[0]
	want := map[string]any{"nest": map[string]any{
		"at": []any{1000.0, 10.0, 8.0}, "wakes": 20.0, "mate": float64(p.body(0).Ref()), "kind": "player", "eggs": []any{3.0, 4.0},
	}}
	if diff := cmp.Diff(want, hen.Components) + cmp.Diff(map[string]any{"rage": 3.5, "home": []any{950.0, 100.0, 8.0}}, hen.Fields); diff != "" {
		t.Error(diff)
	}
}
