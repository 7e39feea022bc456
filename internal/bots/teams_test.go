package bots_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/ctf"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

func TestBotsCaptureFlags(t *testing.T) {
	maps, minutes := []int{1, 3, 4, 6}, 5 // MAP03 has starts on ledges, where no flag may stand.
	if *full {
		maps, minutes = nil, 10
		for number := range 32 {
			maps = append(maps, number+1)
		}
	}
	for _, number := range maps {
		name := fmt.Sprintf("MAP%02d", number)
		t.Run(name, func(t *testing.T) {
			g := start(t, mods.Options{IWAD: "freedm.wad", InMemory: []fs.FS{ctf.Mod()}}, name, components.Options{}, 0, 4)
			score := func(team int) int32 { return g.Game().Level().World.TeamScore(&g.Content().Tables.Rules, team) }
			if !g.until(minutes*60, func() bool { return score(0) > 0 && score(1) > 0 }) {
				t.Error("a team has not scored")
			}
			t.Logf("%d to %d after %d s", score(0), score(1), g.Tic()/defs.TicRate)
		})
	}
}

func arena() *sketch.Sketch {
	s := sketch.New("MAP01")
	s.Room(0, 0, 1024, 1024)
	s.Thing(1, 512, 512)
	for i := range 8 {
		s.Thing(11, 128+256*(i%4), 128+768*(i/4))
		s.Thing(2001, 128+256*(i%4), 256+512*(i/4))
	}
	return s
}

func TestEightPlayersWearEightColoursAndTheFragLimitEndsTheMap(t *testing.T) {
	g := start(t, content(t, "", arena()), "MAP01", components.Options{Mode: components.Deathmatch, FragLimit: 3}, 0, 8)
	colours := map[uint8]bool{}
	for seat := range 8 {
		colours[g.body(seat).Colour] = true
	}
	var best int32
	over := g.until(120, func() bool {
		for seat := range 8 {
			best = max(best, g.Game().Level().World.Frags(seat))
		}
		return g.Game().Stage() == levels.InIntermission
	})
	if !over || best != 3 || len(colours) != 8 {
		t.Errorf("over: %v, with a best score of %d and %d colours", over, best, len(colours))
	}
	if !g.until(30, func() bool { return g.Game().Stage() == levels.InMap }) {
		t.Error("bots on their own did not go on to the next map")
	}
}

func TestTheTimeLimitEndsTheMap(t *testing.T) {
	g := start(t, content(t, "", arena()), "MAP01", components.Options{Mode: components.Deathmatch, TimeLimit: 100}, 2, 0)
	if g.until(10, func() bool { return g.Game().Stage() == levels.InIntermission }); g.Tic() != 101 {
		t.Errorf("the tally came up at tic %d", g.Tic())
	}
}

func TestATeamSharesAColourAndAScore(t *testing.T) {
	g := start(t, content(t, "", arena()), "MAP01", components.Options{Mode: components.Deathmatch, Teams: 2, FragLimit: 8}, 0, 6)
	for seat := range 6 {
		if colour := g.body(seat).Colour; colour != g.Content().Tables.Rules.Team(seat%2).Colour || colour == g.body(1-seat%2).Colour {
			t.Errorf("seat %d wears colour %d", seat, colour)
		}
	}
	if !g.until(120, func() bool { return g.Game().Stage() == levels.InIntermission }) {
		t.Fatal("the map did not end")
	}
	if red, blue := g.kills(0)+g.kills(2)+g.kills(4), g.kills(1)+g.kills(3)+g.kills(5); max(red, blue) != 8 {
		t.Errorf("the map ended at %d to %d", red, blue)
	}
}

func TestFriendlyFireIsARuleAndCostsAFrag(t *testing.T) {
	for rules, want := range map[string]int32{"": 0, "rules.friendly_fire = true": -1} {
		g := start(t, content(t, rules, arena()), "MAP01", components.Options{Mode: components.Deathmatch, Teams: 2}, 3, 0)
		level := g.Game().Level()
		level.Damage(g.body(2), g.body(0), 200)
		if score := level.World.TeamScore(&level.Tables.Rules, 0); score != want || g.player(2).Health != 100+100*want {
			t.Errorf("with %q the team scores %d, and the victim has %d health", rules, score, g.player(2).Health)
		}
	}
}

func TestTeamsThatCannotBePlayedAreRefused(t *testing.T) {
	for teams, want := range map[string]string{
		`[{ name = "alone" }]`: "from 2 to 8 teams", `[{ colour = 8 }, {}]`: "team 1: a colour", `[{ base = "nothing_much" }, {}]`: "nothing_much",
	} {
		err := loop.New(systems.NewRulebook(), content(t, "rules.teams = "+teams, arena())).Prepare()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", teams, err)
		}
	}
}
