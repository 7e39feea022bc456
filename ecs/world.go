package ecs

import (
	"slices"
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"
)

// World holds the entities of one map.
type World struct {
	registry *Registry
	tables   arche.World
	layouts  []*Layout
	slots    int
	cache    Cache
	last     *Ref

	queue    []*Entity
	removed  []*Entity
	spared   int
	reached  []bool
	index    index
	fixtures []Fixtures
}

// Cache may replace each slot of a new page with a copy at the head of a larger
// struct, which keeps pointers to the row's components. Rows never move, so
// those pointers never go stale.
type Cache func(slots []*Entity)

// NewWorld is an empty world. last is the latest identity given out, and is
// shared by the worlds of one playthrough. cache may be nil.
func NewWorld(registry *Registry, last *Ref, cache Cache) *World {
	return &World{registry: registry, tables: arche.NewWorld(pageRows, pageRows), last: last, cache: cache}
}

// Registry lists the components that the world's entities may have.
func (w *World) Registry() *Registry { return w.registry }

// Spawn adds an entity with a new identity and zeroed components, last in spawn order.
func (w *World) Spawn(l *Layout) *Entity {
	*w.last++
	return w.Adopt(l, *w.last)
}

// Adopt is Spawn for an identity from a save or another map, which must not be in this world.
func (w *World) Adopt(l *Layout, ref Ref) *Entity {
	e := w.takeRow(l)
	e.ref, e.removed = ref, false
	w.index.put(e)
	w.queue = append(w.queue, e)
	return e
}

// Get is the entity with that identity, removed or not, or nil if this world has none.
func (w *World) Get(ref Ref) *Entity { return w.index.get(ref) }

// Queue is the entities in spawn order. It includes removed ones that no sweep has freed.
func (w *World) Queue() []*Entity { return w.queue }

// Count is how many entities are in play, fixtures aside.
func (w *World) Count() int { return len(w.queue) - len(w.removed) }

// Remove takes an entity out of the game. Its row stays until a sweep finds nothing that refers to it.
func (w *World) Remove(e *Entity) {
	if !e.removed {
		e.removed = true
		w.removed = append(w.removed, e)
	}
}

// Release frees entities at once, whatever refers to them, because they have
// gone to another world. It must be called between tics.
func (w *World) Release(gone ...*Entity) {
	for _, e := range gone {
		w.free(e)
	}
	w.dropFreed()
}

// Clear frees every entity but the fixtures, and keeps the memory for what is restored next.
func (w *World) Clear() {
	for _, e := range w.queue {
		w.index.drop(e.ref)
		e.ref, e.removed = 0, true
	}
	w.queue, w.removed, w.spared = w.queue[:0], w.removed[:0], 0
	for _, l := range w.layouts {
		l.free = l.free[:0]
		for _, p := range slices.Backward(l.pages) {
			l.release(p)
		}
	}
}

func (w *World) free(e *Entity) {
	w.index.drop(e.ref)
	e.ref, e.removed = 0, true
	e.page.layout.free = append(e.page.layout.free, e)
}

func (w *World) dropFreed() {
	freed := func(e *Entity) bool { return e.ref == 0 }
	w.queue, w.removed = slices.DeleteFunc(w.queue, freed), slices.DeleteFunc(w.removed, freed)
}

// Fixtures are entities that a map has a fixed number of, such as its sectors.
// They are made once, are known by their place in the map, and take no turns.
type Fixtures struct {
	Type  *Type
	Count int
	// Bytes is the whole column, row after row.
	Bytes []byte
}

// AddFixtures makes count entities that have only a T, and returns their column.
func AddFixtures[T any](w *World, c Component[T], count int) []T {
	t := w.registry.types[c]
	column := w.newTable([]*Type{t}, max(count, 1))[0]
	w.fixtures = append(w.fixtures, Fixtures{t, count, unsafe.Slice((*byte)(column), uintptr(count)*t.size)})
	return unsafe.Slice((*T)(column), count)
}

// Fixtures lists the world's fixtures in the order that they were added.
func (w *World) Fixtures() []Fixtures { return w.fixtures }
