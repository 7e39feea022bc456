package loop

import (
	"errors"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/saves"
)

// Role is this machine's part in a game.
type Role uint8

// A Host runs a network game, and each Guest follows it.
const (
	Alone Role = iota
	Host
	Guest
)

// The reasons for which a network game refuses a change.
var (
	ErrHostOnly  = errors.New("in a network game, only the host can do that")
	ErrNetworked = errors.New("that cannot be done in a network game")
)

// Role is Alone except in a network game.
func (s *Session) Role() Role { return s.role }

// Seats are those of this machine in a network game. A spectator has none.
func (s *Session) Seats() []int { return s.seats }

// SetRole enters a network game, or leaves one. The game stays, as far as it was confirmed.
func (s *Session) SetRole(role Role, seats []int) {
	if role != Alone {
		s.TakeOver()
		// Doom's formats cannot hold a player who joins.
		s.tape.demo.Format = saves.LandmarkFormat
	}
	s.role, s.seats = role, seats
	if s.forecast != nil {
		s.forecast = nil
		s.jumped()
	}
}

// Confirmed is the game as far as every command is known, or nil. Only a guest's Game is another.
func (s *Session) Confirmed() *levels.Game { return s.game }

// mayChange refuses a guest any change to the game that the host did not make.
func (s *Session) mayChange() error {
	if s.role == Guest {
		return ErrHostOnly
	}
	return nil
}

// mustBeAlone refuses what no other machine could follow: demos, seeking and other content.
func (s *Session) mustBeAlone() error {
	if s.role != Alone {
		return ErrNetworked
	}
	return nil
}

// Follow puts the host's game, which is so many tics further on, in place of a guest's. The
// save's own list of content is not looked at.
func (s *Session) Follow(save *saves.Save, skipped int) error {
	t := tapeFrom(save)
	game, _, err := t.opening(s.Content(), s.book)
	if err != nil {
		return err
	}
	if len(s.seats) > 0 {
		// Where it can, the game on show stays the same one, so that the host's edits do not look like new games.
		ahead := s.Game()
		if s.forecast == nil {
			ahead, _, err = t.opening(s.Content(), s.book)
		} else {
			_, err = ahead.Load(save.Payload)
		}
		if err != nil {
			return err
		}
		s.forecast = s.forecast.restart(ahead, s.seats, skipped)
		if err := s.forecast.correct(game); err != nil {
			return err
		}
		s.forecast.shown, s.forecast.arrival = ahead.Level(), nil
	}
	s.enter(s.loaded, game, t, nil)
	s.jumped()
	return nil
}

// Confirm runs a tic whose commands are final. A guest with players sees nothing of it, unless it was guessed wrong.
func (s *Session) Confirm(commands *components.Commands) {
	s.remember()
	s.tape.add(commands)
	if s.forecast == nil {
		_ = s.play() // Only a demo can be out of sync.
		return
	}
	if err := s.step(); err != nil {
		s.Say(err.Error())
	}
	_ = s.check()
	s.forecast.confirm(s.game, commands)
	s.handOn(func(w *Watcher) func() { return w.Confirmed })
}

// Predict shows a guest the next tic, with its own commands and a guess at the others'.
// With nil, its players stand idle, and the watchers hear of the tic only with the next.
func (s *Session) Predict(own *components.Commands) error {
	f := s.forecast
	if err := f.correct(s.game); err != nil {
		return err
	}
	if own == nil {
		f.advance(new(components.Commands))
		return nil
	}
	if !f.canBeShown() {
		s.tell(func(w *Watcher) func() { return w.Jumped })
	}
	s.tell(func(w *Watcher) func() { return w.BeforeTic })
	f.advance(own)
	f.tell()
	s.tell(func(w *Watcher) func() { return w.AfterTic })
	f.game.ClearEvents()
	return nil
}

// Ahead is how many tics a guest has predicted past the last confirmed one.
func (s *Session) Ahead() int {
	if s.forecast == nil {
		return 0
	}
	return len(s.forecast.guesses)
}
