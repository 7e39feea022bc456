package space

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/systems/internal/sim"
)

// sight is the tree and the lines in the compact form that a sight check reads, and the check's scratch.
type sight struct {
	forks []fork
	// Subsector n is bounded by edges[starts[n]:starts[n+1]].
	starts []int32
	edges  []edge

	ray        Ray
	endX, endY fixed.Unit
	eye        fixed.Unit
	// The target is seen between these two heights, measured from the eye at the target's distance.
	top, bottom fixed.Unit
	// After a check that failed, blocker is the edge that stopped it, and way leads there.
	blocker int32
	way     way
	vigils  []vigil
}

type fork struct {
	Ray
	children [2]int32
}

// An edge is a whole line, of which a subsector has a part.
type edge struct {
	Ray
	front, back int32
	// inLine counts the edges straight after it that go on along the same axis.
	inLine int32
}

func newSight(m *bsp.Map) sight {
	s := sight{forks: make([]fork, len(m.Nodes)), starts: make([]int32, 1, len(m.Subsectors)+1), edges: make([]edge, 0, len(m.Segs))}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		s.forks[i] = fork{Ray{n.X, n.Y, n.DX, n.DY}, n.Children}
	}
	for _, subsector := range m.Subsectors {
		for _, seg := range m.Segs[subsector.First:][:subsector.Count] {
			if line := &m.Lines[seg.Line]; seg.Front != seg.Back {
				s.edges = append(s.edges, edge{Ray: rayOf(line.From, line.To), front: seg.Front, back: seg.Back})
			}
		}
		countInLine(s.edges[s.starts[len(s.starts)-1]:])
		s.starts = append(s.starts, int32(len(s.edges)))
	}
	return s
}

func countInLine(edges []edge) {
	for i := len(edges) - 2; i >= 0; i-- {
		e, next := &edges[i], &edges[i+1]
		if e.DX|next.DX == 0 && e.X == next.X || e.DY|next.DY == 0 && e.DX != 0 && next.DX != 0 && e.Y == next.Y {
			e.inLine = next.inLine + 1
		}
	}
}

// Sees reports whether any of the target's height shows from the looker's eyes (P_CheckSight).
func (s *Space) Sees(looker, target *sim.Thing) bool {
	if s.Map.Rejects(looker.Sector, target.Sector) {
		return false
	}
	s.sight.aim(looker, target)
	return s.clearThrough(s.Map.Root())
}

func (v *sight) aim(looker, target *sim.Thing) {
	v.way.count = 0
	v.ray = Ray{looker.X, looker.Y, target.X - looker.X, target.Y - looker.Y}
	v.endX, v.endY = target.X, target.Y
	v.eye = looker.Z + looker.Height - looker.Height>>2
	v.top, v.bottom = target.Z+target.Height-v.eye, target.Z-v.eye
}

func (s *Space) clearThrough(at int32) bool {
	v := &s.sight
	for at >= 0 {
		f := &v.forks[at]
		near := f.side(v.ray.X, v.ray.Y) & 1
		if near != f.side(v.endX, v.endY) {
			turnings := v.way.count
			if !s.clearThrough(f.children[near]) {
				return false
			}
			v.way.count = turnings
			v.way.add(at, near)
			near ^= 1
		}
		at = f.children[near]
	}
	for i, end := v.starts[^at], v.starts[^at+1]; i < end; i++ {
		if e := &v.edges[i]; v.keepsClearOfAxis(e) {
			i += e.inLine
		} else if v.crosses(e) && !s.clearOver(e) {
			v.blocker = i
			return false
		}
	}
	return true
}

// keepsClearOfAxis reports whether an edge lies along an axis, and side would put both ends of the ray to one side of it.
func (v *sight) keepsClearOfAxis(e *edge) bool {
	r := &v.ray
	if e.DX == 0 {
		return min(r.X, v.endX) > e.X || max(r.X, v.endX) < e.X
	}
	return e.DY == 0 && (min(r.Y, v.endY) > e.Y || max(r.Y, v.endY) < e.Y) && r.X != e.Y && v.endX != e.Y
}

func (v *sight) crosses(e *edge) bool {
	return v.ray.side(e.X, e.Y) != v.ray.side(e.X+e.DX, e.Y+e.DY) && e.side(v.ray.X, v.ray.Y) != e.side(v.endX, v.endY)
}

// clearOver narrows the view to what an edge lets through, and reports whether any is left.
func (s *Space) clearOver(e *edge) bool {
	if e.back == bsp.None {
		return false
	}
	v, front, back := &s.sight, &s.Sectors[e.front], &s.Sectors[e.back]
	if front.Floor == back.Floor && front.Ceiling == back.Ceiling {
		return true
	}
	sill, lintel := max(front.Floor, back.Floor), min(front.Ceiling, back.Ceiling)
	if sill >= lintel {
		return false
	}
	fraction := v.ray.meets(e.Ray)
	if front.Floor != back.Floor {
		v.bottom = max(v.bottom, (sill - v.eye).Div(fraction))
	}
	if front.Ceiling != back.Ceiling {
		v.top = min(v.top, (lintel - v.eye).Div(fraction))
	}
	return v.top > v.bottom
}

// side is 0 for the right, 1 for the left and 2 for on the line, in whole units (P_DivlineSide).
func (r *Ray) side(x, y fixed.Unit) int {
	var left bool
	switch {
	case r.DX == 0:
		if x == r.X {
			return 2
		}
		left = r.leftOfAxis(x, y)
	case r.DY == 0:
		// Doom compares x with the line's y here; demos depend on it.
		if x == r.Y {
			return 2
		}
		left = r.leftOfAxis(x, y)
	default:
		along, across := (x-r.X)>>fixed.Bits*(r.DY>>fixed.Bits), (y-r.Y)>>fixed.Bits*(r.DX>>fixed.Bits)
		if along == across {
			return 2
		}
		left = across > along
	}
	if left {
		return 1
	}
	return 0
}
