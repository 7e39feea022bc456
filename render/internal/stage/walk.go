package stage

import (
	"math/bits"

	"github.com/landmark/landmark/bsp"
)

// walk visits the subsectors from near to far, and passes over any half of the
// tree that lies behind solid walls (R_RenderBSPNode).
func (s *Stage) walk(at int32) {
	m := s.source.Map
	for at >= 0 {
		node := &m.Nodes[at]
		near := 0
		if o := s.offset(node.X, node.Y); o.x*node.DY.Float() >= o.y*node.DX.Float() {
			near = 1
		}
		s.walk(node.Children[near])
		if !s.mayShow(&node.Boxes[1-near]) {
			return
		}
		at = node.Children[1-near]
	}
	leaf := m.Subsectors[^at]
	s.sectors[leaf.Sector].reached = s.view
	for i := range leaf.Count {
		s.addSeg(&m.Segs[leaf.First+i], leaf.Sector)
	}
}

// mayShow reports whether a box spans any column that is still open (R_CheckBBox).
func (s *Stage) mayShow(box *bsp.Box) bool {
	const margin = 1 // node builders round their boxes
	low, high := s.offset(box.Left, box.Bottom), s.offset(box.Right, box.Top)
	low, high = offset{low.x - margin, low.y - margin}, offset{high.x + margin, high.y + margin}
	// The corners that lie furthest to the left and to the right.
	var a, b offset
	switch {
	case low.x > 0:
		a.y, b.y = high.y, low.y
	case high.x < 0:
		a.y, b.y = low.y, high.y
	case low.y > 0:
		a.y, b.y = low.y, low.y
	case high.y < 0:
		a.y, b.y = high.y, high.y
	default:
		return true
	}
	switch {
	case low.y > 0:
		a.x, b.x = low.x, high.x
	case high.y < 0:
		a.x, b.x = high.x, low.x
	case low.x > 0:
		a.x, b.x = low.x, low.x
	default:
		a.x, b.x = high.x, high.x
	}
	left, right := s.columns(s.see(a), s.see(b))
	return s.covered.next(left, right, open) < right
}

// cover has a bit for each column that a solid wall has filled (solidsegs).
type cover []uint64

// What cover.next can look for.
const (
	open   = ^uint64(0)
	filled = uint64(0)
)

func (c *cover) reset(width int) { *c = append((*c)[:0], make([]uint64, width/64+1)...) }

// next is the first column of a sort from left on, or right if there is none before it.
func (c cover) next(left, right int, sort uint64) int {
	for left < right {
		if word := (c[left>>6] ^ sort) >> (left & 63); word != 0 {
			return min(left+bits.TrailingZeros64(word), right)
		}
		left = left | 63 + 1
	}
	return right
}

func (c cover) fill(left, right int) {
	for left < right {
		end := min(left|63+1, right)
		c[left>>6] |= ^uint64(0) >> (64 - (end - left)) << (left & 63)
		left = end
	}
}
