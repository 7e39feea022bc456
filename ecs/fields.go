package ecs

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Policy says what becomes of a field when its entity changes map.
type Policy string

// The policies that a tag may name.
const (
	Unchanged Policy = ""
	Position  Policy = "position"  // a point: shifted and turned
	Height    Policy = "height"    // shifted by the difference of the landmarks' heights
	Direction Policy = "direction" // a vector: turned
	Heading   Policy = "heading"   // an angle: turned
	Deadline  Policy = "deadline"  // a tic: moved from one map's clock to the other's
	Reference Policy = "ref"       // kept; reads as nothing while the two are on different maps
	Local     Policy = "local"     // saved, but zero on arrival
	Name      Policy = "name"      // a place in a table of content, saved by its name
	Unsaved   Policy = "-"         // zero after loading
)

// Field is one field of a component, as its tag describes it:
//
//	Low  fixed.Unit `save:"low,height"`
//	Ammo [32]int32  `save:"ammo,by=ammo"`
//
// The policy of an array is that of its elements.
type Field struct {
	Name   string
	Policy Policy
	// By names the table of content that an array's indexes belong to, so that they are saved by name.
	By     string
	Offset uintptr
	Go     reflect.Type
	// Fields describes a nested struct, or the struct that an array holds. It is nil for a point or vector.
	Fields []Field
}

// Named is a number that stands for a row of content. Fields with the policy Name have such a type.
type Named interface {
	// Table names the table that the row is in.
	Table() string
}

// FieldsOf reads a struct's tags, and refuses anything that could not be saved.
func FieldsOf(t reflect.Type) ([]Field, error) {
	if t.Kind() != reflect.Struct {
		return nil, fmt.Errorf("%s is not a struct", t)
	}
	var fields []Field
	for i := range t.NumField() {
		field, err := readField(t.Field(i))
		if err == nil && field.Name != "" && slices.ContainsFunc(fields, func(f Field) bool { return f.Name == field.Name }) {
			err = fmt.Errorf("the name %q is taken", field.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("field %s: %w", t.Field(i).Name, err)
		}
		fields = append(fields, field)
	}
	return fields, nil
}

func readField(f reflect.StructField) (Field, error) {
	field := Field{Offset: f.Offset, Go: f.Type}
	if !plain(f.Type) {
		return field, fmt.Errorf("%s is not plain data: use sized integers, bools, arrays and structs", f.Type)
	}
	tag := f.Tag.Get("save")
	if tag == string(Unsaved) {
		field.Policy = Unsaved
		return field, nil
	}
	words := strings.Split(tag, ",")
	if field.Name = words[0]; !validName(field.Name) {
		return field, fmt.Errorf(`it needs a tag such as save:"%s", or save:"-"`, strings.ToLower(f.Name))
	}
	for _, word := range words[1:] {
		if table, keyed := strings.CutPrefix(word, "by="); keyed && f.Type.Kind() == reflect.Array {
			field.By = table
		} else {
			field.Policy = Policy(word)
		}
	}
	element := f.Type
	for element.Kind() == reflect.Array {
		element = element.Elem()
	}
	err := field.Policy.check(element)
	if err == nil && element.Kind() == reflect.Struct && !isPoint(element) {
		field.Fields, err = FieldsOf(element)
	}
	return field, err
}

func (p Policy) check(t reflect.Type) error {
	var fits bool
	switch p {
	case Unchanged, Local:
		if t == reflect.TypeFor[Ref]() {
			return fmt.Errorf("a Ref needs the policy %q", Reference)
		}
		return nil
	case Position, Direction:
		fits = isPoint(t)
	case Height, Deadline:
		fits = t.Kind() == reflect.Int32
	case Heading:
		fits = t.Kind() == reflect.Uint32
	case Reference:
		fits = t == reflect.TypeFor[Ref]()
	case Name:
		fits = t.Implements(reflect.TypeFor[Named]())
	default:
		return fmt.Errorf("no policy %q: use position, height, direction, heading, deadline, ref, local or name", p)
	}
	if !fits {
		return fmt.Errorf("the policy %q does not suit a %s", p, t)
	}
	return nil
}

// isPoint recognises fixed.Point and fixed.Vector by shape, since this package imports no other.
func isPoint(t reflect.Type) bool {
	if t.Kind() != reflect.Struct || t.NumField() != 3 {
		return false
	}
	for i, axis := range []string{"X", "Y", "Z"} {
		if f := t.Field(i); f.Name != axis || f.Type.Kind() != reflect.Int32 || f.Tag != "" {
			return false
		}
	}
	return true
}

// plain rules out pointers, which rows must not hold, and floats and unsized
// integers, which could differ between machines.
func plain(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return true
	case reflect.Array:
		return plain(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if !plain(t.Field(i).Type) {
				return false
			}
		}
		return true
	}
	return false
}

func refOffsets(t reflect.Type, base uintptr, offsets []uintptr) []uintptr {
	switch {
	case t == reflect.TypeFor[Ref]():
		return append(offsets, base)
	case t.Kind() == reflect.Array:
		within := refOffsets(t.Elem(), 0, nil)
		for i := range t.Len() {
			for _, offset := range within {
				offsets = append(offsets, base+uintptr(i)*t.Elem().Size()+offset)
			}
		}
	case t.Kind() == reflect.Struct:
		for i := range t.NumField() {
			offsets = refOffsets(t.Field(i).Type, base+t.Field(i).Offset, offsets)
		}
	}
	return offsets
}

func validName(name string) bool {
	return name != "" && name[0] > '9' && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}
