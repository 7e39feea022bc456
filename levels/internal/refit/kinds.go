// Package refit fits a loaded map to content that has changed since the save.
//
// A thing takes on what changed in its kind, and keeps what happened to it: a
// wounded imp stays wounded, and an unhurt one gets its kind's new health.
package refit

import (
	"bytes"
	"fmt"
	"slices"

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
	return kinds
}

// Changes holds, for each of today's kinds, what it was at the time of a save.
type Changes struct{ was []Kind }

// Compare pairs a save's kinds with today's. A new kind counts as unchanged.
func Compare(saved []Kind, tables *defs.Tables) *Changes {
	byName := make(map[string]*Kind, len(saved))
	for i := range saved {
		byName[saved[i].Name] = &saved[i]
	}
	c := &Changes{Kinds(tables)}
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
		c.update(level, t, &c.was[t.Kind])
	}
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
	t.Tics = 1
	c.update(level, t, &c.was[old])
}

func (c *Changes) update(level *systems.Level, t *components.Thing, was *Kind) {
	kind := &level.Tables.Kinds[t.Kind]
	if state := &level.Tables.States[t.State]; t.Tics == -1 && state.Tics >= 0 && state.Lasts == nil && t.Avatar == nil && state.Classic < 0 {
		// A frame that lasted for ever no longer does.
		t.Tics = max(state.Tics, 1)
	}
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

// wanted is the components that a thing should have today. It keeps any that its kind never gave it.
func (c *Changes) wanted(level *systems.Level, t *components.Thing, needs ecs.Set) (set ecs.Set, dropped []string) {
	avatar := components.TheAvatar.ID()
	for _, component := range level.World.Registry().Types() {
		has, needed := t.Layout().Set.Has(component.ID), needs.Has(component.ID) && component.ID != avatar
		if has && !needed && component.ID != avatar && slices.Contains(c.was[t.Kind].Components, component.Name) {
			dropped = append(dropped, fmt.Sprintf("the component %q of %s", component.Name, c.was[t.Kind].Name))
		} else if has || needed {
			set = set.With(component.ID)
		}
	}
	return set, dropped
}

// A row is an entity while its world is made again.
type row struct {
	ref     ecs.Ref
	removed bool
	set     ecs.Set
	held    map[ecs.ID][]byte
}

// reshape adds and takes away components. A row cannot change its shape, so if any must, all are made again in spawn order.
func (c *Changes) reshape(level *systems.Level) (dropped []string) {
	type shape struct {
		kind   defs.KindID
		layout int
	}
	w, wanted, changed := level.World, map[shape]ecs.Set{}, false
	setOf := func(e *ecs.Entity) ecs.Set {
		t := w.AsThing(e)
		if t == nil || t.Kind == 0 {
			return e.Layout().Set
		}
		set, known := wanted[shape{t.Kind, e.LayoutIndex()}]
		if !known {
			var lost []string
			set, lost = c.wanted(level, t, level.ComponentsOf(t.Kind))
			wanted[shape{t.Kind, e.LayoutIndex()}], dropped = set, append(dropped, lost...)
		}
		return set
	}
	for _, e := range w.Queue() {
		changed = setOf(e) != e.Layout().Set || changed
	}
	if !changed {
		return nil
	}
	rows := make([]row, len(w.Queue()))
	for i, e := range w.Queue() {
		rows[i] = row{e.Ref(), e.Removed(), setOf(e), map[ecs.ID][]byte{}}
		for _, t := range e.Layout().Types {
			rows[i].held[t.ID] = bytes.Clone(e.Bytes(t))
		}
	}
	w.Clear()
	for _, r := range rows {
		r.remake(level)
	}
	return dropped
}

func (r row) remake(level *systems.Level) {
	w := level.World
	e := w.Adopt(w.Layout(r.set), r.ref)
	for _, t := range e.Layout().Types {
		copy(e.Bytes(t), r.held[t.ID])
	}
	for _, t := range e.Layout().Types {
		if _, had := r.held[t.ID]; had {
			continue
		}
		thing := w.AsThing(e)
		copy(e.Bytes(t), firstValue(level.Tables, thing, t.Name))
		if t.ID == components.TheOrigin.ID() {
			*components.TheOrigin.Of(e) = components.Origin{Home: level.ID, At: thing.Point, Angle: thing.Angle}
		}
	}
	if r.removed {
		w.Remove(e)
	}
}

// firstValue is what a thing's kind sets an extension's component to, or nil.
func firstValue(tables *defs.Tables, t *components.Thing, component string) []byte {
	for _, value := range tables.Kinds[t.Kind].Values {
		if value.Component == component {
			return value.Bytes
		}
	}
	return nil
}
