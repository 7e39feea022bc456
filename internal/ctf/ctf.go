// Package ctf is the built-in mod for capture the flag. It is all TOML and pictures: see the folder mod.
package ctf

import (
	"embed"
	"io/fs"
)

// Name is what -mod asks for it by.
const Name = "ctf"

//go:embed mod
var files embed.FS

// Mod is the mod's folder.
func Mod() fs.FS {
	mod, _ := fs.Sub(files, "mod") // The folder is embedded, so it is there.
	return mod
}
