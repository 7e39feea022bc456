package mods

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/landmark/landmark/mods/internal/locate"
	"github.com/landmark/landmark/mods/internal/source"
	"github.com/landmark/landmark/mods/internal/survey"
)

// IWAD is a game that was found on this machine.
type IWAD struct{ Title, Path string }

// FindIWADs lists the games in $DOOMWADDIR, $DOOMWADPATH and the usual folders.
// The first is the one that is played when nothing is asked for.
func FindIWADs() []IWAD {
	var found []IWAD
	for _, game := range locate.Games() {
		found = append(found, IWAD{game.Title, game.Path})
	}
	return found
}

// Mod is a built-in or installed mod.
type Mod struct {
	// Name is what [Options.Mods] takes.
	Name, Version string
	// Title is its name for players, or empty.
	Title string
	// Path is empty if the mod is built in.
	Path string
	// Start is the first map of its campaign, or empty if it is not one.
	Start string
}

// FindMods lists the built-in mods, and then those in the ModFolder. One that
// has mistakes is listed too: they are reported when it is loaded.
func (o Options) FindMods() []Mod {
	var found []Mod
	for _, name := range slices.Sorted(maps.Keys(o.BuiltIn)) {
		s, _ := source.OpenFSManifest(name, o.BuiltIn[name])
		found = append(found, Mod{Name: name, Version: s.Manifest.Version, Title: s.Manifest.Title, Start: s.Manifest.Start})
	}
	for _, path := range locate.Mods(o.modFolder()) {
		if s, _ := source.OpenManifest(path); s != nil {
			found = append(found, Mod{Name: s.Name, Version: s.Manifest.Version, Title: s.Manifest.Title, Path: path, Start: s.Manifest.Start})
		}
	}
	return found
}

func (o Options) modFolder() string { return cmp.Or(o.ModFolder, locate.ModFolder()) }

// openMod opens what the user asked for: a path if there is one, and otherwise a name.
func (o Options) openMod(name string) (*source.Source, error) {
	if _, err := os.Lstat(name); err == nil || filepath.Base(name) != name {
		return source.Open(name)
	}
	return o.openNamedMod(name)
}

// openNamedMod only compares name with others, so that what a mod requires is never a path.
func (o Options) openNamedMod(name string) (*source.Source, error) {
	if files, ok := o.BuiltIn[name]; ok {
		return source.OpenFS(name, files)
	}
	if path, found := locate.In(o.modFolder(), name, name+".zip", name+".pk3"); found {
		return source.Open(path)
	}
	var names []string
	for _, mod := range o.FindMods() {
		if mod.Name == name {
			return source.Open(mod.Path)
		}
		names = append(names, mod.Name)
	}
	hint := ""
	if len(names) > 0 {
		hint = " (there are " + survey.List(names) + ")"
	}
	return nil, fmt.Errorf("no mod %q is built in or installed%s; give -mod its folder, or put it in %s", name, hint, o.modFolder())
}
