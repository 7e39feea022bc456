package main

import (
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
)

func TestABarrelHurtsThoseWhoStandNearIt(t *testing.T) {
	room := sketch.New("MAP01")
	room.Room(0, 0, 512, 512)
	room.Pillar(280, 200, 296, 312)
	room.Thing(1, 64, 256)     // the player
	room.Thing(2035, 256, 256) // a barrel
	game, err := newEngine().Start(landmark.Setup{Maps: []*sketch.Sketch{room}})
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		story, script string
		health        int32
	}{
		{"far away", "wait 70", 100},
		{"behind the pillar", "place 320 256\nwait 70", 100},
		{"beside it for three pulses", "place 200 256\nwait 105", 85},
		{"rewound to after the first", "seek 150", 95},
	} {
		if err := game.Run(step.script); err != nil {
			t.Fatal(err)
		}
		if health := game.Player().Health.Points; health != step.health {
			t.Errorf("%s, the player has %d health, want %d", step.story, health, step.health)
		}
	}
}
