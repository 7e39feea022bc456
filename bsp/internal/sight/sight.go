// Package sight builds REJECT: it finds the pairs of sectors between which no
// straight line can run. Only solid walls count, so whatever doors and lifts do,
// the table never hides what could be seen.
package sight

import (
	"runtime"
	"sync/atomic"

	"github.com/landmark/landmark/bsp/internal/plan"
	"github.com/landmark/landmark/bsp/internal/tree"
)

// MaxSectors is the most for which a table is made. It takes 32 MB.
const MaxSectors = 1 << 14

// allSteps bounds the work on one map, to a few minutes. A sector whose window
// needs more than its share is taken to see everything.
const allSteps = 1<<31 - 1

// Reject is the table for a map and the tree that was built for it, or nothing
// if it has too many sectors. It calls progress as each sector is done.
func Reject(p *plan.Plan, t *tree.Tree, progress func(done, total int)) []byte {
	if p.Sectors > MaxSectors {
		return nil
	}
	seen := newSpace(p, t).survey(progress)
	table := make([]byte, (p.Sectors*p.Sectors+7)/8)
	for from := range p.Sectors {
		for to := range p.Sectors {
			// A line runs both ways, so either end may rule it out.
			if bit := from*p.Sectors + to; !seen[from].has(to) || !seen[to].has(from) {
				table[bit/8] |= 1 << (bit % 8)
			}
		}
	}
	return table
}

// set has a bit for each sector.
type set []byte

func (s set) has(sector int) bool { return s[sector/8]>>(sector%8)&1 != 0 }

// exits lists the windows that lead out of each sector. Every line of sight to another passes one.
func (s *space) exits() (exits [][]int32, count int) {
	exits = make([][]int32, s.plan.Sectors)
	for _, cell := range s.cells {
		for _, w := range cell.windows {
			if cell.sector != plan.None && s.cells[s.windows[w].into].sector != cell.sector {
				exits[cell.sector] = append(exits[cell.sector], w)
				count++
			}
		}
	}
	return exits, count
}

// survey finds what each sector may see, on every processor.
func (s *space) survey(progress func(done, total int)) []set {
	exits, count := s.exits()
	seen, finished := make([]set, len(exits)), make(chan struct{}, len(exits))
	var taken atomic.Int32
	for range runtime.GOMAXPROCS(0) {
		go func() {
			f := newFlood(s)
			for sector := int(taken.Add(1) - 1); sector < len(exits); sector = int(taken.Add(1) - 1) {
				seen[sector] = f.view(sector, exits[sector], allSteps/max(count, 1))
				finished <- struct{}{}
			}
		}()
	}
	for done := range exits {
		<-finished
		progress(done+1, len(exits))
	}
	return seen
}

func (f *flood) view(sector int, exits []int32, steps int) set {
	seen, complete := make([]bool, f.plan.Sectors), true
	seen[sector] = true
	for _, exit := range exits {
		complete = complete && f.shine(exit, seen, steps)
	}
	view := make(set, (len(seen)+7)/8)
	for other := range seen {
		if seen[other] || !complete {
			view[other/8] |= 1 << (other % 8)
		}
	}
	return view
}
