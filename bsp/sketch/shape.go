package sketch

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

type point struct{ x, y int }

func (p point) String() string { return fmt.Sprintf("(%d, %d)", p.x, p.y) }

func (p point) compare(q point) int { return cmp.Or(cmp.Compare(p.x, q.x), cmp.Compare(p.y, q.y)) }

func (p point) onMap() bool { return min(p.x, p.y) >= math.MinInt16 && max(p.x, p.y) <= math.MaxInt16 }

// turn is positive if c lies left of the way from a to b, and negative if right.
func turn(a, b, c point) int { return (b.x-a.x)*(c.y-a.y) - (b.y-a.y)*(c.x-a.x) }

// along is how far p lies past origin, in the direction from a to b.
func along(origin, p, a, b point) int {
	dx, dy := b.x-a.x, b.y-a.y
	return int(math.Round(float64((p.x-origin.x)*dx+(p.y-origin.y)*dy) / math.Sqrt(float64(dx*dx+dy*dy))))
}

// shape is the outline of a room or of a pillar.
type shape struct {
	room   *Room
	pillar *Pillar
	given  []int
	// corners run clockwise, so that the inside is on the right.
	corners   []point
	low, high point
	// area is twice the true one.
	area int
}

func newShape(given []int, room *Room, pillar *Pillar) *shape {
	s := &shape{room: room, pillar: pillar, given: slices.Clone(given)}
	for i := 0; i+1 < len(given); i += 2 {
		s.corners = append(s.corners, point{given[i], given[i+1]})
	}
	if len(s.corners) == 2 {
		a, b := s.corners[0], s.corners[1]
		s.corners = []point{a, {a.x, b.y}, b, {b.x, a.y}}
	}
	s.low, s.high = point{math.MaxInt, math.MaxInt}, point{math.MinInt, math.MinInt}
	for i, p := range s.corners {
		s.area -= turn(point{}, p, s.after(i))
		s.low, s.high = point{min(s.low.x, p.x), min(s.low.y, p.y)}, point{max(s.high.x, p.x), max(s.high.y, p.y)}
	}
	if s.area < 0 {
		s.area = -s.area
		slices.Reverse(s.corners)
	}
	return s
}

func (s *shape) after(corner int) point { return s.corners[(corner+1)%len(s.corners)] }

func (s *shape) String() string {
	if s.room == nil {
		return fmt.Sprintf("pillar %v", s.given)
	}
	return fmt.Sprintf("room %d %v", s.room.number, s.given)
}

func (s *shape) check() error {
	switch {
	case len(s.given) < 4 || len(s.given)%2 != 0:
		return fmt.Errorf("%v: give an x and a y for each of two or more corners", s)
	case !s.low.onMap() || !s.high.onMap():
		return fmt.Errorf("%v: corners must lie from -32768 to 32767", s)
	case s.area == 0:
		return fmt.Errorf("%v has no area", s)
	}
	return nil
}

// surrounds reports whether the middle of a and b, which is not on the outline, is inside it.
func (s *shape) surrounds(a, b point) bool {
	middle := point{a.x + b.x, a.y + b.y}
	if middle.x < 2*s.low.x || middle.x > 2*s.high.x || middle.y < 2*s.low.y || middle.y > 2*s.high.y {
		return false
	}
	inside := false
	for i, corner := range s.corners {
		from, to := point{2 * corner.x, 2 * corner.y}, point{2 * s.after(i).x, 2 * s.after(i).y}
		if (from.y > middle.y) != (to.y > middle.y) && (turn(from, to, middle) > 0) == (to.y > from.y) {
			inside = !inside
		}
	}
	return inside
}
