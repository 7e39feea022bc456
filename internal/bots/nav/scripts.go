package nav

import (
	"strings"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/internal/bots/deeds"
	"github.com/landmark/landmark/mods/defs"
)

// reader learns what controls do from their steps.
type reader struct {
	*Graph
	deeds.Book
}

func (r reader) harms(script defs.ScriptID) bool {
	for action := range r.Script(r.level.Tables, script) {
		if action == "hazard" || action == "hurt" || action == "kill" {
			return true
		}
	}
	return false
}

func (r reader) read(c *Control, script defs.ScriptID, tag int32) {
	for action, args := range r.Script(r.level.Tables, script) {
		var effect Effect
		switch {
		case action == "exit" || action == "travel":
			c.Leaves = true
		case action == "teleport":
			c.Arrival, c.Teleports = r.marker(r.picked(args, tag))
		case action == "door_behind" && c.line != bsp.None && r.level.Map.Lines[c.line].Back != bsp.None:
			r.works(c, r.level.Map.Lines[c.line].Back, Opens)
		case action == "door" && strings.HasPrefix(args.Word("Mode"), "open"), action == "ceiling" && args.Word("Way") == "up":
			effect = Opens
		case action == "lift" && args.Word("Mode") != "rise", action == "floor" && args.Word("Way") == "down", action == "donut":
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

func (r reader) picked(args deeds.Arguments, tag int32) []int32 {
	if sector, known := args.Number("Sector"); known {
		return r.level.Picked(defs.Selection{Sectors: []int32{sector}})
	}
	if own, known := args.Number("Tag"); known {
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
