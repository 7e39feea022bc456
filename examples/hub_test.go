package examples_test

import (
	"testing"

	"github.com/landmark/landmark"
)

func TestTheHubExampleLeadsOutAndBackAndRemembers(t *testing.T) {
	game, err := landmark.New().Start(landmark.Setup{Flags: []string{"-mod", "./hub"}})
	if err != nil {
		t.Fatal(err)
	}
	useAt := func(place, leadsTo string) {
		t.Helper()
		if err := game.Run("place " + place + "\nwait 2\nhold use 1\nwait 2"); err != nil {
			t.Fatal(err)
		}
		if name := game.Level().Def.Name; name != leadsTo {
			t.Fatalf("using what is at %s leads to %s, want %s", place, name, leadsTo)
		}
	}
	const blueTorch, greenTorch, redTorch = "-112 -224 0", "-112 -96 0", "-112 -32 0"
	if err := game.Run("god\nnotarget"); err != nil {
		t.Fatal(err)
	}
	useAt(blueTorch, "MAP02")
	victim := game.Things("imp")[0]
	id := victim.Ref()
	game.Level().Kill(victim)
	useAt("96 -320 180", "MAP01") // the map's own exit switch
	useAt(greenTorch, "MAP03")
	useAt("272 1184 0", "MAP01")
	gifts := len(game.Things("megasphere"))
	useAt(redTorch, "MAP04")
	useAt("660 572 0", "MAP01")
	if now := len(game.Things("megasphere")); now != gifts+1 {
		t.Errorf("after all three maps the hub has %d megaspheres, and before it had %d", now, gifts)
	}
	useAt(blueTorch, "MAP02")
	if corpse := game.Level().World.Thing(id); corpse == nil || corpse.Health.Points > 0 {
		t.Error("the imp that was killed does not lie there still")
	}
	useAt("664 -520 0", "MAP01")
}
