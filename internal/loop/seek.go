package loop

import (
	"errors"
	"fmt"
)

// Span is the first and the last tic that Seek can reach.
func (s *Session) Span() (first, last int) {
	t := &s.tape
	if t.patchy {
		first = t.snapshots.kept[0].at
	}
	return t.origin + first, t.origin + len(t.demo.Tics)
}

// Seek goes to a tic of a demo, or back to one of a live game. A live game
// forgets what came after it, and so does its recording.
func (s *Session) Seek(tic int) error {
	if s.game == nil {
		return ErrNoGame
	}
	if err := s.mustBeAlone(); err != nil {
		return err
	}
	s.remember()
	if first, last := s.Span(); tic < first || tic > last {
		return fmt.Errorf("tic %d is out of reach: seek goes from %d to %d", tic, first, last)
	}
	defer s.jumped()
	err := s.windTo(tic - s.tape.origin)
	if !s.tape.playing {
		s.tape.cut()
	}
	return err
}

// Skip seeks by so many tics, or as far that way as it can. Rewind is a skip back.
func (s *Session) Skip(tics int) error {
	if s.game == nil {
		return ErrNoGame
	}
	s.remember()
	first, last := s.Span()
	return s.Seek(min(max(s.Tic()+tics, first), last))
}

// windTo runs the tape up to a place, unseen and unheard, from the nearest one before it that is at hand.
func (s *Session) windTo(at int) error {
	t := &s.tape
	switch nearest := t.snapshots.before(at); {
	case t.at <= at && (nearest == nil || nearest.at <= t.at):
	case nearest != nil:
		if err := s.game.Restore(nearest.Snapshot); err != nil {
			return err
		}
		t.at = nearest.at
	default:
		if err := s.restart(); err != nil {
			return err
		}
	}
	var desync error
	for t.at < at {
		s.remember()
		_ = s.step() // A link that fails has been, or will be, told of in play.
		s.game.ClearEvents()
		if t.playing {
			desync = errors.Join(desync, s.check())
		}
		if _, err := s.replayEdit(); err != nil {
			return err
		}
	}
	s.game.ClearEvents()
	return desync
}

// restart makes a new game at the beginning of the tape.
func (s *Session) restart() error {
	game, _, err := s.tape.opening(s.Content(), s.book)
	if err != nil {
		return err
	}
	s.game, s.tape.at = game, 0
	_, err = s.replayEdit()
	return err
}
