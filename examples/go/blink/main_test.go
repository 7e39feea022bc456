package main

import (
	"slices"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
)

// shootAnImp stands the player at x, facing east down a hall, and has them hurt the imp at its far end.
func shootAnImp(t *testing.T, x int) *landmark.Game {
	hall := sketch.New("MAP01")
	hall.Room(0, 0, 1024, 256)
	hall.Thing(1, x, 128)
	hall.Thing(3001, 900, 128)
	game, err := newEngine().Start(landmark.Setup{Maps: []*sketch.Sketch{hall}})
	if err != nil {
		t.Fatal(err)
	}
	game.Level().Damage(game.Things("imp")[0], game.Player(), 8)
	if err := game.Run("blinks"); err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAHurtImpAppearsBehindItsAttacker(t *testing.T) {
	game := shootAnImp(t, 500)
	if x := game.Things("imp")[0].X.Int(); x != 500-(48+52) {
		t.Errorf("the imp is at %d", x)
	}
	if fog := game.Things("teleport_fog"); len(fog) != 1 || fog[0].X.Int() != 900 {
		t.Error("there is no flash where it stood")
	}
	if !slices.Contains(game.Output(), "Blinks so far: 1") {
		t.Errorf("the console said %q", game.Output())
	}
}

func TestABackToTheWallIsSafe(t *testing.T) {
	game := shootAnImp(t, 32)
	if x := game.Things("imp")[0].X.Int(); x != 900 || game.Level().Flag("blinks") != 0 {
		t.Errorf("the imp is at %d, and the console said %q", x, game.Output())
	}
}
