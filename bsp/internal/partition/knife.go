package partition

import (
	"math"
	"math/bits"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
	"github.com/landmark/landmark/bsp/internal/tree"
)

// Distances from a knife are in map units times oneUnit.
const (
	normalBits = 29
	oneUnit    = 1 << (normalBits + fixed.Bits)
	// touching is how near a point must be to count as on the knife.
	touching = oneUnit / 512
)

// knife is an endless line to cut along.
type knife struct {
	from, to plan.Vertex
	// The unit vector that points to its right, and how far along that it lies.
	normalX, normalY, offset int64
}

func span(from, to plan.Vertex) (dx, dy int64) {
	return int64(to.X) - int64(from.X), int64(to.Y) - int64(from.Y)
}

func abs(n int64) int64 { return max(n, -n) }

func knifeThrough(from, to plan.Vertex) knife {
	dx, dy := span(from, to)
	// Each step is rounded alike on every processor; the conversions forbid fusing them.
	x, y := float64(dx), float64(dy)
	length := math.Sqrt(float64(x*x) + float64(y*y))
	k := knife{from: from, to: to, normalX: int64(y / length * (1 << normalBits)), normalY: int64(-x / length * (1 << normalBits))}
	k.offset = k.distance(from)
	return k
}

func (k knife) reversed() knife { return knife{k.to, k.from, -k.normalX, -k.normalY, -k.offset} }

// distance is how far a point lies right of the knife.
func (k *knife) distance(v plan.Vertex) int64 {
	return k.normalX*int64(v.X) + k.normalY*int64(v.Y) - k.offset
}

type placing int

const (
	onRight placing = iota
	onLeft
	across
)

// place says where a piece lies, given the distances of its ends. One that
// runs along the knife goes to the side that it faces.
func (k *knife) place(p *piece, from, to int64) placing {
	right, left := max(from, to) > touching, min(from, to) < -touching
	switch {
	case right && left:
		return across
	case right:
		return onRight
	case left:
		return onLeft
	}
	if dx, dy := span(p.from, p.to); k.normalX*dy > k.normalY*dx {
		return onRight
	}
	return onLeft
}

// crossing is where the way from a to b meets a knife, given their distances
// from it. It is the same from either end, so both sides of a line share it.
func crossing(a, b plan.Vertex, fromA, fromB int64) plan.Vertex {
	if b.X < a.X || b.X == a.X && b.Y < a.Y {
		a, b, fromA, fromB = b, a, fromB, fromA
	}
	part, whole := uint64(abs(fromA)), uint64(abs(fromA)+abs(fromB))
	share := func(length int64) fixed.Unit {
		high, low := bits.Mul64(uint64(abs(length)), part)
		n, rest := bits.Div64(high, low, whole)
		if rest > whole/2 {
			n++
		}
		if length < 0 {
			return -fixed.Unit(n)
		}
		return fixed.Unit(n)
	}
	dx, dy := span(a, b)
	return plan.Vertex{X: a.X + share(dx), Y: a.Y + share(dy)}
}

func (k *knife) node() tree.Node {
	dx, dy := span(k.from, k.to)
	// A line may be longer than a Unit can say.
	for max(abs(dx), abs(dy)) > int64(fixed.Max) {
		dx, dy = dx/2, dy/2
	}
	return tree.Node{X: k.from.X, Y: k.from.Y, DX: fixed.Unit(dx), DY: fixed.Unit(dy)}
}
