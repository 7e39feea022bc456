package systems

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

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

// Point works out an argument as a position, such as "here" or "target".
func (c *Call) Point(n defs.Number) fixed.Point { return c.step.Argument(n).Point }

// Thing works out an argument as a thing, such as "target". It is nil if there is none.
func (c *Call) Thing(n defs.Number) *components.Thing { return c.step.Argument(n).Thing }

// Action is something new for mods' steps to do.
//
// The fields of Args are its arguments, in snake case. A tag gives each a `doc`, and perhaps a `default`
// in TOML. A [defs.Number] may be an expression, which [Call] works out; see [defs.Action] for other types.
type Action[Args any] struct {
	Name, Doc string
	// Needs are components that a thing gains if it can reach the action. It is skipped for a thing without them.
	Needs []ecs.ID
	// Run reports whether it did anything, which a mod reads as ok. It must not change the arguments.
	Run func(*Call, *Args) bool
}

// AddAction puts an action in a rulebook.
func AddAction[Args any](b *Rulebook, a Action[Args]) error {
	needs, err := b.namesOf(a.Needs)
	switch {
	case err != nil:
	case a.Name == "" || slices.ContainsFunc(b.Actions(), func(other defs.Action) bool { return other.Name == a.Name }):
		err = errors.New("it needs a name of its own")
	case a.Run == nil:
		err = errors.New("it has no Run")
	default:
		err = checkArguments(reflect.TypeFor[Args]())
	}
	if err != nil {
		return fmt.Errorf("action %q: %w", a.Name, err)
	}
	needed := ecs.SetOf(a.Needs...)
	b.added = append(b.added, func(l *Level) steps.Action {
		return steps.Define(a.Name, a.Doc, func(c *steps.Call, args *Args) bool {
			return c.Self.Layout().Set.Covers(needed) && a.Run(&Call{l, c.Self, c.Other, c}, args)
		}, needs...)
	})
	b.extended = true
	return nil
}

func checkArguments(args reflect.Type) error {
	if args.Kind() != reflect.Struct {
		return errors.New("its arguments must be a struct")
	}
	own := strings.Fields("do if then else as wait until goto show tics bright dehacked")
	for _, field := range reflect.VisibleFields(args) {
		if key := cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name)); slices.Contains(own, key) {
			return fmt.Errorf("%q is a key of every step, so the argument %s needs another name", key, field.Name)
		}
	}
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
