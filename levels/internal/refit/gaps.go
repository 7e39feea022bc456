package refit

import (
	"slices"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// Mend fills what a save could not, and reports whether the entity can stay.
func (c *Changes) Mend(level *systems.Level, gap saves.Gap) bool {
	if gap.Entity == nil {
		return true
	}
	t := level.World.AsThing(gap.Entity)
	switch {
	case t == nil:
		// A script or a trigger's memory is nothing without what it names.
		return gap.Table == "" || gap.Component != "script" && gap.Component != "trigger"
	case t.Kind == 0 && t.Avatar == nil && gap.Table != t.Kind.Table():
		// The gap of its kind is still to come, and decides.
		return gap.Table != ""
	case t.Kind == 0 && t.Avatar == nil:
		if !c.adopt(level.Tables, t, gap.Name) {
			return false
		}
	case t.Kind == 0:
		t.Kind = level.Tables.Kinds[level.Tables.Roles.Player].Replacement
	case gap.Table == "":
		setDefault(level, t, gap)
	}
	if t.State == 0 && !t.Removed() {
		return restate(level.Tables, t)
	}
	return true
}

// adopt gives a thing whose kind is gone the kind that it stood in for, or whatever does so today.
func (c *Changes) adopt(tables *defs.Tables, t *components.Thing, gone string) bool {
	was := c.byName[gone]
	if was == nil || was.Replaces == "" {
		return false
	}
	id := slices.IndexFunc(c.was, func(k Kind) bool { return k.Name == was.Replaces })
	if id < 0 {
		return false
	}
	t.Kind, t.State, c.orphans[t.Ref()] = tables.Kinds[id].Replacement, 0, was
	return true
}

// setDefault gives a new field of an extension's component the value that the thing's kind sets.
func setDefault(level *systems.Level, t *components.Thing, gap saves.Gap) {
	first, component := firstValue(level.Tables, t, gap.Component), level.World.Registry().Named(gap.Component)
	if first == nil {
		return
	}
	fields, start, size := component.Fields, uintptr(0), uintptr(0)
	for name := range strings.SplitSeq(gap.Field, ".") {
		i := slices.IndexFunc(fields, func(f ecs.Field) bool { return f.Name == name })
		if i < 0 {
			return
		}
		fields, start, size = fields[i].Fields, start+fields[i].Offset, fields[i].Go.Size()
	}
	copy(t.Bytes(component)[start:start+size], first[start:])
}

// restate finds a frame for a thing whose own is gone. The dead lie still, and the living start again.
func restate(tables *defs.Tables, t *components.Thing) bool {
	entries := &tables.Kinds[t.Kind].States
	switch {
	case t.Health.Points <= 0:
		t.State, t.Tics = lastFrame(tables, entries.Death), -1
		return t.State != 0 || t.Avatar != nil
	case t.Target.Thing != 0 && t.Monster != nil && entries.See != 0:
		t.State = entries.See
	default:
		t.State = entries.Spawn
	}
	if t.Tics = tables.States[t.State].Tics; t.Tics == 0 {
		t.Tics = 1
	}
	return t.State != 0
}

// lastFrame is where a list of states comes to rest, or 0 if it never does.
func lastFrame(tables *defs.Tables, state defs.StateID) defs.StateID {
	for range tables.States {
		if state == 0 || tables.States[state].Tics < 0 {
			return state
		}
		state = tables.States[state].Next
	}
	return 0
}

// Rearm brings up a weapon for each living player whose own is gone, or has lost its frame.
func Rearm(level *systems.Level) {
	for seat := range level.World.Players {
		rearm(level.Tables, &level.World.Players[seat])
	}
}

func rearm(tables *defs.Tables, p *components.Player) {
	if !p.InGame || p.Life != components.Alive || p.Weapon != 0 && (p.Gun.State != 0 || p.Gun.Tics == 0) {
		return
	}
	if p.Weapon == 0 {
		p.Weapon, p.Flash = tables.Roles.Fist, components.Overlay{}
	}
	p.Gun.State, p.Gun.Tics = tables.Weapons[p.Weapon].States.Select, 1
}
