// Package compile turns the base game and mods' TOML into tables, and reports every mistake that it finds on the way.
package compile

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/base"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/source"
	"github.com/landmark/landmark/mods/internal/tree"
)

// Input is the content to compile.
type Input struct {
	Edition defs.Edition
	Art     *art.Library
	// Maps names every map, in upper case and in order. Map reads one.
	Maps  []string
	Map   func(name string) (*bsp.Map, error)
	Texts []source.Text
	// Without Actions, steps do nothing. That serves a tool that only reads the content.
	Actions  []defs.Action
	Registry *ecs.Registry
}

// Patch edits compiled tables. pointers holds the action of each of DeHackEd's code pointers, by its name in lower case.
type Patch func(tables *defs.Tables, pointers map[string]*defs.Deed) error

type compiler struct {
	Input
	t *defs.Tables
	// base is the base game alone, and root is that with every mod laid over it.
	base, root *tree.Node
	mistakes   []string

	// ids holds, for each table of content, the ID of each name.
	ids    map[string]map[string]int
	plans  map[reflect.Type]*plan
	verbs  map[string]*verb
	owners map[string]*owner
	// owner is the thing or weapon whose states a bare goto means, or nil.
	owner *owner
	// fieldNames and placedNames are what expressions may mention.
	fieldNames, placedNames map[string]bool
	// later holds what must wait until every state has its ID.
	later []func()
	// wholes holds each thing and weapon with all that it inherits, by its path.
	wholes map[string]*tree.Node
	// byKind holds, for a name, each kind's state of that name.
	byKind map[string][]defs.StateID
	// secondFire says that a weapon's altfire is being compiled.
	secondFire bool
	// homes holds the step that each of the mods' states was made from.
	homes map[defs.StateID]*tree.Node
	// inert holds the components that each kind has taken away.
	inert map[defs.KindID][]string
}

// Compile makes the tables. patch runs on them once the TOML is in, before what follows from them is worked out.
func Compile(in Input, patch Patch) (*defs.Tables, error) {
	c := &compiler{
		Input: in, t: &defs.Tables{Edition: in.Edition, Names: []string{""}, Scripts: []defs.Script{{}}},
		ids: map[string]map[string]int{"name": {}}, plans: map[reflect.Type]*plan{}, owners: map[string]*owner{},
		fieldNames: map[string]bool{}, placedNames: map[string]bool{},
		homes: map[defs.StateID]*tree.Node{}, inert: map[defs.KindID][]string{},
		wholes: map[string]*tree.Node{}, byKind: map[string][]defs.StateID{},
	}
	var err error
	if c.base, err = base.Tree(in.Edition); err != nil {
		return nil, err
	}
	campaigns := c.read()
	c.declare()
	for _, section := range format.PlainHeirs() {
		c.inherit(section)
	}
	pointers := c.defineVerbs()
	c.defineSounds()
	c.defineInventory()
	c.defineThings()
	c.defineSpecials()
	c.defineSurfaces()
	c.defineMaps(campaigns)
	c.defineRules()
	c.fitPlayer()
	for _, finish := range c.later {
		finish()
	}
	c.checkLoops()
	if len(c.mistakes) > 0 {
		return nil, c.report()
	}
	c.notePickupSprites()
	if err := c.patched(func() error { return patch(c.t, pointers) }); err != nil {
		return nil, err
	}
	c.conclude()
	return c.t, nil
}

// read lays every mod's files over the base game, and returns their [mod] tables.
func (c *compiler) read() (headers []*tree.Node) {
	c.root = c.base
	for _, text := range c.Texts {
		if text.Format != source.TOML {
			continue
		}
		file, err := tree.Parse(&tree.File{Name: text.Name, Mod: cmp.Or(text.Mod, text.Name), Data: text.Data})
		if err != nil {
			c.mistakes = append(c.mistakes, err.Error())
			continue
		}
		for _, section := range slices.Clone(file.Items) {
			if !slices.Contains(format.Sections(), section.Key) {
				c.unknown(section, "table", section.Key, format.Sections())
				file = file.Without(section.Key)
			} else if !c.expect(section, tree.Table) {
				file = file.Without(section.Key)
			}
		}
		if header := file.Get("mod"); header != nil {
			headers = append(headers, header)
		}
		c.root = tree.Merge(tree.Merge(c.root, file.Without("mod", "map")), upperCaseMaps(file))
	}
	return headers
}

// upperCaseMaps is a file's [map] tables alone, under names in upper case.
func upperCaseMaps(file *tree.Node) *tree.Node {
	var all *tree.Node
	for _, m := range file.Get("map").Entries() {
		m.Key = strings.ToUpper(m.Key)
		section := *file.Get("map")
		section.Items = []*tree.Node{m}
		all = tree.Merge(all, &tree.Node{File: file.File, Items: []*tree.Node{&section}})
	}
	return all
}
