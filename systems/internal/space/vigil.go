package space

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/systems/internal/sim"
)

// maxTurnings is the most forks that a vigil remembers.
const maxTurnings = 9

// A vigil is why a thing that stands still could not see, the last time that it
// looked: the edge in the way, and the forks that the check crossed to reach it.
// It is only a short cut, and never changes an answer, so it is not saved.
type vigil struct {
	x, y fixed.Unit
	// edge is counted from 1, so that the zero vigil remembers nothing.
	edge int32
	way
}

type way struct {
	count int32
	// forks holds each one's index, doubled, plus the side that the looker is on.
	forks [maxTurnings]int32
}

func (w *way) add(fork int32, near int) {
	if w.count < maxTurnings {
		w.forks[w.count] = fork<<1 | int32(near)
	}
	w.count++
}

// Watches is Sees for a looker that seldom moves, such as a monster asleep. Most
// often the wall that hid its target last time still does, and that is quick to prove.
func (s *Space) Watches(looker, target *sim.Thing) bool {
	if s.Map.Rejects(looker.Sector, target.Sector) {
		return false
	}
	v := &s.sight
	if looker.Slot() >= len(v.vigils) {
		v.vigils = append(v.vigils, make([]vigil, looker.Slot()+1-len(v.vigils))...)
	}
	last := &v.vigils[looker.Slot()]
	v.aim(looker, target)
	if last.x == looker.X && last.y == looker.Y && s.stillHides(last) {
		return false
	}
	if s.clearThrough(s.Map.Root()) {
		return true
	}
	if v.way.count <= maxTurnings {
		*last = vigil{looker.X, looker.Y, v.blocker + 1, v.way}
	}
	return false
}

// stillHides reports whether a full check would come to the same edge, and be stopped by it.
func (s *Space) stillHides(last *vigil) bool {
	v := &s.sight
	for _, turning := range last.forks[:last.count] {
		if v.forks[turning>>1].side(v.endX, v.endY) == int(turning&1) {
			return false
		}
	}
	return last.edge != 0 && v.crosses(&v.edges[last.edge-1]) && !s.clearOver(&v.edges[last.edge-1])
}
