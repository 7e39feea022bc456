package manual

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

const preface = "# Mod reference\n\n" +
	"Every table, key, action and name of the mod format. [Modding](modding.md) explains how they fit together.\n" +
	"This page is made from the code by `go test ./mods/internal/manual -update`.\n\n" +
	"[Tables](#tables) · [Steps](#steps) · [Expressions](#expressions) · [Actions](#actions) · [Components](#components) · [Base names](#base-names)\n\n" +
	"Distances are map units, angles degrees, and times tics, 35 to the second. A key without a default is 0, false or none.\n" +
	"One value may stand for a list of one. A `value` is a number, `true`, `false`, a position `[x, y]` or `[x, y, z]`, or an expression in a string.\n"

type page struct {
	strings.Builder
	*Manual
}

func (p *page) line(text string, args ...any) { fmt.Fprintf(p, text+"\n", args...) }

// Reference is docs/reference.md.
func (m *Manual) Reference() string {
	p := &page{Manual: m}
	p.line("%s\n## Tables", preface)
	for _, s := range m.sections() {
		path := s.name
		if s.named {
			path += ".NAME"
		}
		p.table("###", path, s.doc, s.keys)
	}
	p.line("\n## Steps\n\nA step in a state:")
	p.keys(stepKeys[format.Frame]())
	p.line("\nA step anywhere else:")
	p.keys(stepKeys[format.Pause]())
	p.line("\n## Expressions\n\n| Write | For |\n|---|---|")
	for _, term := range format.Terms() {
		p.line("| `%s` | %s |", strings.ReplaceAll(term.Form, "|", `\|`), term.Doc)
	}
	p.actions()
	p.components()
	p.baseNames()
	return p.String()
}

// table describes a table, and then those inside it.
func (p *page) table(heading, path, doc string, keys []format.Key) {
	p.line("\n%s `[%s]`\n\n%s", heading, path, doc)
	p.keys(keys)
	for _, key := range keys {
		inner, name := key.Type, path+"."+key.Name
		if inner.Kind() == reflect.Slice {
			inner = inner.Elem()
		}
		if format.IsNamedTables(key.Type) {
			name += ".NAME"
		}
		if inner == reflect.TypeFor[fieldList]() && path == "thing.NAME" {
			p.table("####", name+".NAME", "The table form of a field, a thing's or a weapon's.", keysOf[format.Field]())
		} else if typeName(inner) == "table" {
			p.table("####", name, key.Doc, tableKeys(inner))
		}
	}
}

func (p *page) keys(keys []format.Key) {
	if len(keys) > 0 {
		p.line("\n| Key | Takes | Default | Meaning |\n|---|---|---|---|")
	}
	for _, key := range keys {
		p.line("| `%s` | %s | %s | %s |", key.Name, typeName(key.Type), key.Default, key.Doc)
	}
}

func quoted(words []string) string { return "`" + strings.Join(words, "`, `") + "`" }

func typeName(t reflect.Type) string {
	switch v := zero(t).(type) {
	case *defs.Number, **defs.Expr:
		return "value"
	case *defs.Place:
		return "text"
	case *defs.ScriptID:
		return "steps"
	case *stateLists:
		return "table of steps"
	case *fieldList:
		return "table of fields"
	case *defs.Who:
		return "list of word"
	case *fixed.Unit:
		return "number"
	case *fixed.Angle:
		return "degrees"
	case *defs.NameID:
		return "word"
	case defs.Choice:
		return quoted(v.Choices())
	case ecs.Named:
		return v.Table()
	}
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text"
	case reflect.Struct:
		return "table"
	case reflect.Map:
		return "table of " + typeName(t.Elem())
	case reflect.Array:
		return fmt.Sprintf("list of %d", t.Len())
	case reflect.Slice:
		if format.IsNamedTables(t) {
			return "named tables"
		}
		return "list of " + typeName(t.Elem())
	}
	return "whole number"
}

