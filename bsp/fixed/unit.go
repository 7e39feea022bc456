package fixed

import "math"

// Unit is a length or a ratio in 16.16 fixed point. Arithmetic on it wraps.
type Unit int32

const (
	// Bits is how many bits of a Unit lie behind the point.
	Bits = 16
	// One is one map unit.
	One Unit = 1 << Bits
	// Max is the largest Unit.
	Max Unit = math.MaxInt32
	// Min is the smallest Unit.
	Min Unit = math.MinInt32
)

// Whole is n map units.
func Whole[N ~int | ~int16 | ~int32 | ~int64](n N) Unit { return Unit(n) << Bits }

// Int is the whole part, rounded down.
func (u Unit) Int() int { return int(u >> Bits) }

// Float is the exact value, for showing and drawing. The simulation never uses it.
func (u Unit) Float() float64 { return float64(u) / float64(One) }

// Abs is the value without its sign. Min stays negative.
func (u Unit) Abs() Unit {
	sign := u >> 31
	return (u ^ sign) - sign
}

// Mul multiplies, rounding down (FixedMul).
func (u Unit) Mul(by Unit) Unit { return Unit(int64(u) * int64(by) >> Bits) }

// Div divides, rounding toward zero. A quotient of 16,384 or more, and a
// division by zero, give Max or Min (FixedDiv).
func (u Unit) Div(by Unit) Unit {
	if u.Abs()>>14 >= by.Abs() || by == 0 {
		return (u^by)>>31 ^ Max
	}
	return Unit(int64(u) << Bits / int64(by))
}

// Distance estimates the length of (dx, dy), up to 12% too long (P_AproxDistance).
func Distance(dx, dy Unit) Unit {
	dx, dy = dx.Abs(), dy.Abs()
	return dx + dy - min(dx, dy)>>1
}

// Point is a place on a map.
type Point struct{ X, Y, Z Unit }

// Vector is a direction and a length.
type Vector struct{ X, Y, Z Unit }
