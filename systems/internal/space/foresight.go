package space

import (
	"math/bits"
	"unsafe"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems/internal/prefetch"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Batch is how many turns Foresee looks after at a time.
const Batch = 16

// lastPointer is how far into a thing's slot its last pointer lies.
const lastPointer = prefetch.Hint(unsafe.Offsetof(sim.Thing{}.Avatar))

// foresight is the things that are about to act, nearest batch first, and scratch for hints.
type foresight struct {
	acting [3]actors
	hints  [12 * Batch]prefetch.Hint
}

type actors struct {
	things [Batch]*sim.Thing
	count  int
}

// Foresee fetches what the coming turns will read, and changes nothing. In a
// crowd, a turn would mostly wait for memory, one pointer after another. Called
// before every Batch turns, it follows each chain one step further, so that none is waited for.
func (s *Space) Foresee(queue []*ecs.Entity) {
	f := &s.foresight
	batch := func(n int) []*ecs.Entity { return queue[min(n*Batch, len(queue)):min((n+1)*Batch, len(queue))] }
	hints := append(f.hints[:0], prefetch.At(queue, 10*Batch), prefetch.At(queue, 10*Batch+Batch/2))
	for _, e := range batch(6) {
		hints = append(hints, prefetch.Of(e), prefetch.Of(e)+lastPointer)
	}
	for _, e := range batch(5) {
		if t := s.AsThing(e); t != nil {
			hints = append(hints, prefetch.Of(t.Position), prefetch.Of(t.Body), prefetch.Last(t.Body), prefetch.Of(t.Animation), prefetch.Of(t.Velocity))
		}
	}
	prefetch.All(hints)

	f.acting[0], f.acting[1] = f.acting[1], f.acting[2]
	acting, count := &f.acting[2], 0
	for _, e := range batch(4) {
		if t := s.AsThing(e); t != nil {
			acting.things[count%Batch] = t
			if min(uint32(t.Tics-1), uint32(bits.LeadingZeros32(uint32(t.Velocity.X|t.Velocity.Y))/32)) == 0 {
				count++
			}
		}
	}
	acting.count = count
	hints = f.hints[:0]
	for _, t := range acting.things[:count] {
		corner, own := s.cellAt(t.X-cellSize/2, t.Y-cellSize/2), int(t.Cell-1)
		hints = append(hints, prefetch.Of(t.Monster), prefetch.Of(t.Target), prefetch.At(s.links, int(idOf(t))),
			prefetch.At(s.cells, corner), prefetch.At(s.cells, corner+1),
			prefetch.At(s.cells, corner+s.columns), prefetch.At(s.cells, corner+s.columns+1),
			prefetch.At(s.locator.cells, own))
	}
	prefetch.All(hints)

	hints = f.hints[:0]
	for _, t := range f.acting[1].things[:f.acting[1].count] {
		target := s.Get(t.Target.Thing)
		hints = append(hints, prefetch.Of(target), prefetch.Of(target)+lastPointer)
	}
	for _, t := range f.acting[0].things[:f.acting[0].count] {
		if target := s.TargetOf(t); target != nil {
			hints = append(hints, prefetch.Of(target.Position), prefetch.Of(target.Body), prefetch.Of(target.Health))
		}
	}
	prefetch.All(hints)
}
