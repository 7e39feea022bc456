// Package tree is a map's nodes as node builders store them: it reads every
// format in common use, checks the result and writes it.
package tree

import (
	"errors"
	"fmt"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// NoLine is the line of a seg that only closes a leaf's outline (a miniseg).
const NoLine = -1

// MaxDepth is the most nodes between the root and a leaf.
const MaxDepth = 1 << 12

// Seg is a part of one side of a line. Side is 0 for the front and 1 for the back.
type Seg struct{ From, To, Line, Side int32 }

// Leaf is a subsector: Segs[First:First+Count].
type Leaf struct{ First, Count int32 }

// Node splits space in two. A child is a node's index, or ^index of a leaf.
type Node struct {
	X, Y, DX, DY fixed.Unit
	Children     [2]int32
	Boxes        [2]plan.Box
}

// Tree is the nodes of one map. The last node is the root.
type Tree struct {
	// Vertices begins with the map's own, and goes on with the builder's.
	Vertices []plan.Vertex
	Segs     []Seg
	Leaves   []Leaf
	Nodes    []Node
}

func within(index int32, count int) bool { return index >= 0 && int(index) < count }

// Check returns the first thing that makes the tree unsafe to walk in a map of so many lines.
func (t *Tree) Check(lines int) error {
	if len(t.Leaves) == 0 || len(t.Nodes) == 0 && len(t.Leaves) > 1 {
		return errors.New("a lump is empty")
	}
	for i, seg := range t.Segs {
		if !within(seg.From, len(t.Vertices)) || !within(seg.To, len(t.Vertices)) {
			return fmt.Errorf("seg %d ends at a vertex that does not exist", i)
		}
		if seg.Line != NoLine && (!within(seg.Line, lines) || !within(seg.Side, 2)) {
			return fmt.Errorf("seg %d lies on a line that does not exist", i)
		}
	}
	used := 0
	for i, leaf := range t.Leaves {
		used += int(leaf.Count)
		if leaf.First < 0 || leaf.Count < 0 || int(leaf.First)+int(leaf.Count) > len(t.Segs) || used > 2*len(t.Segs) {
			return fmt.Errorf("subsector %d has more segs than there are", i)
		}
	}
	return t.checkNodes()
}

// checkNodes makes sure that a walk from the root ends, and meets no node twice.
func (t *Tree) checkNodes() error {
	if len(t.Nodes) == 0 {
		return nil
	}
	for i := range t.Nodes {
		for _, child := range t.Nodes[i].Children {
			if !within(child, len(t.Nodes)) && !within(^child, len(t.Leaves)) {
				return fmt.Errorf("node %d has a child that does not exist", i)
			}
		}
	}
	depths := make([]uint16, len(t.Nodes))
	root := int32(len(t.Nodes) - 1)
	depths[root] = 1
	for waiting := append(make([]int32, 0, 64), root); len(waiting) > 0; {
		at := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		for _, child := range t.Nodes[at].Children {
			switch {
			case child < 0:
			case depths[child] != 0:
				return fmt.Errorf("node %d is reached twice", child)
			case depths[at] == MaxDepth:
				return fmt.Errorf("the tree is more than %d nodes deep", MaxDepth)
			default:
				depths[child] = depths[at] + 1
				waiting = append(waiting, child)
			}
		}
	}
	return nil
}
