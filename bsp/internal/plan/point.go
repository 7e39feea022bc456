package plan

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
)

// Point is a vertex or a direction in floating point, for what a builder only
// writes to a file. Nothing built on load uses it, since processors round differently.
type Point struct{ X, Y float64 }

// Point is the same place.
func (v Vertex) Point() Point { return Point{v.X.Float(), v.Y.Float()} }

// Vertex is the nearest vertex.
func (p Point) Vertex() Vertex {
	unit := func(n float64) fixed.Unit {
		return fixed.Unit(min(max(math.Round(n*float64(fixed.One)), math.MinInt32), math.MaxInt32))
	}
	return Vertex{unit(p.X), unit(p.Y)}
}

// Minus is the way from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Dot is the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Ray is an endless line with a direction, of length 1.
type Ray struct{ Origin, Direction Point }

// RayFrom is the line through origin along a direction of any length but 0.
func RayFrom(origin, direction Point) Ray {
	length := math.Hypot(direction.X, direction.Y)
	return Ray{origin, Point{direction.X / length, direction.Y / length}}
}

// At is the point so far along the line.
func (r Ray) At(distance float64) Point {
	return Point{r.Origin.X + r.Direction.X*distance, r.Origin.Y + r.Direction.Y*distance}
}

// Along is how far along the line a point lies.
func (r Ray) Along(p Point) float64 { return p.Minus(r.Origin).Dot(r.Direction) }

// Right is how far right of the line a point lies.
func (r Ray) Right(p Point) float64 {
	return p.Minus(r.Origin).Dot(Point{r.Direction.Y, -r.Direction.X})
}

// Reversed is the line with its sides swapped.
func (r Ray) Reversed() Ray { return Ray{r.Origin, Point{-r.Direction.X, -r.Direction.Y}} }
