package bots_test

import (
	"io/fs"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/station"
	"github.com/landmark/landmark/internal/station/route"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
)

func (g *game) apart(a, b int) int {
	return fixed.Distance(g.body(a).X-g.body(b).X, g.body(a).Y-g.body(b).Y).Int()
}

// hall is a long one with a door in the middle, and starts for three at its west end.
func hall(name string) *sketch.Sketch {
	s := sketch.New(name)
	s.Room(0, 0, 1024, 256)
	s.Door(1024, 64, 1040, 192)
	s.Room(1040, 0, 3072, 256)
	for seat := range 3 {
		s.Thing(seat+1, 64, 48+80*seat)
	}
	return s
}

func TestFollowersKeepUpAndFightButLeaveTheExitToThePlayer(t *testing.T) {
	s := hall("MAP01")
	s.Thing(imp, 2900, 128).Degrees = 180
	s.Line(0, 0, 0, 256).Special = 11
	g := start(t, content(t, "", s), "MAP01", components.Options{Mode: components.Coop}, 1, 2)
	if g.run(5 * defs.TicRate); g.apart(0, 1) > 200 || g.apart(0, 2) > 200 || g.Game().Stage() != levels.InMap {
		t.Fatal("the bots went off on their own")
	}
	g.Game().Level().Place(g.body(0), fixed.Whole(2300), fixed.Whole(128))
	g.player(0).God = true
	done := g.until(30, func() bool {
		return g.apart(0, 1) < 250 && g.apart(0, 2) < 250 && g.player(1).Tally.Kills+g.player(2).Tally.Kills == 1
	})
	if !done {
		t.Errorf("the bots are %d and %d away, and %d monsters are dead", g.apart(0, 1), g.apart(0, 2), g.Game().Level().World.Level.Found.Kills)
	}
}

func TestAFollowerSparesThePlayerWhoStandsInItsLineOfFire(t *testing.T) {
	s := sketch.New("MAP01")
	s.Room(0, 0, 1024, 48)
	s.Thing(1, 200, 24)
	s.Thing(2, 64, 24)
	s.Thing(imp, 900, 24).Flags |= bsp.Ambush
	g := start(t, content(t, "", s), "MAP01", components.Options{Mode: components.Coop}, 1, 1)
	if g.run(5 * defs.TicRate); g.player(0).Health != 100 {
		t.Errorf("the player has %d health", g.player(0).Health)
	}
}

func TestFollowersGoOnFollowingAcrossASeamlessLink(t *testing.T) {
	first, second := hall("MAP01"), hall("MAP02")
	first.Line(512, 256, 512, 0)
	const mod = `
[map.MAP01]
unit = "halls"
landmark.hall.at = [512, 128]
link.on = { line = 0, by = "walk", to = "MAP02", landmark = "hall" }
[map.MAP02]
unit = "halls"
landmark.hall.at = [1200, 128]`
	g := start(t, content(t, mod, first, second), "MAP01", components.Options{Mode: components.Coop}, 1, 2)
	g.AddSource(loop.SourceFunc(func(_ *levels.Game, commands *components.Commands) { commands[0].Forward = 25 }))
	g.run(10 * defs.TicRate)
	if name := g.Game().Level().Def.Name; name != "MAP02" || g.body(0).X.Int() < 3000 || max(g.apart(0, 1), g.apart(0, 2)) > 250 {
		t.Errorf("on %s, the player is at x %d, and the bots are %d and %d away", name, g.body(0).X.Int(), g.apart(0, 1), g.apart(0, 2))
	}
}

func TestABotOnItsOwnFinishesAMap(t *testing.T) {
	g := start(t, mods.Options{IWAD: "freedoom2.wad"}, "MAP05", components.Options{Mode: components.Coop, NoMonsters: true}, 0, 1)
	if !g.until(600, func() bool { return g.Game().Level().Def.Name == "MAP06" }) {
		t.Error("it has not found the exit")
	}
	t.Logf("after %d s", g.Tic()/defs.TicRate)
}

func TestABotJoinsASaveThatWasMadeWithoutIt(t *testing.T) {
	g := start(t, content(t, "", hall("MAP01")), "MAP01", components.Options{Mode: components.Coop}, 2, 0)
	g.crew.Seats[2] = true
	if g.run(2); !g.player(2).InGame || g.body(2) == nil {
		t.Error("the seat is still empty")
	}
}

func TestFollowersBackOutOfACorridorToLetThePlayerBy(t *testing.T) {
	s := sketch.New("MAP01")
	s.Room(0, 0, 640, 56)
	s.Room(640, -256, 1152, 312)
	for seat := range 4 {
		s.Thing(seat+1, 64+48*seat, 28)
	}
	g := start(t, content(t, "", s), "MAP01", components.Options{Mode: components.Coop}, 1, 3)
	g.AddSource(loop.SourceFunc(func(_ *levels.Game, commands *components.Commands) { commands[0].Forward = 25 }))
	if !g.until(8, func() bool { return g.body(0).X.Int() > 1100 }) {
		t.Errorf("the player got only as far as x %d", g.body(0).X.Int())
	}
}

func TestEightPlayersStartClearOfOneAnotherOnEveryMap(t *testing.T) {
	g := start(t, mods.Options{IWAD: "freedoom2.wad"}, "MAP01", components.Options{}, 8, 0)
	for _, name := range g.Content().MapNames() {
		setup := levels.Setup{Map: name, Options: components.Options{Mode: components.Coop, NoMonsters: true}, InGame: [8]bool{true, true, true, true, true, true, true, true}}
		check(t, g.NewGame(setup))
		for seat := 4; seat < 8; seat++ {
			for other := range seat {
				if a, b := g.body(seat), g.body(other); max((a.X-b.X).Abs(), (a.Y-b.Y).Abs()) < a.Radius+b.Radius {
					t.Errorf("%s: seats %d and %d are stuck in each other", name, other, seat)
				}
			}
		}
	}
}

func TestFollowersKeepUpThroughTheCampaign(t *testing.T) {
	campaign := mods.Options{Mods: []string{station.Name}, BuiltIn: map[string]fs.FS{station.Name: station.Mod()}}
	g, guide := start(t, campaign, "DOCK", components.Options{Mode: components.Coop, NoMonsters: true}, 1, 2), new(route.Player)
	g.AddSource(guide)
	visited, near := map[string]bool{}, 0
	g.until(600, func() bool {
		if visited[g.Game().Level().Def.Name] = true; g.apart(0, 1) < 500 && g.apart(0, 2) < 500 {
			near++
		}
		return guide.Done() || guide.Stuck() || g.Game().Stage() != levels.InMap
	})
	t.Logf("%v: near for %d of %d tics, on %v", guide, near, g.Tic(), visited)
	if len(visited) < 3 || near < g.Tic()*2/3 {
		t.Error("the bots fell behind, or held the player up")
	}
}
