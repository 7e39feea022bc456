package space

import (
	"math"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
)

// A locator finds a point's sector without walking the whole tree. A cell that
// lies in one sector remembers it, and any other is cut into tiles. A tile
// remembers its one sector too, or else the deepest node that all of it lies under.
type locator struct {
	cells []whereabouts
	tiles []tiling
}

type tiling struct {
	// node is the deepest that the whole cell lies under.
	node  int32
	tiles [tilesAcross * tilesAcross]whereabouts
}

// whereabouts is a sector plus one, the complement of a tiling or a node, or 0 until it is first asked for.
type whereabouts int32

const (
	tileShift   = bsp.CellShift - 2
	tilesAcross = 1 << (bsp.CellShift - tileShift)
	// clearance is how far a square must lie from a node's line for no rounding to matter.
	clearance = 1 << 18
	// maxSurvey is how many forks are followed both ways to learn whether a square lies in one sector.
	maxSurvey = 8
)

// SectorAt is the sector that holds a point, just as bsp.Map.SectorAt has it.
func (s *Space) SectorAt(x, y fixed.Unit) int32 {
	l, east, north := &s.locator, int(x)-s.origin.x, int(y)-s.origin.y
	cell := s.cell(east>>bsp.CellShift, north>>bsp.CellShift)
	if cell < 0 {
		return s.Map.SectorAt(x, y)
	}
	known := l.cells[cell]
	if known == 0 {
		if known = s.survey(s.Map.Root(), east, north, bsp.CellShift); known < 0 {
			l.tiles = append(l.tiles, tiling{node: int32(^known)})
			known = ^whereabouts(len(l.tiles) - 1)
		}
		l.cells[cell] = known
	}
	if known < 0 {
		cut := &l.tiles[^known]
		tile := &cut.tiles[north>>tileShift&(tilesAcross-1)*tilesAcross+east>>tileShift&(tilesAcross-1)]
		if *tile == 0 {
			*tile = s.survey(cut.node, east, north, tileShift)
		}
		known = *tile
	}
	if known > 0 {
		return int32(known - 1)
	}
	at, m := int32(^known), s.Map
	for at >= 0 {
		node := &m.Nodes[at]
		at = node.Children[node.Side(x, y)]
	}
	return m.Subsectors[^at].Sector
}

// A square is a cell or a tile.
type square struct{ left, bottom, size int64 }

// survey finds the whereabouts of the square, 1<<shift across, round a point that is given from the blockmap's origin.
func (s *Space) survey(at int32, east, north int, shift uint) whereabouts {
	q := square{int64(s.origin.x + east>>shift<<shift), int64(s.origin.y + north>>shift<<shift), 1 << shift}
	at, forks := s.deepestOver(at, q), maxSurvey
	if sector := s.onlySector(at, q, &forks); sector != bsp.None {
		return whereabouts(sector + 1)
	}
	return ^whereabouts(at)
}

// onlySector is the sector of every leaf that a square may touch, or None if they differ or the forks run out.
func (s *Space) onlySector(at int32, q square, forks *int) int32 {
	if at < 0 {
		return s.Map.Subsectors[^at].Sector
	}
	if *forks--; *forks < 0 {
		return bsp.None
	}
	children := s.Map.Nodes[at].Children
	sector := s.onlySector(s.deepestOver(children[0], q), q, forks)
	if sector == bsp.None || sector != s.onlySector(s.deepestOver(children[1], q), q, forks) {
		return bsp.None
	}
	return sector
}

// deepestOver goes down the tree for as long as a square lies clearly on one side.
func (s *Space) deepestOver(at int32, q square) int32 {
	for at >= 0 {
		node := &s.Map.Nodes[at]
		dx, dy := q.left-int64(node.X), q.bottom-int64(node.Y)
		if min(dx, dy) < math.MinInt32 || max(dx, dy)+q.size > math.MaxInt32 {
			return at
		}
		perNorth, perEast := int64(node.DX.Int()), -int64(node.DY.Int())
		leftward := dy*perNorth + dx*perEast
		switch {
		case leftward+(min(perNorth, 0)+min(perEast, 0))*q.size > clearance:
			at = node.Children[1]
		case leftward+(max(perNorth, 0)+max(perEast, 0))*q.size < -clearance:
			at = node.Children[0]
		default:
			return at
		}
	}
	return at
}
