package modtest_test

import (
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/mods/defs"
)

const frostImp = `
[mod]
name = "frost"
version = "1.0.0"
requires = []     # names of mods that load first
start = "MAP01"   # optional: lists the mod as a campaign under New Game

[thing.frost_imp]
inherits = "imp"
editor_number = 15001          # optional: lets a map editor place it
replaces = "imp"               # optional: spawns wherever an imp would
health = { points = 120, pain_chance = 100 }
body = { radius = 24, flies = true }
fields = { rage = 0, nest = { travel = "position" }, mate = { travel = "ref" } }

[thing.frost_imp.states]
missile = [
  { show = "TROO EF", tics = 8, do = "face_target" },
  { if = "rage >= 3", goto = "frenzy" },
  { show = "TROO G", tics = 6, do = "shoot", missile = "imp_ball" },
  { goto = "see" },
]
frenzy = [
  { show = "TROO G", tics = 4, bright = true, do = "shoot", missile = "imp_ball", count = 5, spread = 40 },
  { goto = "see" },
]

[thing.frost_imp.on]
spawn = [{ do = "set", field = "nest", to = "here" }]
hit = [{ if = "rage >= 3", do = "set", field = "damage", to = "damage / 2" }]
hurt = [{ do = "set", field = "rage", to = "rage + 1" }]
death = [{ do = "set", flag = "imps_slain", to = "flag.imps_slain + 1" }]
`

func TestTheFrostImp(t *testing.T) {
	t.Parallel()
	m := yard("MAP01")
	m.Thing(3001, 900, 512).Degrees = 180
	m.Thing(15001, 1100, 830)
	g := start(t, landmark.Setup{Maps: []*sketch.Sketch{m}, TOML: frostImp}).run("god")
	is(t, "imps", g.count("imp"), 0)
	is(t, "frost imps", g.count("frost_imp"), 2)
	imp := g.the("frost_imp")
	is(t, "radius", imp.Radius.Int(), 24)
	is(t, "inherited height", imp.Height.Int(), 56)
	is(t, "flying", imp.Flags&(defs.Flies|defs.Weightless), defs.Flies|defs.Weightless)
	is(t, "nest", g.field(imp, "nest").Position, imp.Point)
	is(t, "campaign", g.Level().Tables.Episodes[0].Name, "frost")

	g.until("it shoots", 500, func() bool { return g.count("imp_ball") > 0 })
	is(t, "a calm volley", g.count("imp_ball"), 1)
	for _, left := range []int{110, 100, 90, 85} {
		g.hurt("frost_imp", 10)
		is(t, "health", g.health("frost_imp"), left)
	}
	is(t, "rage", g.number(g.the("frost_imp"), "rage"), 4)
	g.until("a frenzy", 500, func() bool { return g.state(g.the("frost_imp")) == "frost_imp.frenzy" })
	balls := g.Things("imp_ball")
	balls = balls[len(balls)-5:]
	between(t, "the fan's degrees", (balls[4].Angle - balls[0].Angle).Degrees().Int(), 39, 40)

	g.hurt("frost_imp", 200)
	is(t, "slain", g.flag("imps_slain"), 1)
	is(t, "rage of the dead", g.number(g.the("frost_imp"), "rage"), 4)
}

func TestNamingAThingChangesItAndItsHeirs(t *testing.T) {
	t.Parallel()
	g := play(t, `
thing.demon.health.points = 10
thing.demon.states.spawn = [{ show = "SARG A", tics = 1, do = "set", flag = "ticks", to = "flag.ticks + 1" }, { goto = "spawn" }]
thing.player.health.points = 150
`).run("spawn demon 512 512; spawn spectre 512 640; wait 5")
	is(t, "a demon", g.health("demon"), 10)
	is(t, "its heir", g.health("spectre"), 10)
	is(t, "what was left unsaid", g.the("demon").Radius.Int(), 30)
	is(t, "frames", g.flag("ticks"), 10)
	is(t, "the player", g.seat().Health, 150)
}

