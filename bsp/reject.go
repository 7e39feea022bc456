package bsp

import (
	"encoding/binary"
	"slices"
)

// rejectSize is the bytes in a whole table for so many sectors.
func rejectSize(sectors int) int { return (sectors*sectors + 7) / 8 }

// readReject takes an empty table to hide nothing, which is what builders mean by it.
func (d *draft) readReject() {
	data, size := d.lumps.data("REJECT"), rejectSize(len(d.Sectors))
	d.Reject = slices.Clone(data[:min(len(data), size)])
	if len(data) > 0 && len(data) < size {
		d.Reject = append(d.Reject, d.pastReject()...)
		d.Reject = d.Reject[:min(len(d.Reject), size)]
		if slices.ContainsFunc(d.Reject[len(data):], func(b byte) bool { return b != 0 }) {
			d.warn("REJECT has %d bytes of %d, so, as in Doom, some monsters may be blind; `landmark build` mends it", len(data), size)
		}
	}
}

// pastReject is what Doom finds beyond the end of a short table: the header of
// the next block of its memory, which holds the sectors' lists of lines. Demos depend on it.
func (d *draft) pastReject() []byte {
	const headerSize, levelTag, blockMark = 24, 50, 0x1d4a11
	entries := 0
	for i := range d.Sectors {
		entries += len(d.Sectors[i].Lines)
	}
	var header []byte
	for _, field := range []uint32{uint32(4*entries + headerSize), 0, levelTag, blockMark} {
		header = binary.LittleEndian.AppendUint32(header, field)
	}
	return header
}
