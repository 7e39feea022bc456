package saves_test

import (
	"fmt"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves"
)

// A component needs nothing but its tags to be saved, rewound and carried to another map.
func Example() {
	type Nest struct {
		At   fixed.Point `save:"at,position"`
		Eggs int32       `save:"eggs"`
	}
	registry, last := new(ecs.Registry), ecs.Ref(0)
	nests, _ := ecs.Register[Nest](registry, "nest")
	here, there := ecs.NewWorld(registry, &last, nil), ecs.NewWorld(registry, &last, nil)
	ref := here.Spawn(here.Layout(ecs.SetOf(nests.ID()))).Ref()
	*nests.Of(here.Get(ref)) = Nest{At: fixed.Point{X: fixed.Whole(64)}, Eggs: 3}

	codec := saves.NewCodec(nil)
	data, _ := codec.EncodeWorld(here)
	nests.Of(here.Get(ref)).Eggs = 0
	if _, err := codec.DecodeWorld(data, here, last); err != nil {
		fmt.Println(err)
	}

	nest := nests.Of(saves.Frame{Turn: fixed.Deg90}.Carry(here.Get(ref), there))
	here.Release(here.Get(ref))
	fmt.Println(nest.Eggs, "eggs at", nest.At.X.Int(), nest.At.Y.Int())
	// Output: 3 eggs at 0 64
}