func TestFalseTakesAway(t *testing.T) {
	t.Parallel()
	g := play(t, `
thing.statue = { inherits = "imp", monster = false }
thing.ghost = { inherits = "imp", health = false }
thing.clawer = { inherits = "imp", states.missile = false }
thing.walker = { inherits = "cacodemon", body.flies = false }
thing.fake = { inherits = "soulsphere", pickup = false }
thing.zombieman.states.pain = false
`).run("spawn statue 300 512 180; spawn fake 140 512; hold forward 3; wait 100")
	is(t, "the statue's place", g.the("statue").X.Int(), 300)
	is(t, "health beside a fake sphere", g.seat().Health, 100)
	g.run("god; spawn ghost 900 100; spawn walker 1100 830; spawn zombieman 1200 200; spawn clawer 900 900 225")
	g.hurt("ghost", 500)
	is(t, "the ghost's state", g.state(g.the("ghost")), "ghost.spawn")
	is(t, "the walker's weight", g.the("walker").Flags&(defs.Flies|defs.Weightless), 0)
	for range 10 {
		g.hurt("zombieman", 1)
	}
	is(t, "a zombie without pain", g.health("zombieman"), 10)
	g.Level().Remove(g.the("ghost"))
	g.until("the clawer closes in", 900, func() bool {
		is(t, "fireballs", g.count("imp_ball"), 0)
		return g.state(g.the("clawer")) == "clawer.missile"
	})
}

func TestAMonsterFromScratch(t *testing.T) {
	t.Parallel()
	g := play(t, `
[thing.biter]
health = { points = 30 }
body = { height = 56 }
monster = { drops = "clip" }
[thing.biter.states]
spawn = [{ show = "SARG AB", tics = 10, do = "look" }, { goto = "spawn" }]
see = [{ show = "SARG ABCD", tics = 2, do = "chase" }, { goto = "see" }]
melee = [{ show = "SARG G", tics = 100, do = "melee", damage = 7 }, { goto = "see" }]
death = [{ goto = "imp.death" }]
`).run("spawn biter 300 700 180; wait 130")
	is(t, "a bite", g.seat().Health, 93)
	g.hurt("biter", 30)
	is(t, "another thing's state", g.state(g.the("biter")), "imp.death")
	is(t, "kills", g.seat().Tally.Kills, 1)
	is(t, "drops", g.count("clip"), 1)
}

func TestStates(t *testing.T) {
	t.Parallel()
	g := play(t, `
action.count = { do = "set", flag = "n", to = "flag.n + 1" }
thing.frames.states.spawn = [{ show = "TROO ABC", tics = 2, do = "count" }, { do = "remove" }]
thing.instant.states.spawn = [{ show = "TROO A", tics = 0, do = "count" }, { show = "TROO B", tics = -1 }]
thing.once.states.spawn = [{ do = "count" }, { do = "remove" }]
thing.gone.states.spawn = [{ do = "remove" }]
thing.timed = { fields.delay = 3, states.spawn = [{ show = "TNT1 A", tics = "delay * 2" }, { do = "remove" }] }
thing.fork.states.spawn = [{ if = "flag.n", then = [{ show = "TROO C", tics = -1 }], else = [{ show = "TROO D", tics = -1 }] }]
`)
	frame := func() byte { return 'A' + g.Level().Tables.States[g.Things("fork")[g.count("fork")-1].State].Frame }
	g.run("spawn fork 512 512")
	is(t, "else", frame(), 'D')
	is(t, "a first frame's action", g.run("spawn instant 512 512; wait 2").flag("n"), 0)
	is(t, "each later frame's", g.run("spawn frames 512 512; wait 6").flag("n"), 2)
	is(t, "at the end", g.count("frames"), 0)
	is(t, "a step that is no frame", g.run("spawn once 512 512; spawn gone 512 512").flag("n"), 3)
	is(t, "left", g.count("once")+g.count("gone"), 0)
	is(t, "in time", g.run("spawn timed 512 512; wait 5").count("timed"), 1)
	is(t, "out of time", g.run("wait 1; spawn fork 512 512").count("timed"), 0)
	is(t, "then", frame(), 'C')
}

func TestPickupEvents(t *testing.T) {
	t.Parallel()
	g := play(t, `
thing.medikit.on.pickup = [{ do = "set", flag = "kits", to = "flag.kits + 1" }]
thing.shells.on.pickup = [{ if = "!flag.allowed", do = "refuse" }, { do = "message", text = "Taken" }]
thing.clip.on.pickup = [{ if = "1", then = [{ do = "refuse" }, { do = "message", text = "Not yours" }] }, { do = "message", text = "Taken" }]
thing.coin = { states.spawn = [{ show = "BON1 A", tics = -1 }], on.pickup = [{ as = "other", do = "hurt", damage = 30 }] }
`).run("spawn medikit 200 512; spawn shells 200 512; spawn clip 200 512; hold forward 30")
	is(t, "a medikit of no use", g.flag("kits"), 0)
	is(t, "refused", g.count("shells")+g.count("clip"), 2)
	is(t, "steps after a refusal", g.said("Taken"), 0)
	between(t, "steps beside it", g.said("Not yours"), 1, 30)
	g.run("set allowed 1; place 128 512; spawn coin 160 512; hold forward 30")
	is(t, "kits", g.flag("kits"), 1)
	is(t, "health", g.seat().Health, 95)
	is(t, "shells", g.ammo("shell"), 4)
	is(t, "taken", g.said("Taken")+g.count("coin"), 1)
}

