package modtest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

// cast has a thing at 400, 512, facing west toward the player, run steps with the player as its target and as other.
func cast(t *testing.T, steps, more string) game {
	t.Helper()
	g := play(t, more+"\n[thing.caster]\ninherits = \"dummy\"\non.hurt = ["+steps+"]").run("spawn caster 400 512 180")
	g.hurt("caster", 1)
	return g
}

func TestAnEventsDamageOutlastsAWait(t *testing.T) {
	t.Parallel()
	g := cast(t, `{ wait = 3 }, { do = "set", flag = "took", to = "damage" }`, "")
	is(t, "the damage", g.run("wait 5").flag("took"), 1)
}

func TestAttacks(t *testing.T) {
	t.Parallel()
	for steps, want := range map[string][2]int{
		`{ do = "hitscan", damage = 7, count = 3 }`:                                 {79, 79},
		`{ do = "hitscan", damage = 7, range = 100 }`:                               {100, 100},
		`{ do = "melee", damage = 9 }`:                                              {100, 100},
		`{ do = "melee", damage = "3 * 3", range = 300 }`:                           {91, 91},
		`{ do = "blast", damage = 40, radius = 512 }`:                               {80, 80},
		`{ do = "shoot", missile = "imp_ball" }`:                                    {76, 97},
		`{ do = "shoot", missile = "imp_ball", angle = 45 }`:                        {100, 100},
		`{ do = "spawn", type = "imp_ball", up = 32 }`:                              {76, 97},
		`{ as = "target", do = "kill" }`:                                            {0, 0},
		`{ as = "other", do = "hurt", damage = 50 }, { as = "other", do = "heal" }`: {60, 60},
		`{ as = "other", do = "heal", amount = 80, limit = 150 }`:                   {150, 150},
	} {
		between(t, steps, int(cast(t, steps, "").run("wait 40").seat().Health), want[0], want[1])
	}
}

func TestSpawning(t *testing.T) {
	t.Parallel()
	g := cast(t, `{ do = "spawn", type = "imp", count = 3 }, { do = "spawn", type = "barrel", at = [512, 300] },
		{ do = "spawn", type = "clip", ahead = 100, up = 20 }, { do = "spawn", type = "demon", ahead = 1 },
		{ do = "set", flag = "room", to = "ok" }, { do = "spawn", type = "demon", at = "owner" }`, "")
	is(t, "imps that found room", g.count("imp"), 3)
	is(t, "the map's kills", g.Level().World.Level.Total.Kills, 3)
	is(t, "their owner", g.the("imp").Target.Owner, g.the("caster").Ref())
	is(t, "the barrel", g.the("barrel").Point, fixed.Point{X: 512 * fixed.One, Y: 300 * fixed.One})
	between(t, "the clip", g.the("clip").X.Int()+g.the("clip").Z.Int(), 319, 321)
	is(t, "demons with no room or no place", g.count("demon")+g.flag("room"), 0)
}

func TestPushAndTeleport(t *testing.T) {
	t.Parallel()
	g := cast(t, `{ as = "other", do = "push", from = "other", speed = 6, up = 8 }`, "").run("wait 5")
	between(t, "pushed west", g.Player().X.Int(), 90, 105)
	between(t, "and up", g.Player().Z.Int(), 25, 35)
	g = cast(t, `{ as = "other", do = "teleport", to = [320, 128], angle = 90 }, { do = "teleport", tag = 3 }`,
		`map.MAP01.thing.marker = { type = "teleport_marker", at = [320, 830] }`)
	is(t, "on the ledge", g.Player().Point, fixed.Point{X: 320 * fixed.One, Y: 128 * fixed.One, Z: 64 * fixed.One})
	is(t, "at the marker", g.the("caster").Y.Int(), 830)
	is(t, "flashes", g.count("teleport_fog"), 4)
}

func TestGivingAndTaking(t *testing.T) {
	t.Parallel()
	g := cast(t, `{ do = "give", ammo = "shell", count = 9 }, { do = "take", ammo = "shell", count = 2 }, { do = "take", ammo = "bullet", count = 51 },
		{ do = "give", item = "gem", count = 9 }, { do = "take", item = "gem" }, { do = "set", flag = "gems", to = "has('gem')" },
		{ do = "give", armor = 30 }, { do = "give", power = "invisibility", lasts = 100 }, { do = "take", weapon = "pistol" }`,
		`item.gem.max = 5`).run("wait 40")
	is(t, "shells", g.ammo("shell"), 7)
	is(t, "bullets", g.ammo("bullet"), 50)
	is(t, "gems", g.flag("gems"), 4)
	is(t, "armor", g.seat().Armor, 30)
	is(t, "a blur", g.Player().Flags.Any(defs.Shadow), true)
	is(t, "in hand", g.weapon(), "fist")
}

