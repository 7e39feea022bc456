package ecs

import (
	"slices"
	"unsafe"
)

// Tidy sweeps once enough entities have been removed to be worth it. It must be
// called between tics. When it sweeps makes no difference to the game.
func (w *World) Tidy() {
	if len(w.removed)-w.spared > 32+len(w.queue)/16 {
		w.Sweep()
	}
}

// Sweep frees the removed entities that nothing in play refers to, even by way
// of other removed ones. It must be called between tics.
func (w *World) Sweep() {
	if len(w.removed) == 0 {
		return
	}
	w.reached = slices.Grow(w.reached[:0], w.slots)[:w.slots]
	clear(w.reached)
	for _, e := range w.queue {
		if !e.removed {
			w.followEntity(e)
		}
	}
	for _, f := range w.fixtures {
		for row := 0; len(f.Type.refs) > 0 && row < f.Count; row++ {
			w.follow(f.Type, f.Bytes[uintptr(row)*f.Type.size:])
		}
	}
	for _, e := range w.removed {
		if !w.reached[e.Slot()] {
			w.free(e)
		}
	}
	w.dropFreed()
	w.spared = len(w.removed)
}

func (w *World) followEntity(e *Entity) {
	for _, t := range e.page.layout.referring {
		w.follow(t, e.Bytes(t))
	}
}

func (w *World) follow(t *Type, component []byte) {
	for _, offset := range t.refs {
		e := w.Get(*(*Ref)(unsafe.Pointer(&component[offset])))
		if e != nil && e.removed && !w.reached[e.Slot()] {
			w.reached[e.Slot()] = true
			w.followEntity(e)
		}
	}
}
