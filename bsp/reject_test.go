package bsp_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
)

func (s source) built(t testing.TB) source {
	t.Helper()
	lumps, err := bsp.Build(s.name, s.lumps, nil)
	if err != nil {
		t.Fatal(err)
	}
	return source{s.name, lumps}
}

// gaze is a line of sight, tested as coarsely as Doom does, with every door open.
type gaze struct {
	*bsp.Map
	from, to bsp.Vertex
}

// coarseSide is the sign of a cross product in whole units.
func coarseSide(p, origin bsp.Vertex, dx, dy fixed.Unit) int {
	cross := (p.Y-origin.Y).Int()*dx.Int() - (p.X-origin.X).Int()*dy.Int()
	switch {
	case dx == 0:
		cross = -int(p.X-origin.X) * dy.Int()
	case dy == 0:
		cross = int(p.Y-origin.Y) * dx.Int()
	}
	return min(max(cross, -1), 1)
}

func straddles(a, b, from, to bsp.Vertex) bool {
	return coarseSide(a, from, to.X-from.X, to.Y-from.Y) != coarseSide(b, from, to.X-from.X, to.Y-from.Y)
}

func (g gaze) passes(at int32) bool {
	if at < 0 {
		leaf := g.Subsectors[^at]
		return !slices.ContainsFunc(g.Segs[leaf.First:][:leaf.Count], func(seg bsp.Seg) bool {
			line := &g.Lines[seg.Line]
			return line.Back == bsp.None && straddles(line.From, line.To, g.from, g.to) && straddles(g.from, g.to, line.From, line.To)
		})
	}
	node := &g.Nodes[at]
	origin := bsp.Vertex{X: node.X, Y: node.Y}
	near, far := max(coarseSide(g.from, origin, node.DX, node.DY), 0), coarseSide(g.to, origin, node.DX, node.DY)
	return g.passes(node.Children[near]) && (far == 2*near-1 || g.passes(node.Children[1-near]))
}

// standingPoints finds up to so many in each sector, clear of the walls as every thing is.
func standingPoints(m *bsp.Map, each int) [][]bsp.Vertex {
	random, points := rand.New(rand.NewPCG(3, 4)), make([][]bsp.Vertex, len(m.Sectors))
	const clear = 3 * fixed.One
	for i, sector := range m.Sectors {
		for try := 0; try < 20*each && len(points[i]) < each && len(sector.Lines) > 0; try++ {
			a, b := m.Lines[sector.Lines[random.IntN(len(sector.Lines))]].From, m.Lines[sector.Lines[random.IntN(len(sector.Lines))]].To
			share, nudge := fixed.Unit(random.IntN(int(fixed.One))), func() fixed.Unit { return fixed.Unit(random.IntN(16<<16) - 8<<16) }
			x, y := a.X+(b.X-a.X).Mul(share)+nudge(), a.Y+(b.Y-a.Y).Mul(share)+nudge()
			if m.SectorAt(x, y) == int32(i) && m.Contains(x, y) && m.Contains(x-clear, y-clear) && m.Contains(x+clear, y-clear) &&
				m.Contains(x-clear, y+clear) && m.Contains(x+clear, y+clear) {
				points[i] = append(points[i], bsp.Vertex{X: x, Y: y})
			}
		}
	}
	return points
}

// sampleReject looks between points of every two sectors. It fails if REJECT hides
// a pair that sees, and returns the share of the blind pairs that it hides.
func sampleReject(t testing.TB, m *bsp.Map, each int) float64 {
	t.Helper()
	points, blind, hidden := standingPoints(m, each), 0, 0
	for a := range points {
		for b := range points {
			sees := false
			for i := 0; i < len(points[a]) && len(points[b]) > 0 && !sees; i++ {
				g := gaze{m, points[a][i], points[b][(i+a)%len(points[b])]}
				if sees = g.passes(m.Root()); sees && m.Rejects(int32(a), int32(b)) {
					t.Errorf("%s: REJECT hides sector %d from %d, but %v sees %v", m.Name, b, a, g.from, g.to)
				}
			}
			if !sees && len(points[a]) > 0 && len(points[b]) > 0 {
				if blind++; m.Rejects(int32(a), int32(b)) {
					hidden++
				}
			}
		}
	}
	return float64(hidden) / float64(max(blind, 1))
}

func TestRejectHidesMostBlindPairsAndNoOthers(t *testing.T) {
	for _, s := range iwadMaps(t, "freedoom2.wad")[:2] {
		if share := sampleReject(t, s.built(t).read(t), 8); share < 0.5 {
			t.Errorf("%s: only %.0f%% of the blind pairs are hidden", s.name, 100*share)
		}
	}
}

func TestRejectSeesThroughAClosedDoorButNotRoundCorners(t *testing.T) {
	s := sketch.New("MAP01")
	hall := s.Room(0, 0, 256, 128)
	s.Door(256, 0, 272, 128)
	beyond := s.Room(272, 0, 1024, 128)
	s.Room(896, 128, 1024, 1024)
	nook := s.Room(640, 896, 896, 1024)
	m := sourceOf(t, s).built(t).read(t)
	if m.Rejects(int32(hall.Number()), int32(beyond.Number())) {
		t.Error("the room behind the door is hidden")
	}
	if !m.Rejects(int32(hall.Number()), int32(nook.Number())) {
		t.Error("the nook round two corners is not hidden")
	}
}

// BenchmarkRejectFreedoom2 also samples every table, outside the timed part.
func BenchmarkRejectFreedoom2(b *testing.B) {
	maps := iwadMaps(b, "freedoom2.wad")
	for b.Loop() {
		for i := range maps {
			maps[i] = maps[i].built(b)
		}
	}
	least, sum := 1.0, 0.0
	for _, s := range maps {
		share := sampleReject(b, s.read(b), 4)
		least, sum = min(least, share), sum+share
	}
	b.ReportMetric(100*least, "%hidden-least")
	b.ReportMetric(100*sum/float64(len(maps)), "%hidden-mean")
}

func sourceOf(t testing.TB, s *sketch.Sketch) source {
	t.Helper()
	lumps, err := s.Lumps()
	if err != nil {
		t.Fatal(err)
	}
	return source{s.Name, lumps}
}
