package saves

import (
	"bytes"
	"encoding/binary"
	"errors"

	"github.com/landmark/landmark/saves/internal/envelope"
)

var demoFile = envelope.Kind{Noun: "demo", Magic: "LANDDEMO", Version: 1}

// demoHeader counts the parts of the body: the saves, the commands and the checks.
type demoHeader struct {
	Options Options     `cbor:"options"`
	Map     string      `cbor:"map"`
	Episode int         `cbor:"episode"`
	Number  int         `cbor:"map_number"`
	Content []Content   `cbor:"content"`
	InGame  [Seats]bool `cbor:"in_game"`
	Viewer  int         `cbor:"viewer"`
	// Stored marks the seats that ever have a command.
	Stored    [Seats]bool `cbor:"stored"`
	StartSize uint32      `cbor:"start_size"`
	Tics      uint32      `cbor:"tics"`
	Checks    uint32      `cbor:"checks"`
	// Edits holds the tic and the size of each.
	Edits     [][2]uint32 `cbor:"edits,omitempty"`
	DoomRules bool        `cbor:"doom_rules,omitempty"`
}

const (
	commandSize = 8
	checkSize   = 12
)

func (d *Demo) encodeLandmark() ([]byte, error) {
	header := demoHeader{
		Options: d.Options, Map: d.Map, Episode: d.Episode, Number: d.MapNumber, Content: d.Content, InGame: d.InGame, Viewer: d.Viewer,
		StartSize: uint32(len(d.Start)), Tics: uint32(len(d.Tics)), Checks: uint32(len(d.Checks)), DoomRules: d.DoomRules,
	}
	header.Stored = d.InGame
	for _, tic := range d.Tics {
		for seat, c := range tic {
			header.Stored[seat] = header.Stored[seat] || c != Command{}
		}
	}
	body := bytes.Clone(d.Start)
	for _, edit := range d.Edits {
		header.Edits = append(header.Edits, [2]uint32{uint32(edit.Tic), uint32(len(edit.Save))})
		body = append(body, edit.Save...)
	}
	// One seat's commands resemble each other, so they compress best side by side.
	for _, seat := range seatsIn(header.Stored) {
		for tic := range d.Tics {
			body = appendCommand(body, d.Tics[tic][seat])
		}
	}
	for _, check := range d.Checks {
		body = binary.LittleEndian.AppendUint32(body, uint32(check.Tic))
		body = binary.LittleEndian.AppendUint64(body, check.Sum)
	}
	return demoFile.Seal(header, body)
}

func appendCommand(data []byte, c Command) []byte {
	return append(data, byte(c.Forward), byte(c.Side), byte(c.Turn), byte(c.Turn>>8), byte(c.Buttons), byte(c.Buttons>>8), c.Slot, c.Cheat)
}

func decodeLandmarkDemo(data []byte) (*Demo, error) {
	var h demoHeader
	file, err := demoFile.Open(bytes.NewReader(data), &h)
	if err != nil {
		return nil, err
	}
	if h.Tics > maxTics {
		return nil, errLongDemo
	}
	body, err := file.Body()
	if err != nil {
		return nil, err
	}
	seats := seatsIn(h.Stored)
	size := int64(h.StartSize) + int64(h.Tics)*int64(len(seats))*commandSize + int64(h.Checks)*checkSize
	for _, edit := range h.Edits {
		size += int64(edit[1])
	}
	if len(seats) == 0 || h.Checks > h.Tics+1 || size != int64(len(body)) {
		return nil, demoFile.Damaged(errors.New("its body is not what its header counts"))
	}
	d := &Demo{
		Format: LandmarkFormat, Options: h.Options, Map: h.Map, Episode: h.Episode, MapNumber: h.Number,
		Content: h.Content, InGame: h.InGame, Viewer: h.Viewer, Tics: make([]Commands, h.Tics), DoomRules: h.DoomRules,
	}
	d.Start, body = append(d.Start, body[:h.StartSize]...), body[h.StartSize:]
	for _, edit := range h.Edits {
		d.Edits, body = append(d.Edits, Edit{int(edit[0]), bytes.Clone(body[:edit[1]])}), body[edit[1]:]
	}
	le := binary.LittleEndian
	for _, seat := range seats {
		for tic := range d.Tics {
			d.Tics[tic][seat] = Command{int8(body[0]), int8(body[1]), int16(le.Uint16(body[2:])), le.Uint16(body[4:]), body[6], body[7]}
			body = body[commandSize:]
		}
	}
	for ; len(body) > 0; body = body[checkSize:] {
		d.Checks = append(d.Checks, Check{int(le.Uint32(body)), le.Uint64(body[4:])})
	}
	return d, nil
}
