package atlas

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"strconv"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
)

// A point is a place on a map's plan, x + yi, so that turning it is a product. Nothing here is part of the simulation.
type point = complex128

func pointOf(x, y fixed.Unit) point { return complex(x.Float(), y.Float()) }

func unitsOf(p point) (x, y fixed.Unit) {
	return fixed.Unit(math.Round(real(p) * float64(fixed.One))), fixed.Unit(math.Round(imag(p) * float64(fixed.One)))
}

// heading is the direction of an angle, of length 1.
func heading(a fixed.Angle) point { return cmplx.Rect(1, float64(a)*2*math.Pi/(1<<32)) }

func cross(a, b point) float64 { return real(a)*imag(b) - imag(a)*real(b) }

func dot(a, b point) float64 { return real(a)*real(b) + imag(a)*imag(b) }

func scale(p point, by float64) point { return p * complex(by, 0) }

func direction(p point) point { return cmplx.Rect(1, cmplx.Phase(p)) }

func ends(line *bsp.Line) (from, to point) {
	return pointOf(line.From.X, line.From.Y), pointOf(line.To.X, line.To.Y)
}

// forward is the way that a walk from a line's front to its back goes.
func forward(line *bsp.Line) point {
	from, to := ends(line)
	return direction(to-from) * 1i
}

func middle(line *bsp.Line) point {
	from, to := ends(line)
	return (from + to) / 2
}

// spell writes a place as a map editor shows it.
func spell(p point) string {
	return fmt.Sprintf("(%d, %d)", int(math.Round(real(p))), int(math.Round(imag(p))))
}

func spellAngle(a fixed.Angle) string {
	return strconv.FormatFloat(math.Round(a.Degrees().Float()*100)/100, 'f', -1, 64)
}

// A motion turns and then shifts.
type motion struct{ turn, shift point }

func (m motion) of(p point) point { return p*m.turn + m.shift }

func (m motion) back() motion { return motion{1 / m.turn, -m.shift / m.turn} }

// after is first, and then m.
func (m motion) after(first motion) motion { return motion{m.turn * first.turn, m.of(first.shift)} }

// between takes the places around one landmark to those around its twin.
func between(from, to *defs.Landmark) motion {
	turn := heading(to.Angle - from.Angle)
	return motion{turn, placeOf(to) - placeOf(from)*turn}
}

func placeOf(landmark *defs.Landmark) point { return pointOf(landmark.At[0], landmark.At[1]) }

// A chart is a map's table and its geometry.
type chart struct {
	*defs.Map
	id   defs.MapID
	plan *bsp.Map
}

func (c chart) landmark(name string) *defs.Landmark {
	if i := slices.IndexFunc(c.Landmarks, func(l defs.Landmark) bool { return l.Name == name }); i >= 0 {
		return &c.Landmarks[i]
	}
	return nil
}

func (c chart) sectorAt(p point) int32 { return c.plan.SectorAt(unitsOf(p)) }

func (c chart) contains(p point) bool {
	const edge = 32767
	return math.Abs(real(p)) < edge && math.Abs(imag(p)) < edge && c.plan.Contains(unitsOf(p))
}

// linesOf lists the lines that set off a link.
func (c chart) linesOf(link *defs.Link) []int32 {
	if link.By == defs.ByNothing || link.By >= defs.ByEnter {
		return nil
	}
	var lines []int32
	for i := range c.plan.Lines {
		if link.Tag != 0 && c.plan.Lines[i].Tag == link.Tag || slices.Contains(link.Lines, int32(i)) {
			lines = append(lines, int32(i))
		}
	}
	return lines
}
