package systems

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Call is a step that is doing an extension's action. It is good only until the action returns.
type Call struct {
	Level *Level
	// Self is the thing that does the step. Other is its attacker, toucher or user, or nil.
	Self, Other *components.Thing

	step *steps.Call
}

// Unit works out an argument as a length.
func (c *Call) Unit(n defs.Number) fixed.Unit { return c.step.Unit(n) }

// Int works out an argument as a whole number.
func (c *Call) Int(n defs.Number) int32 { return c.step.Int(n) }

// Angle works out an argument in degrees.
func (c *Call) Angle(n defs.Number) fixed.Angle { return c.step.Angle(n) }

// AddAction lets mods' steps do something new. The fields of Args are its
// arguments: see [defs.Action]. needs names the components that a thing gains if
// it can reach the action, and the action is skipped for a thing without them.
// run reports whether it did anything, which a mod reads as ok.
func AddAction[Args any](b *Rulebook, name, doc string, needs []string, run func(*Call, *Args) bool) error {
	if slices.ContainsFunc(b.Actions(), func(a defs.Action) bool { return a.Name == name }) {
		return fmt.Errorf("action %s: the name is taken", name)
	}
	if reflect.TypeFor[Args]().Kind() != reflect.Struct {
		return fmt.Errorf("action %s: its arguments must be a struct", name)
	}
	var needed ecs.Set
	for _, component := range needs {
		t := b.registry.Named(component)
		if t == nil {
			return fmt.Errorf("action %s: no component %q; register it first", name, component)
		}
		needed = needed.With(t.ID)
	}
	b.added = append(b.added, func(l *Level) steps.Action {
		return steps.Define(name, doc, func(c *steps.Call, args *Args) bool {
			return c.Self.Layout().Set.Covers(needed) && run(&Call{l, c.Self, c.Other, c}, args)
		}, needs...)
	})
	return nil
}

// actions is the table that steps index. A Level that is not wired still gives the right signatures.
func (l *Level) actions() []steps.Action {
	all := slices.Concat(
		l.scripts.Actions(), l.monsters.Actions(), l.weapons.Actions(), l.doors.Actions(), l.lifts.Actions(),
		l.floors.Actions(), l.ceilings.Actions(), l.lights.Actions(), l.teleport.Actions(),
	)
	for _, bind := range l.book.added {
		all = append(all, bind(l))
	}
	return all
}
