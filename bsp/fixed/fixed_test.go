package fixed

import (
	"encoding/binary"
	"hash/crc32"
	"testing"
)

func checksum[N Unit | Angle](table []N) uint32 {
	var bytes []byte
	for _, n := range table {
		bytes = binary.LittleEndian.AppendUint32(bytes, uint32(n))
	}
	return crc32.ChecksumIEEE(bytes)
}

func TestTablesAreDooms(t *testing.T) {
	got := [3]uint32{checksum(sines[:]), checksum(tangents[:]), checksum(arctangents[:])}
	if want := [3]uint32{0x2fe055da, 0x35f9664b, 0xee42ab92}; got != want {
		t.Errorf("checksums are %x, want %x", got, want)
	}
}

func TestDivisionSaturates(t *testing.T) {
	for _, c := range [][3]Unit{
		{3 * One, 2 * One, One * 3 / 2}, {One, 0, Max}, {-One, 0, Min}, {Min, 0, Min}, {20000 * One, -One, Min},
	} {
		if got := c[0].Div(c[1]); got != c[2] {
			t.Errorf("%d / %d = %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestHeadingUndoesSineAndCosine(t *testing.T) {
	for degrees := range 360 {
		a := Degrees(Whole(degrees))
		got := Heading(100*a.Cos(), 100*a.Sin())
		if off := Unit(got - a).Abs(); off > 1<<20 {
			t.Errorf("%d degrees came back as %v", degrees, got.Degrees().Float())
		}
		if a.Degrees() != Whole(degrees) {
			t.Errorf("%d degrees reads as %v", degrees, a.Degrees().Float())
		}
	}
}
