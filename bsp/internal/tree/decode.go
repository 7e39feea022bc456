package tree

import (
	"encoding/binary"

	"github.com/landmark/landmark/bsp/fixed"
)

func word(b []byte) int32       { return int32(binary.LittleEndian.Uint16(b)) }
func whole(b []byte) fixed.Unit { return fixed.Whole(word(b)) }

// Decode reads a tree from its lumps.
func Decode(vertices []Vertex, nodes, leaves, segs []byte) (*Tree, error) {
	t := &Tree{Vertices: vertices, Segs: make([]Seg, len(segs)/12), Leaves: make([]Leaf, len(leaves)/4), Nodes: make([]Node, len(nodes)/28)}
	for i := range t.Segs {
		b := segs[12*i:]
		t.Segs[i] = Seg{word(b), word(b[2:]), word(b[6:]), word(b[8:])}
	}
	for i := range t.Leaves {
		t.Leaves[i] = Leaf{word(leaves[4*i+2:]), word(leaves[4*i:])}
	}
	for i := range t.Nodes {
		b, n := nodes[28*i:], &t.Nodes[i]
		n.X, n.Y, n.DX, n.DY = whole(b), whole(b[2:]), whole(b[4:]), whole(b[6:])
		for half := range 2 {
			box := b[8+8*half:]
			n.Boxes[half] = Box{Top: whole(box), Bottom: whole(box[2:]), Left: whole(box[4:]), Right: whole(box[6:])}
			if n.Children[half] = word(b[24+2*half:]); n.Children[half] >= 0x8000 {
				n.Children[half] = ^(n.Children[half] - 0x8000)
			}
		}
	}
	return t, nil
}
