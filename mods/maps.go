package mods

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/internal/survey"
	"github.com/landmark/landmark/mods/internal/wad"
)

// mapSlot is a map that may not have been read yet.
type mapSlot struct {
	lumps *wad.Map
	// inFreedoom excuses things that Doom does not know.
	inFreedoom bool

	reading, inspecting sync.Once
	geometry            *bsp.Map
	err                 error
}

func (c *Content) indexMaps() {
	c.maps = map[string]*mapSlot{}
	for _, file := range c.lumps.Files {
		inFreedoom := survey.IsFreedoom(file)
		for i := range file.Maps {
			c.maps[file.Maps[i].Name] = &mapSlot{lumps: &file.Maps[i], inFreedoom: inFreedoom}
		}
	}
}

// MapNames returns the name of every map, in upper case and sorted.
func (c *Content) MapNames() []string { return slices.Sorted(maps.Keys(c.maps)) }

// HasMap reports whether there is a map of that name, in any case, without reading it.
func (c *Content) HasMap(name string) bool { return c.maps[wad.Upper(name)] != nil }

// Map returns a map by its name, in any case. It is read the first time, when
// whatever it names that is missing joins the [Content.Warnings].
func (c *Content) Map(name string) (*bsp.Map, error) {
	m, err := c.geometry(name)
	if err != nil {
		return nil, err
	}
	slot := c.maps[wad.Upper(name)]
	slot.inspecting.Do(func() { c.inspect(slot, m) })
	return m, nil
}

// geometry reads a map without the help of the tables, so that the compiler can ask for one.
func (c *Content) geometry(name string) (*bsp.Map, error) {
	slot := c.maps[wad.Upper(name)]
	if slot == nil {
		return nil, c.noSuchMap(name)
	}
	slot.reading.Do(func() {
		file := slot.lumps.File.Name
		m, warnings, err := bsp.Read(slot.lumps.Name, mapLumps(slot.lumps))
		if err != nil {
			slot.err = fmt.Errorf("%s: %w", file, err)
			return
		}
		slot.geometry = m
		for _, warning := range warnings {
			c.warnings.add(file + ": " + warning)
		}
	})
	return slot.geometry, slot.err
}

func (c *Content) noSuchMap(name string) error {
	var files []string
	for _, file := range c.lumps.Files {
		if len(file.Maps) > 0 {
			files = append(files, file.Name)
		}
	}
	if len(files) == 0 {
		return fmt.Errorf("there is no map %s: %s has no maps", printable(name), c.lumps.Files[0].Name)
	}
	return fmt.Errorf("there is no map %s in %s; the maps are %s",
		printable(name), strings.Join(files, " or "), printable(survey.List(c.MapNames())))
}

func mapLumps(m *wad.Map) []bsp.Lump {
	lumps := make([]bsp.Lump, len(m.Parts))
	for i, part := range m.Parts {
		lumps[i] = bsp.Lump{Name: m.File.Lumps[part].Name, Data: m.File.Lumps[part].Data}
	}
	return lumps
}
