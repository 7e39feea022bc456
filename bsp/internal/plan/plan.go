// Package plan is a map seen from above, which is all that the builders need of it.
package plan

import "github.com/landmark/landmark/bsp/fixed"

// None stands for a missing sector.
const None = -1

// Vertex is a point.
type Vertex struct{ X, Y fixed.Unit }

// Box is a rectangle along the axes, edges included.
type Box struct{ Left, Bottom, Right, Top fixed.Unit }

// Line joins two vertices. Sectors holds the one on its right, then the one on its left or None.
type Line struct{ Ends, Sectors [2]int32 }

// Plan is the lines of a map. Every index in it is in range.
type Plan struct {
	Vertices []Vertex
	Lines    []Line
	Sectors  int
}

// Ends is where a line starts and where it stops.
func (p *Plan) Ends(line int) (from, to Vertex) {
	ends := p.Lines[line].Ends
	return p.Vertices[ends[0]], p.Vertices[ends[1]]
}

// Bounds is the box around every line.
func (p *Plan) Bounds() Box {
	box := Nowhere()
	for i := range p.Lines {
		from, to := p.Ends(i)
		box = box.With(from).With(to)
	}
	return box
}

// Nowhere is the box around no points.
func Nowhere() Box { return Box{Left: fixed.Max, Bottom: fixed.Max, Right: fixed.Min, Top: fixed.Min} }

// With is the box grown to hold a point.
func (b Box) With(v Vertex) Box {
	return Box{min(b.Left, v.X), min(b.Bottom, v.Y), max(b.Right, v.X), max(b.Top, v.Y)}
}
