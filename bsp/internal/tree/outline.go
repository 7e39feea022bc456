package tree

import (
	"cmp"
	"math"
	"slices"

	"github.com/landmark/landmark/bsp/internal/plan"
)

// sameCorner is how near two points are when they count as one.
const sameCorner = 1.0 / 64

// Ray is the line along which the node splits.
func (n *Node) Ray() plan.Ray {
	return plan.RayFrom(plan.Vertex{X: n.X, Y: n.Y}.Point(), plan.Vertex{X: n.DX, Y: n.DY}.Point())
}

// Ray is the line along which the seg lies.
func (s Seg) Ray(p *plan.Plan) plan.Ray {
	from, to := p.Ends(int(s.Line))
	if s.Side == 1 {
		from, to = to, from
	}
	return plan.RayFrom(from.Point(), to.Point().Minus(from.Point()))
}

// EncodeGL stores a tree that was built for p as XGL3, for the ZNODES lump of
// a UDMF map. There, the segs of each leaf must run all the way round it.
func (t *Tree) EncodeGL(p *plan.Plan) []byte {
	o := outliner{plan: p, open: t, numbers: map[plan.Vertex]int32{}}
	o.closed = Tree{Vertices: slices.Clone(t.Vertices), Leaves: make([]Leaf, len(t.Leaves))}
	o.rings = make([][]Seg, len(t.Leaves))
	for i, v := range t.Vertices {
		o.numbers[v] = int32(i)
	}
	box := p.Bounds()
	low, high := plan.Vertex{X: box.Left, Y: box.Bottom}.Point(), plan.Vertex{X: box.Right, Y: box.Top}.Point()
	o.descend(int32(len(t.Nodes)-1), []plan.Point{low, {X: low.X, Y: high.Y}, high, {X: high.X, Y: low.Y}})

	segBetween := map[[2]int32]int32{}
	for i, ring := range o.rings {
		o.closed.Leaves[i].Count = int32(len(ring))
		for _, seg := range ring {
			segBetween[[2]int32{seg.From, seg.To}] = int32(len(o.closed.Segs))
			o.closed.Segs = append(o.closed.Segs, seg)
		}
	}
	b := o.closed.appendLists([]byte("XGL3"), p)
	for _, seg := range o.closed.Segs {
		partner, found := segBetween[[2]int32{seg.To, seg.From}]
		if !found {
			partner = -1
		}
		b = append(longs(b, seg.From, partner, seg.Line), byte(seg.Side))
	}
	b = longs(b, len(t.Nodes))
	for _, n := range t.Nodes {
		b = appendLongChildren(appendBoxes(longs(b, n.X, n.Y, n.DX, n.DY), n.Boxes), n.Children)
	}
	return b
}

type outliner struct {
	plan    *plan.Plan
	open    *Tree
	closed  Tree
	rings   [][]Seg
	numbers map[plan.Vertex]int32
}

func (o *outliner) descend(at int32, cell []plan.Point) {
	if at >= 0 {
		node := &o.open.Nodes[at]
		o.descend(node.Children[0], keepRight(cell, node.Ray()))
		o.descend(node.Children[1], keepRight(cell, node.Ray().Reversed()))
		return
	}
	leaf := o.open.Leaves[^at]
	segs := o.open.Segs[leaf.First:][:leaf.Count]
	for _, seg := range segs {
		cell = keepRight(cell, seg.Ray(o.plan))
	}
	o.rings[^at] = o.ring(segs, cell)
}

// keepRight is the part of a convex polygon that lies right of a line.
func keepRight(polygon []plan.Point, ray plan.Ray) []plan.Point {
	var kept []plan.Point
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		fromA, fromB := ray.Right(a), ray.Right(b)
		if fromA >= 0 {
			kept = append(kept, a)
		}
		if fromA*fromB < 0 {
			kept = append(kept, plan.Ray{Origin: a, Direction: b.Minus(a)}.At(fromA/(fromA-fromB)))
		}
	}
	return kept
}

// ring puts the segs and the corners of a leaf in clockwise order, and joins
// them with segs of no line. The first seg, which gives the sector, stays first.
func (o *outliner) ring(segs []Seg, corners []plan.Point) []Seg {
	stops := slices.Clone(segs)
	var centre plan.Point
	for _, corner := range corners {
		centre.X, centre.Y = centre.X+corner.X/float64(len(corners)), centre.Y+corner.Y/float64(len(corners))
		if !slices.ContainsFunc(stops, func(s Seg) bool { return o.touches(s, corner) }) {
			n := o.number(corner.Vertex())
			stops = append(stops, Seg{From: n, To: n, Line: NoLine})
		}
	}
	bearing := func(s Seg) float64 {
		from, to := o.closed.Vertices[s.From].Point().Minus(centre), o.closed.Vertices[s.To].Point().Minus(centre)
		return math.Atan2(from.X+to.X, from.Y+to.Y)
	}
	slices.SortStableFunc(stops, func(a, b Seg) int { return cmp.Compare(bearing(a), bearing(b)) })
	first := slices.Index(stops, segs[0])
	var ring []Seg
	for i := range stops {
		stop, next := stops[(first+i)%len(stops)], stops[(first+i+1)%len(stops)]
		if stop.Line != NoLine {
			ring = append(ring, stop)
		}
		if stop.To != next.From {
			ring = append(ring, Seg{From: stop.To, To: next.From, Line: NoLine})
		}
	}
	return ring
}

// touches reports whether a point lies on a seg.
func (o *outliner) touches(s Seg, p plan.Point) bool {
	from := o.closed.Vertices[s.From].Point()
	way, off := o.closed.Vertices[s.To].Point().Minus(from), p.Minus(from)
	if length := way.Dot(way); length > 0 {
		off = p.Minus(plan.Ray{Origin: from, Direction: way}.At(min(max(off.Dot(way)/length, 0), 1)))
	}
	return off.Dot(off) < sameCorner*sameCorner
}

func (o *outliner) number(v plan.Vertex) int32 {
	n, known := o.numbers[v]
	if !known {
		n = int32(len(o.closed.Vertices))
		o.numbers[v] = n
		o.closed.Vertices = append(o.closed.Vertices, v)
	}
	return n
}
