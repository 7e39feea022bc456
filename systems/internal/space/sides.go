package space

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
)

// Doom asks which side of a line a point is on in four ways, which round
// differently. Demos depend on each: two are here, one is in sight.go, and one is bsp.Node.Side.

// Ray is a stretch of a line, from (X, Y) to (X+DX, Y+DY) (divline_t).
type Ray struct{ X, Y, DX, DY fixed.Unit }

func rayOf(from, to bsp.Vertex) Ray { return Ray{from.X, from.Y, to.X - from.X, to.Y - from.Y} }

// At is the point so far along the ray, where One is its end.
func (r Ray) At(fraction fixed.Unit) (x, y fixed.Unit) {
	return r.X + r.DX.Mul(fraction), r.Y + r.DY.Mul(fraction)
}

// Behind reports whether a point is on the back side of a line (P_PointOnLineSide).
func Behind(line *bsp.Line, x, y fixed.Unit) bool {
	r := rayOf(line.From, line.To)
	if r.DX == 0 || r.DY == 0 {
		return r.leftOfAxis(x, y)
	}
	return (y - r.Y).Mul(r.DX>>fixed.Bits) >= (x - r.X).Mul(r.DY>>fixed.Bits)
}

// hasOnLeft is the test for long rays (P_PointOnDivlineSide).
func (r Ray) hasOnLeft(x, y fixed.Unit) bool {
	dx, dy := x-r.X, y-r.Y
	switch {
	case r.DX == 0 || r.DY == 0:
		return r.leftOfAxis(x, y)
	case r.DY^r.DX^dx^dy < 0:
		return r.DY^dx < 0
	}
	return (dy >> 8).Mul(r.DX>>8) >= (dx >> 8).Mul(r.DY>>8)
}

func (r Ray) leftOfAxis(x, y fixed.Unit) bool {
	if r.DX == 0 {
		return x <= r.X && r.DY > 0 || x > r.X && r.DY < 0
	}
	return y <= r.Y && r.DX < 0 || y > r.Y && r.DX > 0
}

// meets is how far along the ray another crosses it, or 0 if they are parallel (P_InterceptVector).
func (r Ray) meets(other Ray) fixed.Unit {
	across := (other.DY >> 8).Mul(r.DX) - (other.DX >> 8).Mul(r.DY)
	if across == 0 {
		return 0
	}
	return (((other.X - r.X) >> 8).Mul(other.DY) + ((r.Y - other.Y) >> 8).Mul(other.DX)).Div(across)
}

// straddles reports whether a box has corners on both sides of a line (P_BoxOnLineSide).
func straddles(box *bsp.Box, line *bsp.Line) bool {
	switch dx, dy := line.To.X-line.From.X, line.To.Y-line.From.Y; {
	case dx == 0:
		return box.Right < line.From.X != (box.Left < line.From.X)
	case dy == 0:
		return box.Top > line.From.Y != (box.Bottom > line.From.Y)
	case dx^dy >= 0:
		return Behind(line, box.Left, box.Top) != Behind(line, box.Right, box.Bottom)
	}
	return Behind(line, box.Right, box.Top) != Behind(line, box.Left, box.Bottom)
}
