package nav

import (
	"iter"
	"reflect"
	"strings"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
)

// reader learns what controls do from their steps. It knows actions and their arguments by the
// names that mods write, so a mod's own specials and triggers are understood as Doom's are.
type reader struct {
	*Graph
	actions []defs.Action
}

// deeds yields the name and the arguments of each action in a script.
func (r reader) deeds(script defs.ScriptID) iter.Seq2[string, arguments] {
	return func(yield func(string, arguments) bool) {
		for _, step := range r.level.Tables.Scripts[script].Steps {
			if d := step.Deed; d != nil && !yield(r.actions[d.Action].Name, arguments{reflect.Indirect(reflect.ValueOf(d.Args))}) {
				return
			}
		}
	}
}

type arguments struct{ reflect.Value }

func (a arguments) word(name string) string {
	value := a.FieldByName(name)
	choice, _ := reflect.TypeAssert[defs.Choice](value)
	return choice.Choices()[value.Convert(reflect.TypeFor[int]()).Int()]
}

// number is an argument that is given, and is no expression.
func (a arguments) number(name string) (value int32, known bool) {
	n, _ := reflect.TypeAssert[defs.Number](a.FieldByName(name))
	return int32(n.Value >> fixed.Bits), n.Given && n.Expr == nil
}

func (r reader) harms(script defs.ScriptID) bool {
	for action := range r.deeds(script) {
		if action == "hazard" || action == "hurt" || action == "kill" {
			return true
		}
	}
	return false
}

func (r reader) read(c *Control, script defs.ScriptID, tag int32) {
	for action, args := range r.deeds(script) {
		var effect Effect
		switch {
		case action == "exit" || action == "travel":
			c.Leaves = true
		case action == "teleport":
			c.Arrival, c.Teleports = r.marker(r.picked(args, tag))
		case action == "door_behind" && c.line != bsp.None && r.level.Map.Lines[c.line].Back != bsp.None:
			r.works(c, r.level.Map.Lines[c.line].Back, Opens)
		case action == "door" && strings.HasPrefix(args.word("Mode"), "open"), action == "ceiling" && args.word("Way") == "up":
			effect = Opens
		case action == "lift" && args.word("Mode") != "rise", action == "floor" && args.word("Way") == "down", action == "donut":
			effect = Lowers
		case action == "lift" || action == "floor" || action == "stairs":
			effect = Raises
		}
		if effect != 0 {
			for _, sector := range r.picked(args, tag) {
				r.works(c, sector, effect)
			}
		}
	}
}

func (r reader) picked(args arguments, tag int32) []int32 {
	if sector, known := args.number("Sector"); known {
		return r.level.Picked(defs.Selection{Sectors: []int32{sector}})
	}
	if own, known := args.number("Tag"); known {
		tag = own
	}
	return r.level.Picked(defs.Selection{Tag: tag})
}

func (r reader) works(c *Control, sector int32, effect Effect) {
	c.gates = append(c.gates, Gate{sector, effect})
	r.workers[sector], r.effects[sector] = append(r.workers[sector], c), r.effects[sector]|effect
	m := r.level.Map
	for _, n := range m.Sectors[sector].Lines {
		if line := &m.Lines[n]; effect == Lowers && line.Back != bsp.None {
			r.lowest[sector] = min(r.lowest[sector], m.Sectors[line.Front].Floor, m.Sectors[line.Back].Floor)
		}
	}
}

func (r reader) marker(sectors []int32) (at Vec, found bool) {
	for _, sector := range sectors {
		for t := range r.level.World.Things() {
			if t.Kind == r.level.Tables.Roles.TeleportMarker && t.Sector == sector {
				return At(t.Point), true
			}
		}
	}
	return Vec{}, false
}