func TestTouchAndUse(t *testing.T) {
	t.Parallel()
	g := play(t, `
[thing.lever]
inherits = "barrel"
on.use = [{ if = "flag.stuck", do = "refuse" }, { do = "set", flag = "pulled", to = "other.health" }, { goto = "lit" }]
states.lit = [{ show = "BAR1 B", tics = -1 }]
[thing.mine]
states.spawn = [{ show = "BON1 A", tics = -1 }]
on.touch = [{ as = "other", do = "hurt", damage = 25 }, { do = "remove" }]
[map.MAP01.trigger.wall]
line = 0
by = "use"
steps = [{ do = "set", flag = "wall", to = 1 }]
`).run("place 56 512 180; spawn lever 20 512; wait 1; hold use 1; wait 1")
	is(t, "pulled", g.flag("pulled"), 100)
	is(t, "state", g.state(g.the("lever")), "lever.lit")
	is(t, "the wall behind", g.flag("wall"), 0)
	g.run("set pulled 0; set stuck 1; hold use 1")
	is(t, "refused", g.flag("pulled"), 0)
	is(t, "the use passes on", g.flag("wall"), 1)
	g.run("place 128 512 0; spawn mine 200 512; hold forward 30")
	is(t, "a mine goes off once", g.seat().Health, 75)
}

func TestThePlayersOwnEventsAndFields(t *testing.T) {
	t.Parallel()
	g := play(t, `
[thing.marine]
inherits = "player"
replaces = "player"
fields = { stamina = 5 }
hud = [{ field = "stamina", label = "Stamina" }]
on.spawn = [{ do = "give", weapon = "shotgun" }, { do = "set", field = "stamina", to = "stamina + 1" }]
`).run("hold forward 40")
	is(t, "weapon", g.weapon(), "shotgun")
	is(t, "stamina", g.number(g.Player(), "stamina"), 6)
	is(t, "running", g.state(g.Player()), "marine.see")
	is(t, "gauge", g.Level().Tables.Weapons[g.seat().Weapon].HUD[0].Label, "Stamina")
}

func TestEveryTableInherits(t *testing.T) {
	t.Parallel()
	m := yard("MAP01")
	m.Line(0, 448, 0, 576).Special, m.Line(0, 448, 0, 576).Tag = 300, doorTag
	g := start(t, landmark.Setup{Maps: []*sketch.Sketch{m}, TOML: `
ammo.dart = { inherits = "bullet", start = 7 }
item.green_card.inherits = "blue_card"
lock.green = { keys = ["green_card"], door_message = "Find the green card", switch_message = "Find the green card" }
sound.clack = { inherits = "shotgun_cock", priority = 1 }
line_special.opener = { number = 299, by = "use", steps = [{ do = "sound", sound = "clack" }, { do = "door", mode = "open" }] }
line_special.locked = { inherits = "opener", number = 300, lock = "green" }
thing.green_card = { inherits = "blue_card", pickup.item = "green_card" }
thing.darts = { inherits = "clip", pickup = { ammo = "dart", count = 500 } }
`}).run("place 40 512 180; wait 1; hold use 1; wait 1")
	is(t, "darts", g.ammo("dart"), 7)
	is(t, "locked", g.said("Find the green card"), 1)
	g.run("spawn green_card 30 512; spawn darts 30 512; hold forward 5; hold use 1; wait 70")
	is(t, "an inherited limit", g.ammo("dart"), 200)
	is(t, "the door", g.sector(doorSector).Ceiling.Int(), 124)
	clack, _ := g.Level().SoundNamed("clack")
	cock, _ := g.Level().SoundNamed("shotgun_cock")
	is(t, "lump", g.Level().Tables.Sounds[clack].Lump, g.Level().Tables.Sounds[cock].Lump)
}
