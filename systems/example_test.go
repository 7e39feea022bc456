package systems_test

import (
	"fmt"
	"log"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

// A system that bleeds the player once a second, on Freedoom's first map. The root package does this wiring for a program.
func Example() {
	book := systems.NewRulebook()
	err := book.AddSystem(systems.System{Name: "bleed", After: "turns", Run: func(level *systems.Level) {
		if level.World.Level.Time%35 == 0 {
			level.Damage(level.World.Thing(level.World.Players[0].Thing), nil, 4)
		}
	}})
	if err != nil {
		log.Fatal(err)
	}
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", Actions: book.Actions(), Registry: book.Registry()})
	if err != nil {
		log.Fatal(err)
	}
	game, err := levels.New(content, book, levels.Setup{Map: "MAP01", Options: components.Options{Skill: components.Medium, NoMonsters: true}})
	if err != nil {
		log.Fatal(err)
	}
	for range 3 * 35 {
		game.Level().Tick(new(components.Commands))
	}
	fmt.Println(game.Level().World.Players[0].Health)
	// Output: 88
}
