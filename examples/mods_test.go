package examples_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

type game struct {
	*landmark.Game
	*testing.T
}

func play(t *testing.T, mod string) game {
	t.Parallel()
	g, err := landmark.New().Start(landmark.Setup{Flags: []string{"-iwad", "freedoom2.wad", "-mod", mod, "-warp", "1"}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if output := strings.Join(g.Output(), "\n"); strings.Contains(output, "warning") {
			t.Error(output)
		}
	})
	return game{g, t}
}

// do runs console commands, which semicolons part.
func (g game) do(script string) {
	g.Helper()
	if err := g.Game.Run(strings.ReplaceAll(script, ";", "\n")); err != nil {
		g.Fatal(err)
	}
}

// until repeats commands until something is so.
func (g game) until(what, script string, done func() bool) {
	g.Helper()
	for tries := 0; !done(); tries++ {
		if tries == 1000 {
			g.Fatal("never: ", what)
		}
		g.do(script)
	}
}

func (g game) want(what string, got, want int) {
	g.Helper()
	if got != want {
		g.Errorf("%s: got %d, want %d", what, got, want)
	}
}

func (g game) alive(kind string) int {
	return len(slices.DeleteFunc(g.Things(kind), func(t *components.Thing) bool { return t.Health.Points <= 0 }))
}

func (g game) leaves(script string) {
	g.Helper()
	g.until("the exit", script+"; hold use 1", func() bool { return g.Levels().Stage() == levels.InIntermission })
}

func TestTheBossHasTwoPhases(t *testing.T) {
	g := play(t, "boss")
	strike := func(amount int32) int {
		boss := g.Things("warden")[0]
		g.Level().Damage(boss, nil, amount)
		return int(boss.Health.Points)
	}
	g.do("god")
	g.until("a single ball", "wait 1", func() bool { return g.alive("baron_ball") == 1 })
	g.want("before the change", strike(599), 601)
	g.do("wait 100")
	g.want("minions and seekers in the first phase", g.alive("minion")+g.alive("warden_seeker"), 0)
	g.want("at the change", strike(1), 600)
	g.want("while it roars", strike(500), 600)
	g.do("wait 40")
	g.want("minions", g.alive("minion"), 4)
	g.until("a volley", "wait 1", func() bool { return g.alive("warden_seeker") == 3 })
	for _, minion := range g.Things("minion") {
		g.Level().Kill(minion)
	}
	g.until("more minions", "wait 1", func() bool { return g.alive("minion") == 4 })
	strike(600)
	g.do("wait 2")
	g.want("minions that outlive it", g.alive("minion"), 0)
	g.do("place 1200 512 0")
	g.leaves("hold forward 10")
}

func TestTheNailGunFiresAndReloads(t *testing.T) {
	g := play(t, "weapon")
	seat, tables := func() *components.Player { return g.Level().World.PlayerOf(g.Player()) }, g.Level().Tables
	loaded := func() int {
		return int(seat().Fields.Named(defs.NameID(slices.Index(tables.Names, "loaded"))).Number >> fixed.Bits)
	}
	nails := func() int { return int(seat().Ammo[len(tables.Ammo)-1]) }
	g.do("notarget; hold forward 15; wait 50")
	if sprite := tables.Sprites[tables.States[seat().Gun.State].Sprite]; sprite != "NGUN" {
		t.Fatalf("the player holds %s", sprite)
	}
	g.want("nails with the gun", nails(), 50)
	g.do("hold altfire 1")
	g.want("a fan", g.alive("nail"), 5)
	g.do("wait 20; hold fire 12; wait 4")
	g.want("loaded", loaded(), 12)
	g.do("hold reload 1; wait 31")
	g.want("reloaded", loaded(), 20)
	g.want("nails left", nails(), 42)
	g.do("god; place 260 192; hold forward 1; place 800 256 0")
	g.want("with a box", nails(), 67)
	g.until("a kill", "hold fire 4", func() bool { return seat().Tally.Kills > 0 })
	g.want("bullets", int(seat().Ammo[1]), 50)
}

func TestTheCratePuzzleIsSolved(t *testing.T) {
	g := play(t, "crates")
	door := func() int { return g.Level().World.Sectors[4].Ceiling.Int() }
	crateX := func() int { return g.Things("crate")[0].X.Int() }
	g.do("hold forward 120")
	g.want("stopped by the glass", g.Player().X.Int()/8, 496/8-1)
	g.want("the door, for a player's weight", door(), 0)
	g.do("hold fire 1; wait 8")
	g.want("shards", g.alive("shard"), 16)
	g.do("hold forward 20; wait 30")
	if g.Player().X.Int() < 544 {
		t.Fatal("the broken window still blocks")
	}
	g.do("place 800 256 180")
	g.until("the crate reaches the plate", "hold forward 1", func() bool { return crateX() < 310 })
	g.do("wait 50")
	g.want("the door, for the crate's", door(), 124)
	g.do("place 256 40 270; hold use 1; wait 50")
	g.want("the crate, put back", crateX(), 704)
	g.want("the door, without it", door(), 0)
	g.do("place 800 256 180")
	g.until("the crate reaches the plate again", "hold forward 1", func() bool { return crateX() < 310 })
	g.do("wait 50; place 256 400 90")
	g.leaves("hold forward 10")
}
