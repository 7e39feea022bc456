package refit

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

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
