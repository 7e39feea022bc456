package loop

import (
	"fmt"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/trace"
	"github.com/landmark/landmark/saves"
)

// tape is the course of the present game: where it began, every command since, and snapshots along
// the way. A demo is a tape that is already full.
type tape struct {
	// demo holds the commands. Its Format is the one that new commands are fitted to.
	demo saves.Demo
	// start, unless nil, is what demo.Start would hold. It is encoded only if the tape is written.
	start *saves.Save
	// at counts the tics that have run, and origin is the game's own count before the first.
	at, origin int
	// playing takes commands from the tape, not from the sources.
	playing bool
	// edited tells of a change at this tic that the tape does not have yet.
	edited bool
	// patchy tells of an edit that only a snapshot holds, so the commands alone do not tell the game.
	patchy bool
	// checked is the last tic that was compared with the demo's checksums, and astray that one differed.
	checked int
	astray  bool

	snapshots snapshots
}

func (t *tape) add(commands *components.Commands) {
	var tic saves.Commands
	for seat, c := range commands {
		if t.demo.Format != saves.LandmarkFormat && c.Buttons&components.Pause != 0 {
			// Doom's formats keep a pause in the byte that holds the other buttons.
			c.Buttons, c.Slot = components.Pause, 0
		}
		tic[seat] = t.demo.Format.Round(saves.Command{
			Forward: c.Forward, Side: c.Side, Turn: c.Turn, Buttons: uint16(c.Buttons), Slot: c.Slot, Cheat: c.Cheat,
		})
	}
	t.demo.Tics = append(t.demo.Tics, tic)
}

func (t *tape) read(commands *components.Commands) {
	for seat, c := range &t.demo.Tics[t.at] {
		commands[seat] = components.Command{
			Forward: c.Forward, Side: c.Side, Turn: c.Turn, Buttons: components.Buttons(c.Buttons), Slot: c.Slot, Cheat: c.Cheat,
		}
	}
}

// cut forgets all that comes after the present tic.
func (t *tape) cut() {
	cutDemo(&t.demo, t.at)
	t.snapshots.cut(t.at)
}

// Playing reports whether the commands come from a demo.
func (s *Session) Playing() bool { return s.tape.playing }

// DemoOver reports whether a demo has played to its end.
func (s *Session) DemoOver() bool { return s.tape.playing && s.tape.at == len(s.tape.demo.Tics) }

// Viewer is this machine's first seat in a network game, or the one that recorded the demo, or else the first of all.
func (s *Session) Viewer() int {
	if len(s.seats) > 0 {
		return s.seats[0]
	}
	if s.role != Alone && s.game != nil {
		// A spectator watches whoever is there.
		return max(slices.IndexFunc(s.game.Level().World.Players, func(p components.Player) bool { return p.InGame }), 0)
	}
	return s.tape.demo.Viewer
}

// Coarse reports whether turns are rounded to what Doom 1.9's demos can hold.
func (s *Session) Coarse() bool { return s.recorder != nil && s.tape.demo.Format == saves.DoomFormat }

// Tic is the last one that has run, numbered as in the trace.
func (s *Session) Tic() int { return s.tape.origin + s.tape.at }

// TakeOver stops a demo where it is, and plays on from the sources.
func (s *Session) TakeOver() {
	t := &s.tape
	if !t.playing {
		return
	}
	t.playing = false
	t.cut()
	// The demo may be played again by whoever gave it.
	t.demo.Tics, t.demo.Checks, t.demo.Edits = slices.Clone(t.demo.Tics), slices.Clone(t.demo.Checks), slices.Clone(t.demo.Edits)
	switch {
	case s.recorder == nil:
		t.demo.Format = saves.LandmarkFormat
	case t.demo.Format != saves.LandmarkFormat:
		t.demo.Format = max(t.demo.Format, s.recorder.format)
	}
	s.sayf("Taking over from the demo after tic %d", s.Tic())
}

// check compares the game with a demo's checksum for this tic, or gives a recording one.
func (s *Session) check() error {
	t := &s.tape
	switch {
	case !t.playing && s.recorder != nil:
		t.demo.Checks = append(t.demo.Checks, saves.Check{Tic: t.at, Sum: trace.Sum(s.game)})
	case t.playing && !t.astray && t.at > t.checked:
		t.checked = t.at
		if place, found := findCheck(&t.demo, t.at); found && t.demo.Checks[place].Sum != trace.Sum(s.game) {
			t.astray = true
			return fmt.Errorf("the demo is out of sync at tic %d: the game differs from the one that was recorded", s.Tic())
		}
	}
	return nil
}

// remember puts on the tape what it needs of this tic before the game leaves it.
func (s *Session) remember() {
	t := &s.tape
	if t.edited && s.recorder != nil {
		s.recordEdit()
	}
	// An edit that is not recorded lives only in its snapshot.
	vital := t.edited && s.recorder == nil
	if t.edited || !s.Forgetful && s.role == Alone && (t.at%snapshotEvery == 0 || t.snapshots.empty()) {
		t.snapshots.take(s.game, t.at, t.edited, vital)
		t.snapshots.thin(t.at, t.playing)
	}
	t.edited, t.patchy = false, t.patchy || vital
}

// replayEdit makes the change, if any, that the demo has at this tic.
func (s *Session) replayEdit() (replayed bool, err error) {
	place, found := findEdit(&s.tape.demo, s.tape.at)
	if !found {
		return false, nil
	}
	save, err := saves.DecodeSave(s.tape.demo.Edits[place].Save)
	if err == nil {
		_, err = s.game.Load(save.Payload)
	}
	if err != nil {
		return false, fmt.Errorf("the demo's edit after tic %d: %w", s.Tic(), err)
	}
	return true, nil
}
