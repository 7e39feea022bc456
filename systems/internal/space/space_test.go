package space

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

const (
	mapSize = 1024
	tries   = 20_000
)

// cluttered is a map of pools and pillars at all angles, with some cells of more lines than lanes.
func cluttered(random *rand.Rand) *Space {
	plan := sketch.New("MAP01")
	plan.Room(0, 0, mapSize, mapSize)
	plan.Room(mapSize, 0, 2*mapSize, mapSize)
	for x := 16; x < mapSize-64; x += 56 {
		for y := 16; y < mapSize/2; y += 56 {
			corners := []int{x, y + random.IntN(16), x + 48, y + random.IntN(16), x + random.IntN(48), y + 48}
			switch random.IntN(3) {
			case 0:
				plan.Pillar(corners...)
			case 1:
				plan.Room(corners...).Floor = 8 * random.IntN(12)
			}
		}
	}
	return New(sim.New(components.NewRegistry(), &defs.Tables{Maps: make([]defs.Map, 1)}, plan.MustMap(), 0, new(components.Playthrough)))
}

// somewhere is mostly in the map, and often on a whole unit, where edges meet exactly.
func somewhere(random *rand.Rand, width int) (x, y fixed.Unit) {
	x, y = fixed.Whole(random.IntN(width+200)-100), fixed.Whole(random.IntN(mapSize+200)-100)
	if random.IntN(2) == 0 {
		return x, y
	}
	return x + below(random, fixed.One), y + below(random, fixed.One)
}

func someRadius(random *rand.Rand) fixed.Unit {
	radii := []fixed.Unit{0, 6, 16, 20, 20, 20, 31, 48, 62, 63, 64, 65, 128}
	return radii[random.IntN(len(radii))]*fixed.One + below(random, 2)*below(random, fixed.One)
}

func (s *Space) scatter(random *rand.Rand, count int) []*sim.Thing {
	things := make([]*sim.Thing, count)
	for i := range things {
		t := s.AsThing(s.Spawn(s.Layout(components.ThingSet())))
		t.X, t.Y = somewhere(random, mapSize)
		t.Radius, t.Height = someRadius(random), 56*fixed.One
		s.Link(t, s.SectorAt(t.X, t.Y))
		things[i] = t
	}
	return things
}

func TestSectorAtAgreesWithTheTree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	s := cluttered(random)
	for range 10 * tries {
		if x, y := somewhere(random, 2*mapSize); s.SectorAt(x, y) != s.Map.SectorAt(x, y) {
			t.Fatalf("at %v, %v: sector %d, want %d", x, y, s.SectorAt(x, y), s.Map.SectorAt(x, y))
		}
	}
}

func TestCrossingMeetsWhatTheBlockmapLists(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	s := cluttered(random)
	for range tries {
		x, y := somewhere(random, 2*mapSize)
		box := Square(x, y, someRadius(random))
		var got, want []int32
		s.Crossing(box, func(line int32) bool { got = append(got, line); return true })
		b := s.Covering(box, 0)
		for column := b.Left; column <= b.Right; column++ {
			for row := b.Bottom; row <= b.Top; row++ {
				for _, n := range s.grid.Cell(s.cell(column, row)) {
					if line := &s.Map.Lines[n]; overlap(&box, &line.Box) && straddles(&box, line) && !slices.Contains(want, n) {
						want = append(want, n)
					}
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("in %v: lines %v, want %v", box, got, want)
		}
	}
}

// inDoomsOrder is the things of a block, column by column, and in each cell the latest to move first.
func (s *Space) inDoomsOrder(b Block, things []*sim.Thing) []*sim.Thing {
	column := func(t *sim.Thing) int { return int(t.Cell-1) % s.columns }
	row := func(t *sim.Thing) int { return int(t.Cell-1) / s.columns }
	within := slices.DeleteFunc(slices.Clone(things), func(t *sim.Thing) bool {
		return t.Cell == 0 || column(t) < b.Left || column(t) > b.Right || row(t) < b.Bottom || row(t) > b.Top
	})
	slices.SortFunc(within, func(a, b *sim.Thing) int {
		return cmp.Or(column(a)-column(b), row(a)-row(b), cmp.Compare(b.Linked, a.Linked))
	})
	return within
}

func TestOverlappingMissesNothingAndKeepsTheOrder(t *testing.T) {
	for _, count := range []int{30, 150, 800} {
		random := rand.New(rand.NewPCG(3, uint64(count)))
		s := cluttered(random)
		things := s.scatter(random, count)
		for try := range tries {
			mover := things[random.IntN(count)]
			x, y := mover.X+below(random, 80*fixed.One)-40*fixed.One, mover.Y+below(random, 80*fixed.One)-40*fixed.One
			apart := func(other *sim.Thing) bool {
				return other == mover || max((other.X-x).Abs(), (other.Y-y).Abs()) >= other.Radius+mover.Radius
			}
			var got []*sim.Thing
			s.Overlapping(mover, x, y, func(other *sim.Thing) bool { got = append(got, other); return true })
			want := s.inDoomsOrder(s.Covering(Square(x, y, mover.Radius), MaxRadius), things)
			if got, want = slices.DeleteFunc(got, apart), slices.DeleteFunc(want, apart); !slices.Equal(got, want) {
				t.Fatalf("%d things, try %d: met %v, want %v", count, try, got, want)
			}
			switch random.IntN(20) {
			case 0:
				s.Unlink(mover)
			case 1:
				mover.X, mover.Y, mover.Radius = x, y, someRadius(random)
				s.Refresh(mover)
			case 2:
				s.Rebuild()
			default:
				s.Move(mover, x, y, 0)
			}
		}
	}
}

func TestSightSkipsOnlyEdgesThatItDoesNotCross(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	// Few values, so that points often lie on lines, and lines on one another.
	coarse := func() fixed.Unit { return fixed.Whole(64 * (random.IntN(5) - 2)) }
	skipped := 0
	for range tries {
		edges := make([]edge, 4)
		for i := range edges {
			edges[i].Ray = Ray{coarse(), coarse(), coarse() * below(random, 2), coarse() * below(random, 2)}
		}
		countInLine(edges)
		v := sight{ray: Ray{coarse(), coarse(), coarse(), coarse()}}
		if v.endX, v.endY = v.ray.At(fixed.One); !v.keepsClearOfAxis(&edges[0]) {
			continue
		}
		for _, e := range edges[:1+edges[0].inLine] {
			if v.crosses(&e) {
				t.Fatalf("%v crosses %v, which is skipped", v.ray, e.Ray)
			}
		}
		skipped += int(edges[0].inLine)
	}
	if skipped == 0 {
		t.Fatal("no edge was ever in line with another")
	}
}

func TestWatchesAgreesWithSees(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	s := cluttered(random)
	things := s.scatter(random, 50)
	target, hidden := things[0], 0
	for range tries / 50 {
		x, y := target.X+below(random, 40*fixed.One)-20*fixed.One, target.Y+below(random, 40*fixed.One)-20*fixed.One
		s.Move(target, x, y, s.SectorAt(x, y))
		for _, looker := range things[1:] {
			watches := s.Watches(looker, target)
			if watches != s.Sees(looker, target) {
				t.Fatalf("from %v to %v: Watches says %v, and Sees the opposite", looker.Point, target.Point, watches)
			}
			if !watches {
				hidden++
			}
		}
	}
	if hidden == 0 {
		t.Fatal("nothing ever hid the target")
	}
}

func below(random *rand.Rand, limit fixed.Unit) fixed.Unit {
	return fixed.Unit(random.Int32N(int32(limit)))
}
