package nav

import (
	"math"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
)

// Vec is a place or a direction on the plan, in map units. Only commands reach the game, so floats do no harm here.
type Vec struct{ X, Y float64 }

// At is where a point lies on the plan.
func At(p fixed.Point) Vec { return Vec{p.X.Float(), p.Y.Float()} }

// Toward is the direction of a heading, one unit long.
func Toward(a fixed.Angle) Vec { return Vec{a.Cos().Float(), a.Sin().Float()} }

func vertex(v bsp.Vertex) Vec { return Vec{v.X.Float(), v.Y.Float()} }

func unit(length float64) fixed.Unit { return fixed.Unit(length * float64(fixed.One)) }

// Plus is the sum.
func (v Vec) Plus(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Minus is the difference.
func (v Vec) Minus(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times scales it.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot is the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Right is a quarter turn clockwise.
func (v Vec) Right() Vec { return Vec{v.Y, -v.X} }

// Length is how long it is.
func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

// To is the distance to another place.
func (v Vec) To(w Vec) float64 { return w.Minus(v).Length() }

// Sized has the same direction and another length. Zero stays zero.
func (v Vec) Sized(length float64) Vec { return v.Times(length / max(v.Length(), 1e-9)) }

// Heading is the angle that it points at.
func (v Vec) Heading() fixed.Angle {
	v = v.Sized(1024)
	return fixed.Heading(unit(v.X), unit(v.Y))
}
