package ecs

import (
	"fmt"
	"reflect"
	"slices"
	"unsafe"
)

// MaxTypes is how many component types a registry has room for.
const MaxTypes = 240

// ID is a component type's place in its registry.
type ID uint8

// Component is the handle by which entities are asked for their T.
type Component[T any] ID

// ID is the handle without its type.
func (c Component[T]) ID() ID { return ID(c) }

// Of is the entity's T, or nil if it has none.
func (c Component[T]) Of(e *Entity) *T {
	column := e.page.columns[c]
	if column == nil {
		return nil
	}
	var value T
	return (*T)(unsafe.Add(column, uintptr(e.row)*unsafe.Sizeof(value)))
}

// Type describes a registered component.
type Type struct {
	ID     ID
	Name   string
	Go     reflect.Type
	Fields []Field
	size   uintptr
	// refs holds the offset of every Ref, for the sweep.
	refs []uintptr
}

// Registry lists the component types of a game. It must be complete before a world is made from it.
type Registry struct{ types []*Type }

// Types lists the components by ID.
func (r *Registry) Types() []*Type { return r.types }

// Named is the component of that name, or nil.
func (r *Registry) Named(name string) *Type {
	if i := slices.IndexFunc(r.types, func(t *Type) bool { return t.Name == name }); i >= 0 {
		return r.types[i]
	}
	return nil
}

// Register adds T under the name that mods, saves and dumps know it by. T must
// be a struct of plain data with a save tag on every field: see [Field].
func Register[T any](r *Registry, name string) (Component[T], error) {
	goType := reflect.TypeFor[T]()
	switch {
	case !validName(name):
		return 0, fmt.Errorf("component %q: a name is lower-case letters, digits and _", name)
	case len(r.types) == MaxTypes:
		return 0, fmt.Errorf("component %s: there is room for only %d components", name, MaxTypes)
	case slices.ContainsFunc(r.types, func(t *Type) bool { return t.Name == name || t.Go == goType }):
		return 0, fmt.Errorf("component %s: that name or the type %s is registered already", name, goType)
	}
	fields, err := FieldsOf(goType)
	if err != nil {
		return 0, fmt.Errorf("component %s: %w", name, err)
	}
	id := ID(len(r.types))
	r.types = append(r.types, &Type{ID: id, Name: name, Go: goType, Fields: fields, size: goType.Size(), refs: refOffsets(goType, 0, nil)})
	return Component[T](id), nil
}

// Set is a set of components.
type Set [4]uint64

// SetOf is the set of the given components.
func SetOf(ids ...ID) Set { return Set{}.With(ids...) }

// With is the set with more components in it.
func (s Set) With(ids ...ID) Set {
	for _, id := range ids {
		s[id/64] |= 1 << (id % 64)
	}
	return s
}

// Has reports whether a component is in the set.
func (s Set) Has(id ID) bool { return s[id/64]>>(id%64)&1 != 0 }

// Covers reports whether all of another set is in this one.
func (s Set) Covers(other Set) bool {
	return other[0]&^s[0]|other[1]&^s[1]|other[2]&^s[2]|other[3]&^s[3] == 0
}
