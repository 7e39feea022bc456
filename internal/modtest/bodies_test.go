package modtest_test

import (
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
)

func TestTeamsFightEachOtherAndSpareTheirOwn(t *testing.T) {
	t.Parallel()
	g := play(t, `
thing.red = { inherits = "imp", body.team = "red" }
thing.blue = { inherits = "imp", body.team = "blue", health.points = 10 }
`).run("notarget; spawn red 500 512; spawn red 560 512; spawn blue 900 512 180")
	reds := g.Things("red")
	g.Level().Damage(reds[0], reds[1], 50)
	is(t, "a team mate's blow", g.health("red"), 60)
	g.until("blue falls", 900, func() bool { return g.health("blue") <= 0 })
}

func TestAFriendFollowsAndFights(t *testing.T) {
	t.Parallel()
	g := play(t, `thing.dog = { inherits = "demon", body.friendly = true }`).run("spawn dog 900 900; wait 350")
	between(t, "at heel", fixed.Distance(g.the("dog").X-g.Player().X, g.the("dog").Y-g.Player().Y).Int(), 0, 176)
	is(t, "unbitten", g.run("hold fire 20").seat().Health, 100)
	g.run("god; spawn zombieman 600 512 180")
	g.until("it kills the zombie", 700, func() bool { return g.health("zombieman") <= 0 })
}

const crate = `
[thing.crate]
body = { radius = 24, height = 24, pushable = true }
states.spawn = [{ show = "BAR1 A", tics = -1 }]
`

func TestACrateIsPushedInAStraightLineUpToAWall(t *testing.T) {
	t.Parallel()
	g := play(t, crate).run("spawn crate 200 520; hold forward 70")
	between(t, "pushed", g.the("crate").X.Int(), 260, 700)
	between(t, "against the wall", g.run("hold forward 500").the("crate").X.Int(), 990, 1000)
	is(t, "straight", g.the("crate").Y.Int(), 520)
}

func TestThingsPassOverAndUnder(t *testing.T) {
	t.Parallel()
	const things = `
thing.step = { body = { radius = 32, height = 20, solid = true, stacks = STACKS }, states.spawn = [{ show = "BAR1 A", tics = -1 }] }
thing.cloud = { inherits = "step", body.weightless = true }
map.MAP01.on.enter = [{ do = "spawn", type = "cloud", at = [200, 512, 80] }, { do = "spawn", type = "step", at = [400, 512] }]
`
	g := play(t, strings.Replace(things, "STACKS", "false", 1)).run("hold forward 50")
	between(t, "Doom's things are infinitely tall", g.Player().X.Int(), 128, 152)
	g = play(t, strings.Replace(things, "STACKS", "true", 1))
	for g.Player().X.Int() < 370 && g.Level().World.Level.Time < 100 {
		g.run("hold forward 1")
	}
	is(t, "under the cloud, and onto the step", g.run("wait 1").Player().Z.Int(), 20)
	g.Level().Remove(g.the("step"))
	is(t, "down once it is gone", g.run("wait 9").Player().Z.Int(), 0)
}

func TestAWindowBreaks(t *testing.T) {
	t.Parallel()
	const window = `
[map.MAP01.trigger.window]
line = 2
by = "shoot"
once = true
steps = [{ do = "wall" }]
`
	for _, weapon := range []string{"2", "6"} {
		g := play(t, window).run("give all; hold " + weapon + " 1; place 900 192 0; hold forward 50")
		between(t, "whole", g.Player().X.Int(), 1000, 1008)
		g.run("hold fire 1; wait 20; hold forward 30")
		between(t, "broken", g.Player().X.Int(), 1050, 1280)
		is(t, "its glass", g.Level().World.Sides[g.Level().Map.Lines[windowLine].Sides[1]].Middle, 0)
	}
}
