package bsp

import (
	"errors"
	"fmt"

	"github.com/landmark/landmark/bsp/internal/cells"
)

// loadBlockmap uses the map's own blockmap if it is sound, and else builds one.
func (d *draft) loadBlockmap() error {
	// One that is missing, or too long for its own offsets, is no fault of the mapper's.
	if data := d.lumps.data("BLOCKMAP"); len(data) > 0 && len(data)/2 <= cells.MaxWords {
		var err error
		if d.Blockmap, err = readBlockmap(data, len(d.Lines)); err == nil {
			return nil
		}
		d.warn("BLOCKMAP is broken (%v), so a new one was built", err)
	}
	grid, err := cells.Build(d.plan())
	if err != nil {
		return fmt.Errorf("cannot build a blockmap: %w", err)
	}
	d.Blockmap = Blockmap{Origin: Vertex(grid.Origin), Columns: grid.Columns, Rows: grid.Rows, Starts: grid.Starts, Lines: grid.Lines}
	return nil
}

// readBlockmap reads a BLOCKMAP lump, or says why it cannot be trusted.
func readBlockmap(data []byte, lines int) (Blockmap, error) {
	words := len(data) / 2
	if words <= cells.HeaderWords {
		return Blockmap{}, errors.New("it has no cells")
	}
	b := Blockmap{Origin: Vertex{whole(data), whole(data[2:])}, Columns: int(signed(data[4:])), Rows: int(signed(data[6:]))}
	count := b.Columns * b.Rows
	if b.Columns <= 0 || b.Rows <= 0 || cells.HeaderWords+count >= words {
		return Blockmap{}, fmt.Errorf("it has no room for %d by %d cells", b.Columns, b.Rows)
	}
	b.Starts = make([]int32, count+1)
	b.Lines = make([]int32, 0, words)
	for cell := range count {
		for at := int(word(data[2*(cells.HeaderWords+cell):])); ; at++ {
			if at >= words {
				return Blockmap{}, fmt.Errorf("the list of cell %d has no end", cell)
			}
			line := word(data[2*at:])
			if line == cells.EndOfList {
				break
			}
			if int(line) >= lines {
				return Blockmap{}, fmt.Errorf("cell %d lists line %d, which does not exist", cell, line)
			}
			b.Lines = append(b.Lines, int32(line))
		}
		if len(b.Lines) > cells.MaxEntries {
			return Blockmap{}, errors.New("its lists are too long")
		}
		b.Starts[cell+1] = int32(len(b.Lines))
	}
	return b, nil
}
