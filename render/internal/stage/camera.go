package stage

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/render/internal/kernel"
	"github.com/landmark/landmark/render/internal/motion"
)

// Lens is how space falls on the screen. Something at a depth, so far right of
// the eye and so far above it, is at (CenterX + right*FocalX/depth, CenterY - above*FocalY/depth).
// As in Doom, a pixel shows what lies at its top left corner.
type Lens struct {
	Width, Height  int
	CenterY        int
	CenterX        float64
	FocalX, FocalY float64
	// UnitX and UnitY are the size of one of Doom's 320 by 200 pixels.
	UnitX, UnitY float64
}

// Camera is a lens at a place in a map.
type Camera struct {
	Lens
	// Reach is the kernel.Plane table of that name.
	Reach []uint32
	// PerFocalY is one over FocalY.
	PerFocalY float64
	// Bearings gives the angle from the middle of the view to each column.
	Bearings []fixed.Angle

	// Heading, its sine and cosine, and the eye's place on a flat are as if the map's north were up.
	Heading                fixed.Angle
	HeadingSin, HeadingCos float64
	FlatU, FlatV           uint32

	eye                fixed.Point
	body               ecs.Ref
	sin, cos           float64
	northSin, northCos float64
}

// Fit changes the lens.
func (c *Camera) Fit(lens Lens) {
	if lens == c.Lens {
		return
	}
	if lens.Width != c.Width || lens.FocalX != c.FocalX {
		c.Bearings = c.Bearings[:0]
		for x := range lens.Width {
			radians := math.Atan((lens.CenterX - float64(x)) / lens.FocalX)
			c.Bearings = append(c.Bearings, fixed.Angle(int64(radians/math.Pi*float64(fixed.Deg180))))
		}
	}
	c.Lens, c.PerFocalY, c.Reach = lens, 1/lens.FocalY, c.Reach[:0]
	for y := range lens.Height + kernel.Slack {
		reach := lens.FocalY / math.Abs(float64(y-lens.CenterY)+0.5)
		c.Reach = append(c.Reach, uint32(min(reach*(1<<kernel.ReachBits)+0.5, math.MaxInt32)))
	}
}

// Place puts the camera in a map that is turned by north. It does not see the body that it is in.
func (c *Camera) Place(eye fixed.Point, angle, north fixed.Angle, body ecs.Ref) {
	c.eye, c.body, c.Heading = eye, body, angle-north
	c.sin, c.cos = motion.SinCos(angle)
	c.northSin, c.northCos = motion.SinCos(north)
	c.HeadingSin, c.HeadingCos = motion.SinCos(c.Heading)
	const scale = 1 << (kernel.FlatBits - fixed.Bits)
	x, y := float64(eye.X), float64(eye.Y)
	c.FlatU = uint32(int64((x*c.northCos + y*c.northSin) * scale))
	c.FlatV = uint32(int64((x*c.northSin - y*c.northCos) * scale))
}

// offset is a point of the map's plan, in map units from the eye.
type offset struct{ x, y float64 }

// spot is a point of the map's plan as the camera sees it.
type spot struct{ right, depth float64 }

// units is exact, so a picture does not depend on where in its map a room stands.
func units(to, from fixed.Unit) float64 {
	return float64(int64(to)-int64(from)) * (1.0 / (1 << fixed.Bits))
}

func (c *Camera) offset(x, y fixed.Unit) offset { return offset{units(x, c.eye.X), units(y, c.eye.Y)} }

func (c *Camera) above(z fixed.Unit) float64 { return units(z, c.eye.Z) }

func (c *Camera) see(o offset) spot {
	// The conversions keep the compiler from fusing a product, which would round differently after a quarter turn.
	return spot{float64(o.x*c.sin) - float64(o.y*c.cos), float64(o.x*c.cos) + float64(o.y*c.sin)}
}

// columns is the columns between two spots, from left up to right. The second
// spot must be less than half a turn clockwise of the first.
func (c *Camera) columns(a, b spot) (left, right int) {
	// These are negative beyond the screen's left edge, and beyond its right.
	leftA, leftB := c.CenterX*a.depth+c.FocalX*a.right, c.CenterX*b.depth+c.FocalX*b.right
	rightA, rightB := c.CenterX*a.depth-c.FocalX*a.right, c.CenterX*b.depth-c.FocalX*b.right
	if leftB <= 0 && (leftA < 0 || rightB >= 0) || rightA <= 0 && (rightB < 0 || leftA >= 0) {
		return 0, 0
	}
	left, right = 0, c.Width
	if leftA > 0 {
		left = Ceil(leftA / a.depth)
	}
	if rightB > 0 {
		right = Ceil(leftB / b.depth)
	}
	return max(left, 0), min(right, c.Width)
}

// Ceil is the first pixel at or after a place on the screen, or something no
// more than 0 for a place before it. A hair's breadth over counts as rounding error.
func Ceil(place float64) int { return int(place + (1 - 1e-6)) }
