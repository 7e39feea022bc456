package loop

import (
	"encoding/binary"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/landmark/landmark/saves"
)

// cutDemo forgets all after so many tics.
func cutDemo(d *saves.Demo, tics int) {
	tics = max(0, min(tics, len(d.Tics)))
	checks, _ := findCheck(d, tics+1)
	edits, _ := findEdit(d, tics+1)
	d.Tics, d.Checks, d.Edits = d.Tics[:tics], d.Checks[:checks], d.Edits[:edits]
}

func findCheck(d *saves.Demo, tic int) (place int, found bool) {
	return slices.BinarySearchFunc(d.Checks, tic, func(c saves.Check, tic int) int { return c.Tic - tic })
}

func findEdit(d *saves.Demo, tic int) (place int, found bool) {
	return slices.BinarySearchFunc(d.Edits, tic, func(e saves.Edit, tic int) int { return e.Tic - tic })
}

// sumCommands is the checksum of a demo's first tics by which a save knows it. It is the same in every format.
func sumCommands(d *saves.Demo, tics int) (sum uint64) {
	var data []byte
	for _, tic := range d.Tics[:tics] {
		data = data[:0]
		for _, c := range tic {
			data = append(data, byte(c.Forward), byte(c.Side))
			data = binary.LittleEndian.AppendUint16(data, uint16(c.Turn))
			data = binary.LittleEndian.AppendUint16(data, c.Buttons)
			data = append(data, c.Slot, c.Cheat)
		}
		sum = xxh3.HashSeed(data, sum)
	}
	return sum
}
