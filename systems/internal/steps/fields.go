package steps

import (
	"reflect"
	"unsafe"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Field is one of a mod's fields on a thing, or nil. A player's are on the seat, where they outlast the body.
func (r *Runner) Field(t *sim.Thing, name defs.NameID) *components.Field {
	if p := r.PlayerOf(t); p != nil {
		return p.Fields.Named(name)
	}
	if fields := components.TheFields.Of(&t.Entity); fields != nil {
		return fields.Named(name)
	}
	return nil
}

func (r *Runner) readField(f *components.Field) Value {
	if f == nil {
		return Value{}
	}
	switch f.Type {
	case defs.PositionField:
		return Value{Point: f.Position}
	case defs.DirectionField:
		return Value{Point: fixed.Point(f.Direction)}
	case defs.HeightField:
		return Value{Number: int64(f.Height)}
	case defs.HeadingField:
		return Value{Number: int64(f.Heading.Degrees())}
	case defs.DeadlineField:
		return whole(f.Deadline)
	case defs.RefField:
		return ThingValue(r.Thing(f.Thing))
	case defs.LocalField:
		return Value{Number: f.Local}
	}
	return Value{Number: f.Number}
}

// WriteField stores as much of a value as the field's type holds.
func WriteField(f *components.Field, v Value) {
	switch f.Type {
	case defs.PositionField:
		f.Position = v.Point
	case defs.DirectionField:
		f.Direction = fixed.Vector(v.Point)
	case defs.HeightField:
		f.Height = clamp[fixed.Unit](v.Number)
	case defs.HeadingField:
		f.Heading = degrees(v.Number)
	case defs.DeadlineField:
		f.Deadline = clamp[int32](v.Number >> fixed.Bits)
	case defs.RefField:
		f.Thing = sim.RefOf(v.Thing)
	case defs.LocalField:
		f.Local = v.Number
	default:
		f.Number = v.Number
	}
}

// member is a field of one of a thing's components, or the zero Value if it lacks the component.
func (r *Runner) member(t *sim.Thing, m *defs.Member) reflect.Value {
	component := t.Bytes(r.Registry().Types()[m.Component])
	if len(component) == 0 {
		return reflect.Value{}
	}
	return reflect.NewAt(m.Go, unsafe.Pointer(&component[m.Offset]))
}

func (r *Runner) readMember(t *sim.Thing, m *defs.Member) Value {
	if m.Bit != 0 {
		return truth(t.Flags.Any(m.Bit))
	}
	pointer := r.member(t, m)
	if !pointer.IsValid() {
		return Value{}
	}
	switch p := pointer.Interface().(type) {
	case *bool:
		return truth(*p)
	case *fixed.Unit:
		return Value{Number: int64(*p)}
	case *fixed.Angle:
		return Value{Number: int64(p.Degrees())}
	case *fixed.Point:
		return Value{Point: *p}
	case *fixed.Vector:
		return Value{Point: fixed.Point(*p)}
	case *ecs.Ref:
		return ThingValue(r.Thing(*p))
	}
	if pointer.Elem().CanInt() {
		return whole(pointer.Elem().Int())
	}
	return whole(int64(pointer.Elem().Uint()))
}

// WriteMember stores a value in a field of a component, and reports whether the
// thing has it. The caller answers for what the change makes untrue, such as the blockmap.
func (r *Runner) WriteMember(t *sim.Thing, m *defs.Member, v Value) bool {
	if m.Bit != 0 {
		if t.Flags &^= m.Bit; v.Number != 0 {
			t.Flags |= m.Bit
		}
		return true
	}
	pointer := r.member(t, m)
	if !pointer.IsValid() {
		return false
	}
	switch p := pointer.Interface().(type) {
	case *bool:
		*p = v.Number != 0
	case *fixed.Unit:
		*p = clamp[fixed.Unit](v.Number)
	case *fixed.Angle:
		*p = degrees(v.Number)
	case *fixed.Point:
		*p = v.Point
	case *fixed.Vector:
		*p = fixed.Vector(v.Point)
	case *ecs.Ref:
		*p = sim.RefOf(v.Thing)
	default:
		if pointer.Elem().CanInt() {
			pointer.Elem().SetInt(v.Number >> fixed.Bits)
		} else {
			pointer.Elem().SetUint(uint64(v.Number >> fixed.Bits))
		}
	}
	return true
}
