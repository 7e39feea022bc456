// Package partition is the node builder: it cuts a map along its own lines
// until every piece is convex. Its sums are exact, so every machine builds the
// same tree, and demos and network games agree.
package partition

import (
	"errors"
	"fmt"
	"slices"

	"github.com/landmark/landmark/bsp/internal/plan"
	"github.com/landmark/landmark/bsp/internal/tree"
)

// A real map needs little more than a seg for each side, and a few hundred tests.
const (
	spareSegs    = 1 << 16
	segsPerSide  = 4
	spareTests   = 1 << 27
	testsPerSide = 1 << 11
)

var errTangled = errors.New("too many lines cross or overlap")

// piece is a seg in the making.
type piece struct {
	from, to plan.Vertex
	// face is twice its line, plus 1 on the back.
	face int32
}

type builder struct {
	plan *plan.Plan
	tree tree.Tree
	// knives holds the cut along each line.
	knives []knife
	// tried holds, for each line, the last choice in which it was weighed.
	tried   []int32
	choices int32
	// stack holds the pieces of the branches that are not yet built, the next on top.
	stack, spare []piece
	numbers      map[plan.Vertex]int32
	// What is left to spend, so that no map takes for ever.
	splitsLeft, testsLeft int64
}

// Build makes the tree of a map. Lines of no length are left out.
func Build(p *plan.Plan) (*tree.Tree, error) {
	b := builder{
		plan: p, knives: make([]knife, len(p.Lines)), tried: make([]int32, len(p.Lines)),
		stack: make([]piece, 0, 3*len(p.Lines)), numbers: map[plan.Vertex]int32{},
	}
	for i, line := range p.Lines {
		from, to := p.Ends(i)
		if from == to {
			continue
		}
		b.knives[i] = knifeThrough(from, to)
		b.stack = append(b.stack, piece{from, to, int32(2 * i)})
		if line.Sectors[1] != plan.None {
			b.stack = append(b.stack, piece{to, from, int32(2*i + 1)})
		}
	}
	sides := len(b.stack)
	if sides == 0 {
		return nil, errors.New("no line has any length")
	}
	b.splitsLeft, b.testsLeft = spareSegs+segsPerSide*int64(sides), spareTests+testsPerSide*int64(sides)
	b.tree.Vertices = slices.Clone(p.Vertices)
	b.tree.Segs = make([]tree.Seg, 0, sides+sides/4)
	b.tree.Leaves = make([]tree.Leaf, 0, sides/2)
	b.tree.Nodes = make([]tree.Node, 0, sides/2)
	if _, _, err := b.branch(0, 0); err != nil {
		return nil, err
	}
	return &b.tree, nil
}

// branch takes the pieces from start up off the stack, and builds their tree.
func (b *builder) branch(start, depth int) (child int32, box plan.Box, err error) {
	pieces := b.stack[start:]
	box = plan.Nowhere()
	for i := range pieces {
		box = box.With(pieces[i].from).With(pieces[i].to)
	}
	k, found := b.choose(pieces, box)
	switch {
	case b.splitsLeft < 0 || b.testsLeft < 0:
		return 0, box, errTangled
	case !found:
		b.stack = b.stack[:start]
		return b.leaf(pieces), box, nil
	case depth == tree.MaxDepth:
		return 0, box, fmt.Errorf("the tree would be more than %d nodes deep", tree.MaxDepth)
	}
	node := k.node()
	for half, start := range [2]int{b.cut(start, &k), start} {
		if node.Children[half], node.Boxes[half], err = b.branch(start, depth+1); err != nil {
			return 0, box, err
		}
	}
	b.tree.Nodes = append(b.tree.Nodes, node)
	return int32(len(b.tree.Nodes) - 1), box, nil
}

// cut sorts the pieces from start up into those left of the knife and, on top,
// those right of it. It returns where the latter begin.
func (b *builder) cut(start int, k *knife) int {
	left, right := b.stack[:start], b.spare[:0]
	for _, p := range b.stack[start:] {
		from, to := k.distance(p.from), k.distance(p.to)
		switch k.place(&p, from, to) {
		case onRight:
			right = append(right, p)
		case onLeft:
			left = append(left, p)
		case across:
			at := crossing(p.from, p.to, from, to)
			rightPart, leftPart := piece{p.from, at, p.face}, piece{at, p.to, p.face}
			if from < 0 {
				rightPart, leftPart = leftPart, rightPart
			}
			left, right = append(left, leftPart), append(right, rightPart)
			b.splitsLeft--
		}
	}
	b.stack, b.spare = left, right
	b.stack = append(b.stack, right...)
	return len(left)
}

func (b *builder) leaf(pieces []piece) int32 {
	// A leaf takes the sector of its first seg. Where a sector is not closed its
	// segs disagree, and the one that says most goes first.
	best := 0
	for i := range pieces {
		if b.say(&pieces[i]) > b.say(&pieces[best]) {
			best = i
		}
	}
	if b.sector(&pieces[best]) != b.sector(&pieces[0]) {
		pieces[0], pieces[best] = pieces[best], pieces[0]
	}
	b.tree.Leaves = append(b.tree.Leaves, tree.Leaf{First: int32(len(b.tree.Segs)), Count: int32(len(pieces))})
	for _, p := range pieces {
		line := p.face / 2
		b.tree.Segs = append(b.tree.Segs, tree.Seg{From: b.number(p.from, line), To: b.number(p.to, line), Line: line, Side: p.face % 2})
	}
	return ^int32(len(b.tree.Leaves) - 1)
}

func (b *builder) sector(p *piece) int32 { return b.plan.Lines[p.face/2].Sectors[p.face%2] }

// say is a piece's length, roughly, or nothing if one sector lies on both its sides.
func (b *builder) say(p *piece) int64 {
	if sectors := b.plan.Lines[p.face/2].Sectors; sectors[0] == sectors[1] {
		return 0
	}
	dx, dy := span(p.from, p.to)
	return abs(dx) + abs(dy)
}

// number is the index of a point on a line, which is added if it is new.
func (b *builder) number(v plan.Vertex, line int32) int32 {
	for _, end := range b.plan.Lines[line].Ends {
		if b.plan.Vertices[end] == v {
			return end
		}
	}
	n, known := b.numbers[v]
	if !known {
		n = int32(len(b.tree.Vertices))
		b.numbers[v] = n
		b.tree.Vertices = append(b.tree.Vertices, v)
	}
	return n
}
