package space

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/systems/internal/sim"
)

// noise is which sectors adjoin, and the scratch of a flood.
type noise struct {
	// Sector n borders on borders[starts[n]:starts[n+1]].
	starts  []int32
	borders []border

	flood   uint32
	reached []uint32
	queue   []int32
}

type border struct {
	sector  int32
	muffles bool
}

func newNoise(s *sim.Sim) noise {
	sectors := s.Map.Sectors
	n := noise{starts: make([]int32, 1, len(sectors)+1), reached: make([]uint32, len(sectors))}
	listed := make([]int, len(sectors))
	for i := range sectors {
		first := len(n.borders)
		for _, line := range sectors[i].Lines {
			other, muffles := s.Across(line, int32(i)), s.Map.Lines[line].Flags&bsp.BlocksSound != 0
			switch {
			case other == bsp.None:
			case listed[other] > first:
				known := &n.borders[listed[other]-1]
				known.muffles = known.muffles && muffles
			default:
				n.borders = append(n.borders, border{other, muffles})
				listed[other] = len(n.borders)
			}
		}
		n.starts = append(n.starts, int32(len(n.borders)))
	}
	return n
}

// MakeNoise lets every sector in earshot know who made it. A noise goes through
// any opening, and through one line that blocks sound but not two (P_NoiseAlert).
func (s *Space) MakeNoise(maker *sim.Thing) {
	n := &s.noise
	n.flood++
	n.queue = append(n.queue[:0], maker.Sector)
	n.reached[maker.Sector] = n.flood
	s.spread(0)
	s.spread(len(n.queue))
	for _, sector := range n.queue {
		s.Sectors[sector].Noise = maker.Ref()
	}
}

// spread floods on from the queue. The first loud of its sectors are heard through muffling lines too.
func (s *Space) spread(loud int) {
	n := &s.noise
	for i := 0; i < len(n.queue); i++ {
		sector := n.queue[i]
		here := &s.Sectors[sector]
		for _, b := range n.borders[n.starts[sector]:n.starts[sector+1]] {
			if n.reached[b.sector] == n.flood || b.muffles && i >= loud {
				continue
			}
			if there := &s.Sectors[b.sector]; min(here.Ceiling, there.Ceiling)-max(here.Floor, there.Floor) > 0 {
				n.reached[b.sector] = n.flood
				n.queue = append(n.queue, b.sector)
			}
		}
	}
}
