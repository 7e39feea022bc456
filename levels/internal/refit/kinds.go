// Package refit fits a loaded map to content that has changed since the save.
//
// A thing takes on what changed in its kind, and keeps what happened to it: a
// wounded imp stays wounded, and an unhurt one gets its kind's new health.
package refit

import (
	"bytes"
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// Kind is what a kind gives each of its things at birth.
type Kind struct {
	Name       string            `cbor:"name"`
	Radius     fixed.Unit        `cbor:"radius"`
	Height     fixed.Unit        `cbor:"height"`
	Flags      defs.Flags        `cbor:"flags"`
	Health     int32             `cbor:"health"`
	Team       string            `cbor:"team,omitempty"`
	Colour     uint8             `cbor:"colour,omitempty"`
	Components []string          `cbor:"components,omitempty"`
	Values     map[string][]byte `cbor:"values,omitempty"`
	// Replaces is the kind that it stands in for, which its things turn back into if it goes.
	Replaces string `cbor:"replaces,omitempty"`
}

// Kinds describes today's kinds, for a save to hold.
func Kinds(tables *defs.Tables) []Kind {
	kinds := make([]Kind, len(tables.Kinds))
	for i := range tables.Kinds {
		k := &tables.Kinds[i]
		kinds[i] = Kind{
			Name: k.Name, Radius: k.Body.Radius, Height: k.Body.Height, Flags: k.Body.Flags, Health: k.Health.Points,
			Team: tables.Names[k.Body.Team], Colour: k.Body.Colour, Components: k.Components, Values: map[string][]byte{},
		}
		for _, value := range k.Values {
			kinds[i].Values[value.Component] = value.Bytes
		}
	}
	for i := range tables.Kinds {
		if heir := tables.Kinds[i].Replacement; int(heir) != i && kinds[heir].Replaces == "" {
			kinds[heir].Replaces = kinds[i].Name
		}
	}
	return kinds
}

// Changes holds, for each of today's kinds, what it was at the time of a save.
type Changes struct {
	was    []Kind
	byName map[string]*Kind
	// orphans are the things of the map in hand whose own kind is gone, and what that was.
	orphans map[ecs.Ref]*Kind
}

// Compare pairs a save's kinds with today's. A new kind counts as unchanged.
func Compare(saved []Kind, tables *defs.Tables) *Changes {
	byName := make(map[string]*Kind, len(saved))
	for i := range saved {
		byName[saved[i].Name] = &saved[i]
	}
	c := &Changes{Kinds(tables), byName, map[ecs.Ref]*Kind{}}
	for i := range c.was {
		if was := byName[c.was[i].Name]; was != nil {
			c.was[i] = *was
		}
	}
	return c
}

// Apply brings a decoded map's things up to date, and names the components that they lost.
func (c *Changes) Apply(level *systems.Level) (dropped []string) {
	for t := range level.World.Things() {
		c.replace(level, t)
	}
	dropped = c.reshape(level)
	for t := range level.World.Things() {
		c.update(level, t, cmp.Or(c.orphans[t.Ref()], &c.was[t.Kind]))
	}
	clear(c.orphans)
	Rearm(level)
	return dropped
}

// replace turns a living thing into the kind that a mod has since put in its place.
func (c *Changes) replace(level *systems.Level, t *components.Thing) {
	old, heir := t.Kind, level.Tables.Kinds[t.Kind].Replacement
	if heir == old || t.Health.Points <= 0 || t.Avatar != nil {
		return
	}
	states := &level.Tables.Kinds[heir].States
	if t.Kind, t.State = heir, states.Spawn; t.Monster != nil && t.Target.Thing != 0 && states.See != 0 {
		t.State = states.See
	}
	if t.Tics = 1; endless(&level.Tables.States[t.State]) {
		t.Tics = -1
	}
	c.update(level, t, &c.was[old])
}

func endless(state *defs.State) bool { return state.Tics == -1 && state.Lasts == nil }

// retime follows a frame that lasted for ever and no longer does, or the other way round.
// Doom itself cuts an endless frame of its own to one tic, so that is left to run out.
func retime(t *components.Thing, state *defs.State) {
	switch ofMod := state.Classic < 0; {
	case t.Tics == -1 && state.Tics >= 0 && state.Lasts == nil && t.Avatar == nil && ofMod:
		t.Tics = max(state.Tics, 1)
	case endless(state) && (ofMod || t.Tics > 1):
		t.Tics = -1
	}
}

func (c *Changes) update(level *systems.Level, t *components.Thing, was *Kind) {
	kind := &level.Tables.Kinds[t.Kind]
	retime(t, &level.Tables.States[t.State])
	follow(&t.Radius, was.Radius, kind.Body.Radius)
	follow(&t.Colour, was.Colour, kind.Body.Colour)
	if level.Tables.Names[t.Team] == was.Team {
		t.Team = kind.Body.Team
	}
	for _, value := range kind.Values {
		if held := t.Bytes(level.World.Registry().Named(value.Component)); bytes.Equal(held, was.Values[value.Component]) {
			copy(held, value.Bytes)
		}
	}
	if t.Health.Points <= 0 {
		follow(&t.Height, was.Height>>2, kind.Body.Height>>2)
		return
	}
	follow(&t.Height, was.Height, kind.Body.Height)
	changed := was.Flags ^ kind.Body.Flags
	t.Flags = t.Flags&^changed | kind.Body.Flags&changed
	if t.Avatar == nil && kind.Health.Points > 0 {
		follow(&t.Health.Points, was.Health, kind.Health.Points)
	}
	if changed.Any(defs.Intangible) {
		t.Cell = 0
		level.Land(t)
	}
}

// follow changes a value that play has left as the kind had it.
func follow[T comparable](value *T, was, is T) {
	if *value == was {
		*value = is
	}
}
