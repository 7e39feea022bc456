package wad

import (
	"encoding/binary"
	"fmt"
)

// MaxSize is the length of the largest WAD, in bytes.
const MaxSize = 512 << 20

// Encode returns the bytes of a WAD that holds f's lumps. Lumps that share their data go on doing so.
func (f *File) Encode() ([]byte, error) {
	type span struct {
		first *byte
		size  int
	}
	offsets := map[span]int{}
	var header [headerSize]byte // filled in last
	out := header[:]
	entries := make([]byte, len(f.Lumps)*entrySize)
	for i, lump := range f.Lumps {
		offset := len(out)
		if len(lump.Data) > 0 {
			key := span{&lump.Data[0], len(lump.Data)}
			if earlier, ok := offsets[key]; ok {
				offset = earlier
			} else {
				if len(out)+len(lump.Data)+len(entries) > MaxSize {
					return nil, fmt.Errorf("%s: would pass the limit of %d MiB for a WAD", f.Name, MaxSize>>20)
				}
				offsets[key] = offset
				out = append(out, lump.Data...)
			}
		}
		entry := entries[i*entrySize:][:entrySize]
		binary.LittleEndian.PutUint32(entry, uint32(offset))
		binary.LittleEndian.PutUint32(entry[4:], uint32(len(lump.Data)))
		copy(entry[8:], lump.Name)
	}
	copy(out, "PWAD")
	if f.IWAD {
		copy(out, "IWAD")
	}
	binary.LittleEndian.PutUint32(out[4:], uint32(len(f.Lumps)))
	binary.LittleEndian.PutUint32(out[8:], uint32(len(out)))
	return append(out, entries...), nil
}
