// Package manual describes the mod format, as a JSON Schema for editors and as a
// reference page. Both are read off the structs that the loader fills.
package manual

import (
	"reflect"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/base"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

// Manual is the format as one program has it, with whatever a Go extension has added.
type Manual struct {
	Actions  []defs.Action
	Registry *ecs.Registry
	base     *tree.Node
}

// New reads the base game, for its names.
func New(actions []defs.Action, registry *ecs.Registry) (*Manual, error) {
	root, err := base.Tree(defs.Doom2)
	return &Manual{actions, registry, root}, err
}

// The types of the keys that the loader reads by hand.
type (
	stateLists struct{}
	fieldList  struct{}
	// component is the table of an extension's component, or true.
	component struct{}
)

// Heir is the key of every table that may inherit.
type Heir struct {
	Inherits string `doc:"Copies another of its sort, all but its numbers and replaces. Tables merge key by key, and lists replace whole."`
}

type thing struct {
	Heir
	Replaces defs.KindID `doc:"It spawns wherever that thing would."`
	defs.Kind
	States  stateLists   `doc:"Named lists of steps. The engine enters spawn, see, melee, missile, pain, death, gib, raise and heal."`
	Fields  fieldList    `doc:"Values of its own, saved and carried with it. Each is a first value, or a table."`
	Carried bool         `doc:"It crosses a seamless link. By default monsters, pickups, missiles and crates do."`
	HUD     []defs.Gauge `toml:"hud" doc:"On the player's kind, fields to show whatever is in hand."`
}

type weapon struct {
	Heir
	defs.Weapon
	States stateLists `doc:"Named lists of steps. The engine enters select, deselect, ready, fire, altfire, reload and flash."`
	Fields fieldList  `doc:"Values that each player has their own of. Each is a first value, or a table."`
}

// A section is a table at the top of a file.
type section struct {
	name, doc string
	// named says that it holds tables under names, as [thing.NAME] does.
	named bool
	keys  []format.Key
}

func keysOf[T any]() []format.Key { return format.Keys(reflect.TypeFor[T]()) }

func heirKeys[T any]() []format.Key { return append(keysOf[Heir](), keysOf[T]()...) }

func (m *Manual) sections() []section {
	things, classic := keysOf[thing](), format.Key{Name: "dehacked", Doc: "Its number in DeHackEd patches.", Type: reflect.TypeFor[int]()}
	for _, t := range m.extensions() {
		things = append(things, format.Key{Name: t.Name, Doc: "A component from Go.", Type: reflect.TypeFor[component]()})
	}
	return []section{
		{"mod", "What the mod is.", false, keysOf[format.Mod]()},
		{"thing", "A monster, missile, pickup or piece of scenery.", true, things},
		{"weapon", "A weapon in a player's hand. What lies on the floor is a thing with pickup.weapon.", true, append(keysOf[weapon](), classic)},
		{"ammo", "A kind of ammunition.", true, append(heirKeys[defs.Ammo](), classic)},
		{"item", "A key, or anything else that a player carries.", true, heirKeys[defs.Item]()},
		{"lock", "What a special or trigger asks a key for.", true, heirKeys[defs.Lock]()},
		{"sound", "A sound. A file in sounds/ needs no table.", true, heirKeys[defs.Sound]()},
		{"action", "A name for an action with some arguments filled in, which stand beside these keys.", true, keysOf[format.Preset]()},
		{"line_special", "What a line does, by the number that a map editor gives it.", true, heirKeys[defs.LineSpecial]()},
		{"sector_special", "What a sector does, by the number that a map editor gives it.", true, heirKeys[defs.SectorSpecial]()},
		{"map", "Additions to a map, such as MAP01.", true, keysOf[defs.Map]()},
		{"episode", "A choice under New Game.", true, keysOf[defs.Episode]()},
		{"animation", "A cycle of textures or flats.", true, keysOf[format.Animation]()},
		{"switch", "The two faces of a switch.", true, keysOf[format.Switch]()},
		{"cheat", "A word that does something when typed in play.", true, keysOf[defs.Cheat]()},
		{"text", `Words, each under a name. Any text may be "$name", and the base game's messages are rows of this.`, false, nil},
		{"rules", "What players start with, and the like.", false, keysOf[defs.Rules]()},
		{"roles", "What the engine uses of its own accord.", false, keysOf[defs.Roles]()},
	}
}

func (m *Manual) extensions() []*ecs.Type { return m.Registry.Types()[components.TheMark.ID()+1:] }

// tableKeys is format.Keys with the keys that the loader reads by hand.
func tableKeys(t reflect.Type) []format.Key {
	keys := format.Keys(t)
	if t == reflect.TypeFor[defs.Body]() {
		for _, bit := range defs.FlagKeys() {
			keys = append(keys, format.Key{Name: bit.Key, Doc: bit.Doc, Type: reflect.TypeFor[bool]()})
		}
	}
	return keys
}

// stepKeys is a step's own keys, with its two branches.
func stepKeys[Keys any]() []format.Key {
	list := reflect.TypeFor[defs.ScriptID]()
	return append(keysOf[Keys](),
		format.Key{Name: "then", Doc: "Steps for when if is true.", Type: list},
		format.Key{Name: "else", Doc: "Steps for when it is false.", Type: list})
}

// names lists what the base game has in a section.
func (m *Manual) names(section string) (names []string) {
	for _, n := range m.base.Get(section).Entries() {
		names = append(names, n.Key)
	}
	return names
}

// presetsOf lists the base game's other names for an action.
func (m *Manual) presetsOf(action string) (presets []*tree.Node) {
	for _, n := range m.base.Get("action").Entries() {
		if n.Get("do").Text == action && n.Key != action {
			presets = append(presets, n)
		}
	}
	return presets
}

func zero(t reflect.Type) any { return reflect.New(t).Interface() }
