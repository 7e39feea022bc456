// Package base is the base game, written as a mod would be.
package base

import (
	"embed"
	"io/fs"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/tree"
)

//go:embed *.toml editions/*.toml
var files embed.FS

// Tree is the base game of an edition, with its files merged.
func Tree(edition defs.Edition) (*tree.Node, error) {
	names, _ := fs.Glob(files, "*.toml")
	for _, name := range [...][]string{
		defs.Shareware: {"doom"}, defs.Registered: {"doom"}, defs.Ultimate: {"doom", "ultimate"},
		defs.Doom2: {"doom2"}, defs.TNT: {"doom2", "tnt"}, defs.Plutonia: {"doom2", "plutonia"},
	}[edition] {
		names = append(names, "editions/"+name+".toml")
	}
	var merged *tree.Node
	for _, name := range names {
		data, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		root, err := tree.Parse(&tree.File{Name: "base/" + name, Data: data})
		if err != nil {
			return nil, err
		}
		merged = tree.Merge(merged, root)
	}
	return merged, nil
}
