package bsp_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
)

// enclosed says, without the tree, whether the first line east of a point has a sector facing it.
func enclosed(m *bsp.Map, x, y fixed.Unit) bool {
	nearest, inside := 1e9, false
	for i := range m.Lines {
		if l := &m.Lines[i]; (l.From.Y > y) != (l.To.Y > y) {
			at := l.From.X.Float() + (l.To.X-l.From.X).Float()*(y-l.From.Y).Float()/(l.To.Y-l.From.Y).Float()
			if at > x.Float() && at < nearest {
				nearest, inside = at, l.Back != bsp.None || l.To.Y < l.From.Y
			}
		}
	}
	return inside
}

func TestContainsAgreesWithTheWalls(t *testing.T) {
	const points = 1000
	for _, s := range iwadMaps(t, "freedoom2.wad") {
		m, random, differ := s.read(t), rand.New(rand.NewPCG(7, 8)), 0
		for range points {
			if x, y := randomPoint(m, random); m.Contains(x, y) != enclosed(m, x, y) {
				differ++
			}
		}
		if differ > 2 || m.Contains(fixed.Max, fixed.Min) {
			t.Errorf("%s: wrong at %d of %d points", s.name, differ, points)
		}
	}
}

func TestBuiltBlockmapListsEachLineAllAlongIt(t *testing.T) {
	m := iwadMaps(t, "freedoom2.wad")[0].stripped().read(t)
	grid := &m.Blockmap
	for i, line := range m.Lines {
		for step := range fixed.Unit(33) {
			x, y := line.From.X+(line.To.X-line.From.X)/32*step, line.From.Y+(line.To.Y-line.From.Y)/32*step
			if cell := int((y-grid.Origin.Y)>>bsp.CellShift)*grid.Columns + int((x-grid.Origin.X)>>bsp.CellShift); !slices.Contains(grid.Cell(cell), int32(i)) {
				t.Fatalf("cell %d lacks line %d", cell, i)
			}
		}
	}
}
