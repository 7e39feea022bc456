package defs_test

import (
	"fmt"
	"log"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

// An ID is a place in one of the tables. This follows an imp's states from its death until one lasts for ever.
func Example() {
	book := systems.NewRulebook()
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", Actions: book.Actions(), Registry: book.Registry()})
	if err != nil {
		log.Fatal(err)
	}
	tables := content.Tables
	imp := tables.Kinds[tables.EditorNumbers[3001]]
	var tics int32
	for state := tables.States[imp.States.Death]; state.Tics >= 0; state = tables.States[state.Next] {
		tics += state.Tics
	}
	fmt.Printf("An %s has %d health, and takes %d tics to fall.\n", imp.Name, imp.Health.Points, tics)
	// Output: An imp has 60 health, and takes 28 tics to fall.
}