func (p *page) actions() {
	actions := slices.SortedFunc(slices.Values(p.Actions), func(a, b defs.Action) int { return strings.Compare(a.Name, b.Name) })
	var links []string
	for _, action := range actions {
		links = append(links, fmt.Sprintf("[%s](#%[1]s)", action.Name))
	}
	p.line("\n## Actions\n\n%s", strings.Join(links, " · "))
	for _, action := range actions {
		p.line("\n### %s\n\n%s", action.Name, action.Doc)
		p.keys(format.Keys(action.Args))
		for i, preset := range p.presetsOf(action.Name) {
			if i == 0 {
				p.line("\nThe base game has it ready-made as:\n")
			}
			p.line("- `%s`: `%s`", preset.Key, inline(preset.Without("dehacked", "doc")))
		}
	}
}

// inline writes a value as TOML.
func inline(n *tree.Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, strings.TrimPrefix(item.Key+" = ", " = ")+inline(item))
	}
	switch n.Kind {
	case tree.Table:
		return "{ " + strings.Join(parts, ", ") + " }"
	case tree.List:
		return "[" + strings.Join(parts, ", ") + "]"
	case tree.Number:
		return strconv.FormatFloat(float64(n.Number)/float64(fixed.One), 'g', 6, 64)
	case tree.Bool:
		return strconv.FormatBool(n.Bool)
	}
	return strconv.Quote(n.Text)
}

func (p *page) components() {
	p.line("\n## Components\n\nAn expression reads these as `body.radius` or `other.body.radius`, and `set` writes them. So too each true-or-false key of")
	p.line("`body`, and %s.\n\n| Component | Fields |\n|---|---|", quoted(slices.Sorted(maps.Keys(format.Tunable()))))
	for _, t := range p.Registry.Types()[:components.TheTracer.ID()+1] {
		var names []string
		for _, field := range t.Fields {
			names = append(names, field.Name)
		}
		// The word target is the thing itself.
		if t.ID != components.TheTarget.ID() {
			p.line("| `%s` | %s |", t.Name, quoted(names))
		}
	}
}

func (p *page) baseNames() {
	p.line("\n## Base names\n\nThe base game is written in this format, in [mods/internal/base](../mods/internal/base).")
	p.line("\n### Things\n\n| Name | Editor number | Sprite | States |\n|---|---|---|---|")
	for _, n := range p.base.Get("thing").Entries() {
		number, states := "", n.Get("states")
		if given := n.Get("editor_number"); given != nil {
			number = inline(given)
		}
		if parent := n.Get("inherits"); parent != nil {
			states = tree.Merge(p.base.Get("thing").Get(parent.Text).Get("states"), states)
		}
		p.line("| `%s` | %s | %s |", n.Key, number, describeStates(states))
	}
	p.line("\n### Weapons\n\n| Name | Sprite | States |\n|---|---|---|")
	for _, n := range p.base.Get("weapon").Entries() {
		p.line("| `%s` | %s |", n.Key, describeStates(n.Get("states")))
	}
	for _, list := range [][2]string{{"Ammunition", "ammo"}, {"Items", "item"}, {"Locks", "lock"}, {"Sounds", "sound"}, {"Cheats", "cheat"}} {
		p.line("\n### %s\n\n%s", list[0], quoted(p.names(list[1])))
	}
	for _, list := range [][2]string{{"Line specials", "line_special"}, {"Sector specials", "sector_special"}} {
		var specials []string
		for _, n := range p.base.Get(list[1]).Entries() {
			specials = append(specials, fmt.Sprintf("`%s` %s", n.Key, inline(n.Get("number"))))
		}
		p.line("\n### %s\n\n%s", list[0], strings.Join(specials, ", "))
	}
}

// describeStates is two cells: the sprites that some lists show, and their names.
func describeStates(states *tree.Node) string {
	var sprites, labels []string
	for _, list := range states.Entries() {
		labels = append(labels, list.Key)
		for _, step := range list.Items {
			if show := step.Get("show"); show != nil && !slices.Contains(sprites, show.Text[:4]) {
				sprites = append(sprites, show.Text[:4])
			}
		}
	}
	return strings.Join(sprites, " ") + " | " + strings.Join(labels, " ")
}
