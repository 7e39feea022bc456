// Package base is the base game, written as a mod would be.
package base

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/tree"
)

//go:generate go test -run TestPackedFilesAreCurrent -update

//go:embed *.toml editions/*.toml packed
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
		root, err := read(name)
		if err != nil {
			return nil, err
		}
		merged = tree.Merge(merged, root)
	}
	return merged, nil
}

// read takes a file's packed form, since parsing would be a third of the time to start. A stale one is passed over.
func read(name string) (*tree.Node, error) {
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	packed, _ := files.ReadFile(packedName(name))
	if root := tree.Unpack(file, packed); root != nil {
		return root, nil
	}
	return tree.Parse(file)
}

func open(name string) (*tree.File, error) {
	data, err := files.ReadFile(name)
	return &tree.File{Name: "base/" + name, Data: data}, err
}

func packedName(name string) string {
	return "packed/" + strings.TrimSuffix(path.Base(name), ".toml") + ".bin"
}
