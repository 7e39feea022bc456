package space

import (
	"unsafe"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems/internal/prefetch"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Batch is how many turns Foresee looks after at a time.
const Batch = 16

const slotSize = prefetch.Hint(unsafe.Sizeof(sim.Thing{}))

// foresight is Foresee's scratch.
type foresight struct {
	busy  [Batch]*sim.Thing
	hints [7 * Batch]prefetch.Hint
}

// Foresee fetches what the coming turns will read, and changes nothing. In a crowd,
// a turn would mostly wait for memory, one pointer after another. Called before every
// Batch turns, Foresee follows each chain of pointers one step further, so that none is waited for.
func (s *Space) Foresee(queue []*ecs.Entity) {
	ahead := func(batches int) []*ecs.Entity {
		return queue[min(batches*Batch, len(queue)):min((batches+1)*Batch, len(queue))]
	}
	prefetch.Stretch(unsafe.SliceData(ahead(12)), Batch)
	s.fetchSlots(ahead(8))
	s.fetchComponents(ahead(5))
	s.fetchSurroundings(s.findBusy(ahead(2)))
}

// inRows reports whether a batch fills neighbouring rows, as the things that a map starts with do.
func inRows(batch []*ecs.Entity) bool {
	return len(batch) == Batch && prefetch.Of(batch[Batch-1])-prefetch.Of(batch[0]) == (Batch-1)*slotSize
}

func (s *Space) fetchSlots(batch []*ecs.Entity) {
	if inRows(batch) {
		prefetch.Stretch((*sim.Thing)(unsafe.Pointer(batch[0])), Batch)
		return
	}
	hints := s.foresight.hints[:0]
	for _, e := range batch {
		hints = append(hints, prefetch.Of(e), prefetch.Of(e)+slotSize-1)
	}
	prefetch.All(hints)
}

func (s *Space) fetchComponents(batch []*ecs.Entity) {
	if inRows(batch) && s.AsThing(batch[0]) != nil {
		t := s.AsThing(batch[0])
		prefetch.Stretch(t.Position, Batch)
		prefetch.Stretch(t.Body, Batch)
		prefetch.Stretch(t.Animation, Batch)
		prefetch.Stretch(t.Velocity, Batch)
		return
	}
	hints := s.foresight.hints[:0]
	for _, e := range batch {
		if t := s.AsThing(e); t != nil && !t.Removed() {
			hints = append(hints, prefetch.Of(t.Position), prefetch.Of(t.Body), prefetch.Last(t.Body), prefetch.Of(t.Animation), prefetch.Of(t.Velocity))
		}
	}
	prefetch.All(hints)
}

// findBusy keeps the things that are moving, or whose frame is ending.
func (s *Space) findBusy(batch []*ecs.Entity) []*sim.Thing {
	busy, count := &s.foresight.busy, uint(0)
	for _, e := range batch {
		if t := s.AsThing(e); t != nil {
			busy[count%Batch] = t
			// Put as a sum, this needs no branch.
			count += oneIf(t.Tics == 1) | oneIf(t.Velocity.X|t.Velocity.Y != 0)
		}
	}
	return busy[:count]
}

func oneIf(condition bool) uint {
	if condition {
		return 1
	}
	return 0
}

func (s *Space) fetchSurroundings(busy []*sim.Thing) {
	hints := s.foresight.hints[:0]
	for _, t := range busy {
		south := s.cellAt(t.X-cellSize/2, t.Y-cellSize/2)
		north := south + s.columns
		hints = append(hints,
			prefetch.Of(t.Monster), prefetch.Of(t.Target), prefetch.At(s.links, int(idOf(t))),
			prefetch.At(s.cells, south), prefetch.At(s.cells, south+1), prefetch.At(s.cells, north), prefetch.At(s.cells, north+1))
	}
	prefetch.All(hints)
}
