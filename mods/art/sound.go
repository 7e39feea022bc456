package art

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"

	"github.com/landmark/landmark/mods/internal/wad"
)

// Sound is a sound effect. It has Samples, or Encoded, or neither if it is silent.
type Sound struct {
	// Samples is one channel, at Rate samples a second.
	Samples []int16
	// Rate is never 0.
	Rate int
	// Encoded is a whole OGG, FLAC or compressed WAV file, for the audio device's library to decode.
	Encoded []byte
}

const (
	// usualRate is that of Doom's own sounds, and stands in for one that makes no sense.
	usualRate = 11025
	leastRate = 100
	mostRate  = 768_000

	dmxHeader = 8
	// dmxPadding is how many samples at each end of a sound Doom never plays.
	dmxPadding = 16
)

// Sound finds an effect by its lump's name, with or without the DS, or by its
// file's name in a mod. It returns nil if there is none.
func (l *Library) Sound(name string) *Sound {
	return l.sounds.get(name, func() *Sound {
		lump := l.findAudio(wad.Sounds, "DS", name)
		if lump == nil {
			return nil
		}
		if !l.afford(2 * len(lump.Data)) {
			return &Sound{Rate: usualRate}
		}
		sound, err := decodeSound(lump.Data)
		if err != nil {
			l.complain(lump, err)
		}
		if sound.Rate < leastRate || sound.Rate > mostRate {
			sound.Rate = usualRate
		}
		return &sound
	})
}

// HasSound reports whether [Library.Sound] would find name, without decoding it.
func (l *Library) HasSound(name string) bool { return l.findAudio(wad.Sounds, "DS", name) != nil }

// Music returns a track as it is stored (MUS, MIDI, OGG and so on), or nil. Its
// name is the lump's, with or without the D_, or its file's in a mod.
func (l *Library) Music(name string) []byte {
	if lump := l.findAudio(wad.Music, "D_", name); lump != nil {
		return lump.Data
	}
	return nil
}

func (l *Library) findAudio(space wad.Space, prefix, name string) *wad.Lump {
	name = wad.Upper(name)
	bare := strings.TrimPrefix(name, prefix)
	lump := l.lumps.Latest(
		wad.Key{Space: wad.Global, Name: prefix + bare},
		wad.Key{Space: space, Name: prefix + bare},
		wad.Key{Space: space, Name: bare},
	)
	if lump != nil {
		return lump
	}
	// Only now the bare lump, since METAL is a wall and DSMETAL a footstep.
	return l.lumps.Find(name)
}

func decodeSound(data []byte) (Sound, error) {
	switch {
	case bytes.HasPrefix(data, []byte("RIFF")):
		return decodeWave(data)
	case bytes.HasPrefix(data, []byte("OggS")), bytes.HasPrefix(data, []byte("fLaC")):
		return Sound{Encoded: data}, nil
	case len(data) <= dmxHeader: // people empty a lump to silence it
		return Sound{}, nil
	case data[0] == 3 && data[1] == 0:
		return decodeDMX(data), nil
	}
	return Sound{}, errors.New("not a sound in Doom's format, WAV, OGG or FLAC; it will be silent")
}

// decodeDMX reads Doom's own format, whose samples are unsigned bytes.
func decodeDMX(data []byte) Sound {
	stored := data[dmxHeader:]
	if count := long(data[4:]); count >= 0 && count < len(stored) {
		stored = stored[:count]
	}
	if len(stored) <= 2*dmxPadding {
		return Sound{}
	}
	stored = stored[dmxPadding : len(stored)-dmxPadding]
	sound := Sound{Rate: int(binary.LittleEndian.Uint16(data[2:])), Samples: make([]int16, len(stored))}
	for i, sample := range stored {
		sound.Samples[i] = widen(sample)
	}
	return sound
}

// widen turns an unsigned 8-bit sample into a signed 16-bit one.
func widen(sample byte) int16 { return (int16(sample) - 128) << 8 }
