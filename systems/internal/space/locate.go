package space

import (
	"math"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
)

// A locator finds a point's sector without walking the whole tree: each tile of
// the map remembers the deepest node that all of it lies under.
type locator struct {
	columns, rows int
	// tiles holds that node in the form of Node.Children, xor unknown so that 0 is "not worked out yet".
	tiles []int32
}

const (
	tileShift = bsp.CellShift - 1
	unknown   = math.MinInt32
	// clearance is how far a tile must lie from a node's line for no rounding to matter.
	clearance = 1 << 18
)

func newLocator(grid *bsp.Blockmap) locator {
	const perCell = 1 << (bsp.CellShift - tileShift)
	return locator{grid.Columns * perCell, grid.Rows * perCell, make([]int32, grid.Columns*grid.Rows*perCell*perCell)}
}

// SectorAt is the sector that holds a point, just as bsp.Map.SectorAt has it.
func (s *Space) SectorAt(x, y fixed.Unit) int32 {
	at, m := s.tileAt(x, y), s.Map
	for at >= 0 {
		node := &m.Nodes[at]
		at = node.Children[node.Side(x, y)]
	}
	return m.Subsectors[^at].Sector
}

// tileAt is the node or leaf to start from for a point.
func (s *Space) tileAt(x, y fixed.Unit) int32 {
	l, origin := &s.locator, s.grid.Origin
	column, row := (int(x)-int(origin.X))>>tileShift, (int(y)-int(origin.Y))>>tileShift
	if uint(column) >= uint(l.columns) || uint(row) >= uint(l.rows) {
		return s.Map.Root()
	}
	tile := &l.tiles[row*l.columns+column]
	if *tile == 0 {
		*tile = s.deepestOver(int64(origin.X)+int64(column)<<tileShift, int64(origin.Y)+int64(row)<<tileShift) ^ unknown
	}
	return *tile ^ unknown
}

func (s *Space) deepestOver(left, bottom int64) int32 {
	at := s.Map.Root()
	for at >= 0 {
		node := &s.Map.Nodes[at]
		least, most := int64(math.MaxInt64), int64(math.MinInt64)
		for corner := range int64(4) {
			dx, dy := left+corner&1<<tileShift-int64(node.X), bottom+corner>>1<<tileShift-int64(node.Y)
			if dx != int64(int32(dx)) || dy != int64(int32(dy)) {
				return at
			}
			leftward := dy*int64(node.DX.Int()) - dx*int64(node.DY.Int())
			least, most = min(least, leftward), max(most, leftward)
		}
		switch {
		case least > clearance:
			at = node.Children[1]
		case most < -clearance:
			at = node.Children[0]
		default:
			return at
		}
	}
	return at
}
