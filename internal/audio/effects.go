package audio

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// origin is who makes a sound. Each has one voice: its next sound ends its last.
type origin struct {
	thing  ecs.Ref
	sector int32
}

var nobody = origin{sector: components.Nowhere}

// source is what a channel of the mixer is playing.
type source struct {
	origin   origin
	sound    defs.SoundID
	priority int
	placed   bool // otherwise it is heard alike everywhere
	at       fixed.Point
}

// Stage is where sounds are made, and who hears them.
type Stage struct {
	World *components.World
	Map   *bsp.Map
	// Seats are the players at this machine. A sound is heard as the nearest of them hears it.
	Seats []int
	// Arena makes every sound carry across the map, as on each episode's last.
	Arena bool
}

// Hear starts the sounds among a tic's events, and moves those that are playing.
func (s *System) Hear(stage Stage, events []components.Event) {
	if s.options.NoEffects {
		return
	}
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == components.Silence:
			s.silence(origin{e.Thing, components.Nowhere})
		case e.Kind == components.Sound && stage.meantForUs(e.Seat):
			if from, found := stage.source(e); found {
				s.start(from, stage.loudness(from, s.volume))
			}
		}
	}
	for channel := range s.sources {
		if from := &s.sources[channel]; from.placed && s.mixer.playing(channel) {
			if thing := stage.World.Thing(from.origin.thing); thing != nil {
				from.at = thing.Point
			}
			s.mixer.steer(channel, stage.loudness(*from, s.volume))
		}
	}
}

// Play starts a sound that comes from nowhere, such as a menu's.
func (s *System) Play(sound defs.SoundID) {
	if !s.options.NoEffects {
		s.start(source{origin: nobody, sound: sound}, pan(s.volume*fullGain/100, 0))
	}
}

// Cross lets the playing sounds go on beyond a seamless link. Move gives a point's place on the new map.
func (s *System) Cross(move func(fixed.Point) fixed.Point) {
	for channel := range s.sources {
		from := &s.sources[channel]
		from.at = move(from.at)
		from.origin.sector = components.Nowhere // the number means another sector now
	}
}

// StopEffects ends every effect, as when the map changes.
func (s *System) StopEffects() {
	for channel := range s.sources {
		s.mixer.stop(channel)
	}
}

func (s *System) silence(who origin) {
	for channel := range s.sources {
		if who != nobody && s.sources[channel].origin == who {
			s.mixer.stop(channel)
		}
	}
}

func (s *System) start(from source, loudness gains) {
	if from.sound == 0 || int(from.sound) >= len(s.sounds) || loudness == (gains{}) {
		return
	}
	sound := &s.sounds[from.sound]
	from.priority = sound.Priority
	s.silence(from.origin)
	c := s.clip(sound)
	if channel, found := s.channelFor(from); found && len(c.samples) > 0 {
		s.sources[channel] = from
		s.mixer.start(channel, c, loudness)
	}
}

// channelFor finds a free channel, or else that of the least important sound, if it matters no more
// than the new one (S_GetChannel). A lower number is more important.
func (s *System) channelFor(from source) (channel int, found bool) {
	for i, other := range s.sources {
		if !from.placed && other == from {
			return i, true // a menu's click starts again, and does not pile up
		}
	}
	for i, other := range s.sources {
		if !s.mixer.playing(i) {
			return i, true
		}
		if other.priority > s.sources[channel].priority {
			channel = i
		}
	}
	return channel, s.sources[channel].priority >= from.priority
}
