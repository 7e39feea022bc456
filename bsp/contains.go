package bsp

import "github.com/landmark/landmark/bsp/fixed"

// Contains reports whether a point is inside the map: in a sector, and not in
// a wall or the void around it. A point exactly on a wall may count as either,
// and so may the void beside a gap that a mapper left in the walls.
func (m *Map) Contains(x, y fixed.Unit) bool {
	// Far from the map, the tree's sums overflow.
	grid := &m.Blockmap
	column, row := (int64(x)-int64(grid.Origin.X))>>CellShift, (int64(y)-int64(grid.Origin.Y))>>CellShift
	if column < 0 || column >= int64(grid.Columns) || row < 0 || row >= int64(grid.Rows) {
		return false
	}
	// The tree gives a leaf all the void behind its walls.
	leaf := m.Subsectors[m.SubsectorAt(x, y)]
	for _, seg := range m.Segs[leaf.First:][:leaf.Count] {
		if line := &m.Lines[seg.Line]; line.Back == None && line.hasBehind(x, y) {
			return false
		}
	}
	return true
}

func (l *Line) hasBehind(x, y fixed.Unit) bool {
	// Dropping two bits of each difference keeps the products within 64.
	from := func(a, b fixed.Unit) int64 { return (int64(b) - int64(a)) >> 2 }
	return from(l.From.X, l.To.X)*from(l.From.Y, y) > from(l.From.Y, l.To.Y)*from(l.From.X, x)
}
