package motion

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
)

// wallMargin is the share of a step by which a sliding player stops short of the wall.
const wallMargin fixed.Unit = 0x800

// slide moves a blocked player along the wall (P_SlideMove).
func (m Motion) slide(t *sim.Thing) {
	v := t.Velocity
	for range 2 {
		wall := m.firstWall(t)
		if wall.Fraction > fixed.One {
			break
		}
		if up := wall.Fraction - wallMargin; up > 0 && !m.Step(t, t.X+v.X.Mul(up), t.Y+v.Y.Mul(up)) {
			break
		}
		rest := fixed.One - wall.Fraction
		if rest <= 0 {
			return
		}
		v.X, v.Y = along(&m.Map.Lines[wall.Line], t, v.X.Mul(rest), v.Y.Mul(rest))
		if m.Step(t, t.X+v.X, t.Y+v.Y) {
			return
		}
	}
	if !m.Step(t, t.X, t.Y+v.Y) {
		m.Step(t, t.X+v.X, t.Y)
	}
}

// firstWall is the nearest line that stops one of the three leading corners. Its fraction is above One if none does.
func (m Motion) firstWall(t *sim.Thing) space.Hit {
	v, nearest := t.Velocity, space.Hit{Fraction: fixed.One + 1}
	leadX, leadY := t.Radius, t.Radius
	if v.X <= 0 {
		leadX = -leadX
	}
	if v.Y <= 0 {
		leadY = -leadY
	}
	for _, corner := range [...]bsp.Vertex{{X: leadX, Y: leadY}, {X: -leadX, Y: leadY}, {X: leadX, Y: -leadY}} {
		x, y := t.X+corner.X, t.Y+corner.Y
		m.Trace(m.Ray(x, y, x+v.X, y+v.Y), space.OnlyLines, func(hit space.Hit) bool {
			stops := m.stops(&m.Map.Lines[hit.Line], t)
			if stops && hit.Fraction < nearest.Fraction {
				nearest = hit
			}
			return !stops
		})
	}
	return nearest
}

func (m Motion) stops(line *bsp.Line, t *sim.Thing) bool {
	if line.Flags&bsp.TwoSided == 0 {
		return !space.Behind(line, t.X, t.Y)
	}
	opening := m.Opening(line)
	return opening.Height() < t.Height || opening.Top-t.Z < t.Height || opening.Bottom-t.Z > collide.MaxStep
}

// along is the part of a move that runs along a line (P_HitSlideLine).
func along(line *bsp.Line, t *sim.Thing, x, y fixed.Unit) (alongX, alongY fixed.Unit) {
	dx, dy := line.To.X-line.From.X, line.To.Y-line.From.Y
	switch {
	case dx == 0:
		return 0, y
	case dy == 0:
		return x, 0
	}
	wall := fixed.Heading(dx, dy)
	if space.Behind(line, t.X, t.Y) {
		wall += fixed.Deg180
	}
	between := fixed.Heading(x, y) - wall
	if between > fixed.Deg180 {
		between += fixed.Deg180
	}
	length := fixed.Distance(x, y).Mul(between.Cos())
	return length.Mul(wall.Cos()), length.Mul(wall.Sin())
}
