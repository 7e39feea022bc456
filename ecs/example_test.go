package ecs_test

import (
	"fmt"

	"github.com/landmark/landmark/ecs"
)

// A removed entity can be read for as long as something refers to it.
func Example() {
	type Hunter struct {
		Prey ecs.Ref `save:"prey,ref"`
	}
	registry := new(ecs.Registry)
	hunters, _ := ecs.Register[Hunter](registry, "hunter")
	w := ecs.NewWorld(registry, new(ecs.Ref), nil)
	layout := w.Layout(ecs.SetOf(hunters.ID()))

	cat, mouse := hunters.Of(w.Spawn(layout)), w.Spawn(layout)
	cat.Prey = mouse.Ref()
	w.Remove(mouse)
	w.Sweep()
	fmt.Println(len(w.Queue()), w.Get(cat.Prey).Removed())

	cat.Prey = 0
	w.Sweep()
	fmt.Println(len(w.Queue()))
	// Output:
	// 2 true
	// 1
}
