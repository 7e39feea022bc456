package mods

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/internal/locate"
)

// A mod may name the game whose art it uses, as [mod] iwad.

// madeFor is the last mod that names a game, or nil.
func madeFor(sources []*opened) *opened {
	for _, s := range slices.Backward(sources) {
		if s.Manifest.IWAD != "" {
			return s
		}
	}
	return nil
}

// findGame only compares the name with those in the usual folders, so that it is never a path.
func (s *opened) findGame() (string, error) {
	for _, folder := range locate.Folders() {
		if path, found := locate.In(folder, s.Manifest.IWAD, s.Manifest.IWAD+".wad"); found {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is made for %q, which was not found; install it, or give -iwad its path", s.Name, s.Manifest.IWAD)
}

// wrongGame says so if a mod is made for another game than the one that is loaded.
func wrongGame(sources []*opened) error {
	mod, loaded := madeFor(sources), filepath.Base(sources[0].Path)
	if mod == nil || strings.EqualFold(loaded, mod.Manifest.IWAD) || strings.EqualFold(loaded, mod.Manifest.IWAD+".wad") {
		return nil
	}
	return fmt.Errorf("%s is made for %q, not %s; leave out -iwad, or give it that game", mod.Name, mod.Manifest.IWAD, loaded)
}
