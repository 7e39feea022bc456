package space

import (
	"unsafe"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems/internal/prefetch"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Batch is how many turns Foresee looks after at a time.
const Batch = 16

// lastPointer is how far into a thing's slot its last pointer lies, most often in another line of the cache.
const lastPointer = prefetch.Hint(unsafe.Offsetof(sim.Thing{}.Avatar))

type foresight struct {
	// acting holds the things that are about to act in three batches, the nearest first.
	acting [3]actors
	hints  [8 * Batch]prefetch.Hint
}

type actors struct {
	things [Batch]*sim.Thing
	count  int
}

// Foresee fetches what the coming turns will read, and changes nothing. In a crowd,
// a turn would mostly wait for memory, one pointer after another. Called before every
// Batch turns, Foresee follows each chain of pointers one step further, so that none is waited for.
func (s *Space) Foresee(queue []*ecs.Entity) {
	f := &s.foresight
	ahead := func(batches int) []*ecs.Entity {
		return queue[min(batches*Batch, len(queue)):min((batches+1)*Batch, len(queue))]
	}
	hints := append(f.hints[:0], prefetch.At(queue, 10*Batch), prefetch.At(queue, 10*Batch+Batch/2))
	for _, e := range ahead(7) {
		hints = append(hints, prefetch.Of(e), prefetch.Of(e)+lastPointer)
	}
	for _, e := range ahead(5) {
		if t := s.AsThing(e); t != nil {
			hints = append(hints, prefetch.Of(t.Position), prefetch.Of(t.Body), prefetch.Last(t.Body), prefetch.Of(t.Animation), prefetch.Of(t.Velocity))
		}
	}
	prefetch.All(hints)

	f.acting[0], f.acting[1] = f.acting[1], f.acting[2]
	s.findActors(&f.acting[2], ahead(3))
	s.fetchSurroundings(&f.acting[2])
	s.fetchTargets(&f.acting[1], &f.acting[0])
}

// findActors keeps the things that are moving, or whose frame is ending.
func (s *Space) findActors(a *actors, batch []*ecs.Entity) {
	count := 0
	for _, e := range batch {
		if t := s.AsThing(e); t != nil {
			a.things[count] = t
			// Put as sums, this needs no branch.
			count += oneIf(t.Tics == 1) | oneIf(t.Velocity.X|t.Velocity.Y != 0)
		}
	}
	a.count = count
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (s *Space) fetchSurroundings(a *actors) {
	hints := s.foresight.hints[:0]
	for _, t := range a.things[:a.count] {
		south := s.cellAt(t.X-cellSize/2, t.Y-cellSize/2)
		north := south + s.columns
		hints = append(hints,
			prefetch.Of(t.Monster), prefetch.Of(t.Target), prefetch.At(s.links, int(idOf(t))), prefetch.At(s.locator.cells, int(t.Cell-1)),
			prefetch.At(s.cells, south), prefetch.At(s.cells, south+1), prefetch.At(s.cells, north), prefetch.At(s.cells, north+1))
	}
	prefetch.All(hints)
}

// fetchTargets fetches the slots of one batch's targets, and the components of the next one's.
func (s *Space) fetchTargets(later, sooner *actors) {
	hints := s.foresight.hints[:0]
	for _, t := range later.things[:later.count] {
		target := prefetch.Of(s.Get(t.Target.Thing))
		hints = append(hints, target, target+lastPointer)
	}
	for _, t := range sooner.things[:sooner.count] {
		if target := s.TargetOf(t); target != nil {
			hints = append(hints, prefetch.Of(target.Position), prefetch.Of(target.Body), prefetch.Of(target.Health))
		}
	}
	prefetch.All(hints)
}
