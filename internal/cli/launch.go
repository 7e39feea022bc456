package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots"
	"github.com/landmark/landmark/internal/console"
	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/internal/slots"
	"github.com/landmark/landmark/internal/trace"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
)

// Launch is a command line in play: the parts that a window and a headless run have in common.
type Launch struct {
	Flags    *Flags
	Session  *loop.Session
	Console  *console.Console
	Saves    *slots.Keeper
	Settings *settings.Settings
	// Bots is the session's first source of commands. It plays the seats after the players'.
	Bots *bots.Crew
	// Display is nil for a demo that nothing will look at.
	Display *display.Display

	program *Program
	network *network // nil outside a network game
	// closers finish the files that the flags ask for.
	closers []func() error
}

// Launch puts the parts together. It loads nothing yet.
func (p *Program) Launch(flags *Flags) (*Launch, error) {
	if err := flags.sortOperands(); err != nil {
		return nil, err
	}
	chosen := settings.Default()
	l := &Launch{Flags: flags, Session: loop.New(p.Book, p.content(flags)), Settings: &chosen, program: p}
	// Nobody seeks in a race, or in a demo that nothing watches.
	l.Session.Forgetful = flags.Timed || flags.Headless && flags.Demo != "" && flags.Script == ""
	l.Session.Watch(loop.Watcher{Said: p.say})
	l.Saves = slots.New(l.Session, flags.SaveDir)
	l.Console = console.New(l.Session, l.Saves, l.Settings)
	l.Console.Output, l.Console.Turbo = p.Stdout, flags.Turbo
	l.Bots = bots.New(p.Book, flags.Players, flags.Bots, 0)
	l.Session.AddSource(l.Bots)
	l.Console.IsBot = func(seat int) bool { return l.Bots.Seats[seat] }
	l.Console.Setup = func() levels.Setup { return l.Setup(l.firstMap(), flags.skill()) }

	if err := l.Console.Add(l.sayCommand()); err != nil {
		return nil, err
	}
	if flags.Headless {
		l.goHeadless()
	} else {
		l.openDisplay()
	}
	if p.Extend != nil {
		return l, p.Extend(l)
	}
	return l, nil
}

// Start opens the files that the flags name, and starts their demo, save or new game if they ask for one.
func (l *Launch) Start() error {
	f := l.Flags
	if f.Record != "" {
		if err := l.Session.Record(f.Record, f.LongTics); err != nil {
			return err
		}
	}
	if err := l.begin(); err != nil {
		return err
	}
	if err := errors.Join(l.traceTo(f.Trace), l.statisticsTo(f.Statistics)); err != nil {
		return err
	}
	return l.connect()
}

func (l *Launch) begin() error {
	switch f := l.Flags; {
	case f.Join != "":
		// The game is the host's to choose.
	case f.Demo != "":
		return l.playDemo(f.Demo, f.Save)
	case f.Save != "":
		return l.Saves.Load(f.Save)
	case f.Headless && f.Script != "" && f.Warp == nil:
		// The script may begin with a map or a save of its own.
		return l.Session.Prepare()
	case f.Headless || f.Warp != nil || f.Skill+f.Episode > 0 || f.Record != "" || f.mode() != components.Solo:
		_, err := l.Console.Game()
		return err
	}
	return l.Session.Prepare()
}

func (l *Launch) playDemo(name, resumeFrom string) error {
	demo, err := l.Session.FindDemo(name)
	if err != nil {
		return err
	}
	if demo.Format != saves.LandmarkFormat && demo.Options.Mode >= uint8(components.Deathmatch) {
		// Doom's demos do not hold the limit that they were recorded with.
		demo.Options.TimeLimit = l.Flags.timeLimit()
	}
	if resumeFrom == "" {
		return about(name, l.Session.Play(demo))
	}
	save, err := l.Saves.Read(resumeFrom)
	if err != nil {
		return err
	}
	return about(resumeFrom, l.Session.Resume(demo, save))
}

