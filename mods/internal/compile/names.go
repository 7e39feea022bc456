package compile

import (
	"math"
	"slices"
	"strings"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/tree"
)

// declare gives every name its ID before anything is defined, so that the order of tables never matters.
func (c *compiler) declare() {
	t := c.t
	t.Kinds = make([]defs.Kind, c.number("thing", 0, math.MaxUint16))
	t.Weapons = make([]defs.Weapon, c.number("weapon", 1, defs.MaxWeapons))
	t.Ammo = make([]defs.Ammo, c.number("ammo", 1, defs.MaxAmmo))
	t.Items = make([]defs.Item, c.number("item", 0, defs.MaxItems))
	t.Locks = make([]defs.Lock, c.number("lock", 0, math.MaxUint8))
	t.Sounds = make([]defs.Sound, c.number("sound", 0, math.MaxUint16/2))

	c.ids["sprite"], c.ids["map"] = map[string]int{}, map[string]int{}
	for _, sprite := range c.base.Get("sprites").Items {
		c.sprite(sprite.Text)
	}
	t.Maps = make([]defs.Map, 1+len(c.Maps))
	for i, name := range c.Maps {
		c.ids["map"][name] = i + 1
	}
	for _, section := range []string{"thing", "weapon"} {
		for _, n := range c.root.Get(section).Entries() {
			for _, field := range n.Get("fields").Entries() {
				c.fieldNames[field.Key] = true
			}
		}
	}
	for _, m := range c.root.Get("map").Entries() {
		for _, placed := range m.Get("thing").Entries() {
			if c.placedNames[placed.Key] = true; placed.Get("global") != nil {
				c.placedNames[placed.Get("global").Text] = true
			}
		}
	}
	c.declareSurfaces()
}

// number gives IDs to a section's names, and returns the length of its table.
// The base game's come first, at their DeHackEd numbers plus offset if they have any.
func (c *compiler) number(section string, offset, limit int) int {
	ids := map[string]int{}
	c.ids[section] = ids
	for i, n := range c.base.Get(section).Entries() {
		if ids[n.Key] = i + 1; n.Get("dehacked") != nil {
			ids[n.Key] = int(n.Get("dehacked").Number>>fixed.Bits) + offset
		}
	}
	for _, n := range c.root.Get(section).Entries() {
		if classic := n.Get("dehacked"); classic != nil && !classic.InBase() {
			c.fail(classic, "only the base game has DeHackEd numbers")
		}
		switch {
		case ids[n.Key] != 0 || !c.checkName(n, n.Key):
		case len(ids)+1 >= limit:
			c.fail(n, "there is room for only %d of these", limit-1)
		default:
			ids[n.Key] = len(ids) + 1
		}
	}
	return len(ids) + 1
}

func (c *compiler) checkName(at *tree.Node, name string) bool {
	valid := name != "" && name[0] > '9' && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
	if !valid {
		c.fail(at, "%q is no name: use lower-case letters, digits and _, and start with a letter", name)
	}
	return valid
}

// each calls define for every table of a section that was given an ID.
func (c *compiler) each(section string, define func(id int, n *tree.Node)) {
	for _, n := range c.root.Get(section).Entries() {
		if id := c.ids[section][n.Key]; id != 0 && c.expect(n, tree.Table) {
			define(id, n)
		}
	}
}

func (c *compiler) sprite(name string) defs.SpriteID {
	id, known := c.ids["sprite"][name]
	if !known {
		id = len(c.t.Sprites)
		c.ids["sprite"][name], c.t.Sprites = id, append(c.t.Sprites, name)
	}
	return defs.SpriteID(id)
}

// word is the ID of a word that a mod made up.
func (c *compiler) word(at *tree.Node, text string) defs.NameID {
	if text != "" && c.ids["name"][text] == 0 {
		if len(c.t.Names) > math.MaxUint16 {
			c.fail(at, "there is room for only %d names", math.MaxUint16)
			return 0
		}
		c.ids["name"][text], c.t.Names = len(c.t.Names), append(c.t.Names, text)
	}
	return defs.NameID(c.ids["name"][text])
}

// lookUp is the ID of a name in a table of content. The base game may name maps and art that an IWAD lacks.
func (c *compiler) lookUp(at *tree.Node, table, name string) int {
	var known []string
	switch upper := strings.ToUpper(name); table {
	case "name":
		return int(c.word(at, name))
	case "sound":
		if id := c.sound(at, name); id != 0 {
			return id
		}
	case "texture":
		if id, found := c.t.TextureIDs[upper]; found || at.InBase() || name == "" || name == "-" {
			return int(id)
		}
		known = keysOf(c.t.TextureIDs)
	case "flat":
		if id, found := c.t.FlatIDs[upper]; found || at.InBase() {
			return int(id)
		}
		known = c.t.Flats
	case "map":
		if id := c.ids[table][upper]; id != 0 || at.InBase() {
			return id
		}
	}
	if id, found := c.ids[table][name]; found {
		return id
	}
	c.unknown(at, table, name, append(keysOf(c.ids[table]), known...))
	return 0
}

// sound finds a sound by its name, or by its lump's. A mod's file needs no table of its own.
func (c *compiler) sound(at *tree.Node, name string) int {
	if id := c.ids["sound"][name]; id != 0 {
		return id
	}
	if id := slices.IndexFunc(c.t.Sounds, func(s defs.Sound) bool { return strings.EqualFold(s.Lump, name) }); id > 0 {
		return id
	}
	if at.InBase() || !c.Art.HasSound(name) || len(c.t.Sounds) > math.MaxUint16 {
		return 0
	}
	const usualPriority = 64
	c.ids["sound"][name] = len(c.t.Sounds)
	c.t.Sounds = append(c.t.Sounds, defs.Sound{Name: name, Lump: name, Priority: usualPriority})
	return c.ids["sound"][name]
}
