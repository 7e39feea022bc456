package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// MUS is Doom's format for music: a MIDI track with shorter events, at 140 ticks a second.
const (
	musMagic      = "MUS\x1a"
	musHeaderSize = 16
	musDrums      = 15
	midiDrums     = 9
	// ticksPerBeat gives 140 ticks a second at MIDI's default of two beats a second.
	ticksPerBeat = 70
	longestDelay = 1<<28 - 1
)

// The events of MUS.
const (
	musRelease = iota
	musPlay
	musBend
	musSystem
	musController
	musMeasure
	musEnd
	musUnused
)

// The events of MIDI.
const (
	midiNoteOff    = 0x80
	midiNoteOn     = 0x90
	midiController = 0xb0
	midiProgram    = 0xc0
	midiBend       = 0xe0
)

// midiControllers gives MIDI's number for each of MUS's. The first stands for a change of
// instrument, and those from firstSystem take no value.
var midiControllers = [...]byte{0, 0, 1, 7, 10, 11, 91, 93, 64, 67, 120, 123, 126, 127, 121}

const firstSystem = 10

// score reads MUS events and writes MIDI ones.
type score struct {
	rest     []byte
	cut      bool
	track    []byte
	delay    uint32
	length   uint64 // in ticks
	velocity [16]byte
}

// musToMIDI converts a MUS file. One that stops short of its end mark plays as far as it goes.
func musToMIDI(mus []byte) ([]byte, error) {
	if len(mus) < musHeaderSize {
		return nil, errors.New("the MUS file ends within its header")
	}
	start := int(binary.LittleEndian.Uint16(mus[6:]))
	if start < musHeaderSize || start > len(mus) {
		return nil, fmt.Errorf("the MUS score starts at byte %d, of %d", start, len(mus))
	}
	s := score{rest: mus[start:]}
	for i := range s.velocity {
		s.velocity[i] = 127
	}
	for s.event() {
	}
	if s.length == 0 {
		return nil, nil // a silent track, which a player would loop without end
	}
	s.write(0xff, 0x2f, 0)

	midi := append([]byte("MThd"), 0, 0, 0, 6, 0, 0, 0, 1, 0, ticksPerBeat)
	midi = binary.BigEndian.AppendUint32(append(midi, "MTrk"...), uint32(len(s.track)))
	return append(midi, s.track...), nil
}

func (s *score) next() byte {
	if len(s.rest) == 0 {
		s.cut = true
		return 0
	}
	b := s.rest[0]
	s.rest = s.rest[1:]
	return b
}

// event converts one event and the delay after it, and tells whether more follow.
func (s *score) event() bool {
	head := s.next()
	channel := midiChannel(head & 15)
	switch head >> 4 & 7 {
	case musRelease:
		s.send(midiNoteOff|channel, s.next()&127, 0)
	case musPlay:
		note := s.next()
		if note >= 128 {
			s.velocity[channel] = min(s.next(), 127)
		}
		s.send(midiNoteOn|channel, note&127, s.velocity[channel])
	case musBend:
		bend := s.next()
		s.send(midiBend|channel, bend&1<<6, bend>>1)
	case musSystem:
		if number := int(s.next()); number >= firstSystem && number < len(midiControllers) {
			s.send(midiController|channel, midiControllers[number], 0)
		}
	case musController:
		if number, value := s.next(), min(s.next(), 127); number == 0 {
			s.send(midiProgram|channel, value)
		} else if number < firstSystem {
			s.send(midiController|channel, midiControllers[number], value)
		}
	case musMeasure:
	case musUnused:
		s.next()
	case musEnd:
		return false
	}
	if head >= 128 {
		s.wait()
	}
	return !s.cut
}

// midiChannel swaps the two formats' channels for drums.
func midiChannel(channel byte) byte {
	switch channel {
	case musDrums:
		return midiDrums
	case midiDrums:
		return musDrums
	}
	return channel
}

func (s *score) wait() {
	var ticks uint64
	for more := true; more; {
		b := s.next()
		ticks, more = min(ticks<<7|uint64(b&127), longestDelay), b >= 128
	}
	s.length += ticks
	s.delay = uint32(min(uint64(s.delay)+ticks, longestDelay))
}

// send writes an event, unless the file ended within it.
func (s *score) send(event ...byte) {
	if !s.cut {
		s.write(event...)
	}
}

func (s *score) write(event ...byte) {
	for shift := 21; shift > 0; shift -= 7 {
		if s.delay>>shift != 0 {
			s.track = append(s.track, byte(s.delay>>shift)|128)
		}
	}
	s.track = append(append(s.track, byte(s.delay)&127), event...)
	s.delay = 0
}
