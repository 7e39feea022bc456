package space

import (
	"encoding/binary"
	"math/bits"

	"github.com/landmark/landmark/bsp/fixed"
)

// Most moves meet nothing. To prove that quickly, a cell keeps rough outlines of
// its things and lines in lanes: one byte of a word for each, so that one
// subtraction compares eight. Lanes may report a meeting that is none, but never miss one.
const (
	eachLane = 0x0101010101010101
	// carries is the top bit of each lane, which a subtraction borrows if that lane is the lesser.
	carries = 0x80 * eachLane
	// restLane stands for all that the other lanes have no room for.
	restLane = 7

	// A lane counts in grains of two units, so its seven bits span two cells.
	grainShift    = fixed.Bits + 1
	grainsPerCell = cellSize >> grainShift
	lastGrain     = 2*grainsPerCell - 1
)

func carryOf(lane uint8) uint64 { return 0x80 << (lane % 8 * 8) }

func firstLane(met uint64) uint8 { return uint8(bits.TrailingZeros64(met) / 8) }

// lanes is eight bytes that are written singly and read as a word.
type lanes [8]uint8

func (l *lanes) word() uint64 { return binary.LittleEndian.Uint64(l[:]) }
