package modtest_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/levels"
)

// editing is a game whose mod is a folder, and a way to save that mod anew and have it read.
func editing(t *testing.T, toml string) (g game, edit func(toml string) error) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "work")
	write(t, filepath.Join(folder, "mod.toml"), toml)
	g = start(t, landmark.Setup{Maps: []*sketch.Sketch{yard("MAP01")}, Flags: []string{"-mod", folder}})
	return g, func(toml string) error {
		write(t, filepath.Join(folder, "mod.toml"), toml)
		return g.Run("reload_mods")
	}
}

func TestLivingThingsTakeOnAnEdit(t *testing.T) {
	t.Parallel()
	g, edit := editing(t, `
thing.pet = { inherits = "imp", fields.kept = 1, on.spawn = [{ do = "set", field = "kept", to = 5 }] }
thing.lamp.states.spawn = [{ show = "COLU A", tics = -1 }]`)
	g.run("notarget; spawn pet 800 512; spawn pet 800 800; spawn lamp 500 500; wait 5")
	g.Level().Damage(g.Things("pet")[1], nil, 10)
	is(t, "reloading", edit(`
[thing.pet]
inherits = "imp"
health.points = 500
body.radius = 30
fields = { kept = 1, added = 9 }
states.spawn = [{ show = "TROO AB", tics = 1, do = "set", flag = "new_frames", to = 1 }, { goto = "spawn" }]
[thing.lamp.states]
spawn = [{ show = "COLU A", tics = 5 }, { do = "remove" }]`), nil)
	pets := g.run("wait 15").Things("pet")
	is(t, "the whole one", pets[0].Health.Points, 500)
	is(t, "the wounded one", pets[1].Health.Points, 50)
	is(t, "radius", pets[0].Radius.Int(), 30)
	is(t, "fields", g.number(pets[0], "kept")*10+g.number(pets[0], "added"), 59)
	is(t, "frames", g.flag("new_frames"), 1)
	is(t, "lamps", g.count("lamp"), 0)
}

func TestAReplacementTakesOverTheLiving(t *testing.T) {
	t.Parallel()
	g, edit := editing(t, "")
	g.run("god; spawn imp 800 512 180; wait 30")
	is(t, "reloading", edit(frostImp), nil)
	is(t, "health", g.health("frost_imp"), 120)
	g.hurt("frost_imp", 1)
	is(t, "rage", g.number(g.the("frost_imp"), "rage"), 1)
	g.until("it goes on fighting", 300, func() bool { return g.state(g.the("frost_imp")) == "frost_imp.missile" })
}

func TestPlacedThingsFollowTheirTables(t *testing.T) {
	t.Parallel()
	const placed = "[map.MAP01.thing]\ndead = { type = \"zombieman\", at = [1100, 830] }\ntaken = { type = \"clip\", at = [150, 512] }\n"
	g, edit := editing(t, placed+`moved = { type = "barrel", at = [500, 500] }`+"\n"+`gone = { type = "candle", at = [500, 600] }`)
	g.run("hold forward 5").hurt("zombieman", 20)
	is(t, "reloading", edit(placed+`moved = { type = "barrel", at = [700, 500] }`+"\n"+`new = { type = "imp", at = [900, 100] }`), nil)
	is(t, "reloading again", g.Run("wait 1\nreload_mods\nwait 1"), nil)
	is(t, "counts", [...]int{g.count("zombieman"), g.count("barrel"), g.count("imp"), g.count("candle"), g.ammo("bullet")}, [...]int{1, 1, 1, 0, 60})
	is(t, "the dead stay dead", g.health("zombieman"), 0)
	is(t, "moved", g.the("barrel").X.Int(), 700)
}

func TestABadEditLeavesTheLastGoodContent(t *testing.T) {
	t.Parallel()
	g, edit := editing(t, "thing.imp.health.points = 77")
	if err := edit("\nthing.imp.helth.points = 88"); err == nil || !strings.Contains(err.Error(), "work/mod.toml:2") {
		t.Errorf("got %v", err)
	}
	is(t, "health", g.run("spawn imp 800 800; wait 5").health("imp"), 77)
}

func TestWhatIsInUseMayBeDeleted(t *testing.T) {
	t.Parallel()
	g, edit := editing(t, rifle+`
[thing.pet]
inherits = "imp"
on.spawn = [{ do = "sound", sound = "tink" }, { wait = 20 }, { do = "exit" }]`)
	g.run("spawn pet 800 512 180; wait 16; hold fire 1")
	is(t, "reloading", edit(""), nil)
	is(t, "pets", g.run("wait 50").Levels().Stage(), levels.InMap)
	is(t, "weapon", g.weapon(), "fist")
}
