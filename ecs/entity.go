package ecs

import "unsafe"

// Ref is an entity's identity: a serial number that lasts through saves and
// travel, and is never given out again. The zero Ref is nothing.
type Ref uint32

// Entity is the slot of one row of components.
type Entity struct {
	page    *page
	ref     Ref
	layout  uint16
	row     uint8
	removed bool
}

// Ref is the entity's identity.
func (e *Entity) Ref() Ref { return e.ref }

// Removed reports whether the entity has left the game. It takes no more turns,
// but can be read and written for as long as anything refers to it.
func (e *Entity) Removed() bool { return e.removed }

// Layout tells which components the entity has.
func (e *Entity) Layout() *Layout { return e.page.layout }

// LayoutIndex is Layout().Index, without the two loads.
func (e *Entity) LayoutIndex() int { return int(e.layout) }

// Slot is a small number that no other entity of the world has now, for
// tables kept outside it. It is reused, and does not last through a save.
func (e *Entity) Slot() int { return e.page.first + int(e.row) }

// Bytes is the memory of one of the entity's components, or nil if it has none.
func (e *Entity) Bytes(t *Type) []byte {
	column, size := e.page.columns[t.ID], t.size
	if column == nil {
		return nil
	}
	return unsafe.Slice((*byte)(unsafe.Add(column, uintptr(e.row)*size)), size)
}
