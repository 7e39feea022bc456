package plan

import (
	"slices"

	"golang.org/x/sys/cpu"
)

// Pack appends the saved fields of values that lie one after another. The packed
// form is the same on every machine: in order, little-endian, with no padding.
func (p *Plan) Pack(packed, values []byte) []byte {
	if p.Packed == p.Size && !cpu.IsBigEndian {
		return append(packed, values...)
	}
	for ; len(values) > 0; values = values[p.Size:] {
		start := len(packed)
		for _, run := range p.runs {
			packed = append(packed, run.Of(values)...)
		}
		if cpu.IsBigEndian {
			for _, number := range p.numbers {
				slices.Reverse(number.Of(packed[start:]))
			}
		}
	}
	return packed
}

// Unpacked is a packed number of any size, without its sign.
func Unpacked(packed []byte) (n uint64) {
	for i, b := range packed {
		n |= uint64(b) << (8 * i)
	}
	return n
}

// Store puts a number in memory, cut to the size of its place.
func Store(place []byte, n uint64) {
	for i := range place {
		place[i] = byte(n >> (8 * i))
	}
	if cpu.IsBigEndian {
		slices.Reverse(place)
	}
}
