//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func vectorSets() (sets []Set) {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI2 {
		sets = append(sets, Set{"avx2", columnsAVX2, flatsAVX2, wholeStrips(showAVX2)})
		if cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VBMI {
			// A wider gather is no faster, so flats keep to AVX2.
			sets = append(sets, Set{"avx512", columnsAVX512, flatsAVX2, wholeStrips(showAVX512)})
		}
	}
	return sets
}

// wholeStrips leaves the narrow strip at a screen's right edge to Go, and checks the bounds that assembly cannot.
func wholeStrips(show func(*Showing)) func(*Showing) {
	return func(s *Showing) {
		if s.Width < StripWidth {
			showGo(s)
			return
		}
		_, _ = s.Screen[(s.Height-1)*s.Pitch+StripWidth-1], s.Strip[StripWidth*s.Stride-1]
		show(s)
	}
}

//nolint:unused // The assembly reads them.
var (
	// everyFourth is the pixel that each 32-bit lane starts at.
	everyFourth = [16]uint32{0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60}
	// topBytes shuffles the top byte of each 32-bit lane into all four of its bytes.
	topBytes = [16]byte{3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15}
	// lowBytes shuffles the low byte of each 32-bit lane to the front.
	lowBytes = [16]byte{0, 4, 8, 12}
	// firstBytes, read from n before its middle, is a mask of the first n bytes.
	firstBytes = [8]int64{-1, -1, -1, -1}
)

//go:noescape
func columnsAVX2(strip []byte, columns []Column)

//go:noescape
func flatsAVX2(strip []byte, plane *Plane, columns []FlatColumn)

//go:noescape
func showAVX2(s *Showing)

//go:noescape
func columnsAVX512(strip []byte, columns []Column)

//go:noescape
func showAVX512(s *Showing)
