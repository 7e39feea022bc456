// Package station is the campaign that is built into the program. It is a mod like any other: the folder
// mod could be given to -mod as it stands. Package plans draws its maps, and package route plays it.
package station

import (
	"embed"
	"io/fs"
)

// Name is what -mod knows the campaign by.
const Name = "station"

//go:embed mod
var files embed.FS

// Mod is the campaign's files.
func Mod() fs.FS {
	mod, _ := fs.Sub(files, "mod") // It fails only for a malformed path.
	return mod
}
