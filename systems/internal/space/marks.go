package space

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
)

// StainAhead marks the first wall within reach of a place, along a heading. No rule reads marks.
func (s *Space) StainAhead(stain components.Stain, from fixed.Point, heading fixed.Angle, reach fixed.Unit) {
	ray := s.Ray(from.X, from.Y, from.X+reach.Mul(heading.Cos()), from.Y+reach.Mul(heading.Sin()))
	s.Trace(ray, OnlyLines, func(hit Hit) bool { return !s.Stain(stain, ray, hit, from.Z) })
}

// Stain marks the line that a ray has met, and reports whether there is wall at that height.
func (s *Space) Stain(stain components.Stain, ray Ray, hit Hit, z fixed.Unit) bool {
	line := &s.Map.Lines[hit.Line]
	side, near, far := line.Sides[0], line.Front, line.Back
	if Behind(line, ray.X, ray.Y) {
		side, near, far = line.Sides[1], far, near
	}
	if near == bsp.None || z < s.Sectors[near].Floor || z > s.Sectors[near].Ceiling {
		return true
	}
	mark := components.Mark{Stain: stain, Side: side, At: fixed.Point{Z: z}}
	switch mark.At.X, mark.At.Y = ray.At(hit.Fraction); {
	case far == bsp.None:
		mark.Part, mark.Anchor = components.Middle, s.Sectors[near].Ceiling
	case z > s.Sectors[far].Ceiling:
		mark.Part, mark.Anchor = components.Upper, s.Sectors[far].Ceiling
	case z < s.Sectors[far].Floor:
		mark.Part, mark.Anchor = components.Lower, s.Sectors[far].Floor
	default:
		return false
	}
	s.Marks[uint32(s.Level.MarkCount)%components.MaxMarks] = mark
	s.Level.MarkCount++
	return true
}
