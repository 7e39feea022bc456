package loop

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
)

// loaded is content, and the options that load it again.
type loaded struct {
	options mods.Options
	content *mods.Content
	// asked tells that the options are those that the session was made with.
	asked bool
}

func load(options mods.Options) (loaded, error) {
	content, err := mods.Load(options)
	return loaded{options: options, content: content}, err
}

// Content is what is loaded, or nil before Prepare or the first game.
func (s *Session) Content() *mods.Content { return s.loaded.content }

// Options are those that load the present content.
func (s *Session) Options() mods.Options { return s.loaded.options }

// Prepare loads the content, unless that has been done.
func (s *Session) Prepare() error {
	if s.Content() != nil {
		return nil
	}
	content, err := mods.Load(s.Options())
	if err == nil {
		s.loaded.content = content
	}
	return err
}

// Use loads other content, and ends the game. Make the options from those of the session.
func (s *Session) Use(options mods.Options) error {
	if err := s.mustBeAlone(); err != nil {
		return err
	}
	content, err := load(options)
	if err != nil {
		return err
	}
	err = s.stopRecording()
	s.loaded, s.game, s.tape = content, nil, tape{}
	s.jumped()
	return err
}

// Reload reads the content again, and carries the game over to it.
func (s *Session) Reload() error {
	content, err := mods.Load(s.Options())
	if err != nil {
		return err
	}
	return s.Adopt(content)
}

// Adopt carries the game over to a newer reading of the same content. The past cannot be run
// again under new rules, so rewind starts afresh and a recording ends. A demo is played again up to where it was.
func (s *Session) Adopt(content *mods.Content) error {
	newer := s.loaded
	newer.content = content
	switch {
	case s.role != Alone:
		return ErrNetworked
	case s.game == nil:
		s.loaded = newer
		s.jumped()
		return nil
	case s.recorder != nil && slices.Equal(describe(content), describe(s.Content())):
		return nil
	case s.tape.playing:
		tic := s.Tic()
		if err := s.begin(newer, tapeOf(&s.tape.demo)); err != nil {
			return err
		}
		return s.Skip(tic - s.Tic())
	}
	payload, err := s.game.SaveFor(content)
	if err != nil {
		return err
	}
	return s.begin(newer, tapeFrom(&saves.Save{Header: saves.Header{Map: s.game.Level().Def.Name}, Payload: payload}))
}

// describe lists content as saves and demos name it.
func describe(content *mods.Content) (list []saves.Content) {
	for _, source := range content.Sources() {
		list = append(list, saves.Content{Role: string(source.Kind), Name: source.Name, Path: source.Path, Hash: source.Hash})
	}
	return list
}

// OptionsFor are those that load what is named, if all of it can be found.
func (s *Session) OptionsFor(named []saves.Content) (mods.Options, error) {
	return s.Options().For(s.loaded.sourcesFor(named))
}

// contentFor is the content for a save or a demo: the present one if it will do, and otherwise the one named.
func (s *Session) contentFor(named []saves.Content) (loaded, error) {
	o := s.Options()
	// Where nothing was asked for, the default game need not be loaded, or even installed.
	if len(named) == 0 || o.IWAD != "" || len(o.Files)+len(o.Mods)+len(o.InMemory)+len(o.Patches) > 0 {
		if err := s.Prepare(); err != nil || len(named) == 0 {
			return s.loaded, err
		}
	}
	content := s.loaded
	if !content.serves(named) {
		if s.role != Alone {
			return loaded{}, errors.New("it needs other content than this network game has")
		}
		options, err := s.OptionsFor(named)
		if err == nil {
			content, err = load(options)
		}
		if err != nil {
			return loaded{}, err
		}
	}
	for _, source := range content.content.Sources() {
		if i := placeOf(named, source); i >= 0 && named[i].Hash != source.Hash {
			s.sayf("warning: %s is not as it was when this game was played", source.Name)
		}
	}
	return content, nil
}

func placeOf(named []saves.Content, source mods.Source) int {
	alike := func(c saves.Content) bool { return strings.EqualFold(c.Name, source.Name) }
	if i := slices.IndexFunc(named, func(c saves.Content) bool { return alike(c) && c.Hash == source.Hash }); i >= 0 {
		return i
	}
	return slices.IndexFunc(named, alike)
}

// serves reports whether all that is named is loaded, and nothing else but mods and patches that were asked for.
func (l loaded) serves(named []saves.Content) bool {
	if l.content == nil {
		return false
	}
	found := 0
	for _, source := range l.content.Sources() {
		if placeOf(named, source) >= 0 {
			found++
		} else if !l.asked || source.Kind == mods.IWADSource || source.Kind == mods.FileSource {
			return false
		}
	}
	return found >= len(named)
}

// sourcesFor says where to look for what is named. A loaded source stands in for its namesake.
func (l loaded) sourcesFor(named []saves.Content) (sources []mods.Source) {
	for _, c := range named {
		sources = append(sources, mods.Source{Kind: mods.SourceKind(c.Role), Name: c.Name, Path: c.Path, Hash: c.Hash})
	}
	if l.content != nil {
		for _, source := range l.content.Sources() {
			if i := placeOf(named, source); i >= 0 {
				sources[i].Path = source.Path
			}
		}
	}
	return sources
}

// modded reports whether the rules or the content have anything that Doom could not play.
func (s *Session) modded() bool {
	linked := slices.ContainsFunc(s.Content().Tables.Maps, func(m defs.Map) bool { return len(m.Links) > 0 })
	return linked || s.book.Extended() || slices.ContainsFunc(s.Content().Sources(), func(source mods.Source) bool {
		// Only a mod has a name of its own.
		return source.Kind == mods.ModSource || source.Name != filepath.Base(source.Path)
	})
}
