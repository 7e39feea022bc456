package systems

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Rulebook is the components, actions and systems of a game. Add to it before
// content is loaded; after that, any number of games may share it.
type Rulebook struct {
	registry *ecs.Registry
	added    []func(*Level) steps.Action
	systems  []System
	turns    []turnSystem
	extended bool
}

// NewRulebook holds the engine's own rules.
func NewRulebook() *Rulebook {
	return &Rulebook{registry: components.NewRegistry(), systems: schedule(), turns: turns()}
}

// Extended reports whether a system or an action has been added, so that Doom might play the game otherwise.
func (b *Rulebook) Extended() bool { return b.extended }

// Registry lists the components, and takes new ones through [ecs.Register].
func (b *Rulebook) Registry() *ecs.Registry { return b.registry }

// Actions lists the signatures that content is loaded with.
func (b *Rulebook) Actions() []defs.Action {
	var signatures []defs.Action
	for _, action := range (&Level{book: b}).actions() {
		signatures = append(signatures, action.Action)
	}
	return signatures
}

// System runs once in each tic. The engine's own are, in order: players, turns, triggers, scroll, return_items and referee.
type System struct {
	Name string
	// Before or After names the system that it stands beside. With neither, it runs last.
	Before, After string
	Run           func(*Level)
}

// TurnSystem runs in the turn of each entity that has all the components that it
// needs. The engine's own are, in order: move, fall, respawn, animate, doors,
// lifts, floors, ceilings, lights, buttons and scripts.
type TurnSystem struct {
	Name string
	// Before or After names the turn system that it stands beside. With neither, it runs last.
	Before, After string
	Needs         []ecs.ID
	Run           func(*Level, *ecs.Entity)
}

// ThingSystem is the usual [TurnSystem]: it runs in the turn of each thing that has a T.
type ThingSystem[T any] struct {
	Name string
	// Before or After names the turn system that it stands beside. With neither, it runs last.
	Before, After string
	Run           func(*Level, *components.Thing, *T)
}

// AddThingSystem puts a system in things' turns. T must be registered.
func AddThingSystem[T any](b *Rulebook, s ThingSystem[T]) error {
	id := slices.IndexFunc(b.registry.Types(), func(t *ecs.Type) bool { return t.Go == reflect.TypeFor[T]() })
	if id < 0 {
		return fmt.Errorf("system %q: %s is not a component; register it first", s.Name, reflect.TypeFor[T]())
	}
	component := ecs.Component[T](id)
	turn := TurnSystem{Name: s.Name, Before: s.Before, After: s.After, Needs: []ecs.ID{component.ID(), components.TheBody.ID()}}
	if s.Run != nil {
		turn.Run = func(l *Level, e *ecs.Entity) { s.Run(l, l.World.AsThing(e), component.Of(e)) }
	}
	return b.AddTurnSystem(turn)
}

// AddSystem puts a system in the schedule.
func (b *Rulebook) AddSystem(s System) error {
	names := make([]string, len(b.systems))
	for i, other := range b.systems {
		names[i] = other.Name
	}
	at, err := place(names, s.Name, s.Before, s.After, s.Run != nil)
	if err == nil {
		b.systems, b.extended = slices.Insert(b.systems, at, s), true
	}
	return err
}

// AddTurnSystem puts a system in entities' turns.
func (b *Rulebook) AddTurnSystem(s TurnSystem) error {
	if _, err := b.namesOf(s.Needs); err != nil {
		return fmt.Errorf("system %q: %w", s.Name, err)
	}
	names := make([]string, len(b.turns))
	for i, other := range b.turns {
		names[i] = other.name
	}
	at, err := place(names, s.Name, s.Before, s.After, s.Run != nil)
	if err == nil {
		bind := func(l *Level) turnPart { return turnPart{entity: func(e *ecs.Entity) { s.Run(l, e) }} }
		b.turns = slices.Insert(b.turns, at, turnSystem{s.Name, ecs.SetOf(s.Needs...), bind})
		b.extended = true
	}
	return err
}

func (b *Rulebook) namesOf(ids []ecs.ID) (names []string, err error) {
	for _, id := range ids {
		if int(id) >= len(b.registry.Types()) {
			return nil, fmt.Errorf("it needs component %d, which is not registered here", id)
		}
		names = append(names, b.registry.Types()[id].Name)
	}
	return names, nil
}

// place is where in a list of names a new system goes.
func place(names []string, name, before, after string, runs bool) (int, error) {
	switch beside := slices.Index(names, before+after); {
	case name == "" || slices.Contains(names, name):
		return 0, fmt.Errorf("system %q: it needs a name of its own", name)
	case !runs:
		return 0, fmt.Errorf("system %s: it has no Run", name)
	case before != "" && after != "":
		return 0, fmt.Errorf("system %s: give Before or After, not both", name)
	case before+after == "":
		return len(names), nil
	case beside < 0:
		return 0, fmt.Errorf("system %s: no system %q to stand beside; there are %s", name, before+after, strings.Join(names, ", "))
	case after != "":
		return beside + 1, nil
	default:
		return beside, nil
	}
}
