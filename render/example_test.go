package render_test

import (
	"fmt"
	"image"
	"log"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/render"
	"github.com/landmark/landmark/systems"
)

// Draw a room halfway through a tic, with the status bar's background below it.
func Example() {
	book := systems.NewRulebook()
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", Actions: book.Actions(), Registry: book.Registry()})
	if err != nil {
		log.Fatal(err)
	}
	plan := sketch.New("MAP01")
	plan.Room(0, 0, 512, 256)
	plan.Thing(1, 64, 128) // the player, facing east
	level := book.NewLevel(content.Tables, plan.MustMap(), 1, new(components.Playthrough))
	level.World.Players[0] = components.Player{InGame: true, Life: components.Reborn}
	if err := level.Populate(systems.Start{}); err != nil {
		log.Fatal(err)
	}

	renderer, scene := render.New(content.Art, content.Tables), render.NewScene(level.World, level.Map, level.Def)
	for range 2 {
		scene.Note()
		level.Tick(&components.Commands{{Forward: 50}})
	}

	screen := render.NewFrame(1280, 960)
	canvas := renderer.Canvas(screen, render.NoFlash).Grid(0, 0, 1280/320.0, 960/200.0)
	above := canvas.Pixels(image.Rect(0, 0, 320, 168))
	renderer.Draw(screen.Part(above), scene, render.View{Lag: 0.5, ScreenHeight: screen.Height})
	canvas.Picture(content.Art.Picture("STBAR"), 0, 168, render.Style{})

	walls := 0
	for _, seen := range scene.Seen {
		if seen {
			walls++
		}
	}
	fmt.Println(walls, "walls in a view of", above.Size(), "on a picture of", screen.Image().Bounds().Size())
	// Output: 3 walls in a view of (1280,806) on a picture of (1280,960)
}
