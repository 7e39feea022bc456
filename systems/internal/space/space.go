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
	// These repeat the grid's measures, which nearly every query reads.
	origin        struct{ x, y int }
	columns, rows int

	cells []cell
	// inRestLane counts, by cell, the things that have no lane of their own.
	inRestLane []int32
	fences     []fence
	// fenced says, by cell, that a narrow box with its south-west corner there may meet a line.
	fenced []bool
	// links is by linkID.
	links  []link
	sorted []turnToLink

	lineVisits []uint32
	visit      uint32
	hits       []Hit

	foresight foresight
	locator   locator
	sight     sight
	noise     noise
}

// New indexes a map that has no things yet.
func New(on *sim.Sim) *Space {
	grid := &on.Map.Blockmap
	cells := grid.Columns * grid.Rows
	s := &Space{
		Sim: on, grid: grid, columns: grid.Columns, rows: grid.Rows,
		cells:      make([]cell, cells),
		inRestLane: make([]int32, cells),
		lineVisits: make([]uint32, len(on.Map.Lines)),
		locator:    locator{cells: make([]whereabouts, cells)},
		sight:      newSight(on.Map),
		noise:      newNoise(on),
	}
	s.origin.x, s.origin.y = int(grid.Origin.X), int(grid.Origin.Y)
	s.buildFences()
	return s
}

// Block is a rectangle of cells, edges included, cut to the blockmap.
type Block struct{ Left, Bottom, Right, Top int }

// Covering is the cells that a box, widened by margin, touches.
func (s *Space) Covering(box bsp.Box, margin fixed.Unit) Block {
	x, y := fixed.Unit(s.origin.x), fixed.Unit(s.origin.y)
	return Block{
		Left:   max(int((box.Left-x-margin)>>bsp.CellShift), 0),
		Bottom: max(int((box.Bottom-y-margin)>>bsp.CellShift), 0),
		Right:  min(int((box.Right-x+margin)>>bsp.CellShift), s.columns-1),
		Top:    min(int((box.Top-y+margin)>>bsp.CellShift), s.rows-1),
	}
}

// Square is the box that reaches radius from a point.
func Square(x, y, radius fixed.Unit) bsp.Box {
	return bsp.Box{Left: x - radius, Bottom: y - radius, Right: x + radius, Top: y + radius}
}

// cell is the number of the cell in a column and row, or -1 outside the blockmap.
func (s *Space) cell(column, row int) int {
	if uint(column) >= uint(s.columns) || uint(row) >= uint(s.rows) {
		return -1
	}
	return row*s.columns + column
}

func (s *Space) columnAndRow(x, y fixed.Unit) (column, row int) {
	return int((x - fixed.Unit(s.origin.x)) >> bsp.CellShift), int((y - fixed.Unit(s.origin.y)) >> bsp.CellShift)
}

func (s *Space) cellAt(x, y fixed.Unit) int { return s.cell(s.columnAndRow(x, y)) }
