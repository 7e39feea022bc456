package loop

import (
	"errors"

	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/saves"
)

// Capture is the game as a save, with no comment or thumbnail yet.
func (s *Session) Capture() (*saves.Save, error) {
	if s.game == nil {
		return nil, ErrNoGame
	}
	save, err := bare(s.game)
	if err != nil {
		return nil, err
	}
	save.Content = describe(s.Content())
	if t := &s.tape; t.playing || s.recorder != nil {
		save.InDemo, save.DemoTic, save.DemoSum = true, t.at, sumCommands(&t.demo, t.at)
	}
	return save, nil
}

// bare is a save that does not name its content.
func bare(game *levels.Game) (*saves.Save, error) {
	payload, err := game.Save()
	return &saves.Save{Header: saves.Header{Map: game.Level().Def.Name}, Payload: payload}, err
}

// Checkpoint makes the present the place that death leads back to in a linked game. It does
// nothing while a demo is played or recorded, since a demo knows nothing of its player's saves.
func (s *Session) Checkpoint() {
	if s.game != nil && !s.tape.playing && s.recorder == nil && s.role == Alone {
		s.game.Checkpoint()
		s.tape.edited = true
	}
}

// Load goes on from a save, with the content that it names. If the save
// was made during the demo that is playing, so does the demo.
func (s *Session) Load(save *saves.Save) error {
	if err := s.mayChange(); err != nil {
		return err
	}
	if s.tape.playing && madeDuring(save, &s.tape.demo) {
		return s.Resume(&s.tape.demo, save)
	}
	content, err := s.contentFor(save.Content)
	if err != nil {
		return err
	}
	return s.begin(content, tapeFrom(save))
}

func tapeFrom(save *saves.Save) tape {
	// Who is in the game is for the save to say.
	return tape{start: save, demo: saves.Demo{Format: saves.LandmarkFormat, Map: save.Map, InGame: [saves.Seats]bool{true}}}
}

// Resume plays a demo from the tic at which a save was made during it.
func (s *Session) Resume(demo *saves.Demo, save *saves.Save) error {
	if !madeDuring(save, demo) {
		return errors.New("the save was not made during this demo")
	}
	content, err := s.contentFor(save.Content)
	if err != nil {
		return err
	}
	game, dropped, err := levels.Open(content.content, s.book, save.Payload)
	if err != nil {
		return err
	}
	t := tapeOf(demo)
	t.at = save.DemoTic
	s.enter(content, game, t, dropped)
	// The recording may have been edited after the save, within the same tic.
	_, err = s.replayEdit()
	s.jumped()
	return err
}

func madeDuring(save *saves.Save, demo *saves.Demo) bool {
	return save.InDemo && save.DemoTic >= 0 && save.DemoTic <= len(demo.Tics) && save.DemoSum == sumCommands(demo, save.DemoTic)
}
