package components

import (
	"iter"
	"unsafe"

	"github.com/landmark/landmark/ecs"
)

// Thing is the slot of a thing's entity, with pointers to the components that
// the rules read most. It holds no data of its own. Ask a handle for any other
// component: TheTracer.Of(&thing.Entity).
type Thing struct {
	ecs.Entity
	*Position
	*Body
	*Animation
	Velocity *Velocity
	Health   *Health
	Target   *Target
	// Monster and Avatar are nil if the thing has none.
	Monster *Monster
	Avatar  *Avatar
}

// World is one map's entities, with the columns of its fixtures at hand.
type World struct {
	*ecs.World
	Playthrough *Playthrough
	Level       *Level
	// Sectors, Sides and Lines are in the map's order.
	Sectors []Sector
	Sides   []Side
	Lines   []Line
	Players []Player
	Marks   []Mark

	pages []*[pageSlots]Thing
}

// pageSlots is how many slots package ecs makes at a time.
const pageSlots = 256

// NewWorld is a world with zeroed fixtures and nothing else.
func NewWorld(registry *ecs.Registry, playthrough *Playthrough, sectors, sides, lines int) *World {
	world := new(World)
	w := ecs.NewWorld(registry, playthrough.Identities(), world.cachePointers)
	*world = World{
		World:       w,
		Playthrough: playthrough,
		Level:       &ecs.AddFixtures(w, TheLevel, 1)[0],
		Sectors:     ecs.AddFixtures(w, TheSector, sectors),
		Sides:       ecs.AddFixtures(w, TheSide, sides),
		Lines:       ecs.AddFixtures(w, TheLine, lines),
		Players:     ecs.AddFixtures(w, ThePlayer, MaxPlayers),
		Marks:       ecs.AddFixtures(w, TheMark, MaxMarks),
	}
	return world
}

// cachePointers makes every slot the head of a Thing, so that AsThing costs nothing.
func (w *World) cachePointers(slots []*ecs.Entity) {
	things := new([pageSlots]Thing)
	w.pages = append(w.pages, things)
	for i, e := range slots {
		things[i].Entity = *e
		if e.Layout().Set.Covers(ThingSet()) {
			things[i] = Thing{
				*e, ThePosition.Of(e), TheBody.Of(e), TheAnimation.Of(e), TheVelocity.Of(e),
				TheHealth.Of(e), TheTarget.Of(e), TheMonster.Of(e), TheAvatar.Of(e),
			}
		}
		slots[i] = &things[i].Entity
	}
}

// AsThing is one of this world's entities as a thing, or nil if it is nil or no thing.
func (*World) AsThing(e *ecs.Entity) *Thing {
	if t := (*Thing)(unsafe.Pointer(e)); t != nil && t.Position != nil {
		return t
	}
	return nil
}

// InSlot is the thing that has a [ecs.Entity.Slot].
func (w *World) InSlot(slot int) *Thing { return &w.pages[uint(slot)/pageSlots][uint(slot)%pageSlots] }

// Thing is the one with that identity, removed or not, or nil if this map has none.
func (w *World) Thing(ref ecs.Ref) *Thing { return w.AsThing(w.Get(ref)) }

// Things yields those that are not removed, in spawn order, with any that are spawned meanwhile.
func (w *World) Things() iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		for i := 0; i < len(w.Queue()); i++ {
			if t := w.AsThing(w.Queue()[i]); t != nil && !t.Removed() && !yield(t) {
				return
			}
		}
	}
}

// Each yields the entities that have a T and are not removed, in spawn order.
func Each[T any](w *World, c ecs.Component[T]) iter.Seq2[*ecs.Entity, *T] {
	return func(yield func(*ecs.Entity, *T) bool) {
		for i := 0; i < len(w.Queue()); i++ {
			if e := w.Queue()[i]; !e.Removed() && c.Of(e) != nil && !yield(e, c.Of(e)) {
				return
			}
		}
	}
}

// PlayerOf is the seat that a thing is a body of, or nil.
func (w *World) PlayerOf(t *Thing) *Player {
	if t == nil || t.Avatar == nil || t.Avatar.Vacant {
		return nil
	}
	return &w.Players[t.Avatar.Seat%MaxPlayers]
}
