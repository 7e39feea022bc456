package bsp

import (
	"errors"
	"fmt"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/partition"
	"github.com/landmark/landmark/bsp/internal/tree"
)

// loadNodes uses the map's own nodes if they are sound, and else builds them.
func (d *draft) loadNodes() error {
	stored := tree.Lumps{Nodes: d.lumps.data("NODES"), Subsectors: d.lumps.data("SSECTORS"), Segs: d.lumps.data("SEGS")}
	if d.lumps.has("TEXTMAP") {
		stored = tree.Lumps{Nodes: d.lumps.data("ZNODES")}
	}
	t, err := tree.Decode(d.vertices, stored)
	if err == nil {
		if err = d.plant(t); err == nil {
			return nil
		}
	}
	if !errors.Is(err, tree.ErrMissing) {
		d.warn("the nodes are broken (%v), so new ones were built", err)
	}
	if t, err = partition.Build(d.plan()); err == nil {
		err = d.plant(t)
	}
	if err != nil {
		return fmt.Errorf("cannot build nodes: %w", err)
	}
	return nil
}

// plant makes a tree the map's own, unless it does not fit the map.
func (d *draft) plant(t *tree.Tree) error {
	if err := t.Check(len(d.Lines)); err != nil {
		return err
	}
	if err := d.plantLeaves(t); err != nil {
		return err
	}
	if d.segsAreStale() {
		return errors.New("the map was changed after they were made")
	}
	d.Nodes = make([]Node, len(t.Nodes))
	for i := range t.Nodes {
		n := &t.Nodes[i]
		d.Nodes[i] = Node{X: n.X, Y: n.Y, DX: n.DX, DY: n.DY, Children: n.Children, Boxes: [2]Box{Box(n.Boxes[0]), Box(n.Boxes[1])}}
		d.Nodes[i].lengthen()
	}
	return nil
}

func (d *draft) plantLeaves(t *tree.Tree) error {
	d.Segs = make([]Seg, 0, len(t.Segs))
	d.Subsectors = make([]Subsector, len(t.Leaves))
	bare := false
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
		d.Subsectors[i] = Subsector{Sector: None, First: int32(first), Count: int32(len(d.Segs) - first)}
		if first < len(d.Segs) {
			d.Subsectors[i].Sector = d.Segs[first].Front
		} else {
			bare = true
		}
	}
	if bare {
		return d.fillBareLeaves(t)
	}
	return nil
}

// fillBareLeaves gives a leaf that no line bounds the sector of its neighbours,
// with which it shares a builder's edge.
func (d *draft) fillBareLeaves(t *tree.Tree) error {
	bareBehind := map[[2]int32]int{}
	var filled []int
	for i, leaf := range t.Leaves {
		if d.Subsectors[i].Sector != None {
			filled = append(filled, i)
			continue
		}
		for _, seg := range t.Segs[leaf.First:][:leaf.Count] {
			bareBehind[[2]int32{seg.To, seg.From}] = i
		}
	}
	for at := 0; at < len(filled); at++ {
		leaf := t.Leaves[filled[at]]
		for _, seg := range t.Segs[leaf.First:][:leaf.Count] {
			if next, found := bareBehind[[2]int32{seg.From, seg.To}]; found && d.Subsectors[next].Sector == None {
				d.Subsectors[next].Sector = d.Subsectors[filled[at]].Sector
				filled = append(filled, next)
			}
		}
	}
	if len(filled) < len(t.Leaves) {
		return errors.New("a subsector has no segs")
	}
	return nil
}

// segsAreStale reports whether many segs lie far from their lines, as when an
// editor renumbers a map and keeps its old nodes. A few may be a mapper's trick.
func (d *draft) segsAreStale() bool {
	const slack = 8
	astray := 0
	for i := range d.Segs {
		at, box := d.Segs[i].From, &d.Lines[d.Segs[i].Line].Box
		x, y := at.X.Int(), at.Y.Int()
		if x < box.Left.Int()-slack || x > box.Right.Int()+slack || y < box.Bottom.Int()-slack || y > box.Top.Int()+slack {
			astray++
		}
	}
	return astray > len(d.Segs)/4
}

// lengthen scales up a direction that has fractions, since Side looks only at its whole units.
func (n *Node) lengthen() {
	const long = 8192 * fixed.One
	for (n.DX|n.DY)%fixed.One != 0 && max(n.DX, n.DY) < long && min(n.DX, n.DY) > -long {
		n.DX, n.DY = 2*n.DX, 2*n.DY
	}
}
