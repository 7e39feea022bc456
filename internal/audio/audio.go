// Package audio makes a game's events heard: effects through its own stereo mixer, and music
// through the speaker's. It only reads the world.
package audio

import (
	"fmt"

	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
)

// Library holds sounds and music by name. *art.Library is one.
type Library interface {
	Sound(name string) *art.Sound
	Music(name string) []byte
}

// Options say what is to be heard at all.
type Options struct {
	NoEffects, NoMusic bool
	// Warn hears each trouble once. It may be called from any goroutine.
	Warn func(error)
}

// System is one game's sound. Its methods are for one goroutine.
type System struct {
	options Options
	speaker platform.Speaker
	library Library
	sounds  []defs.Sound
	clips   map[string]clip

	mixer   mixer
	sources [Channels]source
	volume  int32 // percent
	music   *jukebox
}

// Open starts sound. If there is no device it warns once, and the System is silent.
func Open(machine platform.Machine, options Options) *System {
	s := &System{options: options, volume: 100}
	if options.NoEffects && options.NoMusic {
		return s
	}
	speaker, err := machine.OpenSpeaker(s.mixer.mix)
	if err != nil {
		options.Warn(fmt.Errorf("playing without sound: %w", err))
		s.options.NoEffects = true
		return s
	}
	s.speaker = speaker
	if !options.NoMusic {
		s.music = startJukebox(speaker, options.Warn)
	}
	return s
}

// Use gives the content to take sounds from, at the start and when mods are read again.
func (s *System) Use(library Library, sounds []defs.Sound) {
	s.library, s.sounds, s.clips = library, sounds, map[string]clip{}
}

// SetVolumes takes two percentages.
func (s *System) SetVolumes(effects, music int) {
	s.volume = int32(effects)
	if s.music != nil {
		s.music.change(func(w *wish) { w.volume = music })
	}
}

// PlayMusic changes to the named track, or to silence for "". The track that is playing goes on.
func (s *System) PlayMusic(name string, loop bool) {
	if s.music == nil {
		return
	}
	var file []byte
	if name != "" {
		file = s.library.Music(name)
	}
	s.music.change(func(w *wish) { w.track = track{name, file, loop} })
}

// PauseMusic holds the music where it is, or lets it go on.
func (s *System) PauseMusic(paused bool) {
	if s.music != nil {
		s.music.change(func(w *wish) { w.paused = paused })
	}
}

// Close ends all sound.
func (s *System) Close() {
	if s.music != nil {
		s.music.close()
	}
	if s.speaker != nil {
		s.speaker.Close()
	}
}

// clip finds a sound's samples, decoding them at their first use. A missing sound has none.
func (s *System) clip(sound *defs.Sound) clip {
	name := sound.Lump
	if name == "" {
		name = sound.Name
	}
	c, known := s.clips[name]
	if !known {
		c = s.load(name)
		s.clips[name] = c
	}
	return c
}

func (s *System) load(name string) clip {
	stored := s.library.Sound(name)
	switch {
	case stored == nil:
		return clip{}
	case len(stored.Encoded) == 0:
		return clip{stored.Samples, stored.Rate}
	}
	frames, err := s.speaker.Decode(stored.Encoded)
	if err != nil {
		s.options.Warn(fmt.Errorf("sound %s: %w", name, err))
	}
	mono := make([]int16, len(frames)/2)
	for i := range mono {
		mono[i] = int16((int(frames[2*i]) + int(frames[2*i+1])) / 2)
	}
	return clip{mono, platform.SampleRate}
}
