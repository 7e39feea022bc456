package modtest_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
)

func load(files fstest.MapFS) error {
	g, err := landmark.New().Start(landmark.Setup{Maps: []*sketch.Sketch{yard("MAP01"), yard("MAP02")}, Mod: files})
	if err == nil {
		return g.Close()
	}
	return err
}

// Each case is a mod whose lines a semicolon parts. ! marks the line of its one mistake.
var mistakes = []struct{ toml, key, cause string }{
	{`[thing.a]; !inherits = "imp`, "", `expected '"'`},
	{`[thing.a]; inherits = "imp"; !inherits = "demon"`, "", "already been defined"},
	{`# a; ![things.a]; x = 1`, "things", `did you mean "thing"`},
	{`[mod]; name = "a"; !verison = "1"`, "mod.verison", `did you mean "version"`},
	{`[mod]; !start = "MAP99"`, "mod.start", `no map "MAP99"`},
	{`[thing.a]; !inherits = "impp"`, "thing.a", `no thing "impp" to inherit from; did you mean "imp"?`},
	{`[thing.a]; inherits = "b"; [thing.b]; !inherits = "a"`, "thing.b", "cycle: a, b, a"},
	{`[ammo.a]; !inherits = "shel"`, "ammo.a", `did you mean "shell"`},
	{`[thing.a]; inherits = "imp"; !replaces = "dmeon"`, "thing.a.replaces", `did you mean "demon"`},
	{`[thing.imp]; !replaces = "demon"; [thing.demon]; replaces = "imp"`, "thing.imp.replaces", "cycle"},
	{`;![thing.Big]; inherits = "imp"`, "thing.Big", "lower-case"},
	{`;![thing.a]; health.points = 5`, "thing.a", "needs a spawn state"},
	{`;![thing.impp]; health.points = 5`, "thing.impp", `did you mean "imp"?`},
	{`[thing.imp]; !helth = { points = 1 }`, "thing.imp.helth", `did you mean "health"`},
	{`[thing.imp]; !Health = { points = 1 }`, "thing.imp.Health", `did you mean "health"`},
	{`[thing.imp]; !health = 100`, "thing.imp.health", "must be a table, not a number"},
	{`[thing.imp.health]; !points = "many"`, "thing.imp.health.points", "must be a number, not text"},
	{`[thing.imp.health]; !points = 1.5`, "thing.imp.health.points", "whole number"},
	{`[thing.imp.health]; !points = 0`, "thing.imp.health.points", "more than 0"},
	{`[thing.imp]; body = {;  radius = 3,; !mass = 0,; }`, "thing.imp.body.mass", "more than 0"},
	{`[thing.imp.body]; !radius = 99999`, "thing.imp.body.radius", "must be from"},
	{`[thing.imp.body]; !flys = true`, "thing.imp.body.flys", `did you mean "flies"`},
	{`[thing.imp.body]; !solid = 1`, "thing.imp.body.solid", "true or false"},
	{`[thing.imp.sounds]; !see = "imp_site"`, "thing.imp.sounds.see", `no sound "imp_site"; did you mean "imp_sight"`},
	{`[sound.hiss]; !lump = "nowhere"`, "sound.hiss.lump", "no lump or file"},
	{`thing.a = { inherits = "imp", editor_number = 500 }; !thing.b = { inherits = "imp", editor_number = 500 }`, "thing.b.editor_number", "thing.a has that number"},
	{`[thing.imp.fields]; !health = 1`, "thing.imp.fields.health", "already means something"},
	{`[thing.imp.fields]; !nest = { travel = "positon" }`, "thing.imp.fields.nest.travel", `did you mean "position"`},
	{`[thing.imp.on]; !die = []`, "thing.imp.on.die", `no key "die"`},
	{inList(`{ show = "TROX A", tics = 1 }`), "see[2].show", `no sprite "TROX"; did you mean "TROO"`},
	{inList(`{ show = "TROO Z", tics = 1 }`), "see[2].show", `no frame "Z"`},
	{inList(`{ show = "TROOA", tics = 1 }`), "see[2].show", "four letters, a space"},
	{inList(`{ show = "TROO A" }`), "see[2]", "needs tics"},
	{inList(`{ show = "TROO A", tics = -2 }`), "see[2].tics", "-1 for ever"},
	{inList(`{ do = "chace" }`), "see[2].do", `did you mean "chase"`},
	{inList(`{ do = "shoot", missile = "imp_ball", cuont = 2 }`), "see[2].cuont", `did you mean "count"`},
	{inList(`{ do = "shoot", missile = "imp_bal" }`), "see[2].missile", `did you mean "imp_ball"`},
	{inList(`{ do = "shoot" }`), "see[2]", "shoot needs missile"},
	{inList(`{ do = "melee", damage_type = "fire" }`), "see[2].damage_type", `did you mean "type"`},
	{inList(`{ do = "door", mode = "opn" }`), "see[2].mode", `did you mean "open"`},
	{inList(`{ do = "light", style = "MMA" }`), "see[2].style", "letters a to z"},
	{inList(`{ do = "set", field = "time", to = 1 }`), "see[2].field", "cannot be set"},
	{inList(`{ do = "set", field = "body.fleis", to = 1 }`), "see[2].field", `did you mean "flies"`},
	{inList(`{ do = "set", flag = "a" }`), "see[2]", "set needs to"},
	{inList(`{ wait = 5 }`), "see[2].wait", "give a frame tics"},
	{inList(`{ then = [] }`), "see[2].then", "needs an if"},
	{inList(`"chase"`), "see[2]", "must be a table"},
	{inList(`{ if = "1", goto = "misile" }`), "see[2].goto", `did you mean "missile"`},
	{inList(`{ if = "1", goto = "dmeon.see" }`), "see[2].goto", `did you mean "demon"`},
	{inList(`{ if = "helth < 5", goto = "pain" }`), "see[2].if", `did you mean "health"`},
	{inList(`{ if = "power", goto = "pain" }`), "see[2].if", `no field "power"`},
	{inList(`{ if = "health = 5", goto = "pain" }`), "see[2].if", "write == to compare"},
	{inList(`{ if = "(health > 5", goto = "pain" }`), "see[2].if", ") is missing"},
	{inList(`{ if = "health ≥ 5", goto = "pain" }`), "see[2].if", `"≥" stands where an operator should`},
	{inList(`{ if = "rnadom(1, 2)", goto = "pain" }`), "see[2].if", `did you mean "random"`},
	{inList(`{ if = "random(6)", goto = "pain" }`), "see[2].if", "takes 2 values, not 1"},
	{inList(`{ if = "has('shells')", goto = "pain" }`), "see[2].if", `did you mean "shell"`},
	{inList(`{ if = "thing.nobody", goto = "pain" }`), "see[2].if", `no placed thing "nobody"`},
	{inList(`{ if = "` + strings.Repeat("(", 40) + `", goto = "pain" }`), "see[2].if", "nest only 32 deep"},
	{`[thing.imp.states]; see = [; { show = "TROO A", tics = 1 },; !{ show = "TROO B", tics = 1 },; ]`, "thing.imp.states.see", "must end in goto"},
	{`[thing.imp.states]; see = [; !{ show = "TROO A", tics = 0 },; { goto = "see" },; ]`, "see[1]", "loop and take no time"},
	{`[thing.imp.states]; see = [; !{ if = "health", do = "chase" },; { goto = "see" },; ]`, "see[1]", "loop and take no time"},
	{`[thing.imp.states]; !unused = [{ goto = "unused" }]`, "unused[1].goto", "loop and take no time"},
	{`[[thing.imp.on.hurt]]; wait = 1; [[thing.imp.on.hurt]]; !tics = 1`, "hurt[2].tics", "pause with wait"},
	{`;![weapon.a]; [weapon.a.states]; ready = [{ goto = "fist.ready" }]; select = [{ goto = "ready" }]; deselect = [{ goto = "ready" }]`, "weapon.a", "needs a fire state"},
	{`[weapon.pistol]; !ammo = "bullets"`, "weapon.pistol.ammo", `did you mean "bullet"`},
	{`[weapon.pistol]; !slots = [0]`, "weapon.pistol.slots", "from 1 to 9"},
	{`[weapon.pistol]; !hud = [{ field = "heat" }]`, "weapon.pistol.hud", `no field "heat"`},
	{`;![line_special.a]; by = "use"; steps = []`, "line_special.a", "needs a number"},
	{`;![map.MAP99]; title = "a"`, "map.MAP99", `no map "MAP99"`},
	{`;![map.MAP01.thing.a]; type = "imp"`, "thing.a", "needs at"},
	{`[map.MAP01.thing.a]; type = "imp"; !at = [1, 2, 3]`, "thing.a.at", "list of 2"},
	{`[map.MAP01.trigger.a]; by = "use"; !line = 999; steps = []`, "trigger.a.line", "no line 999"},
	{`[map.MAP01.trigger.a]; by = "enter"; !tag = 5; steps = []`, "trigger.a.tag", "no sector has the tag 5"},
	{`;![map.MAP01.trigger.a]; line = 1; steps = []`, "trigger.a", "needs by or when"},
	{`[map.MAP01.on]; enter = [; { wait = 1 },; !{ do = "door", tag = 77 },; ]`, "enter[2].tag", "no sector has the tag 77"},
	{`[map.MAP01.on]; !enter = [{ do = "travel", link = "away" }]`, "enter[1].link", `no link "away"`},
	{`map.MAP01.landmark.hall.at = [9, 9]; [map.MAP01.link.a]; to = "MAP02"; !landmark = "hall"`, "link.a.landmark", `MAP02 has no landmark "hall"`},
	{`map.MAP02.landmark.hall.at = [9, 9]; [map.MAP01.link.a]; to = "MAP02"; !landmark = "hall"`, "link.a.landmark", `MAP01 has no landmark "hall"`},
}

