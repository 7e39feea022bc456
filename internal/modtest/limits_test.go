package modtest_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

func TestARunawayModHitsALimitAndTheGameGoesOn(t *testing.T) {
	t.Parallel()
	const frame = `{ show = "TROO A", tics = 1, `
	for name, c := range map[string][2]string{
		"a loop":            {`states.spawn = [{ if = "time < 999", goto = "spawn" }, ` + frame + `goto = "spawn" }]`, "too many steps"},
		"a loop of no tics": {`states.spawn = [{ show = "TROO A", tics = "0 * time" }, { goto = "spawn" }]`, "too many steps"},
		"recursion":         {`on.spawn = [{ do = "hurt" }]` + "\n" + `on.hit = [{ do = "hurt" }, { do = "hurt" }]`, "too deeply"},
		"births in births":  {`body = false` + "\n" + `on.spawn = [{ do = "spawn", type = "bad", count = 256 }]`, "too deeply"},
		"a storm of ghosts": {`body = false` + "\n" + `states.spawn = [` + frame + `do = "spawn", type = "bad", count = 9 }, { goto = "spawn" }]`, "the map is full"},
		"a heap":            {`body.solid = false` + "\n" + `states.spawn = [` + frame + `do = "spawn", type = "bad", count = 9 }, { goto = "spawn" }]`, "in one place"},
		"a storm of shots":  {`missile.speed = 0.01` + "\n" + `body.noclip = true` + "\n" + `states.spawn = [` + frame + `do = "shoot", missile = "bad", count = 9 }, { goto = "spawn" }]`, "the map is full"},
		"a storm of pauses": {`on.spawn = [{ do = "hurt" }]` + "\n" + `on.hit = [{ do = "hurt", damage = 0 }, { do = "hurt", damage = 0 }, { until = "count('imp')" }]`, "too many steps"},
	} {
		g := play(t, "[thing.bad]\ninherits = \"dummy\"\n"+c[0]).run("spawn bad 800 800; hold forward 12")
		between(t, fmt.Sprint(name, g.Output()), g.said(c[1]), 1, 2)
		between(t, name+": the player's walk", g.Player().X.Int(), 150, 200)
		between(t, name+": entities", g.Level().World.Count(), 1, 10_400)
	}
}

// arguments gives a step's usual keys values that make it do something, and then ones that are as unfit as the loader allows.
func arguments(action defs.Action, values ...string) string {
	step, i := fmt.Sprintf("do = %q", action.Name), 0
	for _, field := range reflect.VisibleFields(action.Args) {
		key := cmp.Or(field.Tag.Get("toml"), strings.ToLower(regexp.MustCompile(`(.)([A-Z])`).ReplaceAllString(field.Name, "${1}_$2")))
		value := map[reflect.Type]string{
			reflect.TypeFor[defs.Number](): values[i%len(values)], reflect.TypeFor[defs.KindID](): `"clip"`, reflect.TypeFor[defs.Place](): `"position.at"`,
			reflect.TypeFor[defs.SoundID](): `"tink"`, reflect.TypeFor[defs.Text](): `"a"`, reflect.TypeFor[defs.AmmoID](): `"shell"`,
			reflect.TypeFor[defs.WeaponID](): `"pistol"`,
		}[field.Type]
		if i++; value != "" {
			step += fmt.Sprintf(", %s = %s", key, value)
		}
	}
	return step
}

