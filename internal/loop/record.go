package loop

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/landmark/landmark/saves"
)

const demoExtension = ".lmp"

// recorder is the wish to have the tape written when the game ends.
type recorder struct {
	path string
	// format is the one of Doom's to use if it can hold the game.
	format saves.Format
	// failure is why an edit could not be recorded.
	failure error
}

// Record has the next game written to a file when it ends. A name with no extension gets Doom's.
func (s *Session) Record(path string, longTics bool) error {
	if filepath.Ext(path) == "" {
		path += demoExtension
	}
	if err := probe(path); err != nil {
		return fmt.Errorf("cannot record to %s: %w", path, err)
	}
	s.recorder = &recorder{path: path}
	if longTics {
		s.recorder.format = saves.LongTicsFormat
	}
	return nil
}

// probe finds out now, and not after an hour's play, that a file cannot be written.
func probe(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return errors.New("it is a folder")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return errors.Unwrap(err)
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".*.tmp")
	if err != nil {
		return errors.Unwrap(err)
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// Recording reports whether the game is being recorded.
func (s *Session) Recording() bool { return s.recorder != nil }

// recordEdit puts the game as it now is into the recording.
func (s *Session) recordEdit() {
	t := &s.tape
	save, err := bare(s.game)
	var encoded []byte
	if err == nil {
		encoded, err = save.Encode()
	}
	if err != nil {
		s.recorder.failure = fmt.Errorf("%s lacks the edit after tic %d, and is out of sync from there: %w", s.recorder.path, s.Tic(), err)
		return
	}
	if _, found := findEdit(&t.demo, t.at); found {
		t.demo.Edits = t.demo.Edits[:len(t.demo.Edits)-1]
	}
	t.demo.Edits = append(t.demo.Edits, saves.Edit{Tic: t.at, Save: encoded})
}

// stopRecording writes the tape, in Doom's format if that holds it.
func (s *Session) stopRecording() error {
	if s.recorder == nil || s.game == nil {
		return nil
	}
	s.remember()
	r := s.recorder
	s.recorder = nil
	if _, err := os.Stat(r.path); err == nil && s.tape.at == 0 {
		s.sayf("No tic was played, so %s is left as it was", r.path)
		return nil
	}
	demo, err := s.tape.asDemo(describe(s.Content()))
	if err != nil {
		return err
	}
	cutDemo(demo, s.tape.at)
	demo.Viewer = s.Viewer()
	if demo.Format != saves.LandmarkFormat {
		if reason := demo.Fits(demo.Format); reason != nil {
			s.Say(reason.Error())
			demo.Format = saves.LandmarkFormat
		}
	}
	if err := demo.Write(r.path); err != nil {
		return err
	}
	s.sayf("Recorded %d tics in %s, in the format %s", len(demo.Tics), r.path, demo.Format)
	return r.failure
}

// asDemo is the tape as a demo that names its content.
func (t *tape) asDemo(content []saves.Content) (*saves.Demo, error) {
	demo := t.demo
	demo.Content = content
	if t.start == nil {
		return &demo, nil
	}
	var err error
	demo.Start, err = (&saves.Save{Header: saves.Header{Map: t.start.Map}, Payload: t.start.Payload}).Encode()
	return &demo, err
}
