package models

import "math"

// vec is a place or a colour. In a model, x is ahead, y to the left and z up, in map units.
type vec struct{ x, y, z float64 }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) minus(b vec) vec     { return a.plus(b.times(-1)) }
func (a vec) times(n float64) vec { return vec{a.x * n, a.y * n, a.z * n} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }
func (a vec) unit() vec           { return a.times(1 / a.length()) }

// solid tells how far a place is from its surface.
type solid func(vec) float64

func ball(middle vec, radius float64) solid {
	return func(p vec) float64 { return p.minus(middle).length() - radius }
}

// rod has round ends.
func rod(from, to vec, radius float64) solid {
	span := to.minus(from)
	return func(p vec) float64 {
		along := min(max(p.minus(from).dot(span)/span.dot(span), 0), 1)
		return p.minus(from.plus(span.times(along))).length() - radius
	}
}

// block has slightly rounded edges.
func block(middle, half vec) solid {
	return func(p vec) float64 {
		p = p.minus(middle)
		return vec{max(math.Abs(p.x)-half.x+1, 0), max(math.Abs(p.y)-half.y+1, 0), max(math.Abs(p.z)-half.z+1, 0)}.length() - 1
	}
}

func ring(middle, axis vec, radius, thickness float64) solid {
	return func(p vec) float64 {
		p = p.minus(middle)
		along := p.dot(axis)
		return vec{p.minus(axis.times(along)).length() - radius, along, 0}.length() - thickness
	}
}

// paint is a colour, from 0 to 255, which takes no shading if it glows.
type paint struct {
	vec
	glows bool
}

type part struct {
	paint
	solid solid
}

// model is the same on its left and its right, so only its left is described.
type model []part

func (m model) nearest(p vec) (distance float64, found paint) {
	p.y, distance = math.Abs(p.y), math.Inf(1)
	for _, part := range m {
		if d := part.solid(p); d < distance {
			distance, found = d, part.paint
		}
	}
	return distance, found
}

// facing is the way that the surface at a place looks.
func (m model) facing(p vec) vec {
	slope := func(step vec) float64 {
		ahead, _ := m.nearest(p.plus(step))
		behind, _ := m.nearest(p.minus(step))
		return ahead - behind
	}
	return vec{slope(vec{x: 0.05}), slope(vec{y: 0.05}), slope(vec{z: 0.05})}.unit()
}