// about says which file an error is about.
func about(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Open plays a demo or a save, or ends the game and loads content in place of the files that were added.
func (l *Launch) Open(path string) error {
	options := l.Session.Options()
	switch kindOf(path) {
	case demoFile:
		return l.playDemo(path, "")
	case saveFile:
		return l.Saves.Load(asPath(path))
	case modFolder:
		options.Mods = append(slices.Clone(l.Flags.Mods), path)
	case contentFile:
		// The file may be a game of its own, or need another.
		options.IWAD, options.Files = l.Flags.IWAD, append(slices.Clone(l.Flags.Files), path)
	}
	return l.Session.Use(options)
}

// Close writes all that is left to write.
func (l *Launch) Close() error {
	err := l.Leave()
	for _, finish := range l.closers {
		err = errors.Join(err, finish())
	}
	l.closers = nil
	return errors.Join(err, l.Saves.Close(), l.Session.Close())
}

// Setup is a new game with the flags' options and seats. Bots sit after the players.
func (l *Launch) Setup(mapName string, skill components.Skill) levels.Setup {
	f := l.Flags
	setup := levels.Setup{Map: mapName, Options: components.Options{
		Skill: skill, Mode: f.mode(), NoMonsters: f.NoMonsters, Fast: f.Fast, Respawn: f.Respawn, Teams: uint8(f.Teams),
	}}
	if content := l.Session.Content(); f.mode() >= components.Deathmatch || content != nil && len(content.Tables.Rules.Teams) > 0 {
		setup.Options.TimeLimit, setup.Options.FragLimit = f.timeLimit(), int32(f.FragLimit)
	}
	for seat := range f.Players + f.Bots {
		setup.InGame[seat] = true
	}
	return setup
}

func (f *Flags) mode() components.Mode {
	switch {
	case f.AltDeath:
		return components.AltDeath
	case f.Deathmatch || f.Teams > 0:
		return components.Deathmatch
	case f.Players > 1 || f.Bots > 0 || f.Host != "":
		return components.Coop
	}
	return components.Solo
}

func (f *Flags) skill() components.Skill {
	if f.Skill == 0 {
		return components.Medium
	}
	return components.Skill(f.Skill - 1)
}

func (f *Flags) timeLimit() int32 { return int32(f.Minutes * 60 * defs.TicRate) }

// firstMap is the one that -warp or -episode names, or else where a mod's campaign or the game begins.
func (l *Launch) firstMap() string {
	f, content := l.Flags, l.Session.Content()
	tables, numbers := content.Tables, []int{1, 1}
	for i, word := range f.Warp {
		if !isNumber(word) {
			return strings.ToUpper(word)
		}
		numbers[i], _ = strconv.Atoi(word)
	}
	switch {
	case f.Warp != nil && tables.Edition.HasEpisodes():
		return loop.MapName(tables.Edition, numbers[0], numbers[1])
	case f.Warp != nil:
		return loop.MapName(tables.Edition, 1, numbers[0])
	case f.Episode > 0 && f.Episode <= len(tables.Episodes):
		return tables.Maps[tables.Episodes[f.Episode-1].Start].Name
	}
	if f.Episode == 0 && len(f.Mods)+len(f.Files)+len(l.program.InMemory) > 0 {
		for _, episode := range slices.Backward(tables.Episodes) {
			if slices.ContainsFunc(content.Sources(), func(s mods.Source) bool { return s.Name == episode.Name }) {
				return tables.Maps[episode.Start].Name
			}
		}
	}
	return loop.MapName(tables.Edition, max(f.Episode, 1), 1)
}

func (l *Launch) traceTo(path string) error {
	return l.output(path, func(w io.Writer) func() error {
		lines := trace.New(w)
		l.Session.Watch(loop.Watcher{Confirmed: func() { lines.Tic(l.Session.Confirmed()) }})
		return lines.Flush
	})
}

func (l *Launch) statisticsTo(path string) error {
	return l.output(path, func(w io.Writer) func() error {
		return func() error {
			if game := l.Session.Confirmed(); game != nil {
				return levels.WriteStatistics(w, game.Content().Tables, game.Results())
			}
			return nil
		}
	})
}

// output opens a file that a flag names, if it names one, and has it finished by Close.
func (l *Launch) output(path string, begin func(io.Writer) (finish func() error)) error {
	switch path {
	case "":
	case "-":
		l.closers = append(l.closers, begin(l.program.Stdout))
	default:
		file, err := os.Create(path)
		if err != nil {
			return err
		}
		l.closers = append(l.closers, begin(file), file.Close)
	}
	return nil
}
