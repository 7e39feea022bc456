package art_test

import (
	"fmt"
	"log"

	"github.com/landmark/landmark/mods"
)

func Example() {
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad"})
	if err != nil {
		log.Fatal(err)
	}
	number, _ := content.Art.TextureNumber("STARTAN3")
	wall := content.Art.Texture(number)
	fmt.Println(wall.Width, "by", wall.Height, "and opaque in rows", wall.Runs(0))
	// Output: 128 by 128 and opaque in rows [{0 128}]
}
