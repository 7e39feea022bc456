package mods

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/survey"
)

// These editor numbers mark places, and make no thing.
const (
	firstPlayerStart = 1
	lastPlayerStart  = 4
	deathmatchStart  = 11
	editorCamera     = 32000
)

// Check reads every map and decodes all the art, and returns every problem: the
// maps that cannot be played, and then all the [Content.Warnings].
func (c *Content) Check() []error {
	var problems []error
	for _, name := range c.MapNames() {
		if m, err := c.Map(name); err != nil {
			problems = append(problems, err)
		} else if !c.canEnter(m) {
			problems = append(problems, fmt.Errorf("%s: it has no start for player 1, no deathmatch start and no landmark", c.maps[name].lumps.Where()))
		}
	}
	c.Art.Check()
	for _, warning := range c.Warnings() {
		problems = append(problems, errors.New(warning))
	}
	return problems
}

func (c *Content) canEnter(m *bsp.Map) bool {
	return slices.ContainsFunc(m.Things, func(t bsp.Thing) bool { return t.Number == firstPlayerStart || t.Number == deathmatchStart }) ||
		slices.ContainsFunc(c.Tables.Maps, func(def defs.Map) bool { return def.Name == m.Name && len(def.Landmarks) > 0 })
}

// nameSet gathers what a map names, so that each is looked up and reported once.
type nameSet map[string]struct{}

// inspect warns of what a map names and the content lacks, in one line for each kind.
func (c *Content) inspect(slot *mapSlot, m *bsp.Map) {
	report := func(what string, names []string) {
		if len(names) > 0 {
			c.warnings.add(fmt.Sprintf("%s: %s: %s", slot.lumps.Where(), what, survey.List(names)))
		}
	}
	report("missing textures", c.missingTextures(m))
	report("missing flats", c.missingFlats(m))
	if !slot.inFreedoom {
		report("unknown things, which are left out", c.unknownThings(m))
	}
}

func (c *Content) missingTextures(m *bsp.Map) []string {
	used := nameSet{}
	var last [3]string // neighbours mostly match, and comparing is cheaper than hashing
	for i := range m.Sides {
		side := &m.Sides[i]
		for part, name := range [...]string{side.Upper, side.Middle, side.Lower} {
			if name != "" && name != last[part] {
				used[name], last[part] = struct{}{}, name
			}
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(used)), func(name string) bool {
		number, found := c.Art.TextureNumber(name)
		if number != art.NoTexture {
			c.Art.CheckPatches(number)
		}
		return found
	})
}

func (c *Content) missingFlats(m *bsp.Map) []string {
	used := nameSet{}
	for i := range m.Sectors {
		used[m.Sectors[i].FloorFlat] = struct{}{}
		used[m.Sectors[i].CeilingFlat] = struct{}{}
	}
	if _, unnamed := used[""]; unnamed {
		delete(used, "")
		used["-"] = struct{}{}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(used)), func(name string) bool {
		_, found := c.Art.FlatNumber(name)
		return found
	})
}

func (c *Content) unknownThings(m *bsp.Map) []string {
	unknown := nameSet{}
	for _, thing := range m.Things {
		n := thing.Number
		if _, known := c.Tables.EditorNumbers[n]; !known && n > lastPlayerStart && n != deathmatchStart && n != editorCamera {
			unknown[strconv.Itoa(int(n))] = struct{}{}
		}
	}
	return slices.Sorted(maps.Keys(unknown))
}
