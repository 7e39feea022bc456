package systems_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems"
)

func TestSystemsRunWhereTheyAreAdded(t *testing.T) {
	var log []string
	book := systems.NewRulebook()
	once := func(name, before, after string) error {
		return book.AddSystem(systems.System{Name: name, Before: before, After: after, Run: func(*systems.Level) { log = append(log, name) }})
	}
	inTurn := func(name, before, after string) error {
		return systems.AddThingSystem(book, systems.ThingSystem[components.Monster]{
			Name: name, Before: before, After: after,
			Run: func(_ *systems.Level, thing *components.Thing, _ *components.Monster) {
				log = append(log, fmt.Sprint(name, thing.X.Int()))
			},
		})
	}
	if err := errors.Join(
		once("last", "", ""), once("late", "", "turns"), once("early", "turns", ""), once("first", "early", ""),
		inTurn("to", "", "move"), inTurn("from", "move", ""),
	); err != nil {
		t.Fatal(err)
	}
	s := startWith(t, hall(), book)
	s.spawn("imp", 700, 128).Velocity.X = 5 * fixed.One
	s.spawn("barrel", 600, 128)
	s.spawn("imp", 500, 128)
	s.wait(1)
	// Each monster takes its whole turn before the next, in spawn order.
	want(t, "order", strings.Join(log, " "), "first early from700 to705 from500 to500 late last")
}

func TestATurnEndsOnRemovalAndANewThingTakesItsOwn(t *testing.T) {
	var turns []string
	book, monsters := systems.NewRulebook(), []ecs.ID{components.TheMonster.ID()}
	if err := errors.Join(
		book.AddTurnSystem(systems.TurnSystem{Name: "hatch", Needs: monsters, Run: func(l *systems.Level, e *ecs.Entity) {
			if thing := l.World.AsThing(e); l.Tables.Kinds[thing.Kind].Name == "imp" {
				demon, _ := l.KindNamed("demon")
				l.Remove(thing)
				l.Spawn(demon, thing.Point)
			}
		}}),
		book.AddTurnSystem(systems.TurnSystem{Name: "roll_call", Needs: monsters, Run: func(l *systems.Level, e *ecs.Entity) {
			turns = append(turns, l.Tables.Kinds[l.World.AsThing(e).Kind].Name)
		}}),
	); err != nil {
		t.Fatal(err)
	}
	s := startWith(t, hall(), book)
	s.spawn("imp", 700, 128)
	s.wait(1)
	want(t, "whole turns", strings.Join(turns, " "), "demon")
}

func TestADoorTakesATurnToo(t *testing.T) {
	book := systems.NewRulebook()
	if err := book.AddTurnSystem(systems.TurnSystem{
		Name: "creak", After: "doors", Needs: []ecs.ID{components.TheDoor.ID()},
		Run: func(l *systems.Level, _ *ecs.Entity) { l.SetFlag("creaks", l.Flag("creaks")+1) },
	}); err != nil {
		t.Fatal(err)
	}
	m := hall()
	m.Door(100, 96, 116, 160)
	s := startWith(t, m, book)
	s.wait(5)
	s.hold(components.Command{Buttons: components.Use}, 10)
	want(t, "creaks", s.Flag("creaks"), 10)
}

func TestASystemWithNoPlaceIsRefused(t *testing.T) {
	run := func(*systems.Level) {}
	for cause, system := range map[string]systems.System{
		"a name of its own":  {Name: "turns", Run: run},
		"no Run":             {Name: "idle"},
		"not both":           {Name: "torn", Before: "turns", After: "players", Run: run},
		"there are players,": {Name: "lost", After: "move", Run: run},
	} {
		if err := systems.NewRulebook().AddSystem(system); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", system.Name, err, cause)
		}
	}
}
