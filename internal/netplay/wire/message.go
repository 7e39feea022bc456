// Package wire is the messages of a network game, and their bytes.
//
// A message is one byte for its kind, then its body. The two that go every tic are packed by
// hand, and the others are CBOR, which lets any version read why another was refused.
package wire

import (
	"errors"
	"strings"
	"unicode"

	"github.com/fxamacker/cbor/v2"

	"github.com/landmark/landmark/components"
)

// Protocol changes whenever the messages or their meaning do.
const Protocol = 1

// The largest messages, in bytes. Only the host sends whole games.
const (
	LargestFromGuest = 32 << 10
	LargestFromHost  = 64 << 20
)

// Message is one of the types of this package.
type Message interface{ kind() byte }

// Hello is a guest's first message.
type Hello struct {
	Protocol int    `cbor:"protocol"`
	Version  string `cbor:"version"`
	// Proof shows that the guest knows the password, on this connection alone.
	Proof   []byte   `cbor:"proof"`
	Content []Source `cbor:"content"`
	Name    string   `cbor:"name"`
	// Players is how many seats the guest wants. A spectator wants none.
	Players int `cbor:"players"`
}

// Source is a WAD, patch or mod.
type Source struct {
	Kind string `cbor:"kind"`
	Name string `cbor:"name"`
	Hash string `cbor:"hash"`
}

// Welcome admits a guest.
type Welcome struct {
	Seats []int  `cbor:"seats"`
	Proof []byte `cbor:"proof"`
}

// State is the host's whole game, as it stands before a frame.
type State struct {
	Frame   uint32 `cbor:"frame"`
	Edition uint8  `cbor:"edition"`
	Save    []byte `cbor:"save"`
	// Shape differs between programs that have added different components.
	Shape uint64 `cbor:"shape"`
}

// Names are those of the players, by seat.
type Names [components.MaxPlayers]string

// Astray asks for the host's State, since a checksum differs.
type Astray struct{}

// Text is a guest's chat, or a line that the host wants shown.
type Text struct {
	Line string `cbor:"line"`
}

// Goodbye is the last message of a connection. A Reason makes it a refusal or a drop.
type Goodbye struct {
	Reason string `cbor:"reason"`
	// Content is the host's, if the reason is that the guest's differs.
	Content []Source `cbor:"content"`
}

func (*Hello) kind() byte   { return 'H' }
func (*Welcome) kind() byte { return 'W' }
func (*State) kind() byte   { return 'S' }
func (*Names) kind() byte   { return 'N' }
func (*Astray) kind() byte  { return 'A' }
func (*Text) kind() byte    { return 'T' }
func (*Goodbye) kind() byte { return 'G' }
func (*Input) kind() byte   { return 'i' }
func (*Frames) kind() byte  { return 'f' }

// packed is a message that makes its own bytes.
type packed interface {
	pack(to []byte) []byte
	unpack(from *reader)
}

// Encode gives a message's bytes.
func Encode(m Message) []byte {
	data := []byte{m.kind()}
	if p, is := m.(packed); is {
		return p.pack(data)
	}
	body, _ := cbor.Marshal(m) // These types always can be.
	return append(data, body...)
}

// ErrGarbage tells that bytes are no message.
var ErrGarbage = errors.New("sent something that is not a message")

// Decode undoes Encode. It takes any bytes, and uses memory in proportion to them.
func Decode(data []byte) (Message, error) {
	if len(data) == 0 {
		return nil, ErrGarbage
	}
	m := blank(data[0])
	if p, is := m.(packed); is {
		r := reader{rest: data[1:]}
		if p.unpack(&r); r.bad || len(r.rest) > 0 {
			return nil, ErrGarbage
		}
	} else if m == nil || cbor.Unmarshal(data[1:], m) != nil {
		return nil, ErrGarbage
	}
	return m, nil
}

func blank(kind byte) Message {
	switch kind {
	case 'i':
		return new(Input)
	case 'f':
		return new(Frames)
	}
	for _, m := range []Message{new(Hello), new(Welcome), new(State), new(Names), new(Astray), new(Text), new(Goodbye)} {
		if m.kind() == kind {
			return m
		}
	}
	return nil
}

// Plain is another machine's text made fit to show: one line of so many printable letters at most.
func Plain(text string, most int) string {
	var letters []rune
	for _, r := range text {
		if len(letters) == most {
			break
		}
		if unicode.IsSpace(r) {
			letters = append(letters, ' ')
		} else if unicode.IsPrint(r) {
			letters = append(letters, r)
		}
	}
	return strings.TrimSpace(string(letters))
}
