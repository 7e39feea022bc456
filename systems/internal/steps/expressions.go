package steps

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Value is what an expression yields. A thing that is there also counts as the number 1.
type Value struct {
	// Number is 16.16.
	Number int64
	Point  fixed.Point
	Thing  *sim.Thing
}

func whole[N ~int32 | ~int64 | ~uint16](n N) Value { return Value{Number: int64(n) << fixed.Bits} }

func truth(b bool) Value {
	if b {
		return whole[int32](1)
	}
	return Value{}
}

// ThingValue stands for a thing. A removed one reads as nothing.
func ThingValue(t *sim.Thing) Value {
	if t == nil || t.Removed() {
		return Value{}
	}
	return Value{Number: int64(fixed.One), Point: t.Point, Thing: t}
}

// Value works out an expression. Nothing in one can fail: what is missing reads as 0.
func (c *Call) Value(e *defs.Expr) Value {
	switch {
	case e.Op < defs.OpField:
		return c.leaf(e)
	case e.Op <= defs.OpSees:
		return c.about(e, c.Value(e.Args[0]).Thing)
	}
	first := c.Value(e.Args[0])
	switch e.Op {
	case defs.OpNegate:
		return Value{Number: -first.Number}
	case defs.OpNot:
		return truth(first.Number == 0)
	case defs.OpAbs:
		return Value{Number: max(first.Number, -first.Number)}
	case defs.OpX, defs.OpY, defs.OpZ:
		return Value{Number: int64([...]fixed.Unit{first.Point.X, first.Point.Y, first.Point.Z}[e.Op-defs.OpX])}
	case defs.OpPoint:
		return c.point(first, e.Args[1:])
	case defs.OpAnd:
		return truth(first.Number != 0 && c.Value(e.Args[1]).Number != 0)
	case defs.OpOr:
		return truth(first.Number != 0 || c.Value(e.Args[1]).Number != 0)
	}
	for _, next := range e.Args[1:] {
		first = c.combine(e.Op, first, c.Value(next))
	}
	return first
}

func (c *Call) point(x Value, rest []*defs.Expr) Value {
	r, at := c.Runner, fixed.Point{X: clamp[fixed.Unit](x.Number), Y: clamp[fixed.Unit](c.Value(rest[0]).Number)}
	if len(rest) > 1 {
		at.Z = clamp[fixed.Unit](c.Value(rest[1]).Number)
	} else {
		at.Z = r.Sectors[r.SectorAt(at.X, at.Y)].Floor
	}
	return Value{Point: at}
}

func (c *Call) leaf(e *defs.Expr) Value {
	r := c.Runner
	switch e.Op {
	case defs.OpName:
		return whole(e.Name)
	case defs.OpFlag:
		return whole(r.Playthrough.Flags[e.Flag])
	case defs.OpTime:
		return whole(r.Level.Time)
	case defs.OpOK:
		return truth(c.OK)
	case defs.OpDamage:
		return whole(c.Damage)
	case defs.OpCount:
		return whole(r.living(e.Kind))
	case defs.OpSelf:
		// Self is there even when removed, so that a death's script can go on using its place and fields.
		if c.Self == nil {
			return Value{}
		}
		return Value{Number: int64(fixed.One), Point: c.Self.Point, Thing: c.Self}
	case defs.OpOther:
		return ThingValue(c.Other)
	case defs.OpNamed:
		return ThingValue(r.named(e.Name))
	}
	return Value{Number: e.Value}
}

// about works out something of a thing, which may be nil.
func (c *Call) about(e *defs.Expr, t *sim.Thing) Value {
	r := c.Runner
	switch {
	case e.Op == defs.OpPlayer:
		return ThingValue(r.NearestPlayer(t))
	case e.Op == defs.OpHas:
		return whole(holding(c.Player(t), e))
	case t == nil:
		return Value{}
	}
	switch e.Op {
	case defs.OpField:
		return r.readField(r.Field(t, e.Name))
	case defs.OpComponent:
		return r.readMember(t, &e.Member)
	case defs.OpTarget:
		return ThingValue(r.TargetOf(t))
	case defs.OpOwner:
		return ThingValue(r.Thing(t.Target.Owner))
	case defs.OpHealth:
		return whole(t.Health.Points)
	case defs.OpHere:
		return Value{Point: t.Point}
	case defs.OpDistance:
		if target := ThingValue(r.TargetOf(t)).Thing; target != nil {
			return Value{Number: int64(uint32(sim.Distance(t, target)))}
		}
	case defs.OpSees:
		seen := c.Value(e.Args[1]).Thing
		return truth(seen != nil && r.Sees(t, seen))
	}
	return Value{}
}

// equal compares two things by who they are, and a thing with a number by whether it is there.
func equal(a, b Value) bool {
	if (a.Thing == nil) != (b.Thing == nil) {
		return a.Number == b.Number
	}
	return a == b
}

func (c *Call) combine(op defs.Op, left, right Value) Value {
	a, b := left.Number, right.Number
	switch op {
	case defs.OpAdd:
		return Value{Number: a + b}
	case defs.OpSubtract:
		return Value{Number: a - b}
	case defs.OpMultiply:
		return Value{Number: a>>fixed.Bits*b + a&int64(fixed.One-1)*b>>fixed.Bits}
	case defs.OpDivide:
		if b != 0 {
			return Value{Number: a << fixed.Bits / b}
		}
	case defs.OpRemainder:
		if b != 0 {
			return Value{Number: a % b}
		}
	case defs.OpEqual:
		return truth(equal(left, right))
	case defs.OpUnequal:
		return truth(!equal(left, right))
	case defs.OpLess:
		return truth(a < b)
	case defs.OpAtMost:
		return truth(a <= b)
	case defs.OpGreater:
		return truth(a > b)
	case defs.OpAtLeast:
		return truth(a >= b)
	case defs.OpMin:
		return Value{Number: min(a, b)}
	case defs.OpMax:
		return Value{Number: max(a, b)}
	case defs.OpGap:
		if left != (Value{}) && right != (Value{}) {
			return Value{Number: int64(uint32(fixed.Distance(left.Point.X-right.Point.X, left.Point.Y-right.Point.Y)))}
		}
	case defs.OpRandom:
		return whole(c.Runner.Between(a>>fixed.Bits, b>>fixed.Bits))
	}
	return Value{}
}
