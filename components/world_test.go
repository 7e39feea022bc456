package components_test

import (
	"slices"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
)

func newWorld() *components.World {
	return components.NewWorld(components.NewRegistry(), new(components.Playthrough), 0, 0, 0)
}

func TestAThingsPointersAreItsOwnComponents(t *testing.T) {
	w := newWorld()
	layout := w.Layout(components.ThingSet().With(components.TheAvatar.ID()))
	for range 300 {
		e := w.Spawn(layout)
		thing := w.Thing(e.Ref())
		thing.Avatar.Seat = 3
		if thing.Position != components.ThePosition.Of(e) || thing.Target != components.TheTarget.Of(e) ||
			thing.Monster != nil || w.PlayerOf(thing) != &w.Players[3] {
			t.Fatalf("thing %d points elsewhere", e.Ref())
		}
	}
	if door := w.Spawn(w.Layout(ecs.SetOf(components.TheDoor.ID()))); w.AsThing(door) != nil || w.Thing(0) != nil {
		t.Error("a door, or nothing, was taken for a thing")
	}
}

func TestAWalkMeetsNewThingsAndSkipsRemovedOnes(t *testing.T) {
	w := newWorld()
	layout := w.Layout(components.ThingSet())
	w.Spawn(layout)
	second := w.Spawn(layout)
	var met []ecs.Ref
	for thing := range w.Things() {
		if met = append(met, thing.Ref()); len(met) == 1 {
			w.Remove(second)
			w.Spawn(layout)
		}
	}
	if want := []ecs.Ref{1, 3}; !slices.Equal(met, want) {
		t.Errorf("met %v, want %v", met, want)
	}
}
