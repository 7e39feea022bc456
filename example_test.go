package landmark_test

import (
	"fmt"
	"log"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/systems"
)

// Regrowth heals a thing in every tic.
type Regrowth struct {
	Points int32 `save:"points"`
}

// A component that TOML sets, the system that gives it meaning, and a test of the two in one room.
// A program would call engine.Main in place of engine.Start.
func Example() {
	engine := landmark.New()
	landmark.AddComponent[Regrowth](engine, "regrowth")
	landmark.AddThingSystem(engine, systems.ThingSystem[Regrowth]{
		Name: "regrow", After: "animate",
		Run: func(_ *systems.Level, thing *components.Thing, r *Regrowth) { thing.Health.Points += r.Points },
	})

	room := sketch.New("MAP01")
	room.Room(0, 0, 512, 512)
	room.Thing(1, 64, 64)
	game, err := engine.Start(landmark.Setup{Maps: []*sketch.Sketch{room}, TOML: `thing.imp.regrowth = { points = 2 }`})
	if err != nil {
		log.Fatal(err)
	}
	for _, script := range []string{"spawn imp 400 400", "wait 10", "seek 4"} {
		if err := game.Run(script); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %d\n", script, game.Things("imp")[0].Health.Points)
	}
	// Output:
	// spawn imp 400 400: 60
	// wait 10: 80
	// seek 4: 68
}

func ExampleEngine_AddCommand() {
	engine := landmark.New()
	engine.AddCommand(landmark.Command{
		Name: "greet", Usage: "NAME", Help: "Says hello, and counts the greetings",
		Run: func(r *landmark.Request) error {
			r.Level.SetFlag("greetings", r.Level.Flag("greetings")+1)
			r.Printf("Hello, %s, for time number %d", r.Args[0], r.Level.Flag("greetings"))
			return nil
		},
	})
	game, err := engine.Start(landmark.Setup{Flags: []string{"-iwad", "freedoom2.wad"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Run("greet marine\ngreet"))
	fmt.Println(game.Output())
	// Output:
	// script:2: usage: greet NAME
	// [Hello, marine, for time number 1]
}
