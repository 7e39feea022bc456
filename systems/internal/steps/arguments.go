package steps

import (
	"math"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
)

// Argument works out a number that an action was given.
func (c *Call) Argument(n defs.Number) Value {
	if n.Expr == nil {
		return Value{Number: n.Value}
	}
	return c.Value(n.Expr)
}

// Unit is an argument as a length, held within what one can be.
func (c *Call) Unit(n defs.Number) fixed.Unit { return clamp[fixed.Unit](c.Argument(n).Number) }

// Int is an argument as a whole number, rounded down.
func (c *Call) Int(n defs.Number) int32 { return clamp[int32](c.Argument(n).Number >> fixed.Bits) }

// Angle is an argument in degrees.
func (c *Call) Angle(n defs.Number) fixed.Angle { return degrees(c.Argument(n).Number) }

// maxCount bounds how many pellets, missiles or things one step makes.
const maxCount = 256

// countedWork is how many steps' work each of them is.
const countedWork = 8

// Count is an argument that says how many times to do something. Each time counts as work.
func (c *Call) Count(n defs.Number) int {
	count := int(min(max(c.Int(n), 0), maxCount))
	c.Runner.spend(count * countedWork)
	return count
}

// Scatter is a random angle within an argument's degrees either way, and most often near 0.
func (c *Call) Scatter(n defs.Number) fixed.Angle {
	return fixed.Angle(c.Runner.Scatter()) * (c.Angle(n) >> 8)
}

// Sectors is the arguments by which a step picks sectors.
type Sectors struct {
	Tag     defs.Number `doc:"Works on the sectors with this tag. By default, those with the line's own tag, or else the sector that set it off."`
	Sector  defs.Number `doc:"Works on this one sector instead."`
	Several []int32     `toml:"sectors" doc:"Works on these sectors instead."`
}

// Pick lists the sectors that a step means, and the tag that they go by.
func (c *Call) Pick(s *Sectors) (sectors []int32, tag int32) {
	r := c.Runner
	switch {
	case s.Sector.Given:
		return r.Only(c.Int(s.Sector))
	case s.Several != nil:
		for _, n := range s.Several {
			only, itsTag := r.Only(n)
			sectors, tag = append(sectors, only...), itsTag
		}
		return sectors, tag
	case s.Tag.Given:
		tag = c.Int(s.Tag)
	case c.Where == nil:
		return nil, 0
	case c.Where.Sector != bsp.None:
		return r.Only(c.Where.Sector)
	case c.Where.Line == bsp.None && c.Where.Tag == 0:
		return nil, 0
	default:
		tag = c.Where.Tag
	}
	return r.Tagged(tag), tag
}

// Spot is an argument that gives a position or a thing. It is not found if it names a thing that is gone, or a position never set.
func (c *Call) Spot(n defs.Number) (at fixed.Point, found bool) {
	v := c.Argument(n)
	return v.Point, v.Thing != nil || v.Point != fixed.Point{} || n.Expr != nil && n.Expr.Op == defs.OpPoint
}

// Line is the line that set the steps off, or nil.
func (c *Call) Line() *bsp.Line {
	if c.Where == nil || c.Where.Line == bsp.None {
		return nil
	}
	return &c.Runner.Map.Lines[c.Where.Line]
}

func clamp[N ~int32](n int64) N { return N(min(max(n, math.MinInt32), math.MaxInt32)) }

func degrees(n int64) fixed.Angle { return fixed.Degrees(fixed.Unit(n % (360 << fixed.Bits))) }
