package mods

import (
	"sync"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/wad"
)

// Content is everything that was loaded. It is safe for concurrent use, and
// nothing that it gives may be written to.
type Content struct {
	// Tables holds the things, weapons, specials and so on, and says which edition the IWAD is.
	Tables *defs.Tables
	Art    *art.Library

	sources  []*opened
	lumps    *wad.Directory
	maps     map[string]*mapSlot
	warnings warnings

	hashing sync.Once
	hashed  []Source
}

// Lump returns the last lump of a name, such as DEMO1, in any case. Sprites,
// flats and the parts of maps are not among them.
func (c *Content) Lump(name string) (data []byte, found bool) {
	if lump := c.lumps.Find(name); lump != nil {
		return lump.Data, true
	}
	return nil, false
}

// Warnings returns each thing that was wrong but did not stop the loading, once.
// The list only grows: reading a map or decoding art may add to its end.
func (c *Content) Warnings() []string { return c.warnings.all() }

// WatchPaths returns the files and folders in which a change calls for loading
// again. The IWAD is left out, and each folder within a mod is listed.
func (c *Content) WatchPaths() []string {
	var paths []string
	for _, s := range c.sources[1:] {
		if len(s.Folders) > 0 {
			paths = append(paths, s.Folders...)
		} else if s.Path != "" {
			paths = append(paths, s.Path)
		}
	}
	return paths
}
