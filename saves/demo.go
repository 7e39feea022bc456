package saves

import (
	"errors"
	"fmt"
	"io"

	"github.com/landmark/landmark/saves/internal/envelope"
)

// Seats is how many players a demo has room for.
const Seats = 8

// maxTics is the length of the longest demo: 33 hours.
const maxTics = 1 << 22

var errLongDemo = fmt.Errorf("the demo is past the limit of %d tics", maxTics)

// Format is a way to store a demo.
type Format uint8

// The formats. Each holds all that the one before it does.
const (
	// DoomFormat is Doom 1.9's, which keeps 8 bits of a turn.
	DoomFormat Format = iota
	// LongTicsFormat is Doom 1.9's with 16 bits of a turn.
	LongTicsFormat
	// LandmarkFormat holds any game.
	LandmarkFormat
)

// String names the format for people.
func (f Format) String() string {
	switch f {
	case DoomFormat:
		return "Doom 1.9"
	case LongTicsFormat:
		return "Doom 1.9 with longtics"
	default:
		return "Landmark"
	}
}

// Round is a command with its turn as the format keeps it. A game that is being recorded must play that.
func (f Format) Round(c Command) Command {
	if f == DoomFormat {
		c.Turn = (c.Turn + 1<<7) >> 8 << 8
	}
	return c
}

// Command is what one player does in one tic. Its numbers are those of components.Command.
type Command struct {
	Forward, Side int8
	Turn          int16
	Buttons       uint16
	Slot, Cheat   uint8
}

// Commands holds a tic's command for every seat.
type Commands = [Seats]Command

// Options are what was chosen before the game started. Its numbers are those of components.Options.
type Options struct {
	Skill      uint8 `cbor:"skill"`
	Mode       uint8 `cbor:"mode"`
	NoMonsters bool  `cbor:"no_monsters"`
	Fast       bool  `cbor:"fast"`
	Respawn    bool  `cbor:"respawn"`
	TimeLimit  int32 `cbor:"time_limit"`
	FragLimit  int32 `cbor:"frag_limit"`
	Teams      uint8 `cbor:"teams"`
}

const hardestSkill = 4

// The values of Options.Mode.
const (
	solo uint8 = iota
	coop
	deathmatch
	altDeath
)

// Check is the checksum of the game after so many of a demo's tics.
type Check struct {
	Tic int
	Sum uint64
}

// Edit is a change that no command made, such as the console's. After so many
// of the demo's tics, and after that tic's [Check], the game becomes Save, which is an encoded [Save].
type Edit struct {
	Tic  int
	Save []byte
}

// Demo is a recorded game.
type Demo struct {
	Format  Format
	Options Options
	// Episode and MapNumber say where a demo in one of Doom's formats starts, and Map where one in Landmark's does.
	Episode, MapNumber int
	Map                string
	// InGame marks the seats that are taken at the start. Commands join and leave after that.
	InGame [Seats]bool
	// Viewer is the seat that recorded it.
	Viewer int
	Tics   []Commands

	// Start, unless empty, is an encoded [Save] that the demo starts from.
	Start []byte
	// Content and Checks, which are in order of tic, are left out of Doom's formats.
	Content []Content
	Checks  []Check
	// Edits are in order of tic, one to a tic at most.
	Edits []Edit
	// DoomRules marks a game that began as a demo in one of Doom's formats, and outgrew it.
	DoomRules bool
}

// IsDemo reports whether a file that starts with these bytes looks like a demo,
// even of a version that DecodeDemo refuses. It needs 13.
func IsDemo(start []byte) bool { return demoFile.Starts(start) || looksLikeDoomDemo(start) }

// DecodeDemo reads a demo in any of the formats.
func DecodeDemo(data []byte) (*Demo, error) {
	decode := decodeDoomDemo
	switch {
	case len(data) == 0:
		return nil, errors.New("the demo is empty")
	case IsSave(data):
		return nil, errors.New("this is a save, not a demo")
	case demoFile.Starts(data):
		decode = decodeLandmarkDemo
	}
	d, err := decode(data)
	if err != nil {
		return nil, err
	}
	if err := d.validate(); err != nil {
		return nil, demoFile.Damaged(err)
	}
	return d, nil
}

// ReadDemo reads a demo file in any of the formats.
func ReadDemo(path string) (*Demo, error) {
	return readFile(path, func(r io.Reader) (*Demo, error) {
		data, err := io.ReadAll(io.LimitReader(r, envelope.MaxHeader+envelope.MaxBody))
		if err != nil {
			return nil, err
		}
		return DecodeDemo(data)
	})
}

// Fits is nil if a format can hold the game, and otherwise says why it cannot.
func (d *Demo) Fits(format Format) error {
	err := d.validate()
	if err == nil && format != LandmarkFormat {
		err = d.fitsDoom(format)
	}
	if err != nil {
		return fmt.Errorf("the format %s cannot hold this game: %w", format, err)
	}
	return nil
}

// Encode is the bytes of the demo in its Format, if it fits.
func (d *Demo) Encode() ([]byte, error) {
	if err := d.Fits(d.Format); err != nil {
		return nil, err
	}
	if d.Format == LandmarkFormat {
		return d.encodeLandmark()
	}
	return d.encodeDoom(), nil
}

// Write writes the demo as [Save.Write] does a save.
func (d *Demo) Write(path string) error { return writeFile(path, d.Encode) }

// validate holds for every format.
func (d *Demo) validate() error {
	switch o := d.Options; {
	case o.Skill > hardestSkill:
		return fmt.Errorf("there is no skill %d", int(o.Skill)+1)
	case o.Mode > altDeath:
		return fmt.Errorf("there is no game mode %d", o.Mode)
	case o.TimeLimit < 0 || o.FragLimit < 0:
		return errors.New("its time or frag limit is negative")
	case d.InGame == [Seats]bool{}:
		return errors.New("it has no player")
	case d.Viewer < 0 || d.Viewer >= Seats:
		return fmt.Errorf("there is no player %d to watch", d.Viewer+1)
	case len(d.Tics) > maxTics:
		return errLongDemo
	}
	last := -1
	for _, check := range d.Checks {
		if check.Tic <= last || check.Tic > len(d.Tics) {
			return fmt.Errorf("its checksum for tic %d is out of order", check.Tic)
		}
		last = check.Tic
	}
	last = -1
	for _, edit := range d.Edits {
		if edit.Tic <= last || edit.Tic > len(d.Tics) {
			return fmt.Errorf("its edit after tic %d is out of order", edit.Tic)
		}
		last = edit.Tic
	}
	return nil
}
