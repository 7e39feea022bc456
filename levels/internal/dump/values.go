package dump

import (
	"reflect"
	"unsafe"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems"
)

// object is a JSON object whose keys and types a mod or an extension chooses.
type object map[string]any

func triple(x, y, z fixed.Unit) [3]float64 { return [3]float64{x.Float(), y.Float(), z.Float()} }

func degrees(a fixed.Angle) float64 { return float64(a) * 360 / (1 << 32) }

func number(n int64) float64 { return float64(n) / float64(fixed.One) }

// present is an identity if its entity is in play on this map, and otherwise null.
func present(l *systems.Level, ref ecs.Ref) *ecs.Ref {
	if e := l.World.Get(ref); e == nil || e.Removed() {
		return nil
	}
	return &ref
}

// componentOf reads a component by its tags.
func (d *Dump) componentOf(l *systems.Level, e *ecs.Entity, component *ecs.Type) object {
	memory := e.Bytes(component)
	if len(memory) == 0 {
		return object{}
	}
	return d.structOf(l, component.Fields, unsafe.Pointer(&memory[0]))
}

func (d *Dump) structOf(l *systems.Level, fields []ecs.Field, at unsafe.Pointer) object {
	out := object{}
	for _, field := range fields {
		if field.Policy != ecs.Unsaved && field.Go.Size() > 0 {
			out[field.Name] = d.valueOf(l, field, reflect.NewAt(field.Go, unsafe.Add(at, field.Offset)).Elem())
		}
	}
	return out
}

func (d *Dump) valueOf(l *systems.Level, field ecs.Field, value reflect.Value) any {
	switch v := value.Interface().(type) {
	case fixed.Unit:
		return v.Float()
	case fixed.Angle:
		return degrees(v)
	case ecs.Ref:
		return present(l, v)
	case ecs.Named:
		if names := d.names[v.Table()]; value.CanUint() && value.Uint() < uint64(len(names)) {
			return names[value.Uint()]
		}
	}
	switch {
	case value.Kind() == reflect.Array:
		list := make([]any, value.Len())
		for i := range list {
			list[i] = d.valueOf(l, field, value.Index(i))
		}
		return list
	case value.Kind() == reflect.Struct && field.Fields == nil && value.NumField() == 3:
		axis := func(i int) fixed.Unit { return fixed.Unit(value.Field(i).Int()) }
		return triple(axis(0), axis(1), axis(2))
	case value.Kind() == reflect.Struct:
		return d.structOf(l, field.Fields, value.Addr().UnsafePointer())
	}
	return value.Interface()
}
