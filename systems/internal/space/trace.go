package space

import (
	"cmp"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Hit is a line or a thing that a trace meets (intercept_t).
type Hit struct {
	// Fraction is how far along the trace it is, where One is the end.
	Fraction fixed.Unit
	// Line counts only if Thing is nil.
	Line  int32
	Thing *sim.Thing
}

// Meets says what a trace looks for.
type Meets bool

// What a trace can look for.
const (
	OnlyLines      Meets = false
	LinesAndThings Meets = true
)

const (
	cellSize = 1 << bsp.CellShift
	// maxCells ends a trace, and with it one that Doom's stepping leaves stuck at a corner.
	maxCells = 64
	// shortTrace is the length up to which a line's own test is the more exact.
	shortTrace = 16 * fixed.One
)

// Ray is the trace between two points. Its start is nudged off the edges of cells.
func (s *Space) Ray(x1, y1, x2, y2 fixed.Unit) Ray {
	if (x1-s.grid.Origin.X)%cellSize == 0 {
		x1 += fixed.One
	}
	if (y1-s.grid.Origin.Y)%cellSize == 0 {
		y1 += fixed.One
	}
	return Ray{x1, y1, x2 - x1, y2 - y1}
}

// Trace visits what a ray meets, nearest first, until the visitor returns false (P_PathTraverse).
func (s *Space) Trace(ray Ray, meets Meets, visit func(Hit) bool) {
	first := len(s.hits)
	s.gather(ray, meets)
	for last := len(s.hits); ; {
		nearest := Hit{Fraction: fixed.One + 1}
		at := -1
		for i, hit := range s.hits[first:last] {
			if hit.Fraction < nearest.Fraction {
				nearest, at = hit, first+i
			}
		}
		if at < 0 || !visit(nearest) {
			break
		}
		s.hits[at].Fraction = fixed.Max
	}
	s.hits = s.hits[:first]
}

// A stepper follows a ray across the columns, or the rows, of the blockmap.
type stepper struct {
	at, end, step int
	// across is where the ray will be on the other axis, in cells, when it next steps on this one.
	across, slope fixed.Unit
}

func newStepper(start, length, otherStart, otherLength fixed.Unit) stepper {
	const toCells = bsp.CellShift - fixed.Bits
	s := stepper{at: int(start >> bsp.CellShift), end: int((start + length) >> bsp.CellShift), slope: 256 * fixed.One}
	toEdge, within := fixed.One, start>>toCells&(fixed.One-1)
	if s.step = cmp.Compare(s.end, s.at); s.step != 0 {
		toEdge, s.slope = within, otherLength.Div(length.Abs())
	}
	if s.step > 0 {
		toEdge = fixed.One - within
	}
	s.across = otherStart>>toCells + toEdge.Mul(s.slope)
	return s
}

func (s *stepper) advance() {
	s.at += s.step
	s.across += s.slope
}

func (s *Space) gather(ray Ray, meets Meets) {
	x, y := ray.X-s.grid.Origin.X, ray.Y-s.grid.Origin.Y
	column, row := newStepper(x, ray.DX, y, ray.DY), newStepper(y, ray.DY, x, ray.DX)
	s.visit++
	for range maxCells {
		if cell := s.cell(column.at, row.at); cell >= 0 {
			s.gatherLines(ray, cell)
			if meets == LinesAndThings {
				s.gatherThings(ray, cell)
			}
		}
		switch {
		case column.at == column.end && row.at == row.end:
			return
		case column.across.Int() == row.at:
			column.advance()
		case row.across.Int() == column.at:
			row.advance()
		}
	}
}

func (s *Space) gatherLines(ray Ray, cell int) {
	long := ray.DX > shortTrace || ray.DY > shortTrace || ray.DX < -shortTrace || ray.DY < -shortTrace
	for _, n := range s.grid.Cell(cell) {
		if !s.firstVisit(n) {
			continue
		}
		line := &s.Map.Lines[n]
		if long && ray.hasOnLeft(line.From.X, line.From.Y) == ray.hasOnLeft(line.To.X, line.To.Y) ||
			!long && Behind(line, ray.X, ray.Y) == Behind(line, ray.X+ray.DX, ray.Y+ray.DY) {
			continue
		}
		if fraction := ray.meets(rayOf(line.From, line.To)); fraction >= 0 {
			s.hits = append(s.hits, Hit{Fraction: fraction, Line: n})
		}
	}
}

// gatherThings tests each thing by the diagonal of its square that lies across the ray.
func (s *Space) gatherThings(ray Ray, cell int) {
	for id := s.cells[cell].first; id != 0; id = s.links[id].next {
		t := s.thingOf(id)
		rise := t.Radius
		if ray.DX^ray.DY > 0 {
			rise = -rise
		}
		diagonal := Ray{t.X - t.Radius, t.Y - rise, 2 * t.Radius, 2 * rise}
		if ray.hasOnLeft(diagonal.X, diagonal.Y) == ray.hasOnLeft(t.X+t.Radius, t.Y+rise) {
			continue
		}
		if fraction := ray.meets(diagonal); fraction >= 0 {
			s.hits = append(s.hits, Hit{Fraction: fraction, Thing: t})
		}
	}
}
