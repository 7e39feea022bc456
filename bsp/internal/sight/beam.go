package sight

import (
	"math"

	"github.com/landmark/landmark/bsp/internal/plan"
)

// steepest stands for the slope of a line that runs along its window.
const steepest = 1e6

// beam is a bundle of lines of sight out of one window. With that window as the
// x axis and y pointing out of it, each is x = start + slope*y.
type beam struct{ start, slope stretch }

// through narrows the beam to the lines that can pass forward between two
// points. It keeps some that cannot, and never loses one that can.
func (b beam) through(left, right plan.Point) (beam, bool) {
	if max(left.Y, right.Y) < -slack {
		return b, false
	}
	b.slope = b.slope.where(left.Y-right.Y, left.X-right.X)
	b.slope = b.slope.where(left.Y, left.X-b.start.to)
	b.slope = b.slope.where(-right.Y, b.start.from-right.X)
	if b.slope.from > b.slope.to {
		return b, false
	}
	b.start.from = max(b.start.from, left.X-max(b.slope.from*left.Y, b.slope.to*left.Y))
	b.start.to = min(b.start.to, right.X-min(b.slope.from*right.Y, b.slope.to*right.Y))
	return b, b.start.from <= b.start.to
}

// where keeps the values n for which n*factor is at least least.
func (st stretch) where(factor, least float64) stretch {
	switch {
	case factor > 0:
		st.from = max(st.from, least/factor)
	case factor < 0:
		st.to = min(st.to, least/factor)
	case least > 0:
		return stretch{1, 0}
	}
	return st
}

func (st stretch) holds(other stretch) bool { return st.from <= other.from && other.to <= st.to }

// widen makes the beam hold another too, and reports whether it had to grow.
func (b *beam) widen(other beam) bool {
	if b.start.holds(other.start) && b.slope.holds(other.slope) {
		return false
	}
	// Growing a little further than needed saves growing many times.
	const spare = 1.0 / 128
	b.start = stretch{min(b.start.from, other.start.from), max(b.start.to, other.start.to)}
	if from := other.slope.from; from < b.slope.from {
		b.slope.from = from - spare*(1+math.Abs(from))
	}
	if to := other.slope.to; to > b.slope.to {
		b.slope.to = to + spare*(1+math.Abs(to))
	}
	return true
}

// flood follows the light from one window at a time through all the others.
type flood struct {
	*space
	// lit holds what has reached each window. It is stale unless its source is the present one.
	lit   []light
	queue []int32
}

type light struct {
	beam
	source  int32
	waiting bool
}

func newFlood(s *space) *flood {
	f := &flood{space: s, lit: make([]light, len(s.windows))}
	for i := range f.lit {
		f.lit[i].source = -1
	}
	return f
}

// shine marks the sectors that may be seen through a window. It returns false
// if that would take more than so many steps.
func (f *flood) shine(source int32, seen []bool, steps int) bool {
	w := f.windows[source]
	axis := plan.RayFrom(w.left, w.right.Minus(w.left))
	place := func(p plan.Point) plan.Point { return plan.Point{X: axis.Along(p), Y: -axis.Right(p)} }
	f.lit[source] = light{beam{stretch{0, axis.Along(w.right)}, stretch{-steepest, steepest}}, source, true}
	f.queue = append(f.queue[:0], source)
	for done := 0; done < len(f.queue); done++ {
		if done == steps {
			return false
		}
		at := f.queue[done]
		f.lit[at].waiting = false
		into := &f.cells[f.windows[at].into]
		if into.sector != plan.None {
			seen[into.sector] = true
		}
		for _, next := range into.windows {
			if next == at^1 {
				continue
			}
			passed, open := f.lit[at].through(place(f.windows[next].left), place(f.windows[next].right))
			switch lit := &f.lit[next]; {
			case !open:
			case lit.source != source:
				*lit, f.queue = light{passed, source, true}, append(f.queue, next)
			case lit.widen(passed) && !lit.waiting:
				lit.waiting, f.queue = true, append(f.queue, next)
			}
		}
	}
	return true
}
