package modtest_test

import "testing"

const rifle = `
[rules]
start_weapons = ["fist", "rifle"]

[ammo.round]
start = 5

[weapon.rifle]
inherits = "pistol"
ammo = "round"
per_shot = 0
alt_ammo = "bullet"
alt_per_shot = 20
fields = { loaded = 3 }
hud = [{ field = "loaded", label = "Loaded" }]

[weapon.rifle.states]
fire = [
  { if = "loaded == 0", then = [{ show = "PISG A", tics = 9 }, { goto = "ready" }] },
  { do = "set", field = "loaded", to = "loaded - 1" },
  { show = "PISG B", tics = 9, do = "hitscan", damage = 10 },
  { goto = "ready" },
]
altfire = [{ show = "PISG C", tics = 9, do = "hitscan", damage = 100 }, { goto = "ready" }]
reload = [
  { show = "PISG A", tics = 2 },
  { if = "loaded < 3 && has('round')", then = [{ do = "take", ammo = "round" }, { do = "set", field = "loaded", to = "loaded + 1" }, { goto = "reload" }] },
  { goto = "ready" },
]
`

func TestAMagazineEmptiesAndReloads(t *testing.T) {
	t.Parallel()
	g := play(t, rifle).run("spawn dummy 400 512; wait 20; hold fire 90; wait 10")
	is(t, "three shots", g.health("dummy"), 970)
	g.run("hold reload 1; wait 20")
	is(t, "loaded", g.number(g.Player(), "loaded"), 3)
	is(t, "left", g.ammo("round"), 2)
	g.run("hold fire 90; wait 10; hold reload 1; wait 20")
	is(t, "the last rounds", g.number(g.Player(), "loaded"), 2)
	is(t, "none left", g.ammo("round"), 0)
}

func TestASecondFireSpendsItsOwnAmmunition(t *testing.T) {
	t.Parallel()
	g := play(t, rifle).run("spawn dummy 400 512; wait 20; hold altfire 90")
	is(t, "two shots", g.health("dummy"), 800)
	is(t, "bullets", g.ammo("bullet"), 10)
	is(t, "rounds", g.ammo("round"), 5)
	g = play(t, `weapon.pistol.states.altfire = [{ show = "PISG BBB", tics = 1, do = "hitscan", uses = 20 }, { goto = "ready" }]`)
	is(t, "a burst stops when dry", g.run("spawn dummy 400 512; wait 20; hold altfire 1; wait 9").health("dummy"), 980)
	is(t, "and by default spends the first fire's", g.ammo("bullet"), 10)
}

func TestEachPlayerHasTheirOwnWeaponFields(t *testing.T) {
	t.Parallel()
	g := play(t, rifle, "-players", "2").run("wait 20; player 2; hold fire 1; wait 20")
	is(t, "the second's", g.number(g.Player(), "loaded"), 2)
	is(t, "the first's", g.number(g.run("player 1").Player(), "loaded"), 3)
}

func TestANewWeaponIsPickedUpChosenAndRunsDry(t *testing.T) {
	t.Parallel()
	g := play(t, `
ammo.nail = { clip = 1 }
weapon.nailer = { inherits = "chaingun", ammo = "nail", slot = 9 }
thing.nailer = { inherits = "chaingun", pickup.weapon = "nailer" }
`).run("spawn nailer 160 512; hold forward 10; wait 50")
	is(t, "picked up", g.weapon(), "nailer")
	is(t, "put away", g.run("hold 2 1; wait 50").weapon(), "pistol")
	is(t, "chosen", g.run("hold 9 1; wait 50").weapon(), "nailer")
	is(t, "dry", g.run("hold fire 12; wait 50").weapon(), "pistol")
	is(t, "bullets", g.ammo("bullet"), 50)
}
