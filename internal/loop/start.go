package loop

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// MapName is the name of a map that Doom knows by its numbers.
func MapName(edition defs.Edition, episode, number int) string {
	if edition.HasEpisodes() {
		return fmt.Sprintf("E%dM%d", episode, number)
	}
	return fmt.Sprintf("MAP%02d", number)
}

// mapNumbers undoes MapName. It gives zeros for a map that Doom could not name.
func mapNumbers(edition defs.Edition, name string) (episode, number int) {
	name, episode = strings.ToUpper(name), 1
	if edition.HasEpisodes() {
		_, _ = fmt.Sscanf(name, "E%dM%d", &episode, &number)
	} else {
		_, _ = fmt.Sscanf(name, "MAP%d", &number)
	}
	if MapName(edition, episode, number) != name {
		return 0, 0
	}
	return episode, number
}

// NewGame starts a game. Like every other way to start one, it changes nothing if it fails.
func (s *Session) NewGame(setup levels.Setup) error {
	if err := cmp.Or(s.mayChange(), s.Prepare()); err != nil {
		return err
	}
	o := setup.Options
	demo := saves.Demo{
		Format: saves.LandmarkFormat, Map: setup.Map, InGame: setup.InGame, DoomRules: setup.DoomDemo,
		Options: saves.Options{
			Skill: uint8(o.Skill), Mode: uint8(o.Mode), NoMonsters: o.NoMonsters, Fast: o.Fast, Respawn: o.Respawn,
			TimeLimit: o.TimeLimit, FragLimit: o.FragLimit, Teams: o.Teams,
		},
	}
	demo.InGame[0] = demo.InGame[0] || demo.InGame == [saves.Seats]bool{}
	demo.Episode, demo.MapNumber = mapNumbers(s.Content().Tables.Edition, setup.Map)
	if s.recorder != nil && s.role == Alone && !s.modded() && demo.Fits(s.recorder.format) == nil {
		demo.Format, demo.DoomRules = s.recorder.format, true
	}
	return s.begin(s.loaded, tape{demo: demo})
}

// Play starts a demo, with the content that it names if it names any.
func (s *Session) Play(demo *saves.Demo) error {
	if err := s.mustBeAlone(); err != nil {
		return err
	}
	content, err := s.contentFor(demo.Content)
	if err != nil {
		return err
	}
	if demo.Episode > 1 && demo.Map == "" && !content.content.Tables.Edition.HasEpisodes() {
		s.sayf("warning: the demo is of episode %d, and this game has no episodes; name the right one with -iwad", demo.Episode)
	}
	return s.begin(content, tapeOf(demo))
}

func tapeOf(demo *saves.Demo) tape {
	t := tape{demo: *demo, playing: true}
	t.demo.DoomRules = demo.DoomRules || demo.Format != saves.LandmarkFormat
	return t
}

// FindDemo reads the demo in a file, with or without its .lmp, or else in the lump of that name.
func (s *Session) FindDemo(name string) (*saves.Demo, error) {
	for _, path := range []string{name, name + demoExtension, name + strings.ToUpper(demoExtension)} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() || errors.Is(err, fs.ErrPermission) {
			return saves.ReadDemo(path)
		}
	}
	if err := s.Prepare(); err != nil {
		return nil, err
	}
	data, found := s.Content().Lump(name)
	if !found {
		return nil, fmt.Errorf("%s: no such demo, as a file or a lump", name)
	}
	demo, err := saves.DecodeDemo(data)
	if err != nil {
		return nil, fmt.Errorf("lump %s: %w", strings.ToUpper(name), err)
	}
	return demo, nil
}

// End leaves the session with no game, and writes the recording if there is one.
func (s *Session) End() error {
	if err := s.mustBeAlone(); err != nil {
		return err
	}
	err := s.stopRecording()
	s.game, s.tape = nil, tape{}
	s.jumped()
	return err
}

// Close writes the recording, if there is one. The watchers are told nothing.
func (s *Session) Close() error { return s.stopRecording() }

// opening makes the game as it is before the tape's first tic, and lists what a save had to drop.
func (t *tape) opening(content *mods.Content, book *systems.Rulebook) (game *levels.Game, dropped []string, err error) {
	d := &t.demo
	if t.start == nil && len(d.Start) > 0 {
		if t.start, err = saves.DecodeSave(d.Start); err != nil {
			return nil, nil, fmt.Errorf("the save that the demo starts from: %w", err)
		}
	}
	if t.start != nil {
		return levels.Open(content, book, t.start.Payload)
	}
	if d.Map == "" {
		d.Map = MapName(content.Tables.Edition, max(d.Episode, 1), max(d.MapNumber, 1))
	}
	o := d.Options
	game, err = levels.New(content, book, levels.Setup{
		Map: d.Map, InGame: d.InGame, DoomDemo: d.DoomRules,
		Options: components.Options{
			Skill: components.Skill(o.Skill), Mode: components.Mode(o.Mode), NoMonsters: o.NoMonsters, Fast: o.Fast,
			Respawn: o.Respawn, TimeLimit: o.TimeLimit, FragLimit: o.FragLimit, Teams: o.Teams,
		},
	})
	return game, nil, err
}

// begin starts the game at the beginning of a tape.
func (s *Session) begin(content loaded, t tape) error {
	game, dropped, err := t.opening(content.content, s.book)
	if err != nil {
		return err
	}
	s.enter(content, game, t, dropped)
	_, err = s.replayEdit()
	s.jumped()
	return err
}

// enter puts a game in place of the present one.
func (s *Session) enter(content loaded, game *levels.Game, t tape, dropped []string) {
	for _, what := range dropped {
		s.Say("Dropping " + what)
	}
	underWay := s.recorder != nil && s.tape.at > 0
	if underWay && content.content == s.Content() && !t.playing {
		// The recording goes on, with the other game as an edit.
		s.TakeOver()
		s.game, s.tape.edited = game, true
		return
	}
	if underWay {
		if err := s.stopRecording(); err != nil {
			s.Say(err.Error())
		}
	}
	t.origin = int(game.Playthrough().Tic) - t.at
	s.loaded, s.game, s.tape = content, game, t
}
