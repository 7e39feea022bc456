package app

import (
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/audio"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// soundtrack makes a session heard: each tic's sounds, and the music of whatever is on show.
type soundtrack struct {
	*audio.System
	session *loop.Session
	seats   func() []int // who listens

	content *mods.Content
	cue     cue
	paused  bool
}

// cue is the music that the game last asked for. Another track may be playing, by a cheat or from
// before a seamless link, and goes on until the cue changes.
type cue struct {
	name string
	loop bool
}

// follow brings the music up to date. Page is the music for when there is no game.
func (s *soundtrack) follow(page string, paused bool) {
	wanted := cue{name: page}
	if game := s.session.Game(); game != nil {
		wanted = cue{musicOf(game), true}
	}
	if wanted != s.cue {
		s.cue = wanted
		s.PlayMusic(wanted.name, wanted.loop)
	}
	if paused != s.paused {
		s.paused = paused
		s.PauseMusic(paused)
	}
}

func musicOf(game *levels.Game) string {
	episodes := game.Content().Tables.Edition.HasEpisodes()
	switch finale := game.Finale(); {
	case game.Stage() == levels.InMap:
		return game.Level().Def.Music
	case finale == nil && episodes:
		return "D_INTER"
	case finale == nil:
		return "D_DM2INT"
	case finale.Ended && finale.Ending == defs.CastEnding:
		return "D_EVIL"
	case finale.Ended && finale.Ending == defs.ScrollEnding:
		return "D_BUNNY"
	case game.Level().Def.StoryMusic != "":
		return game.Level().Def.StoryMusic
	case episodes:
		return "D_VICTOR"
	}
	return "D_READ_M"
}

// jumped ends the sounds of a time or a game that is gone.
func (s *soundtrack) jumped() {
	s.StopEffects()
	if content := s.session.Content(); content != s.content {
		s.content, s.cue = content, cue{}
		s.Use(content.Art, content.Tables.Sounds)
	}
}

// playNamed plays a sound that comes from nowhere in the map.
func (s *soundtrack) playNamed(name string) {
	if id := slices.IndexFunc(s.content.Tables.Sounds, func(sound defs.Sound) bool { return sound.Name == name }); id > 0 {
		s.Play(defs.SoundID(id))
	}
}

// hear plays what the last tic, or a console command, brought about.
func (s *soundtrack) hear() {
	game := s.session.Game()
	events := game.Events()
	if arrival := game.Arrival(); arrival != nil {
		if arrival.From != nil && arrival.Kind == defs.Seamless {
			s.Cross(arrival.Frame.Point)
			s.cue.name = arrival.To.Def.Music
		} else {
			s.StopEffects()
			events = events[arrival.Before:]
		}
	}
	s.Hear(s.stage(game.Level()), events)
}

func (s *soundtrack) stage(level *systems.Level) audio.Stage {
	return audio.Stage{World: level.World, Map: level.Map, Seats: s.seats(), Arena: strings.HasSuffix(level.Def.Name, "M8")}
}
