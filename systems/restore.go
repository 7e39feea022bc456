package systems

import (
	"fmt"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/things"
)

// ComponentsOf is the components that things of a kind have.
func (l *Level) ComponentsOf(kind defs.KindID) ecs.Set {
	return things.ComponentsOf(l.Tables, l.book.registry, kind)
}

// Relink rebuilds the blockmap after the world was restored from a snapshot of this same game.
func (l *Level) Relink() { l.space.Rebuild() }

// Rebuild readies a world that was read from a file. It refuses one whose numbers
// do not fit the map, and names the mods' fields that the content no longer has.
func (l *Level) Rebuild() (dropped []string, err error) {
	note := func(fields []defs.NameID) {
		for _, name := range fields {
			if line := fmt.Sprintf("the field %q", l.Tables.Names[name]); !slices.Contains(dropped, line) {
				dropped = append(dropped, line)
			}
		}
	}
	for _, e := range l.World.Queue() {
		if !l.sound(e) {
			return nil, fmt.Errorf("entity %d does not fit %s", e.Ref(), l.Map.Name)
		}
		if fields, t := components.TheFields.Of(e), l.World.AsThing(e); fields != nil && t != nil {
			note(things.Refit(fields, l.sim.KindOf(t).Fields))
		}
		if s := components.TheScript.Of(e); s != nil && !within(s.Step, l.Tables.Scripts[s.Script].Steps) {
			dropped = append(dropped, fmt.Sprintf("the pause in %q", l.Tables.Scripts[s.Script].Name))
			l.World.Remove(e)
		}
	}
	for seat := range l.World.Players {
		if p := &l.World.Players[seat]; p.InGame {
			note(l.players.RefitFields(p))
		}
	}
	l.Relink()
	return dropped, nil
}

func within[T any](i int32, list []T) bool { return i >= 0 && int(i) < len(list) }

// sound reports whether the rules could take an entity's turn without reading past a table.
func (l *Level) sound(e *ecs.Entity) bool {
	m, set := l.Map, e.Layout().Set
	if t := l.World.AsThing(e); t != nil && !within(t.Sector, m.Sectors) {
		return false
	}
	if b := components.TheButton.Of(e); b != nil && !within(b.Line, m.Lines) {
		return false
	}
	if s := components.TheScript.Of(e); s != nil && (s.Line != 0 && !within(s.Line-1, m.Lines) || s.Sector != 0 && !within(s.Sector-1, m.Sectors)) {
		return false
	}
	if in := components.TheInSector.Of(e); in != nil {
		return within(in.Sector, m.Sectors)
	}
	return !slices.ContainsFunc([]ecs.ID{
		components.TheDoor.ID(), components.TheLift.ID(), components.TheFloor.ID(), components.TheCeiling.ID(), components.TheLight.ID(),
	}, set.Has)
}
