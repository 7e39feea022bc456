package bsp

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// The bytes in one record of each lump.
const (
	thingSize  = 10
	lineSize   = 14
	sideSize   = 30
	vertexSize = 4
	sectorSize = 26
)

// noIndex is how the binary format writes None. Every other index is
// unsigned, which is what lets a map pass Doom's limit of 32,767.
const noIndex = 0xffff

func word(b []byte) uint16      { return binary.LittleEndian.Uint16(b) }
func signed(b []byte) int16     { return int16(word(b)) }
func whole(b []byte) fixed.Unit { return fixed.Whole(signed(b)) }

func index(b []byte) int32 {
	if word(b) == noIndex {
		return None
	}
	return int32(word(b))
}

// records decodes a lump of records of one size. Like Doom, it ignores a part of one at the end.
func records[T any](data []byte, size int, decode func(*T, []byte)) []T {
	all := make([]T, len(data)/size)
	for i := range all {
		decode(&all[i], data[i*size:][:size])
	}
	return all
}

// readBinary reads a map in Doom's own format.
func (d *draft) readBinary() error {
	for _, lump := range []struct {
		name string
		size int
	}{{"THINGS", thingSize}, {"LINEDEFS", lineSize}, {"SIDEDEFS", sideSize}, {"VERTEXES", vertexSize}, {"SECTORS", sectorSize}} {
		data, found := d.lumps.find(lump.name)
		if !found {
			return fmt.Errorf("the map has no %s lump", lump.name)
		}
		if count := len(data) / lump.size; count > maxRecords {
			return fmt.Errorf("%s has %d entries; the limit is %d", lump.name, count, maxRecords)
		}
	}
	names := make(nameTable, 128)
	d.Things = records(d.lumps.data("THINGS"), thingSize, func(t *Thing, b []byte) {
		*t = Thing{X: whole(b), Y: whole(b[2:]), Degrees: signed(b[4:]), Number: int32(signed(b[6:])), Flags: ThingFlags(word(b[8:])) &^ (NotInCoop | NotInDeathmatch)}
	})
	d.vertices = records(d.lumps.data("VERTEXES"), vertexSize, func(v *plan.Vertex, b []byte) {
		*v = plan.Vertex{X: whole(b), Y: whole(b[2:])}
	})
	d.ends = records(d.lumps.data("LINEDEFS"), lineSize, func(ends *[2]int32, b []byte) {
		*ends = [2]int32{int32(word(b)), int32(word(b[2:]))}
	})
	d.Lines = records(d.lumps.data("LINEDEFS"), lineSize, func(l *Line, b []byte) {
		l.Flags, l.Special, l.Tag = LineFlags(word(b[4:])), word(b[6:]), int32(signed(b[8:]))
		l.Sides = [2]int32{index(b[10:]), index(b[12:])}
	})
	d.Sides = records(d.lumps.data("SIDEDEFS"), sideSize, func(s *Side, b []byte) {
		s.OffsetX, s.OffsetY, s.Sector = whole(b), whole(b[2:]), index(b[28:])
		s.Upper, s.Lower, s.Middle = names.read(b[4:]), names.read(b[12:]), names.read(b[20:])
	})
	d.Sectors = records(d.lumps.data("SECTORS"), sectorSize, func(s *Sector, b []byte) {
		s.Floor, s.Ceiling = whole(b), whole(b[2:])
		s.FloorFlat, s.CeilingFlat = names.read(b[4:]), names.read(b[12:])
		s.Light, s.Special, s.Tag = signed(b[20:]), word(b[22:]), int32(signed(b[24:]))
	})
	return nil
}

// nameTable makes one string for each spelling of a texture's eight bytes.
type nameTable map[uint64]string

func (t nameTable) read(b []byte) string {
	if b[0] == '-' || b[0] == 0 {
		return ""
	}
	key := binary.LittleEndian.Uint64(b)
	name, known := t[key]
	if !known {
		name, _, _ = strings.Cut(string(b[:8]), "\x00")
		name = textureName(name)
		t[key] = name
	}
	return name
}

// textureName is a name as a Side holds it. To Doom, any that begins with a dash is no texture.
func textureName(name string) string {
	if strings.HasPrefix(name, "-") {
		return ""
	}
	return strings.ToUpper(name)
}
