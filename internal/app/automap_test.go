package app

import (
	"image"
	"slices"
	"testing"

	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/saves"
)

func TestTheAutomapsMemoryIsSaved(t *testing.T) {
	r := newRig(t)
	explored := func() byte {
		var header saves.Header
		r.Display.Annotate(&header)
		return header.Explored["MAP01"][0]
	}
	const allFourWalls = 0b1111
	r.play(inTheHall, func() {
		if r.pass(0.1); explored() == allFourWalls {
			t.Fatal("the wall behind has been seen")
		}
		r.hold(platform.Left, 2)
		r.tap("f6")
	})
	r.play("-geom 320x200 ~/slots/quick.save", func() {
		if explored() != allFourWalls {
			t.Errorf("after loading, the walls that have been seen are %04b", explored())
		}
	})
}

func TestTheArrowsWalkWhileTheAutomapFollowsAndOtherwisePan(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.tap(platform.Tab)
		r.hold(platform.Up, 0.5)
		r.pass(3)
		r.tap("f")
		plan := image.Rect(0, 30, 320, 140)
		walked, before := r.body(0).X, r.pixels(plan)
		if r.hold(platform.Up, 0.2); walked.Int() == 40 || r.body(0).X != walked || slices.Equal(before, r.pixels(plan)) {
			t.Errorf("the player walked to %v, and then to %v while panning", walked, r.body(0).X)
		}
	})
}
