package levels_test

import (
	"fmt"
	"io/fs"
	"log"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

// A player runs east over a line into a map where the same hall runs north, and a barrel comes too.
func Example() {
	west, north := sketch.New("MAP01"), sketch.New("MAP02")
	west.Room(-256, -64, 256, 64)
	west.Line(0, 64, 0, -64).Tag = 5
	west.Thing(1, -128, 0)
	west.Thing(2035, 200, 40)
	north.Room(-64, -256, 64, 256)
	maps, err := sketch.WAD(west, north)
	if err != nil {
		log.Fatal(err)
	}
	mod := fstest.MapFS{"maps.wad": {Data: maps}, "mod.toml": {Data: []byte(`
		mod = { name = "hall", version = "1.0.0" }
		[map.MAP01]
		landmark.hall = { at = [0, 0], angle = 0 }
		link.onward = { tag = 5, by = "walk", to = "MAP02", landmark = "hall", kind = "seamless" }
		[map.MAP02]
		landmark.hall = { at = [0, 0], angle = 90 }`)}}

	book := systems.NewRulebook()
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", InMemory: []fs.FS{mod}, Actions: book.Actions(), Registry: book.Registry()})
	if err != nil {
		log.Fatal(err)
	}
	game, err := levels.New(content, book, levels.Setup{Map: "MAP01"})
	if err != nil {
		log.Fatal(err)
	}
	for range 25 {
		if err := game.Tick(&components.Commands{{Forward: 50}}); err != nil {
			log.Fatal(err)
		}
	}
	world := game.Level().World
	fmt.Println(game.Level().Def.Name, world.Thing(world.Players[0].Thing).Angle.Degrees().Int(), game.Notes())
	// Output: MAP02 90 [Transferring barrel]
}
