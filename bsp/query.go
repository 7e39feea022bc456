package bsp

import "github.com/landmark/landmark/bsp/fixed"

// Root is the top of the tree, in the form of Node.Children.
func (m *Map) Root() int32 { return int32(len(m.Nodes)) - 1 }

// Side is 0 if the point lies right of the node's line, and 1 if left (R_PointOnSide).
func (n *Node) Side(x, y fixed.Unit) int {
	var left bool
	dx, dy := x-n.X, y-n.Y
	switch {
	case n.DX == 0:
		left = x <= n.X && n.DY > 0 || x > n.X && n.DY < 0
	case n.DY == 0:
		left = y <= n.Y && n.DX < 0 || y > n.Y && n.DX > 0
	case n.DY^n.DX^dx^dy < 0:
		left = n.DY^dx < 0
	default:
		left = dy.Mul(n.DX>>fixed.Bits) >= dx.Mul(n.DY>>fixed.Bits)
	}
	if left {
		return 1
	}
	return 0
}

// SubsectorAt is the leaf that holds a point. A point outside the map has one too.
func (m *Map) SubsectorAt(x, y fixed.Unit) int32 {
	at := m.Root()
	for at >= 0 {
		node := &m.Nodes[at]
		at = node.Children[node.Side(x, y)]
	}
	return ^at
}

// SectorAt is the sector of the leaf that holds a point.
func (m *Map) SectorAt(x, y fixed.Unit) int32 { return m.Subsectors[m.SubsectorAt(x, y)].Sector }

// Rejects reports whether the map says that nothing in one sector can see the other.
func (m *Map) Rejects(from, to int32) bool {
	bit := uint(from)*uint(len(m.Sectors)) + uint(to)
	return bit/8 < uint(len(m.Reject)) && m.Reject[bit/8]>>(bit%8)&1 != 0
}

// Cell is the lines in one square of the grid.
func (b *Blockmap) Cell(n int) []int32 { return b.Lines[b.Starts[n]:b.Starts[n+1]] }
