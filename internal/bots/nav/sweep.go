package nav

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
)

// contact is a line or a thing that a body overlaps for part of a straight walk.
type contact struct {
	// in and out are fractions of the walk. One that is touched from the start has an in below 0.
	in, out float32
	// line is bsp.None for a thing.
	line  int32
	thing ecs.Ref
	// under is the sector of the body's middle as the contact begins.
	under int32
	// crossed tells that the middle passes over the line, and fromBehind from which side.
	crossed, fromBehind bool
}

// obstacle is a solid thing that does not walk, where it stood when the graph was made.
type obstacle struct {
	thing  ecs.Ref
	at     Vec
	radius float64
}

// span is a range of fractions of a walk.
type span struct{ in, out float64 }

// within narrows the span to where a value, which changes by rate over the walk, lies between low and high.
func (s span) within(value, rate, low, high float64) span {
	if rate == 0 {
		if value <= low || value >= high {
			return span{1, 0}
		}
		return s
	}
	a, b := (low-value)/rate, (high-value)/rate
	return span{max(s.in, min(a, b)), min(s.out, max(a, b))}
}

func (s span) met() bool { return s.in < s.out && s.in < 1 && s.out > 0 }

// overBox is when a square body overlaps a rectangle.
func overBox(from, by Vec, radius float64, low, high Vec) span {
	return span{-1, 2}.within(from.X, by.X, low.X-radius, high.X+radius).within(from.Y, by.Y, low.Y-radius, high.Y+radius)
}

// overLine is when a square body overlaps a line, by the same two tests as the game's.
func overLine(from, by Vec, radius float64, line *bsp.Line) span {
	a, b := vertex(line.From), vertex(line.To)
	s := overBox(from, by, radius, Vec{min(a.X, b.X), min(a.Y, b.Y)}, Vec{max(a.X, b.X), max(a.Y, b.Y)})
	if !s.met() {
		return s
	}
	normal := b.Minus(a).Right()
	reach := radius * (math.Abs(normal.X) + math.Abs(normal.Y))
	return s.within(from.Minus(a).Dot(normal), by.Dot(normal), -reach, reach)
}

func behind(line *bsp.Line, p Vec) bool {
	a := vertex(line.From)
	return p.Minus(a).Dot(vertex(line.To).Minus(a).Right()) < 0
}

// sweep lists what a body touches on a straight walk, unless a wall stops it. The list lasts until the next sweep.
// What is already nearer than radius at the start counts only if it is as near as snug.
func (g *Graph) sweep(from, to Vec, radius, snug float64) (contacts []contact, open bool) {
	contacts, by := g.contacts[:0], to.Minus(from)
	g.sweeps++
	for cell := range g.blocks(from, to, radius) {
		for _, n := range g.level.Map.Blockmap.Cell(cell) {
			if g.swept[n] == g.sweeps {
				continue
			}
			g.swept[n] = g.sweeps
			line := &g.level.Map.Lines[n]
			s := overLine(from, by, radius, line)
			if s.met() && s.in <= 0 && snug < radius {
				s = overLine(from, by, snug, line)
			}
			if !s.met() {
				continue
			}
			if line.Back == bsp.None {
				return nil, false
			}
			fromBehind := behind(line, from)
			contacts = append(contacts, contact{
				in: float32(s.in), out: float32(s.out), line: n, under: g.sectorAt(from.Plus(by.Times(max(s.in, 0)))),
				crossed: fromBehind != behind(line, to), fromBehind: fromBehind,
			})
		}
		for _, o := range g.obstacles[cell] {
			s := overBox(from, by, radius+o.radius, o.at, o.at)
			if s.met() && s.in <= 0 {
				s = overBox(from, by, snug+o.radius, o.at, o.at)
			}
			if s.met() {
				contacts = append(contacts, contact{in: float32(s.in), out: float32(s.out), line: bsp.None, thing: o.thing})
			}
		}
	}
	slices.SortStableFunc(contacts, func(a, b contact) int { return cmp.Compare(a.in, b.in) })
	g.contacts = contacts
	return contacts, true
}

// blocks yields the squares of the blockmap that lie about two places.
func (g *Graph) blocks(a, b Vec, margin float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		const size = 1 << (bsp.CellShift - fixed.Bits)
		m := &g.level.Map.Blockmap
		a, b = a.Minus(vertex(m.Origin)), b.Minus(vertex(m.Origin))
		left, right := max(int(min(a.X, b.X)-margin)/size, 0), min(int(max(a.X, b.X)+margin)/size, m.Columns-1)
		bottom, top := max(int(min(a.Y, b.Y)-margin)/size, 0), min(int(max(a.Y, b.Y)+margin)/size, m.Rows-1)
		for row := bottom; row <= top; row++ {
			for column := left; column <= right; column++ {
				if !yield(row*m.Columns + column) {
					return
				}
			}
		}
	}
}

func (g *Graph) sectorAt(p Vec) int32 { return g.level.Map.SectorAt(unit(p.X), unit(p.Y)) }