func TestSoundsAndMessages(t *testing.T) {
	t.Parallel()
	g := cast(t, `{ wait = 1 }, { do = "sound", sound = "tink" }, { do = "sound", sound = "DSBAREXP" }, { do = "message", text = "Déjà vu" }`, "")
	is(t, "sounds", fmt.Sprint(g.heard(3)), "[tink explosion]")
	is(t, "the message", g.said("Déjà vu"), 1)
}

func TestMovingSectors(t *testing.T) {
	t.Parallel()
	type at struct{ tic, sector, floor, ceiling int }
	for steps, want := range map[string]at{
		`{ do = "door", tag = 4, mode = "open" }`:                                      {300, doorSector, 0, 124},
		`{ do = "door", tag = 4, speed = 8, stay = 10 }`:                               {50, doorSector, 0, 0},
		`{ do = "door", sector = 2, speed = 1 }`:                                       {10, doorSector, 0, 10},
		`{ do = "lift", tag = 9 }`:                                                     {50, ledge, 0, 128},
		`{ do = "lift", tag = 9, stay = 5 }`:                                           {50, ledge, 64, 128},
		`{ do = "floor", tag = 9, to = "lowest_floor", by = 8 }`:                       {70, ledge, 8, 128},
		`{ do = "floor", sectors = [1, 3], height = 40, speed = 4 }`:                   {20, ledge, 40, 128},
		`{ do = "floor", tag = 3, by = -16 }`:                                          {20, padSector, -16, 128},
		`{ do = "ceiling", tag = 3, height = 100 }`:                                    {50, padSector, 0, 100},
		`{ do = "crusher", tag = 3 }, { wait = 30 }, { do = "stop_crusher", tag = 3 }`: {90, padSector, 0, 97},
		`{ do = "door" }`: {20, yardSector, 0, 128},
	} {
		sector := cast(t, steps, "").run(fmt.Sprint("wait ", want.tic)).sector(want.sector)
		is(t, steps, at{want.tic, want.sector, sector.Floor.Int(), sector.Ceiling.Int()}, want)
	}
}

func TestLightStyles(t *testing.T) {
	t.Parallel()
	g := cast(t, `{ do = "light", tag = 3, level = 96, style = "amy" }, { wait = 20 }, { do = "light", tag = 3, level = 40 }`, "")
	var seen []int16
	for range 30 {
		seen = append(seen, g.sector(padSector).Light)
		g.run("wait 1")
	}
	is(t, "levels", fmt.Sprint(slices.Compact(seen)), "[0 96 192 0 96 192 0 40]")
}

func TestExit(t *testing.T) {
	t.Parallel()
	is(t, "stage", cast(t, `{ wait = 2 }, { do = "exit" }`, "").run("wait 5").Levels().Stage(), levels.InIntermission)
}

func TestHomingMissiles(t *testing.T) {
	t.Parallel()
	const seeker = `
[thing.seeker]
inherits = "imp_ball"
states.spawn = [{ show = "BAL1 AB", tics = 1, do = "seek", turn = 8 }, { goto = "spawn" }]
on.touch = [{ do = "set", flag = "struck", to = "other.health" }]
`
	g := cast(t, `{ do = "shoot", missile = "seeker", angle = 45 }`, seeker).run("wait 60")
	between(t, "a monster's curves to its target", int(g.seat().Health), 76, 97)
	is(t, "its touch", g.flag("struck"), int(g.seat().Health))
	g = play(t, seeker+`[weapon.pistol.states]
fire = [{ show = "PISG B", tics = 9, do = "shoot", missile = "seeker" }, { goto = "ready" }]`)
	g.run("notarget; spawn demon 500 760; wait 20; hold fire 1; wait 70")
	between(t, "a player's finds prey", g.health("demon"), 126, 147)
}

func TestDamageTypes(t *testing.T) {
	t.Parallel()
	for resists, want := range map[string]int{"fire = 1": 1000, "fire = 0.75": 990, "fire = -1": 920, "ice = 1": 960} {
		g := cast(t, `{ as = "thing.victim", do = "hurt", damage = 40, type = "fire" }`,
			`thing.proof = { inherits = "dummy", health.resists = { `+resists+` } }
			map.MAP01.thing.victim = { type = "proof", at = [800, 800] }`)
		is(t, resists, g.health("proof"), want)
	}
	g := cast(t, `{ do = "shoot", missile = "rocket" }`, `thing.rocket.missile.damage_type = "fire"
		thing.player.health.resists.fire = 1`).run("wait 40")
	is(t, "a missile and its blast", g.seat().Health, 100)
}
