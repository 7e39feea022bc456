package sketch

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// edge is a stretch of outline with no corner along it: one line of the finished map.
type edge struct {
	from, to point
	picked   *Line
	borders  []border
	// owners are the innermost shapes on its right and on its left; nil is the void.
	owners [2]*shape
}

// border says that an edge is part of a shape's side, which runs from and to.
type border struct {
	shape    *shape
	from, to point
}

func (e *edge) String() string { return fmt.Sprintf("%v to %v", e.from, e.to) }

func (e *edge) west() int { return min(e.from.x, e.to.x) }

func (e *edge) room(side int) *Room {
	if e.owners[side] == nil {
		return nil
	}
	return e.owners[side].room
}

func (e *edge) flip() {
	e.from, e.to = e.to, e.from
	e.owners[0], e.owners[1] = e.owners[1], e.owners[0]
}

// mesh is the edges of all shapes and picked lines, each once.
type mesh struct {
	// corners are sorted.
	corners []point
	edges   []*edge
	byEnds  map[[2]point]*edge
}

// edges works out the lines of the map, picked ones first.
func (s *Sketch) edges() ([]*edge, error) {
	m, err := s.newMesh()
	if err != nil {
		return nil, err
	}
	if err := m.addPicked(s.lines); err != nil {
		return nil, err
	}
	for _, shape := range s.shapes {
		for i, corner := range shape.corners {
			for _, e := range m.add(corner, shape.after(i)) {
				e.borders = append(e.borders, border{shape, corner, shape.after(i)})
			}
		}
	}
	eastward := slices.SortedStableFunc(slices.Values(m.edges), func(a, b *edge) int { return cmp.Compare(a.west(), b.west()) })
	if err := checkCrossings(eastward); err != nil {
		return nil, err
	}
	for _, shape := range s.shapes {
		at, _ := slices.BinarySearchFunc(eastward, shape.low.x, func(e *edge, x int) int { return cmp.Compare(e.west(), x) })
		for ; at < len(eastward) && eastward[at].west() <= shape.high.x; at++ {
			eastward[at].offer(shape)
		}
	}
	for _, e := range m.edges {
		switch {
		case e.room(0) == nil && e.picked != nil:
			return nil, fmt.Errorf("line %v has no room on its right, which is its front; swap its ends, or move it", e)
		case e.room(0) == nil, e.picked == nil && e.room(0).door && e.room(1) != nil:
			e.flip()
		}
	}
	return slices.DeleteFunc(m.edges, func(e *edge) bool { return e.room(0) == nil }), nil
}

func (s *Sketch) newMesh() (*mesh, error) {
	if len(s.rooms) == 0 {
		return nil, errors.New("there are no rooms")
	}
	m := &mesh{byEnds: map[[2]point]*edge{}}
	for _, shape := range s.shapes {
		if err := shape.check(); err != nil {
			return nil, err
		}
		m.corners = append(m.corners, shape.corners...)
	}
	for _, line := range s.lines {
		if line.from == line.to || !line.from.onMap() || !line.to.onMap() {
			return nil, fmt.Errorf("line %v to %v needs two different ends, from -32768 to 32767", line.from, line.to)
		}
		m.corners = append(m.corners, line.from, line.to)
	}
	slices.SortFunc(m.corners, point.compare)
	m.corners = slices.Compact(m.corners)
	return m, nil
}

// addPicked puts the first part of each line at the line's own number.
func (m *mesh) addPicked(lines []*Line) error {
	var firsts, rest []*edge
	for _, line := range lines {
		parts := m.add(line.from, line.to)
		for _, e := range parts {
			if e.picked != nil {
				return fmt.Errorf("line %v is part of two picked lines", e)
			}
			e.picked = line
		}
		firsts, rest = append(firsts, parts[0]), append(rest, parts[1:]...)
	}
	m.edges = slices.Concat(firsts, rest)
	return nil
}

// add returns the edges from a to b, and makes those that are new.
func (m *mesh) add(a, b point) []*edge {
	first, _ := slices.BinarySearchFunc(m.corners, a, point.compare)
	last, _ := slices.BinarySearchFunc(m.corners, b, point.compare)
	var parts []*edge
	for from, at := a, first; at != last; {
		at += cmp.Compare(last, first)
		to := m.corners[at]
		if turn(a, b, to) != 0 {
			continue
		}
		e := cmp.Or(m.byEnds[[2]point{from, to}], m.byEnds[[2]point{to, from}])
		if e == nil {
			e = &edge{from: from, to: to}
			m.byEnds[[2]point{from, to}], m.edges = e, append(m.edges, e)
		}
		parts, from = append(parts, e), to
	}
	return parts
}

func checkCrossings(eastward []*edge) error {
	parts := func(e, other *edge) bool {
		return cmp.Compare(turn(e.from, e.to, other.from), 0)*cmp.Compare(turn(e.from, e.to, other.to), 0) < 0
	}
	for i, a := range eastward {
		for _, b := range eastward[i+1:] {
			if b.west() >= max(a.from.x, a.to.x) {
				break
			}
			if parts(a, b) && parts(b, a) {
				return fmt.Errorf("the edge %v crosses the edge %v; rooms may touch or lie one inside another, but not overlap", a, b)
			}
		}
	}
	return nil
}

// offer gives a shape the sides that it covers, unless a smaller shape has them.
func (e *edge) offer(s *shape) {
	var covers [2]bool
	for _, b := range e.borders {
		if b.shape == s {
			forward := b.from.compare(b.to) == e.from.compare(e.to)
			covers[0], covers[1] = covers[0] || forward, covers[1] || !forward
		}
	}
	if covers == [2]bool{} && s.surrounds(e.from, e.to) {
		covers = [2]bool{true, true}
	}
	for side, owner := range e.owners {
		if covers[side] && (owner == nil || s.area <= owner.area) {
			e.owners[side] = s
		}
	}
}
