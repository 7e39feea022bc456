// Package plan works out, once for each tagged type, where its saved numbers lie in memory.
package plan

import (
	"reflect"
	"sync"
	"unsafe"

	"github.com/landmark/landmark/ecs"
)

// Plan is a tagged struct, flattened.
type Plan struct {
	Fields []ecs.Field
	// Size is that of a value in memory, and Packed that of its saved fields alone.
	Size, Packed int
	// Names lists the numbers that stand for rows of content.
	Names []Name
	// Travel lists the fields that change when their entity changes map.
	Travel []Change
	runs   []Span
	// numbers lists every saved number, at its place in the packed form.
	numbers []Span
}

// Span is a stretch of a value's bytes.
type Span struct{ Offset, Size int }

// Of is that stretch of a value.
func (s Span) Of(value []byte) []byte { return value[s.Offset : s.Offset+s.Size] }

// Name is a field with the policy ecs.Name. Its span is in the packed form.
type Name struct {
	Span
	Table string
}

// Change is a field with a policy for travel. Its span is in memory.
type Change struct {
	Span
	Policy ecs.Policy
}

// plans only remembers what follows from a type, so games cannot affect each other through it.
var plans sync.Map

// For is the plan of a tagged struct.
func For(t reflect.Type) (*Plan, error) {
	if known, ok := plans.Load(t); ok {
		return known.(*Plan), nil
	}
	fields, err := ecs.FieldsOf(t)
	if err != nil {
		return nil, err
	}
	p := &Plan{Fields: fields, Size: int(t.Size())}
	p.addFields(fields, 0)
	plans.Store(t, p)
	return p, nil
}

// Must is For for a type that the program itself chose, whose bad tags are a bug.
func Must(t reflect.Type) *Plan {
	p, err := For(t)
	if err != nil {
		panic("saves: " + t.String() + ": " + err.Error())
	}
	return p
}

// All is the plans of a registry's components, by ID.
func All(registry *ecs.Registry) []*Plan {
	all := make([]*Plan, len(registry.Types()))
	for id, t := range registry.Types() {
		all[id] = Must(t.Go)
	}
	return all
}

// Memory is the bytes of a value of plain data.
func Memory[T any](value *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value))
}

// Members is the fields of the struct t that f holds. A point's axes have no tags, so it names them.
func Members(f ecs.Field, t reflect.Type) []ecs.Field {
	if f.Fields != nil || t.NumField() == 0 {
		return f.Fields
	}
	var axes []ecs.Field
	for i, name := range []string{"x", "y", "z"} {
		axes = append(axes, ecs.Field{Name: name, Offset: t.Field(i).Offset, Go: t.Field(i).Type})
	}
	return axes
}

// Table is the table of content that a field with the policy ecs.Name and the type t refers to.
func Table(t reflect.Type) string { return reflect.Zero(t).Interface().(ecs.Named).Table() }

func (p *Plan) addFields(fields []ecs.Field, base int) {
	for _, f := range fields {
		p.add(f, f.Go, base+int(f.Offset))
	}
}

func (p *Plan) add(f ecs.Field, t reflect.Type, offset int) {
	span := Span{offset, int(t.Size())}
	if f.Policy == ecs.Unsaved {
		p.Travel = append(p.Travel, Change{span, ecs.Local})
		return
	}
	switch t.Kind() {
	case reflect.Array:
		for i := range t.Len() {
			p.add(f, t.Elem(), offset+i*int(t.Elem().Size()))
		}
		return
	case reflect.Struct:
		p.addFields(Members(f, t), offset)
	default:
		if f.Policy == ecs.Name {
			p.Names = append(p.Names, Name{Span{p.Packed, span.Size}, Table(t)})
		}
		p.addNumber(span)
	}
	// A struct's own policy comes after its members', so a local one ends as zero.
	if f.Policy != ecs.Unchanged && f.Policy != ecs.Reference && f.Policy != ecs.Name {
		p.Travel = append(p.Travel, Change{span, f.Policy})
	}
}

func (p *Plan) addNumber(span Span) {
	p.numbers = append(p.numbers, Span{p.Packed, span.Size})
	p.Packed += span.Size
	if last := len(p.runs) - 1; last >= 0 && p.runs[last].Offset+p.runs[last].Size == span.Offset {
		p.runs[last].Size += span.Size
	} else {
		p.runs = append(p.runs, span)
	}
}