// TestNoActionCrashesWhoeverDoesIt runs every action with no target, as the dead, as the removed, as a player and as nobody.
func TestNoActionCrashesWhoeverDoesIt(t *testing.T) {
	t.Parallel()
	for _, values := range [][]string{{`"1 / 0"`}, {"3"}, {"-2147483647"}, {"2147483647"}, {`"other"`, "32767", "-1"}} {
		toml, script := "", "god;"
		for i, action := range systems.NewRulebook().Actions() {
			if action.Name == "travel" || action.Name == "exit" {
				continue
			}
			step := arguments(action, values...)
			toml += strings.NewReplacer("STEP", step, "NAME", fmt.Sprint("t", i)).Replace(`
				thing.NAME = { inherits = "barrel", states.spawn = [{ show = "BAR1 AB", tics = 1, STEP }, { do = "kill" }, { goto = "spawn" }], on = {
					spawn = [{ STEP }, { as = "player", STEP }, { do = "set_target", to = "player" }, { STEP }],
					death = [{ STEP }, { do = "remove" }, { STEP }, { wait = 1 }, { STEP }] } }
				thing.NAME_shot = { inherits = "rocket", on.spawn = [{ STEP }, { do = "remove" }] }
				thing.NAME_gun = { inherits = "dummy", on.spawn = [{ do = "shoot", missile = "NAME_shot" }, { do = "remove" }] }
				action.NAME = { STEP }
				thing.NAME_late = { inherits = "dummy", on.spawn = [{ do = "remove" }, { until = "flag.dead" }, { STEP }] }
			`)
			script += fmt.Sprintf("spawn t%d 700 700; spawn t%[1]d_gun 700 300; spawn t%[1]d_late 500 300; wait 1;", i)
		}
		save := filepath.Join(t.TempDir(), "a.save")
		g := play(t, toml, "-respawn").run(script + "wait 9; save " + save + "; load " + save + "; set dead 1; wait 9")
		between(t, "tics", int(g.Levels().Playthrough().Tic), 50, 999)
	}
}

func TestNoComponentCanBeSetToCrash(t *testing.T) {
	t.Parallel()
	var places []string
	for _, c := range components.NewRegistry().Types()[:components.TheTracer.ID()+1] {
		for _, field := range c.Fields {
			if c.ID != components.TheTarget.ID() {
				places = append(places, c.Name+"."+field.Name)
			}
		}
	}
	for _, key := range defs.FlagKeys() {
		places = append(places, "body."+key.Key)
	}
	places = append(places, "monster.speed", "body.mass", "missile.speed", "missile.damage", "health.pain_chance")
	var steps []string
	for i, place := range places {
		steps = append(steps, fmt.Sprintf(`{ if = "flag.place == %d", do = "set", field = %q, to = "flag.value" }`, i, place))
	}
	hooks := "on.spawn = [" + strings.Join(steps, ",") + "]"
	g := play(t, fmt.Sprintf("[thing.imp]\n%s\n[thing.barrel]\n%[1]s\n[thing.imp_ball]\n%[1]s\n[thing.player]\n%[1]s", hooks), "-respawn")
	for i := range places {
		for _, value := range []int{0, -1, math.MaxInt32} {
			g.run(fmt.Sprintf("map MAP01; set place %d; set value %d; spawn imp 200 560 225; spawn barrel 180 512; hold forward+fire 40", i, value))
			between(t, places[i], int(g.Level().World.Level.Time), 1, 40)
		}
	}
}

func FuzzMod(f *testing.F) {
	for _, seed := range []string{frostImp, rifle, crate} {
		f.Add(seed, "rage + other.health / 0")
	}
	f.Add(`map.MAP01.trigger.a = { when = "time > 2", steps = [{ as = "player", do = "hurt" }, { wait = 1 }, { do = "door", tag = 4 }] }`, `min(count("imp"), sees(target), distance(here))`)
	book := systems.NewRulebook()
	wad := must(sketch.WAD(yard("MAP01")))
	f.Fuzz(func(t *testing.T, toml, expression string) {
		for _, text := range []string{toml, fmt.Sprintf("[thing.imp]\nfields.rage = 1\non.spawn = [{ do = \"set\", field = \"rage\", to = %q }]", expression)} {
			files := fstest.MapFS{"mod.toml": {Data: []byte(text)}, "yard.wad": {Data: wad}}
			_, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", InMemory: []fs.FS{files}, Actions: book.Actions(), Registry: book.Registry()})
			if err != nil {
				if !strings.Contains(err.Error(), "mod.toml:") {
					t.Errorf("no place is named: %v", err)
				}
				continue
			}
			g := start(t, landmark.Setup{Mod: files, Flags: []string{"-iwad", "freedoom2.wad", "-warp", "1"}})
			g.run("spawn imp 200 540 180; hold fire+forward 30")
		}
	})
}
