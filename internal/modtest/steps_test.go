package modtest_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/landmark/landmark/mods/defs"
)

func TestExpressions(t *testing.T) {
	t.Parallel()
	cases := [][2]string{
		{"1 + 2 * 3 - 4", "3"}, {"(1 + 2) * 3", "9"}, {"7 / 2 * 2", "7"}, {"7 % 4", "3"}, {"-2.5 * -4", "10"}, {"1 / 0 + 5 % 0", "0"},
		{"100000 * 1000", "100000000"}, {"1 < 2 && 2 <= 2 && 3 > 2 && 3 >= 3 && 1 != 2", "1"}, {"0 || !1 || 1 == 2", "0"},
		{"min(3, 4) + max(3, 4, 9) + abs(-2)", "14"}, {"random(4, 4)", "4"}, {"random(1, 6) >= 1 && random(1, 6) <= 6", "1"},
		{"switch + type + range", "6"}, {"owner.range + flag.never", "0"}, {"health + player.health", "1100"}, {"time", "4"},
		{"distance", "272"}, {"distance(thing.far)", "700"}, {"sees(player)", "1"}, {"sees(thing.far) + sees(owner)", "0"},
		{"count('imp')", "1"}, {`count(\"barrel\")`, "0"}, {"has('bullet')", "50"}, {"has('pistol') + has('shell') + has('blue_card')", "1"},
		{"thing.far.health", "60"}, {"target == player && other == player && self != player", "1"}, {"owner == 0 && target != 0", "1"},
		{"x + target.y + here.z", "1230"}, {"angle", "90"}, {"body.radius + body.solid + body.flies", "21"}, {"thing.far.monster.speed", "8"},
		{"damage", "5"}, {"ok", "1"},
	}
	toml := `
[map.MAP01.thing]
far = { type = "imp", at = [1100, 830] }
[thing.probe]
inherits = "dummy"
fields = { switch = 1, type = 2, range = 3 }
on.hit = [{ do = "set", field = "target", to = "other" },`
	for i, c := range cases {
		toml += fmt.Sprintf("\n{ do = \"set\", flag = \"case%d\", to = \"%s\" },", i, c[0])
	}
	g := play(t, toml+"]").run("wait 4; place 128 830; spawn probe 400 830 90")
	g.hurt("probe", 5)
	for i, c := range cases {
		is(t, c[0], strconv.Itoa(g.flag(fmt.Sprint("case", i))), c[1])
	}
}

func TestIfThenElseAndAs(t *testing.T) {
	t.Parallel()
	g := play(t, `
[thing.judge]
inherits = "dummy"
fields = { friend = { travel = "ref" } }
on.hurt = [
  { if = "damage > 5", then = [{ do = "set", flag = "heavy", to = 1 }], else = [{ do = "set", flag = "light", to = 1 }] },
  { as = "friend", do = "set", flag = "nobody", to = 1 },
  { as = "friend", wait = 100 },
  { as = "other", do = "set", flag = "theirs", to = "health" },
  { if = "1", as = "other", then = [{ if = "health == 100 && other.health < 1000", do = "hurt", damage = 10 }] },
  { do = "set", field = "friend", to = "thing.pet" },
  { as = "friend", goto = "pain" },
  { do = "set", field = "friend.health", to = 7 },
  { do = "take", ammo = "rocket" },
  { if = "!ok", do = "set", flag = "poor", to = 1 },
]
[map.MAP01.thing]
pet = { type = "demon", at = [1100, 830] }
`).run("spawn judge 400 512")
	g.hurt("judge", 3)
	for flag, want := range map[string]int{"heavy": 0, "light": 1, "nobody": 0, "theirs": 100, "poor": 1} {
		is(t, flag, g.flag(flag), want)
	}
	is(t, "a list run as another", g.seat().Health, 90)
	is(t, "its own state", g.state(g.the("demon")), "demon.pain")
	is(t, "its health", g.health("demon"), 7)
}

func TestPausesAreSaved(t *testing.T) {
	t.Parallel()
	g := play(t, `
[thing.bomb]
inherits = "dummy"
fields = { fuse = 2 }
on.hurt = [
  { do = "set", field = "fuse", to = "fuse * 10" },
  { do = "remove" },
  { wait = "fuse" },
  { do = "set", flag = "stage", to = "other.health + fuse" },
  { until = "flag.go" },
  { do = "set", flag = "stage", to = 2 },
]`).run("spawn bomb 400 512")
	g.hurt("bomb", 1)
	save := filepath.Join(t.TempDir(), "mid.save")
	g.run("wait 10; save " + save + "; wait 50; load " + save)
	is(t, "before the wait ends", g.run("wait 10").flag("stage"), 0)
	is(t, "after", g.run("wait 1").flag("stage"), 120)
	is(t, "until", g.run("save "+save+"; load "+save+"; wait 50").flag("stage"), 120)
	is(t, "at last", g.run("set go 1; wait 1").flag("stage"), 2)
}

func TestSetReachesComponents(t *testing.T) {
	t.Parallel()
	g := play(t, `
[thing.shifter]
inherits = "demon"
on.hurt = [
  { do = "set", field = "body.flies", to = true },
  { do = "set", field = "body.radius", to = 8 },
  { do = "set", field = "monster.speed", to = 0 },
  { do = "set", field = "health.pain_chance", to = 0 },
  { do = "set", field = "body.mass", to = 10000000 },
  { do = "set", field = "body.team", to = "'red'" },
  { do = "set", field = "flag.done", to = "body.team == 'red'" },
]`).run("spawn shifter 800 512")
	g.hurt("shifter", 1)
	x := g.run("wait 20").the("shifter").X
	for range 5 {
		g.hurt("shifter", 10)
	}
	is(t, "state", g.state(g.the("shifter")), "shifter.see")
	shifter := g.run("wait 50").the("shifter")
	is(t, "flies", shifter.Flags&(defs.Flies|defs.Weightless), defs.Flies|defs.Weightless)
	is(t, "radius", shifter.Radius.Int(), 8)
	is(t, "place", shifter.X, x)
	is(t, "team", g.flag("done"), 1)
}
