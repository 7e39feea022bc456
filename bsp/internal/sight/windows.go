package sight

import (
	"cmp"
	"math"
	"slices"

	"github.com/landmark/landmark/bsp/internal/plan"
	"github.com/landmark/landmark/bsp/internal/tree"
)

const (
	// hair is a length that only rounding makes.
	hair = 1.0 / 64
	// slack widens every window, since Doom's sight check rounds to whole units.
	slack = 2
	// farthest is more than the distance between any two points of a map.
	farthest = 1 << 17
)

// cell is a convex piece of the plane: a leaf of the tree, or the void behind one of its walls.
type cell struct {
	// sector is plan.None in the void.
	sector int32
	// walls are the solid segs of its leaf.
	walls   []tree.Seg
	windows []int32
}

// window is an open stretch of the border between two cells, seen from one of them.
// Windows come in pairs, so that n^1 is the way back through n.
type window struct {
	left, right plan.Point
	into        int32
}

// split is a node of the tree that ends in cells. A child is a split's index, or ^index of a cell.
type split struct {
	ray      plan.Ray
	children [2]int32
}

// stretch is a part of a ray.
type stretch struct{ from, to float64 }

// space is a map as cells and windows. It is made from shapes alone, and never
// from which sector a line claims to face, so open sectors and mappers' tricks do not mislead it.
type space struct {
	plan    *plan.Plan
	tree    *tree.Tree
	splits  []split
	cells   []cell
	windows []window
}

func newSpace(p *plan.Plan, t *tree.Tree) *space {
	s := &space{plan: p, tree: t}
	s.findWindows(s.addBranch(int32(len(t.Nodes)-1)), nil)
	return s
}

func (s *space) addSplit(ray plan.Ray, right, left int32) int32 {
	s.splits = append(s.splits, split{ray, [2]int32{right, left}})
	return int32(len(s.splits) - 1)
}

func (s *space) addCell(sector int32, walls []tree.Seg) int32 {
	s.cells = append(s.cells, cell{sector: sector, walls: walls})
	return ^int32(len(s.cells) - 1)
}

func (s *space) addBranch(at int32) int32 {
	if at >= 0 {
		node := &s.tree.Nodes[at]
		return s.addSplit(node.Ray(), s.addBranch(node.Children[0]), s.addBranch(node.Children[1]))
	}
	leaf := s.tree.Leaves[^at]
	segs := s.tree.Segs[leaf.First:][:leaf.Count]
	walls := slices.DeleteFunc(slices.Clone(segs), func(seg tree.Seg) bool { return s.plan.Lines[seg.Line].Sectors[1] != plan.None })
	top := s.addCell(s.plan.Lines[segs[0].Line].Sectors[segs[0].Side], walls)
	for _, wall := range walls {
		top = s.addSplit(wall.Ray(s.plan), top, s.addCell(plan.None, walls))
	}
	return top
}

// findWindows finds those on every split of a branch, which lies right of all its bounds.
func (s *space) findWindows(at int32, bounds []plan.Ray) {
	if at < 0 {
		return
	}
	ray, children := s.splits[at].ray, s.splits[at].children
	whole := stretch{-farthest, farthest}
	for _, bound := range bounds {
		whole = whole.divide(ray, bound, 0)[0]
	}
	s.descend(children[0], ray, whole, 0, func(right int32, part stretch) {
		s.descend(children[1], ray, part, 1, func(left int32, part stretch) { s.open(ray, part, right, left) })
	})
	s.findWindows(children[0], append(bounds, ray))
	s.findWindows(children[1], append(bounds, ray.Reversed()))
}

// divide returns the parts of a stretch of ray that lie right and left of
// another line. If it runs along that line, it goes where the given side of it does.
func (st stretch) divide(ray, by plan.Ray, side int) (parts [2]stretch) {
	from, to := by.Right(ray.At(st.from)), by.Right(ray.At(st.to))
	var first int
	if from+to < 0 {
		first = 1
	}
	switch {
	case max(math.Abs(from), math.Abs(to)) < hair/4:
		if first = side; ray.Direction.Dot(by.Direction) < 0 {
			first = 1 - side
		}
	case from*to < 0:
		middle := st.from + (st.to-st.from)*from/(from-to)
		if from > 0 {
			return [2]stretch{{st.from, middle}, {middle, st.to}}
		}
		return [2]stretch{{middle, st.to}, {st.from, middle}}
	}
	parts[first] = st
	return parts
}

// descend finds the cells of a branch that touch one side of a stretch.
func (s *space) descend(at int32, ray plan.Ray, st stretch, side int, found func(cell int32, part stretch)) {
	switch {
	case st.to-st.from < hair:
	case at < 0:
		found(^at, st)
	default:
		for half, part := range st.divide(ray, s.splits[at].ray, side) {
			s.descend(s.splits[at].children[half], ray, part, side, found)
		}
	}
}

// open makes windows of all that no wall covers, in a stretch between two cells.
func (s *space) open(ray plan.Ray, st stretch, right, left int32) {
	var covered []stretch
	for _, walls := range [2][]tree.Seg{s.cells[right].walls, s.cells[left].walls} {
		for _, wall := range walls {
			from, to := s.tree.Vertices[wall.From].Point(), s.tree.Vertices[wall.To].Point()
			if max(math.Abs(ray.Right(from)), math.Abs(ray.Right(to))) < hair {
				covered = append(covered, stretch{min(ray.Along(from), ray.Along(to)), max(ray.Along(from), ray.Along(to))})
			}
		}
	}
	slices.SortFunc(covered, func(a, b stretch) int { return cmp.Compare(a.from, b.from) })
	for _, wall := range append(covered, stretch{st.to, st.to}) {
		if end := min(wall.from, st.to); end-st.from >= hair {
			a, b := ray.At(st.from-slack), ray.At(end+slack)
			s.cells[right].windows = append(s.cells[right].windows, int32(len(s.windows)))
			s.cells[left].windows = append(s.cells[left].windows, int32(len(s.windows)+1))
			s.windows = append(s.windows, window{left: a, right: b, into: left}, window{left: b, right: a, into: right})
		}
		st.from = max(st.from, wall.to)
	}
}
