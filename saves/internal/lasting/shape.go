// Package lasting is the self-describing form of tagged data: a table of contents
// that names every field and every row of content, and then the packed values.
package lasting

import (
	"fmt"
	"reflect"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves/internal/plan"
)

// The limits on one type: its size in bytes, and the fields of each struct in it.
const (
	maxValue  = 16 << 20
	maxFields = 1024
)

// Shape describes a type or a field as it was when it was saved.
type Shape struct {
	Name string `cbor:"name"`
	// Type is "struct", "bool", or an integer such as "uint16". In an array, it is the elements'.
	Type string `cbor:"type"`
	// Lens holds an array's lengths, outermost first.
	Lens   []int   `cbor:"lens,omitempty"`
	Table  string  `cbor:"table,omitempty"`
	By     string  `cbor:"by,omitempty"`
	Fields []Shape `cbor:"fields,omitempty"`
	// element is the packed size of one element, and size that of them all.
	element, size int
}

type number struct {
	size   int
	signed bool
}

var numbers = map[string]number{
	"bool": {1, false},
	"int8": {1, true}, "int16": {2, true}, "int32": {4, true}, "int64": {8, true},
	"uint8": {1, false}, "uint16": {2, false}, "uint32": {4, false}, "uint64": {8, false},
}

// Size is how many bytes a packed value of this shape takes.
func (s *Shape) Size() int { return s.size }

func describe(fields []ecs.Field) (shapes []Shape) {
	for _, f := range fields {
		if f.Policy != ecs.Unsaved {
			shapes = append(shapes, describeField(f))
		}
	}
	return shapes
}

func describeField(f ecs.Field) Shape {
	s, t := Shape{Name: f.Name, By: f.By}, f.Go
	for ; t.Kind() == reflect.Array; t = t.Elem() {
		s.Lens = append(s.Lens, t.Len())
	}
	s.Type = t.Kind().String()
	if f.Policy == ecs.Name {
		s.Table = plan.Table(t)
	}
	if t.Kind() == reflect.Struct {
		s.Fields = describe(plan.Members(f, t))
	}
	return s
}

// measure checks a shape that was read, and works out its sizes.
func (s *Shape) measure() error {
	s.element = numbers[s.Type].size
	if (s.Type == "struct") != (s.element == 0) || s.element != 0 && len(s.Fields) > 0 {
		return fmt.Errorf("the field %q is of an unknown type, %q", s.Name, s.Type)
	}
	if len(s.Fields) > maxFields {
		return fmt.Errorf("%q is past the limit of %d fields", s.Name, maxFields)
	}
	seen := make(map[string]bool, len(s.Fields))
	for i := range s.Fields {
		field := &s.Fields[i]
		if seen[field.Name] {
			return fmt.Errorf("%q has the field %q twice", s.Name, field.Name)
		}
		seen[field.Name] = true
		if err := field.measure(); err != nil {
			return err
		}
		if s.element += field.size; s.element > maxValue {
			return s.tooLarge()
		}
	}
	s.size = s.element
	for _, n := range s.Lens {
		if n < 0 || n > maxValue/max(s.size, 1) {
			return s.tooLarge()
		}
		s.size *= n
	}
	return nil
}

func (s *Shape) tooLarge() error {
	return fmt.Errorf("%q is past the limit of %d MB", s.Name, maxValue>>20)
}
