package saves

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/landmark/landmark/ecs"
)

// Snapshot is a copy of a world, for rewind, rollback and checkpoints. It is good
// only in the process that took it. The zero Snapshot is ready to use, and one
// that is used again allocates nothing unless the world has grown.
type Snapshot struct {
	registry *ecs.Registry
	sets     []ecs.Set
	entities []snapped
	fixtures []column
	// memory holds the fixtures' columns, then each entity's components in spawn order.
	memory []byte
}

type snapped struct {
	ref     ecs.Ref
	layout  uint16
	removed bool
}

type column struct {
	id    ecs.ID
	count int
}

// Take copies a world, in place of what the snapshot held. Call it between tics.
func (s *Snapshot) Take(w *ecs.World) {
	s.registry, s.sets, s.fixtures = w.Registry(), s.sets[:0], s.fixtures[:0]
	for _, l := range w.Layouts() {
		s.sets = append(s.sets, l.Set)
	}
	memory := s.room(w)
	for _, f := range w.Fixtures() {
		s.fixtures = append(s.fixtures, column{f.Type.ID, f.Count})
		memory = append(memory, f.Bytes...)
	}
	s.entities = slices.Grow(s.entities[:0], len(w.Queue()))
	for _, e := range w.Queue() {
		s.entities = append(s.entities, snapped{e.Ref(), uint16(e.LayoutIndex()), e.Removed()})
		for _, t := range e.Layout().Types {
			memory = append(memory, e.Bytes(t)...)
		}
	}
	s.memory = memory
}

// room is the snapshot's memory, emptied. The first time, it is measured, since growing by appends would waste a quarter.
func (s *Snapshot) room(w *ecs.World) []byte {
	if s.memory != nil {
		return s.memory[:0]
	}
	size := 0
	for _, f := range w.Fixtures() {
		size += len(f.Bytes)
	}
	for _, e := range w.Queue() {
		for _, t := range e.Layout().Types {
			size += len(e.Bytes(t))
		}
	}
	return make([]byte, 0, size+size/32)
}

// Restore puts the copy back, into the same world or another of the same map and registry.
// Pointers to fixtures stay good, and those to other entities do not. The counter
// of identities is not part of a world, so the caller restores it.
func (s *Snapshot) Restore(w *ecs.World) error {
	same := func(c column, f ecs.Fixtures) bool { return c == column{f.Type.ID, f.Count} }
	if s.registry != w.Registry() || !slices.EqualFunc(s.fixtures, w.Fixtures(), same) {
		return errors.New("the snapshot was not taken of this map")
	}
	memory := s.memory
	for _, f := range w.Fixtures() {
		memory = memory[copy(f.Bytes, memory):]
	}
	w.Clear()
	for _, saved := range s.entities {
		e := w.Adopt(s.layoutIn(w, int(saved.layout)), saved.ref)
		for _, t := range e.Layout().Types {
			memory = memory[copy(e.Bytes(t), memory):]
		}
		if saved.removed {
			w.Remove(e)
		}
	}
	return nil
}

// layoutIn spares the search where the world is the one that was copied.
func (s *Snapshot) layoutIn(w *ecs.World, index int) *ecs.Layout {
	if layouts := w.Layouts(); index < len(layouts) && layouts[index].Set == s.sets[index] {
		return layouts[index]
	}
	return w.Layout(s.sets[index])
}

// Size is about how many bytes of memory the snapshot holds.
func (s *Snapshot) Size() int {
	return cap(s.memory) + cap(s.entities)*int(unsafe.Sizeof(snapped{})) + cap(s.sets)*int(unsafe.Sizeof(ecs.Set{}))
}
