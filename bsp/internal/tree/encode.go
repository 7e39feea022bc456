package tree

import (
	"encoding/binary"
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// Encode stores the tree of a binary map: in Doom's own format if it fits, and
// else as ZDoom's extended nodes. It also returns the map's VERTEXES lump.
func (t *Tree) Encode(p *plan.Plan) (l Lumps, vertexes []byte) {
	if len(t.Vertices) > math.MaxUint16 || len(t.Segs) > math.MaxUint16 || len(t.Leaves) > math.MaxInt16 {
		return Lumps{Nodes: t.encodeExtended(p)}, encodeVertices(p.Vertices)
	}
	for _, seg := range t.Segs {
		from, to := p.Ends(int(seg.Line))
		if seg.Side == 1 {
			from, to = to, from
		}
		at := t.Vertices[seg.From]
		angle := math.Atan2(to.Y.Float()-from.Y.Float(), to.X.Float()-from.X.Float()) / math.Pi * (1 << 15)
		offset := math.Hypot(at.X.Float()-from.X.Float(), at.Y.Float()-from.Y.Float())
		l.Segs = words(l.Segs, seg.From, seg.To, int32(math.Round(angle)), seg.Line, seg.Side, int32(math.Round(offset)))
	}
	for _, leaf := range t.Leaves {
		l.Subsectors = words(l.Subsectors, leaf.Count, leaf.First)
	}
	for _, n := range t.Nodes {
		l.Nodes = appendBoxes(wholes(l.Nodes, n.X, n.Y, n.DX, n.DY), n.Boxes)
		for _, child := range n.Children {
			if child < 0 {
				child = ^child | shortLeaf
			}
			l.Nodes = words(l.Nodes, child)
		}
	}
	return l, encodeVertices(t.Vertices)
}

func (t *Tree) encodeExtended(p *plan.Plan) []byte {
	b := t.appendLists([]byte("XNOD"), p)
	for _, seg := range t.Segs {
		b = append(words(longs(b, seg.From, seg.To), seg.Line), byte(seg.Side))
	}
	b = longs(b, len(t.Nodes))
	for _, n := range t.Nodes {
		b = appendLongChildren(appendBoxes(wholes(b, n.X, n.Y, n.DX, n.DY), n.Boxes), n.Children)
	}
	return b
}

// appendLists writes all that comes before the first seg in an extended format.
func (t *Tree) appendLists(b []byte, p *plan.Plan) []byte {
	added := t.Vertices[len(p.Vertices):]
	b = longs(b, len(p.Vertices), len(added))
	for _, v := range added {
		b = longs(b, v.X, v.Y)
	}
	b = longs(b, len(t.Leaves))
	for _, leaf := range t.Leaves {
		b = longs(b, leaf.Count)
	}
	return longs(b, len(t.Segs))
}

func encodeVertices(vertices []plan.Vertex) []byte {
	b := make([]byte, 0, 4*len(vertices))
	for _, v := range vertices {
		b = wholes(b, v.X, v.Y)
	}
	return b
}

// appendBoxes rounds outward, so that a box still holds all of its segs.
func appendBoxes(b []byte, boxes [2]plan.Box) []byte {
	up := func(u fixed.Unit) int { return min((u-1).Int()+1, math.MaxInt16) }
	for _, box := range boxes {
		b = words(b, up(max(box.Top, fixed.Min+1)), box.Bottom.Int(), box.Left.Int(), up(max(box.Right, fixed.Min+1)))
	}
	return b
}

func appendLongChildren(b []byte, children [2]int32) []byte {
	for _, child := range children {
		if child < 0 {
			child = ^child | -longLeaf
		}
		b = longs(b, child)
	}
	return b
}

func wholes(b []byte, units ...fixed.Unit) []byte {
	for _, u := range units {
		b = words(b, (u + fixed.One/2).Int())
	}
	return b
}

func words[N ~int | ~int32](b []byte, numbers ...N) []byte {
	for _, n := range numbers {
		b = binary.LittleEndian.AppendUint16(b, uint16(n))
	}
	return b
}

func longs[N ~int | ~int32](b []byte, numbers ...N) []byte {
	for _, n := range numbers {
		b = binary.LittleEndian.AppendUint32(b, uint32(n))
	}
	return b
}
