package mods_test

import (
	"fmt"
	"io/fs"
	"log"
	"testing/fstest"

	"github.com/landmark/landmark/mods"
)

func ExampleOptions_FindMods() {
	frost := fstest.MapFS{"mod.toml": {Data: []byte(`mod = { name = "frost", version = "1.0.0", start = "MAP01" }`)}}
	options := mods.Options{BuiltIn: map[string]fs.FS{"frost": frost}}
	mod := options.FindMods()[0]
	fmt.Println(mod.Name, mod.Version, "starts on", mod.Start)
	// Output: frost 1.0.0 starts on MAP01
}

func ExampleLoad() {
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad"})
	if err != nil {
		log.Fatal(err)
	}
	first, err := content.Map("map01")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(first.Name, "is one of", len(content.MapNames()))
	// Output: MAP01 is one of 32
}
