package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots"
	"github.com/landmark/landmark/internal/console"
	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/internal/slots"
	"github.com/landmark/landmark/internal/statdump"
	"github.com/landmark/landmark/internal/trace"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/saves"
)

// Launch is a command line in play: the parts that a window and a headless run have in common.
type Launch struct {
	Flags    *Flags
	Session  *loop.Session
	Console  *console.Console
	Saves    *slots.Keeper
	Settings *settings.Settings
	// SettingsFile is where they are kept. It is empty if they are not, and BadSettings may then say why.
	SettingsFile string
	BadSettings  error
	// Bots is the session's first source of commands. It plays the seats after the players'.
	Bots *bots.Crew
	// Display is nil for a demo that nothing will look at.
	Display *display.Display

	program *Program
	network *network // nil outside a network game
	// goodbyes are the network games that have been left, and are still hanging up.
	goodbyes sync.WaitGroup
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
	l.Console.Setup = func() levels.Setup { return l.Setup(l.firstMap(), flags.GameSkill()) }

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
		return l.Session.Prepare()
	case f.Demo != "":
		return l.playDemo(f.Demo, f.Save)
	case f.Save != "":
		return l.Saves.Load(f.Save)
	case f.Headless && f.Script != "" && f.Warp == nil:
		// The script may begin with a map or a save of its own.
		return l.Session.Prepare()
	case f.Headless || f.Warp != nil || f.Skill+f.Episode > 0 || f.Record != "" || f.Mode() != components.Solo || f.Host != "":
		_, err := l.Console.Game()
		return err
	}
	err := l.Session.Prepare()
	if err == nil && len(l.Flags.Mods) > 0 && l.campaignStart() != "" {
		// Whoever names a campaign has come to play it.
		_, err = l.Console.Game()
	}
	return err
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
	l.Leave()
	defer l.goodbyes.Wait()
	var err error
	for _, finish := range l.closers {
		err = errors.Join(err, finish())
	}
	l.closers = nil
	return errors.Join(err, l.Saves.Close(), l.Session.Close())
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
				return statdump.Write(w, game.Content().Tables, game.Results())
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
