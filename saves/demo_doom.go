package saves

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// The places in the header of Doom's demos.
const (
	atVersion = iota
	atSkill
	atEpisode
	atMap
	atDeathmatch
	atRespawn
	atFast
	atNoMonsters
	atViewer
	atSeats
	doomHeaderSize = atSeats + doomSeats
)

const (
	doomSeats       = 4
	doomVersion     = 109
	longTicsVersion = 111
	// endMark stands where a command would start.
	endMark = 0x80
)

// The bits of Command.Buttons that Doom's demos have room for. The first two are the same in Doom's byte.
const (
	fireAndUse = 1<<0 | 1<<1
	pause      = 1 << 4
)

// The rest of Doom's byte of buttons.
const (
	changesWeapon = 1 << 2
	weaponShift   = 3
	doomSlots     = 8
	// With special set, the low two bits ask to pause or to save, and no button is down.
	special      = 1 << 7
	specialPause = special | 1
)

// otherVersion names what wrote a demo that starts with a byte other than ours, or is empty if nothing did.
func otherVersion(version byte) string {
	switch {
	case version <= hardestSkill:
		return "Doom 1.2 or earlier" // These have no version, and start with the skill.
	case version >= 104 && version < doomVersion:
		return fmt.Sprintf("Doom 1.%d", version-100)
	case version == 110:
		return "TASDoom or Linux Doom 1.10"
	case version >= 200 && version <= 202:
		return "Boom"
	case version == 203:
		return "MBF"
	case version >= 210 && version <= 214:
		return "PrBoom"
	case version == 221:
		return "MBF21"
	case version == 255:
		return "another port"
	}
	return ""
}

func looksLikeDoomDemo(start []byte) bool {
	// Some versions' bytes are letters, so text is told apart by having no NUL.
	if len(start) < doomHeaderSize || !slices.Contains(start[:doomHeaderSize], 0) {
		return false
	}
	version := start[atVersion]
	return version == doomVersion || version == longTicsVersion || otherVersion(version) != ""
}

func decodeDoomDemo(data []byte) (*Demo, error) {
	d := new(Demo)
	switch version := data[atVersion]; {
	case version == doomVersion:
	case version == longTicsVersion:
		d.Format = LongTicsFormat
	case otherVersion(version) != "":
		return nil, fmt.Errorf("the demo is of version %d, from %s; Landmark plays Doom 1.9's (109 and 111) and its own", version, otherVersion(version))
	default:
		return nil, fmt.Errorf("not a demo, or one of an unknown version (%d); Landmark plays Doom 1.9's (109 and 111) and its own", version)
	}
	if len(data) < doomHeaderSize {
		return nil, demoFile.Damaged(errors.New("its header is cut short"))
	}
	d.Episode, d.MapNumber, d.Viewer = int(data[atEpisode]), int(data[atMap]), int(data[atViewer])
	if d.Viewer >= doomSeats {
		return nil, demoFile.Damaged(fmt.Errorf("there is no player %d to watch", d.Viewer+1))
	}
	for seat := range doomSeats {
		d.InGame[seat] = data[atSeats+seat] != 0
	}
	d.Options = Options{
		Skill: data[atSkill], Mode: doomMode(data[atDeathmatch], d.InGame),
		Respawn: data[atRespawn] != 0, Fast: data[atFast] != 0, NoMonsters: data[atNoMonsters] != 0,
	}
	return d, d.decodeDoomTics(data[doomHeaderSize:])
}

// doomMode works out the mode. Doom takes a demo for a network game if the second seat is taken.
func doomMode(deathmatchByte byte, inGame [Seats]bool) uint8 {
	switch {
	case deathmatchByte == 2:
		return altDeath
	case deathmatchByte != 0:
		return deathmatch
	case inGame[1]:
		return coop
	}
	return solo
}

// decodeDoomTics reads whole tics up to the end mark, or to the end of a demo that has none.
// What ports put after the mark is ignored.
func (d *Demo) decodeDoomTics(data []byte) error {
	seats, size := seatsIn(d.InGame), 4
	if d.Format == LongTicsFormat {
		size = 5
	}
	commands := 0
	for (commands+1)*size <= len(data) && data[commands*size] != endMark {
		commands++
	}
	if len(seats) == 0 {
		return nil
	}
	if commands/len(seats) > maxTics {
		return errLongDemo
	}
	d.Tics = make([]Commands, commands/len(seats))
	for tic := range d.Tics {
		for _, seat := range seats {
			d.Tics[tic][seat], data = decodeDoomCommand(data[:size]), data[size:]
		}
	}
	return nil
}

