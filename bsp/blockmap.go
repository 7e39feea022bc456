package bsp

import (
	"errors"
	"fmt"
)

const (
	blockmapHeader = 4 // words: the origin, the columns and the rows
	endOfList      = 0xffff
	// maxBlockmapWords is as far as a cell's 16-bit offset reaches. Builders
	// that write more let the offsets wrap.
	maxBlockmapWords = 1 << 16
	// maxCellLines is the most entries in all of a blockmap's lists.
	maxCellLines = 1 << 24
)

// readBlockmap reads a BLOCKMAP lump, or says why it cannot be trusted.
func readBlockmap(data []byte, lines int) (Blockmap, error) {
	words := len(data) / 2
	if words <= blockmapHeader || words > maxBlockmapWords {
		return Blockmap{}, fmt.Errorf("it has %d bytes", len(data))
	}
	b := Blockmap{Origin: Vertex{whole(data), whole(data[2:])}, Columns: int(signed(data[4:])), Rows: int(signed(data[6:]))}
	cells := b.Columns * b.Rows
	if b.Columns <= 0 || b.Rows <= 0 || blockmapHeader+cells >= words {
		return Blockmap{}, fmt.Errorf("it has no room for %d by %d cells", b.Columns, b.Rows)
	}
	b.Starts = make([]int32, cells+1)
	b.Lines = make([]int32, 0, words)
	for cell := range cells {
		for at := int(word(data[2*(blockmapHeader+cell):])); ; at++ {
			if at >= words {
				return Blockmap{}, fmt.Errorf("the list of cell %d has no end", cell)
			}
			line := word(data[2*at:])
			if line == endOfList {
				break
			}
			if int(line) >= lines {
				return Blockmap{}, fmt.Errorf("cell %d lists line %d, which does not exist", cell, line)
			}
			b.Lines = append(b.Lines, int32(line))
		}
		if len(b.Lines) > maxCellLines {
			return Blockmap{}, errors.New("its lists are too long")
		}
		b.Starts[cell+1] = int32(len(b.Lines))
	}
	return b, nil
}
