package landmark

import (
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"

	"golang.org/x/term"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/systems"
)

// Engine is the game's rules and commands. Add to it first; after that, any number of games may run on it at once.
type Engine struct {
	book     *systems.Rulebook
	commands []Command
	mods     map[string]fs.FS
}

// New is the engine as the landmark command has it.
func New() *Engine {
	return &Engine{book: systems.NewRulebook(), mods: map[string]fs.FS{}}
}

// Main is New().Main().
func Main() { New().Main() }

// AddComponent registers T under the name that mods, saves and dumps know it by.
// T is a struct of plain data with a save tag on every field: see [ecs.Field].
func AddComponent[T any](e *Engine, name string) (ecs.Component[T], error) {
	return ecs.Register[T](e.book.Registry(), name)
}

// AddAction gives mods' steps something more to do: see [systems.AddAction].
func AddAction[Args any](e *Engine, name, doc string, needs []string, run func(*systems.Call, *Args) bool) error {
	return systems.AddAction(e.book, name, doc, needs, run)
}

// AddSystem adds a system that runs once in each tic.
func (e *Engine) AddSystem(s systems.System) error { return e.book.AddSystem(s) }

// AddTurnSystem adds a system that runs in the turn of each entity that has the components that it needs.
func (e *Engine) AddTurnSystem(s systems.TurnSystem) error { return e.book.AddTurnSystem(s) }

// AddMod builds a mod into the program, for -mod and other mods to ask for by name.
func (e *Engine) AddMod(name string, files fs.FS) error {
	if _, taken := e.mods[name]; taken {
		return fmt.Errorf("mod %s: there is one of that name already", name)
	}
	e.mods[name] = files
	return nil
}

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
	p := e.program()
	p.Stdin, p.Stdout, p.Stderr, p.Interactive = os.Stdin, os.Stdout, os.Stderr, term.IsTerminal(int(os.Stderr.Fd()))
	return p.Run(args)
}

func (e *Engine) program() *cli.Program {
	return &cli.Program{Book: e.book, BuiltIn: e.mods, Extend: e.addCommands, Window: openWindow}
}
