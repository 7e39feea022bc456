package landmark

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"runtime/debug"
	"strings"

	"golang.org/x/term"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/ctf"
	"github.com/landmark/landmark/internal/station"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// Engine is the game's rules and commands. Add to it first; after that, any number of games may run on it at once.
//
// Adding never fails on the spot. Main, Run and Start report every mistake in what was added, and play nothing.
type Engine struct {
	book     *systems.Rulebook
	commands []Command
	mods     map[string]fs.FS
	// own names the mods that every game loads.
	own       []string
	mistakes  error
	transport Transport
}

// New is the engine as the landmark command has it.
func New() *Engine {
	return &Engine{book: systems.NewRulebook(), mods: map[string]fs.FS{station.Name: station.Mod(), ctf.Name: ctf.Mod()}}
}

// Main is New().Main().
func Main() { New().Main() }

// AddComponent registers T under the name that mods, saves and dumps know it by, and returns
// the handle by which an entity is asked for its T. T is a struct of plain data with a save
// tag on every field: see [ecs.Field].
func AddComponent[T any](e *Engine, name string) ecs.Component[T] {
	if isKeyOfThings(name) {
		e.note(fmt.Errorf("component %s: every [thing] table has a key of that name", name))
	}
	component, err := ecs.Register[T](e.book.Registry(), name)
	e.note(err)
	return component
}

func isKeyOfThings(name string) bool {
	_, found := reflect.TypeFor[defs.Kind]().FieldByNameFunc(func(field string) bool {
		return strings.EqualFold(field, strings.ReplaceAll(name, "_", ""))
	})
	return found || name == "inherits" || name == "replaces"
}

// AddAction gives mods' steps something more to do.
func AddAction[Args any](e *Engine, a systems.Action[Args]) { e.note(systems.AddAction(e.book, a)) }

// AddThingSystem adds a system that runs in the turn of each thing that has the component T.
func AddThingSystem[T any](e *Engine, s systems.ThingSystem[T]) {
	e.note(systems.AddThingSystem(e.book, s))
}

// AddTurnSystem adds a system that runs in the turn of each entity, thing or not, that has the components that it needs.
func (e *Engine) AddTurnSystem(s systems.TurnSystem) { e.note(e.book.AddTurnSystem(s)) }

// AddSystem adds a system that runs once in each tic.
func (e *Engine) AddSystem(s systems.System) { e.note(e.book.AddSystem(s)) }

// AddMod builds a mod into the program, and loads it in every game, before those of the command line.
func (e *Engine) AddMod(name string, files fs.FS) {
	e.OfferMod(name, files)
	e.own = append(e.own, name)
}

// OfferMod builds a mod into the program, for -mod and other mods to ask for by name.
func (e *Engine) OfferMod(name string, files fs.FS) {
	if _, taken := e.mods[name]; taken || name == "" || files == nil {
		e.note(fmt.Errorf("mod %q: it needs files, and a name of its own", name))
		return
	}
	e.mods[name] = files
}

func (e *Engine) note(mistake error) { e.mistakes = errors.Join(e.mistakes, mistake) }

// Main runs the process's command line, and exits with its status. Call it from the main goroutine.
func (e *Engine) Main() {
	if os.Getenv("GOGC") == "" {
		// Nearly all that is allocated lasts as long as its map, so frequent collections would free little.
		debug.SetGCPercent(400)
	}
	os.Exit(e.Run(os.Args[1:]))
}

// Run runs a command line, less the program's name, and returns its exit status.
func (e *Engine) Run(args []string) int {
	if e.mistakes != nil {
		fmt.Fprintln(os.Stderr, e.mistakes)
		return cli.Failure
	}
	p := e.program()
	p.Stdin, p.Stdout, p.Stderr, p.Interactive = os.Stdin, os.Stdout, os.Stderr, term.IsTerminal(int(os.Stderr.Fd()))
	return p.Run(args)
}

func (e *Engine) program() *cli.Program {
	return &cli.Program{Book: e.book, BuiltIn: e.mods, Own: e.own, Extend: e.addCommands, Window: openWindow, Transport: e.transport}
}
