package bsp

import (
	"fmt"

	"github.com/landmark/landmark/bsp/internal/tree"
)

// plant makes a tree the map's own, unless it does not fit the map.
func (d *draft) plant(t *tree.Tree) error {
	if err := t.Check(len(d.Lines)); err != nil {
		return err
	}
	d.Segs = make([]Seg, 0, len(t.Segs))
	d.Subsectors = make([]Subsector, len(t.Leaves))
	for i, leaf := range t.Leaves {
		first := len(d.Segs)
		for _, seg := range t.Segs[leaf.First:][:leaf.Count] {
			if seg.Line == tree.NoLine {
				continue
			}
			line := &d.Lines[seg.Line]
			if line.Sides[seg.Side] == None {
				return fmt.Errorf("a seg lies on the back of line %d, which has none", seg.Line)
			}
			sectors := [2]int32{line.Front, line.Back}
			back := sectors[1-seg.Side]
			if line.Flags&TwoSided == 0 {
				back = None
			}
			d.Segs = append(d.Segs, Seg{
				From: Vertex(t.Vertices[seg.From]), To: Vertex(t.Vertices[seg.To]),
				Line: seg.Line, Side: line.Sides[seg.Side], Front: sectors[seg.Side], Back: back,
			})
		}
		d.Subsectors[i] = Subsector{First: int32(first), Count: int32(len(d.Segs) - first)}
		if first < len(d.Segs) {
			d.Subsectors[i].Sector = d.Segs[first].Front
		}
	}
	d.Nodes = make([]Node, len(t.Nodes))
	for i := range t.Nodes {
		n := &t.Nodes[i]
		d.Nodes[i] = Node{X: n.X, Y: n.Y, DX: n.DX, DY: n.DY, Children: n.Children, Boxes: [2]Box{Box(n.Boxes[0]), Box(n.Boxes[1])}}
	}
	return nil
}
