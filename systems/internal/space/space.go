// Package space answers where things are: the blockmap, traces along a line,
// sight, and how far a noise carries. It keeps only what it can rebuild from the components.
package space

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/systems/internal/sim"
)

// MaxRadius is how far beyond a cell Doom looks for things that reach into it.
// Wider things are sometimes missed; demos depend on it.
const MaxRadius = 32 * fixed.One

// Space indexes one map.
type Space struct {
	*sim.Sim
	grid *bsp.Blockmap

	cells [][]occupant
	// changes counts links and unlinks, so that a walk can tell that its cell may have changed.
	changes uint32
	// wasBefore holds, by slot, whom each unlinked thing stood before.
	wasBefore []*sim.Thing

	lineVisits []uint32
	visit      uint32
	hits       []Hit

	// warmth keeps the compiler from dropping the reads of Warm.
	warmth int32

	locator locator
	sight   sight
	noise   noise
}

// New indexes a map that has no things yet.
func New(s *sim.Sim) *Space {
	grid := &s.Map.Blockmap
	return &Space{
		Sim:        s,
		grid:       grid,
		cells:      make([][]occupant, grid.Columns*grid.Rows),
		lineVisits: make([]uint32, len(s.Map.Lines)),
		locator:    newLocator(grid),
		sight:      newSight(s.Map),
		noise:      newNoise(s),
	}
}

// Block is a rectangle of cells, edges included, cut to the blockmap.
type Block struct{ Left, Bottom, Right, Top int }

// Covering is the cells that a box, widened by margin, touches.
func (s *Space) Covering(box bsp.Box, margin fixed.Unit) Block {
	origin := s.grid.Origin
	return Block{
		Left:   max(int((box.Left-origin.X-margin)>>bsp.CellShift), 0),
		Bottom: max(int((box.Bottom-origin.Y-margin)>>bsp.CellShift), 0),
		Right:  min(int((box.Right-origin.X+margin)>>bsp.CellShift), s.grid.Columns-1),
		Top:    min(int((box.Top-origin.Y+margin)>>bsp.CellShift), s.grid.Rows-1),
	}
}

// Square is the box that reaches radius from a point.
func Square(x, y, radius fixed.Unit) bsp.Box {
	return bsp.Box{Left: x - radius, Bottom: y - radius, Right: x + radius, Top: y + radius}
}

// cell is the number of the cell in a column and row, or -1 outside the blockmap.
func (s *Space) cell(column, row int) int {
	if uint(column) >= uint(s.grid.Columns) || uint(row) >= uint(s.grid.Rows) {
		return -1
	}
	return row*s.grid.Columns + column
}

func (s *Space) cellAt(x, y fixed.Unit) int {
	return s.cell(int((x-s.grid.Origin.X)>>bsp.CellShift), int((y-s.grid.Origin.Y)>>bsp.CellShift))
}
