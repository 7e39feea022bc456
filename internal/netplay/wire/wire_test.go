package wire

import (
	"encoding/binary"
	"reflect"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/landmark/landmark/components"
)

var samples = []Message{
	&Hello{Protocol: Protocol, Version: "v1", Proof: []byte{1, 2}, Content: []Source{{"iwad", "doom2.wad", "ab"}}, Name: "ann", Players: 2},
	&Welcome{Seats: []int{1, 5}, Proof: []byte{3}},
	&State{Frame: 9, Edition: 255, Save: []byte("save")},
	&Names{1: "ann"}, &Astray{}, &Text{Line: "héllo"}, &Goodbye{Reason: "full"},
	&Input{Need: 300, Gap: true, First: 1 << 30, Tics: []components.Commands{{{Forward: -50, Turn: -32768}}, {{Forward: -50, Slot: 3}, {Side: 1}}, {}}},
	&Frames{Got: 7, First: 5, List: []Frame{{Commands: components.Commands{7: {Buttons: 0xffff, Cheat: 2}}, Sum: 0xffffffff}, {Edition: 200}}},
}

func TestAMessageComesBackWholeOrNotAtAll(t *testing.T) {
	for _, m := range samples {
		data := Encode(m)
		if got, err := Decode(data); err != nil || !reflect.DeepEqual(got, m) {
			t.Errorf("%+v came back as %+v, %v", m, got, err)
		}
		for size := range data {
			if got, err := Decode(data[:size]); err == nil {
				t.Errorf("%d bytes of %+v were taken for %+v", size, m, got)
			}
		}
	}
}

func TestEveryFieldOfACommandIsSent(t *testing.T) {
	command := components.Command{Forward: 1, Side: -2, Turn: 3, Buttons: 4, Slot: 5, Cheat: 6}
	if size, sent := binary.Size(command), bytesOf(command); size != len(sent) || commandOf(sent) != command {
		t.Errorf("a command has %d bytes: change bytesOf, commandOf and Protocol", size)
	}
}

func FuzzDecode(f *testing.F) {
	for _, m := range samples {
		f.Add(Encode(m))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := Plain(string(data), 20); !utf8.ValidString(text) || utf8.RuneCountInString(text) > 20 || strings.ContainsFunc(text, unicode.IsControl) {
			t.Errorf("%q is not plain", text)
		}
		m, err := Decode(data)
		if err != nil {
			return
		}
		if again, err := Decode(Encode(m)); err != nil || !reflect.DeepEqual(again, m) {
			t.Errorf("%+v came back as %+v, %v", m, again, err)
		}
	})
}
