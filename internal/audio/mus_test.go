package audio

import (
	"bytes"
	"encoding/binary"
	"testing"
)

func mus(score ...byte) []byte {
	return append([]byte(musMagic+"\x00\x00\x10\x00\x01\x00\x00\x00\x00\x00\x00\x00"), score...)
}

var tune = mus(
	0x40, 0, 30, // instrument 30
	0x40, 3, 200, // volume, too loud
	0x90, 0x80|60, 100, 0x81, 0x00, // a note with a velocity, then 128 ticks
	0x10, 62, // a note that keeps the velocity
	0x20, 129, // bend
	0x1f, 35, // a drum
	0x30, 11, // all notes off
	0x80, 60, 5, // release, then 5 ticks
	0x60,
)

func TestMUSBecomesTheSameNotesInMIDI(t *testing.T) {
	track := []byte{
		0, 0xc0, 30, 0, 0xb0, 7, 127, 0, 0x90, 60, 100, 0x81, 0, 0x90, 62, 100, 0, 0xe0, 64, 64,
		0, 0x99, 35, 127, 0, 0xb0, 123, 0, 0, 0x80, 60, 0, 5, 0xff, 0x2f, 0,
	}
	want := append([]byte("MThd\x00\x00\x00\x06\x00\x00\x00\x01\x00\x46MTrk\x00\x00\x00\x24"), track...)
	if got, err := musToMIDI(tune); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got  %x, %v\nwant %x", got, err, want)
	}
}

// Whatever the input, the output is nothing or a whole MIDI track.
func FuzzMUS(f *testing.F) {
	for length := range len(tune) + 1 {
		f.Add(tune[:length])
	}
	f.Add(mus(0xd0, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f, 0xd0, 0x7f, 0x10, 1))
	f.Fuzz(func(t *testing.T, data []byte) {
		midi, _ := musToMIDI(data)
		if midi == nil {
			return
		}
		track := midi[22:]
		if int(binary.BigEndian.Uint32(midi[18:])) != len(track) {
			t.Fatal("the track's length is wrong")
		}
		for {
			digits := 1
			for track[digits-1] >= 128 {
				digits++
			}
			if track = track[digits:]; bytes.Equal(track, []byte{0xff, 0x2f, 0}) && digits <= 4 {
				return
			}
			size := 3
			if track[0]&0xf0 == midiProgram {
				size = 2
			}
			if digits > 4 || track[0] < 128 || track[1] >= 128 || track[size-1] >= 128 {
				t.Fatalf("bad event %x after a delay of %d bytes", track[:size], digits)
			}
			track = track[size:]
		}
	})
}
