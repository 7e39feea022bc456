package console

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unsafe"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// inspect shows each component of an entity, from its tags alone, so an extension's show too.
func (c *Console) inspect(args []string) error {
	game, err := c.Game()
	if err != nil {
		return err
	}
	p, err := c.presence(game)
	if err != nil {
		return err
	}
	entity, err := p.find(args)
	if err != nil {
		return err
	}
	show := shower{p.level.Tables}
	if thing := p.level.World.AsThing(entity); thing != nil {
		c.session.Say(fmt.Sprintf("%s, identity %d", show.name(thing.Kind), entity.Ref()))
	}
	for _, component := range entity.Layout().Types {
		value := reflect.NewAt(component.Go, unsafe.Pointer(unsafe.SliceData(entity.Bytes(component)))).Elem()
		c.session.Say(strings.TrimRight("  "+component.Name+": "+show.fields(value, component.Fields), ": "))
	}
	return nil
}

func (p presence) find(args []string) (*ecs.Entity, error) {
	if len(args) == 0 {
		if thing := p.level.Aim(p.body); thing != nil {
			return &thing.Entity, nil
		}
		return nil, errors.New("there is nothing under the crosshair")
	}
	identity, err := whole(args[0], 1, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	if entity := p.level.World.Get(ecs.Ref(identity)); entity != nil {
		return entity, nil
	}
	return nil, fmt.Errorf("nothing on this map has the identity %d", identity)
}

// shower writes tagged data for people: lengths in units, angles in degrees and content by name.
type shower struct{ tables *defs.Tables }

func (s shower) fields(value reflect.Value, fields []ecs.Field) string {
	if kept, ok := reflect.TypeAssert[components.Fields](value); ok {
		return s.modFields(&kept)
	}
	var parts []string
	for _, field := range fields {
		member := reflect.NewAt(field.Go, unsafe.Add(value.Addr().UnsafePointer(), field.Offset)).Elem()
		parts = append(parts, field.Name+" "+s.value(member, field.Fields))
	}
	return strings.Join(parts, ", ")
}

func (s shower) value(value reflect.Value, fields []ecs.Field) string {
	switch v := value.Interface().(type) {
	case fixed.Unit:
		return decimal(int64(v))
	case fixed.Angle:
		return decimal(int64(v.Degrees()))
	case fixed.Point:
		return triple(v.X, v.Y, v.Z)
	case fixed.Vector:
		return triple(v.X, v.Y, v.Z)
	case defs.Flags:
		return fmt.Sprintf("%#x", uint64(v))
	case ecs.Named:
		return s.name(v)
	}
	switch value.Kind() {
	case reflect.Struct:
		return "{" + s.fields(value, fields) + "}"
	case reflect.Array:
		parts := make([]string, value.Len())
		for i := range parts {
			parts[i] = s.value(value.Index(i), fields)
		}
		return "[" + strings.Join(parts, " ") + "]"
	default:
		return fmt.Sprint(value.Interface())
	}
}

func (s shower) modFields(kept *components.Fields) string {
	var parts []string
	for _, f := range kept.Values {
		if f.Name == 0 {
			break
		}
		shown := map[defs.FieldType]string{
			defs.NumberField: decimal(f.Number), defs.LocalField: decimal(f.Local), defs.HeightField: decimal(int64(f.Height)),
			defs.PositionField: triple(f.Position.X, f.Position.Y, f.Position.Z), defs.HeadingField: decimal(int64(f.Heading.Degrees())),
			defs.DirectionField: triple(f.Direction.X, f.Direction.Y, f.Direction.Z),
			defs.DeadlineField:  fmt.Sprint(f.Deadline), defs.RefField: fmt.Sprint(f.Thing),
		}
		parts = append(parts, s.name(f.Name)+" "+shown[f.Type])
	}
	return strings.Join(parts, ", ")
}

// name is that of the row of content that an ID stands for, or else its number.
func (s shower) name(id ecs.Named) (name string) {
	switch id := id.(type) {
	case defs.KindID:
		name = s.tables.Kinds[id].Name
	case defs.StateID:
		name = s.tables.States[id].Name
	case defs.MapID:
		name = s.tables.Maps[id].Name
	case defs.NameID:
		name = s.tables.Names[id]
	}
	return cmp.Or(name, fmt.Sprint(id))
}

func decimal(n int64) string {
	return strconv.FormatFloat(math.Round(float64(n)*1000/float64(fixed.One))/1000, 'f', -1, 64)
}

func triple(x, y, z fixed.Unit) string {
	return "(" + decimal(int64(x)) + " " + decimal(int64(y)) + " " + decimal(int64(z)) + ")"
}
