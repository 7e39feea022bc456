package saves

import (
	"math/bits"
	"reflect"
	"unsafe"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves/internal/plan"
)

// Frame is the change from one map's space and time to another's.
type Frame struct {
	// From and To are the two landmarks. Each Z is the floor under it.
	From, To fixed.Point
	// Turn is the second landmark's angle less the first's. Quarter turns are exact.
	Turn fixed.Angle
	// Tics is the second map's clock less the first's.
	Tics int32
}

// Point is where a place of the first map lies on the second.
func (f Frame) Point(p fixed.Point) fixed.Point {
	v := f.Vector(fixed.Vector{X: p.X - f.From.X, Y: p.Y - f.From.Y, Z: p.Z - f.From.Z})
	return fixed.Point{X: f.To.X + v.X, Y: f.To.Y + v.Y, Z: f.To.Z + v.Z}
}

// Vector is a direction of the first map, turned for the second.
func (f Frame) Vector(v fixed.Vector) fixed.Vector {
	for range f.Turn / fixed.Deg90 {
		v.X, v.Y = -v.Y, v.X
	}
	if rest := f.Turn % fixed.Deg90; rest != 0 {
		const half = 1 << (sineBits - 1)
		x, y, sin, cos := int64(v.X), int64(v.Y), sine(rest), sine(fixed.Deg90-rest)
		v.X, v.Y = fixed.Unit((x*cos-y*sin+half)>>sineBits), fixed.Unit((x*sin+y*cos+half)>>sineBits)
	}
	return v
}

// Carry copies an entity to another world of the same registry, under the same identity, and
// applies each field's policy. The caller releases the original, or the copy if it cannot stay.
func (f Frame) Carry(e *ecs.Entity, to *ecs.World) *ecs.Entity {
	arrival := to.Adopt(to.Layout(e.Layout().Set), e.Ref())
	for _, t := range e.Layout().Types {
		copy(arrival.Bytes(t), e.Bytes(t))
		f.apply(plan.Must(t.Go), arrival.Bytes(t))
	}
	if e.Removed() {
		to.Remove(arrival)
	}
	return arrival
}

// Reframe applies each field's policy to a tagged struct. It panics if [ecs.FieldsOf] refuses T.
func Reframe[T any](f Frame, value *T) { f.apply(plan.Must(reflect.TypeFor[T]()), plan.Memory(value)) }

func (f Frame) apply(p *plan.Plan, value []byte) {
	for _, change := range p.Travel {
		field := unsafe.Pointer(unsafe.SliceData(change.Of(value)))
		switch change.Policy {
		case ecs.Position:
			*(*fixed.Point)(field) = f.Point(*(*fixed.Point)(field))
		case ecs.Direction:
			*(*fixed.Vector)(field) = f.Vector(*(*fixed.Vector)(field))
		case ecs.Height:
			*(*fixed.Unit)(field) += f.To.Z - f.From.Z
		case ecs.Heading:
			*(*fixed.Angle)(field) += f.Turn
		case ecs.Deadline:
			*(*int32)(field) += f.Tics
		default:
			clear(change.Of(value))
		}
	}
}

// sineBits is the precision of sine. Doom's table would move a traveller by whole units.
const sineBits = 30

// sine sums Taylor's series for an angle under a quarter turn. It works in
// integers with 61 bits behind the point, so every machine gets the same.
func sine(a fixed.Angle) int64 {
	const point, pi = 61, 0x6487ed5110b4611a
	times := func(x, y uint64) uint64 {
		high, low := bits.Mul64(x, y)
		return high<<(64-point) | low>>point
	}
	radians := times(uint64(a)<<(point-31), pi)
	square := times(radians, radians)
	var sum int64
	for n, term, sign := uint64(1), radians, int64(1); term != 0; n, sign = n+2, -sign {
		sum += sign * int64(term)
		term = times(term, square) / ((n + 1) * (n + 2))
	}
	return (sum + 1<<(point-sineBits-1)) >> (point - sineBits)
}
