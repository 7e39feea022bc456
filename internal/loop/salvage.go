package loop

import (
	"fmt"

	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/saves"
)

// Salvage follows a panic, which may have left the game half way through a tic. It runs the tape again
// in a new game, and gives a save from just before that tic and a demo that ends with it.
func (s *Session) Salvage() (save *saves.Save, demo *saves.Demo, err error) {
	if s.game == nil {
		return nil, nil, ErrNoGame
	}
	defer func() {
		if again := recover(); again != nil {
			err = fmt.Errorf("running the game again panicked too: %v", again)
		}
	}()
	s.forecast = nil
	t := &s.tape
	at := t.at
	cutDemo(&t.demo, at+1)
	// An edit that the tape lacks may be the very thing that went wrong.
	t.edited = false
	if !t.patchy {
		if demo, err = t.asDemo(describe(s.Content())); err != nil {
			return nil, nil, err
		}
		demo.Format = saves.LandmarkFormat
	}
	if err := s.rebuild(at); err != nil {
		return nil, demo, err
	}
	if save, err = s.Capture(); err != nil {
		return nil, demo, err
	}
	if demo == nil {
		rest := tapeFrom(save)
		rest.demo.Tics = t.demo.Tics[at:]
		demo, err = rest.asDemo(save.Content)
	}
	return save, demo, err
}

// rebuild puts a new game, at a place on the tape, in place of one that cannot be trusted.
func (s *Session) rebuild(at int) error {
	nearest := s.tape.snapshots.before(at)
	if nearest == nil {
		if err := s.restart(); err != nil {
			return err
		}
		return s.windTo(at)
	}
	game, err := levels.New(s.Content(), s.book, levels.Setup{Map: s.tape.demo.Map})
	if err != nil {
		return err
	}
	if err := game.Restore(nearest.Snapshot); err != nil {
		return err
	}
	s.game, s.tape.at = game, nearest.at
	return s.windTo(at)
}
