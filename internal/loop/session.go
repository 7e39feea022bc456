// Package loop runs a game tic by tic. It gathers each tic's commands from its sources, keeps them on a
// tape, and hands on what happened. Demos, recording, rewind and seeking are all uses of that tape.
//
// It knows no clock and no window: whoever holds the [Session] decides when a tic is due.
package loop

import (
	"errors"
	"fmt"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

// The reasons for which no tic can run.
var (
	ErrNoGame   = errors.New("no game is running")
	ErrDemoOver = errors.New("the demo is over")
)

// Source gives commands: the keyboard, a script, bots or the network.
type Source interface {
	// Fill writes the next tic's command for each of the source's own seats. It only reads the game.
	Fill(game *levels.Game, commands *components.Commands)
}

// SourceFunc makes a Source of a function.
type SourceFunc func(game *levels.Game, commands *components.Commands)

// Fill calls the function.
func (f SourceFunc) Fill(game *levels.Game, commands *components.Commands) { f(game, commands) }

// Watcher is told what becomes of the game. Any of its functions may be nil.
type Watcher struct {
	// BeforeTic and AfterTic stand around each tic, except those that a seek passes over.
	BeforeTic, AfterTic func()
	// Confirmed follows each tic that is final, just before AfterTic. A guest sees its tics before they are.
	Confirmed func()
	// Edited follows a change between tics. There and in AfterTic, the game's events are the new ones.
	Edited func()
	// Jumped follows a break in the game's course. The content, the game and its level may all be others.
	Jumped func()
	// Said hears a line for the console.
	Said func(line string)
}

// Session plays one game after another. Only one goroutine may use it at a time.
type Session struct {
	// Override, unless nil, has the last word on each tic's commands.
	Override Source
	// Forgetful takes no snapshots. Seeking back then starts again from the beginning.
	Forgetful bool

	book     *systems.Rulebook
	loaded   loaded
	game     *levels.Game
	tape     tape
	recorder *recorder
	sources  []Source
	watchers []Watcher
	commands components.Commands

	role     Role
	seats    []int
	forecast *forecast // nil but for a guest with players
}

// New makes a session that has loaded nothing yet. It loads what the options name once
// it needs content, unless by then a save or a demo has named its own.
func New(book *systems.Rulebook, options mods.Options) *Session {
	options.Actions, options.Registry = book.Actions(), book.Registry()
	return &Session{book: book, loaded: loaded{options: options, asked: true}}
}

// Game is the one on show, or nil.
func (s *Session) Game() *levels.Game {
	if s.forecast != nil {
		return s.forecast.game
	}
	return s.game
}

// AddSource adds a source, which is asked after those before it. None is asked while a demo plays.
func (s *Session) AddSource(source Source) { s.sources = append(s.sources, source) }

// Watch adds a watcher.
func (s *Session) Watch(w Watcher) { s.watchers = append(s.watchers, w) }

// Tick runs one tic. Unless the error is ErrNetworked, ErrNoGame or ErrDemoOver, the tic has run.
func (s *Session) Tick() error {
	switch {
	case s.role != Alone:
		return ErrNetworked
	case s.game == nil:
		return ErrNoGame
	case s.DemoOver():
		return ErrDemoOver
	}
	s.remember()
	if !s.tape.playing {
		s.tape.add(s.Gather())
	}
	return s.play()
}

// play runs the tape's next tic for the watchers.
func (s *Session) play() error {
	s.tell(func(w *Watcher) func() { return w.BeforeTic })
	if err := s.step(); err != nil {
		s.Say(err.Error())
	}
	desync := s.check()
	s.tell(func(w *Watcher) func() { return w.Confirmed })
	s.handOn(func(w *Watcher) func() { return w.AfterTic })
	replayed, err := s.replayEdit()
	if replayed {
		s.jumped()
	}
	return errors.Join(desync, err)
}

// Gather asks every source for the next tic's commands. They are good until a tic runs.
func (s *Session) Gather() *components.Commands {
	s.commands = components.Commands{}
	for _, source := range s.sources {
		source.Fill(s.Game(), &s.commands)
	}
	if s.Override != nil {
		s.Override.Fill(s.Game(), &s.commands)
	}
	return &s.commands
}

// step runs the tape's next tic. Live play goes by way of the tape too, so what is recorded
// is what was played. The error says why an exit or a link could not be taken.
func (s *Session) step() error {
	s.tape.read(&s.commands)
	err := s.game.Tick(&s.commands)
	s.tape.at++
	return err
}

// Edit changes the game between tics. A change takes over from a demo that is playing, and
// goes into a recording as a save, so neither is ever out of step with the game.
func (s *Session) Edit(change func(*levels.Game) error) error {
	if s.game == nil {
		return ErrNoGame
	}
	if err := s.mayChange(); err != nil {
		return err
	}
	// Something that only looks, or fails, must not cost the demo or the recording's format.
	costly := !s.tape.edited && (s.tape.playing || s.recorder != nil)
	var before uint64
	if costly {
		before = s.game.Checksum()
	}
	err := change(s.game)
	if !costly || s.game.Checksum() != before {
		s.TakeOver()
		s.tape.edited = true
	}
	s.handOn(func(w *Watcher) func() { return w.Edited })
	return err
}

// Say gives the watchers a line for the console.
func (s *Session) Say(line string) {
	for _, w := range s.watchers {
		if w.Said != nil {
			w.Said(line)
		}
	}
}

func (s *Session) sayf(format string, args ...any) { s.Say(fmt.Sprintf(format, args...)) }

func (s *Session) tell(hook func(*Watcher) func()) {
	for i := range s.watchers {
		if call := hook(&s.watchers[i]); call != nil {
			call()
		}
	}
}

// handOn gives the game's news to the watchers, and then forgets it.
func (s *Session) handOn(hook func(*Watcher) func()) {
	s.tell(hook)
	if s.game == nil {
		return
	}
	for _, note := range s.game.Notes() {
		s.Say(note)
	}
	var warned []string
	for _, event := range s.game.Events() {
		if event.Kind != components.Warning {
			continue
		}
		if text := s.Content().Tables.Say(event.Text); !slices.Contains(warned, text) {
			warned = append(warned, text)
			s.Say("warning: " + text)
		}
	}
	s.game.ClearEvents()
}

func (s *Session) jumped() { s.handOn(func(w *Watcher) func() { return w.Jumped }) }
