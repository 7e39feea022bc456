package bots_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
)

var full = flag.Bool("full", false, "play ten minutes on each of FreeDM's first ten maps, and capture flags on all of them")

// watchdog measures the longest that any living player has stayed within a small circle.
type watchdog struct {
	spots   [components.MaxPlayers]fixed.Point
	still   [components.MaxPlayers]int
	longest int
	where   string
}

func (w *watchdog) look(game *levels.Game) {
	world := game.Level().World
	for seat := range world.Players {
		p := &world.Players[seat]
		if !p.InGame {
			continue
		}
		at := world.Thing(p.Thing).Point
		if w.still[seat]++; p.Life != components.Alive || fixed.Distance(at.X-w.spots[seat].X, at.Y-w.spots[seat].Y) > 96*fixed.One {
			w.spots[seat], w.still[seat] = at, 0
		}
		if w.still[seat] > w.longest {
			w.longest, w.where = w.still[seat], fmt.Sprintf("seat %d at %d, %d by tic %d", seat, at.X.Int(), at.Y.Int(), world.Playthrough.Tic)
		}
	}
}

func TestFourBotsScoreOnFreeDMAndNoneStandsStuck(t *testing.T) {
	numbers, minutes := []int{2, 5, 8}, 2
	if *full {
		numbers, minutes = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 10
	}
	for _, number := range numbers {
		name := fmt.Sprintf("MAP%02d", number)
		t.Run(name, func(t *testing.T) {
			g := start(t, mods.Options{IWAD: "freedm.wad"}, name, components.Options{Mode: components.AltDeath}, 0, 4)
			var dog watchdog
			for range minutes * 60 * defs.TicRate {
				g.run(1)
				dog.look(g.Game())
			}
			var kills [4]int32
			for seat := range kills {
				if kills[seat] = g.kills(seat); kills[seat] == 0 {
					t.Errorf("seat %d has not scored", seat)
				}
			}
			t.Logf("kills %v; longest in one place %d tics, %s", kills, dog.longest, dog.where)
			if dog.longest > 15*defs.TicRate || len(g.Game().Results()) > 0 {
				t.Errorf("a bot was stuck, or ended the map")
			}
		})
	}
}
