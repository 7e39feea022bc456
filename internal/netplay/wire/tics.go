package wire

import (
	"encoding/binary"
	"math"

	"github.com/landmark/landmark/components"
)

// MostTics is how many one Input or Frames may hold.
const MostTics = 256

// Input is a guest's latest commands. It names no seat: the host knows whose they are.
type Input struct {
	// Need is the first frame that the guest lacks. Gap tells that it has a later one.
	Need uint32
	Gap  bool
	// First is the frame that Tics begins at. In each, the guest's players come first, in order.
	First uint32
	Tics  []components.Commands
}

// Frames is a run of the host's tics. Frames count from the start of hosting, whatever is loaded since.
type Frames struct {
	// Got is the frame after the last that the host has this guest's commands for.
	Got   uint32
	First uint32
	List  []Frame
}

// Frame is a tic as the host ran it.
type Frame struct {
	Commands components.Commands
	// Edition counts the changes that the host has made between tics. Each comes as a State.
	Edition uint8
	// Sum, unless 0, is the checksum of the game after the tic.
	Sum uint32
}

func (m *Input) pack(to []byte) []byte {
	var gap uint32
	if m.Gap {
		gap = 1
	}
	to = numbers(to, m.Need, gap, m.First, uint32(len(m.Tics)))
	before := new(components.Commands)
	for i := range m.Tics {
		to, before = changes(to, before, &m.Tics[i]), &m.Tics[i]
	}
	return to
}

func (m *Input) unpack(r *reader) {
	m.Need, m.Gap, m.First = r.frame(), r.number(1) == 1, r.frame()
	m.Tics = make([]components.Commands, r.count())
	var commands components.Commands
	for i := range m.Tics {
		r.changes(&commands)
		m.Tics[i] = commands
	}
}

func (m *Frames) pack(to []byte) []byte {
	to = numbers(to, m.Got, m.First, uint32(len(m.List)))
	before := new(components.Commands)
	for i := range m.List {
		f := &m.List[i]
		to, before = changes(numbers(append(to, f.Edition), f.Sum), before, &f.Commands), &f.Commands
	}
	return to
}

func (m *Frames) unpack(r *reader) {
	m.Got, m.First = r.frame(), r.frame()
	m.List = make([]Frame, r.count())
	var f Frame
	for i := range m.List {
		f.Edition, f.Sum = r.byte(), r.number(math.MaxUint32)
		r.changes(&f.Commands)
		m.List[i] = f
	}
}

func numbers(to []byte, values ...uint32) []byte {
	for _, value := range values {
		to = binary.AppendUvarint(to, uint64(value))
	}
	return to
}

// bytesOf is a command as eight bytes.
func bytesOf(c components.Command) [8]byte {
	return [8]byte{byte(c.Forward), byte(c.Side), byte(c.Turn), byte(c.Turn >> 8), byte(c.Buttons), byte(c.Buttons >> 8), c.Slot, c.Cheat}
}

func commandOf(b [8]byte) components.Command {
	return components.Command{
		Forward: int8(b[0]), Side: int8(b[1]), Turn: int16(b[2]) | int16(b[3])<<8,
		Buttons: components.Buttons(b[4]) | components.Buttons(b[5])<<8, Slot: b[6], Cheat: b[7],
	}
}

// changes writes a bit for each seat whose command differs from the one before. For each of
// those it writes a bit for each byte that differs, and then those bytes.
func changes(to []byte, before, now *components.Commands) []byte {
	seats := len(to)
	to = append(to, 0)
	for seat := range now {
		if now[seat] == before[seat] {
			continue
		}
		to[seats] |= 1 << seat
		mask, old := len(to), bytesOf(before[seat])
		to = append(to, 0)
		for i, b := range bytesOf(now[seat]) {
			if b != old[i] {
				to = append(to, b)
				to[mask] |= 1 << i
			}
		}
	}
	return to
}

// reader takes values off a message. Once it is bad, it gives zeros.
type reader struct {
	rest []byte
	bad  bool
}

func (r *reader) fail() { r.rest, r.bad = nil, true }

func (r *reader) byte() (b byte) {
	if len(r.rest) == 0 {
		r.fail()
		return 0
	}
	b, r.rest = r.rest[0], r.rest[1:]
	return b
}

func (r *reader) number(most uint32) uint32 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value > uint64(most) {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return uint32(value)
}

// frame reads a frame's number, which leaves room to add to it in any int.
func (r *reader) frame() uint32 { return r.number(1 << 30) }

func (r *reader) count() uint32 { return r.number(uint32(min(MostTics, len(r.rest)))) }

func (r *reader) changes(commands *components.Commands) {
	seats := r.byte()
	for seat := range commands {
		if seats&(1<<seat) == 0 {
			continue
		}
		mask, b := r.byte(), bytesOf(commands[seat])
		for i := range b {
			if mask&(1<<i) != 0 {
				b[i] = r.byte()
			}
		}
		commands[seat] = commandOf(b)
	}
}
