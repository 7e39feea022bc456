package components_test

import (
	"fmt"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
)

// Things are walked with their common components at hand, and any other entity by a handle.
func Example() {
	w := components.NewWorld(components.NewRegistry(), new(components.Playthrough), 1, 4, 4)
	w.AsThing(w.Spawn(w.Layout(components.ThingSet()))).Health.Points = 60
	components.TheDoor.Of(w.Spawn(w.Layout(ecs.SetOf(components.TheDoor.ID())))).Wait = 150

	for thing := range w.Things() {
		fmt.Println("thing", thing.Ref(), "has health", thing.Health.Points)
	}
	for e, door := range components.Each(w, components.TheDoor) {
		fmt.Println("door", e.Ref(), "waits", door.Wait)
	}
	// Output:
	// thing 1 has health 60
	// door 2 waits 150
}