func decodeDoomCommand(b []byte) Command {
	c := Command{Forward: int8(b[0]), Side: int8(b[1]), Turn: int16(b[len(b)-2]) << 8}
	if len(b) == 5 {
		c.Turn |= int16(b[2])
	}
	switch buttons := b[len(b)-1]; {
	case buttons&(special|fireAndUse) == specialPause:
		c.Buttons = pause
	case buttons&special == 0:
		c.Buttons = uint16(buttons & fireAndUse)
		if buttons&changesWeapon != 0 {
			c.Slot = buttons>>weaponShift%doomSlots + 1
		}
	}
	return c
}

func (d *Demo) encodeDoom() []byte {
	bit := map[bool]byte{true: 1}
	data := []byte{
		atVersion: doomVersion, atSkill: d.Options.Skill, atEpisode: byte(d.Episode), atMap: byte(d.MapNumber),
		atDeathmatch: d.deathmatchByte(), atRespawn: bit[d.Options.Respawn], atFast: bit[d.Options.Fast],
		atNoMonsters: bit[d.Options.NoMonsters], atViewer: byte(d.Viewer),
	}
	if d.Format == LongTicsFormat {
		data[atVersion] = longTicsVersion
	}
	for _, taken := range d.InGame[:doomSeats] {
		data = append(data, bit[taken])
	}
	seats := seatsIn(d.InGame)
	for _, tic := range d.Tics {
		for _, seat := range seats {
			data = appendDoomCommand(data, tic[seat], d.Format)
		}
	}
	return append(data, endMark)
}

func (d *Demo) deathmatchByte() byte { return max(d.Options.Mode, coop) - coop }

func appendDoomCommand(data []byte, c Command, format Format) []byte {
	data = append(data, byte(c.Forward), byte(c.Side))
	if format == LongTicsFormat {
		data = append(data, byte(c.Turn))
	}
	buttons := byte(c.Buttons & fireAndUse)
	if c.Slot != 0 {
		buttons |= changesWeapon | (c.Slot-1)<<weaponShift
	}
	if c.Buttons&pause != 0 {
		buttons = specialPause
	}
	return append(data, byte(c.Turn>>8), buttons)
}

func (d *Demo) fitsDoom(format Format) error {
	switch o := d.Options; {
	case len(d.Start) > 0:
		return errors.New("it starts from a save")
	case len(d.Edits) > 0:
		return fmt.Errorf("it was changed from outside after tic %d", d.Edits[0].Tic)
	case min(d.Episode, d.MapNumber) < 0 || max(d.Episode, d.MapNumber) > math.MaxUint8 || d.MapNumber == 0 && d.Map != "":
		return errors.New("its map has no number")
	case slices.Contains(d.InGame[doomSeats:], true) || d.Viewer >= doomSeats:
		return fmt.Errorf("it has a player past the first %d", doomSeats)
	case o.TimeLimit != 0 || o.FragLimit != 0 || o.Teams != 0:
		return errors.New("it has teams, or a time or frag limit")
	case doomMode(d.deathmatchByte(), d.InGame) != o.Mode:
		return errors.New("it would be taken for co-op if and only if it had a second player")
	}
	for tic := range d.Tics {
		for seat, c := range d.Tics[tic] {
			if fault := doomFault(c, d.InGame[seat], format); fault != "" {
				return fmt.Errorf("at tic %d, player %d %s", tic+1, seat+1, fault)
			}
		}
	}
	return nil
}

// doomFault says what of a command one of Doom's formats would lose.
func doomFault(c Command, inGame bool, format Format) string {
	switch {
	case !inGame && c != Command{}:
		return "joins"
	case c.Cheat != 0:
		return "cheats"
	case c.Buttons&^(fireAndUse|pause) != 0 || c.Slot > doomSlots:
		return "presses a key that Doom lacks"
	case c.Buttons&pause != 0 && (c.Buttons != pause || c.Slot != 0):
		return "pauses with another key down"
	case byte(c.Forward) == endMark:
		return "backs away too fast"
	case format.Round(c) != c:
		return "turns too finely"
	}
	return ""
}

func seatsIn(taken [Seats]bool) (seats []int) {
	for seat, is := range taken {
		if is {
			seats = append(seats, seat)
		}
	}
	return seats
}
