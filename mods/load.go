package mods

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/survey"
	"github.com/landmark/landmark/mods/internal/wad"
)

// Options says what to load. The order is IWAD, Files, Mods, InMemory, Patches,
// except that a mod comes after those that it requires.
type Options struct {
	// IWAD is a path, or a name to look for in the usual folders. If it is empty, a
	// whole game among Files serves, or else an installed one that suits their maps.
	IWAD string
	// Files are WADs, zips, DeHackEd patches and mods' folders.
	Files []string
	// Mods are folders, zips, or the names of built-in or installed mods.
	Mods []string
	// InMemory are mods that are not on disk, such as a test's.
	InMemory []fs.FS
	// Patches are DeHackEd patches.
	Patches []string

	// BuiltIn holds, by name, mods that Mods and other mods may ask for.
	BuiltIn map[string]fs.FS
	// ModFolder is where mods are installed. By default it is landmark/mods in the user's data folder.
	ModFolder string

	// Actions are what steps can do.
	Actions []defs.Action
	// Registry has the components that things can be given.
	Registry *ecs.Registry
	// Warn, unless nil, is told each of [Content.Warnings] as it arises. Calls may
	// come from any goroutine, but never two at once, and must not use the Content.
	Warn func(warning string)
}

// Load reads content. Maps are read, and art is decoded, only when first used.
// The error has a line for each mistake.
func Load(options Options) (*Content, error) {
	sources, err := options.openAll()
	if err != nil {
		return nil, err
	}
	c := &Content{sources: sources}
	c.warnings.tell = options.Warn
	var files []*wad.File
	for _, s := range sources {
		files = append(files, s.Files...)
		c.warnings.add(s.Warnings...)
	}
	iwad := files[0]
	if game := survey.OtherGame(iwad); game != "" {
		return nil, fmt.Errorf("%s: this is %s, and Landmark plays only Doom and the games made in its image", iwad.Name, game)
	}
	c.lumps = wad.NewDirectory(files...)
	c.indexMaps()
	if c.Art, err = art.New(c.lumps, func(err error) { c.warnings.add(err.Error()) }); err != nil {
		return nil, fmt.Errorf("%s: not a whole game: %w; load it with -file, over an IWAD", iwad.Name, err)
	}
	edition := survey.Edition(iwad)
	c.Tables, err = c.compile(edition, options)
	c.survey(edition) // even after an error, which what a file was made for may well explain
	wrong := wrongGame(sources)
	if err != nil {
		return nil, errors.Join(wrong, err)
	}
	if wrong != nil {
		c.warnings.add(wrong.Error())
	}
	return c, nil
}

// survey warns, before play, of whatever will not play as its author meant.
func (c *Content) survey(edition defs.Edition) {
	iwad := c.lumps.Files[0]
	for _, file := range c.lumps.Files {
		var shown []*wad.Map
		for i := range file.Maps {
			if m := &file.Maps[i]; c.maps[m.Name].lumps == m {
				shown = append(shown, m)
			}
		}
		c.warnings.add(survey.Needs(file, shown, c.Tables)...)
	}
	for _, s := range c.sources[1:] {
		// A mod or UMAPINFO can lead to a map of any name.
		if s.Manifest.Name != "" || c.lumps.Find("UMAPINFO") != nil {
			continue
		}
		for _, file := range s.Files {
			if edition.HasEpisodes() && survey.HasNumberedMaps(file) {
				c.warnings.add(fmt.Sprintf("%s: its maps are for Doom II, and %s never leads to them; try -iwad freedoom2.wad", file.Name, iwad.Name))
			} else if !edition.HasEpisodes() && survey.HasEpisodes(file) {
				c.warnings.add(fmt.Sprintf("%s: its maps are for the first Doom, and %s never leads to them; try -iwad freedoom1.wad", file.Name, iwad.Name))
			}
		}
	}
}
