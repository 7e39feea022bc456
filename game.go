package landmark

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"strings"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/systems"
)

// Setup describes a headless game. Any of it may be left out.
type Setup struct {
	// Maps are added to the IWAD's. The game starts on the first, unless a flag says otherwise.
	Maps []*sketch.Sketch
	// TOML is the text of a mod, which needs no [mod] table.
	TOML string
	// Mod is a whole mod, such as os.DirFS gives. It loads before Maps and TOML.
	Mod fs.FS
	// Flags are those of the command line, such as "-skill", "4". With Maps, the IWAD is freedoom2.wad unless they name another.
	Flags []string
}

// Game is a headless game, for tests and tools. Only one goroutine may use it at a time.
type Game struct {
	launch *cli.Launch
	output strings.Builder
}

// Start starts a headless game. No time passes in it but by [Game.Run].
func (e *Engine) Start(setup Setup) (*Game, error) {
	g, p := new(Game), e.program()
	flags, err := p.Parse(setup.Flags)
	if err := cmp.Or(e.mistakes, err); err != nil {
		return nil, err
	}
	flags.Headless = true
	p.Stdout, p.Stderr = &g.output, &g.output
	if p.InMemory, err = setup.mods(); err != nil {
		return nil, err
	}
	if len(setup.Maps) > 0 {
		flags.IWAD = cmp.Or(flags.IWAD, "freedoom2.wad")
		if flags.Warp == nil {
			flags.Warp = []string{setup.Maps[0].Name}
		}
	}
	if flags.Script != "" {
		return nil, errors.New("-exec has no place here: give the script to Run")
	}
	if flags.Host+flags.Join != "" {
		return nil, errors.New("a network game runs by the clock: give -host or -join to Engine.Run")
	}
	if g.launch, err = p.Launch(flags); err != nil {
		return nil, err
	}
	g.launch.Session.Forgetful = flags.Timed
	if err := g.launch.Start(); err != nil {
		return nil, errors.Join(err, g.launch.Close())
	}
	return g, nil
}

func (s Setup) mods() (list []fs.FS, err error) {
	if s.Mod != nil {
		list = append(list, s.Mod)
	}
	files := fstest.MapFS{}
	if s.TOML != "" {
		files["mod.toml"] = &fstest.MapFile{Data: []byte(s.TOML)}
	}
	if len(s.Maps) > 0 {
		files["maps.wad"] = new(fstest.MapFile)
		files["maps.wad"].Data, err = sketch.WAD(s.Maps...)
	}
	if len(files) > 0 {
		list = append(list, files)
	}
	return list, err
}

// Run runs console commands, one a line, as -exec does. It stops at the first that fails.
func (g *Game) Run(script string) error {
	g.launch.Console.Queue("script", strings.NewReader(script))
	return g.launch.Console.Finish(context.Background())
}

// Level is the active map. It may be another after Run.
func (g *Game) Level() *systems.Level { return g.Levels().Level() }

// Levels is the whole playthrough. It may be another after Run.
func (g *Game) Levels() *levels.Game { return g.launch.Session.Game() }

// Player is the body of the player that the console addresses. Ask again after each Run.
func (g *Game) Player() *components.Thing { return bodyOf(g.Level(), g.launch.Console.Seat()) }

// Things lists the things of a kind that are on the active map, in spawn order. Ask again after each Run.
func (g *Game) Things(kind string) (things []*components.Thing) {
	id, known := g.Level().KindNamed(kind)
	for thing := range g.Level().World.Things() {
		if known && thing.Kind == id {
			things = append(things, thing)
		}
	}
	return things
}

// Output is the lines that the game has printed, the player's messages among them.
func (g *Game) Output() []string {
	return strings.FieldsFunc(g.output.String(), func(r rune) bool { return r == '\n' })
}

// Close finishes the files that the flags ask for, such as a recording.
func (g *Game) Close() error { return g.launch.Close() }