// inList puts a step in the middle of a list.
func inList(step string) string {
	return `[thing.imp.states]; see = [ # [ { "; { show = "TROO A", tics = 1, do = "message", text = "}, {" },;; !` + step + `,; { goto = "see" },; ]`
}

func TestEachMistakeIsPointedAt(t *testing.T) {
	t.Parallel()
	for _, c := range mistakes {
		lines := strings.Split(c.toml, ";")
		marked := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "!") })
		lines[marked] = strings.Replace(lines[marked], "!", "", 1)
		err := load(fstest.MapFS{"parts/bad.toml": {Data: []byte(strings.Join(lines, "\n"))}})
		want := regexp.MustCompile(fmt.Sprintf(`^\S*parts/bad\.toml:%d: \S*%s.*%s.*$`, marked+1, regexp.QuoteMeta(c.key), regexp.QuoteMeta(c.cause)))
		if err == nil || !want.MatchString(err.Error()) {
			t.Errorf("%s\nwant one line, at %d, with %s and %s; got:\n%v", c.toml, marked+1, c.key, c.cause, err)
		}
	}
}

func TestAllMistakesAreReportedAtOnceInOrder(t *testing.T) {
	t.Parallel()
	err := load(fstest.MapFS{
		"a.toml": {Data: []byte("thing.imp.body.mass = 0\nammo.shell.maks = 1" + strings.Repeat("\n", 9) + "thing.demon.sounds.see = \"x\"")},
		"b.toml": {Data: []byte("[thing")},
	})
	is(t, "places", fmt.Sprint(regexp.MustCompile(`\w\.toml:\d+`).FindAllString(fmt.Sprint(err), -1)), "[a.toml:1 a.toml:2 a.toml:11 b.toml:1]")
}
