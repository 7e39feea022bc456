package saves

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves/internal/lasting"
	"github.com/landmark/landmark/saves/internal/plan"
)

// Codec writes and reads the lasting form of worlds and tagged structs. Components,
// fields and rows of content go by name, so what it wrote can be read after any of
// them are added, dropped or reordered. Only one goroutine may use it at a time.
//
// A field that cannot be filled from the save keeps what it held: zero in an entity,
// and whatever the caller put there in a fixture or a struct.
type Codec struct {
	// Mend, unless nil, is told of each such field once all is read, and may give it
	// a default. If it returns false for an entity, the entity is dropped.
	Mend   func(Gap) (keep bool)
	tables *lasting.Tables
}

// Gap is something that a save could not fill.
type Gap struct {
	// Entity is nil for a fixture, which is known by Row, and for a struct.
	Entity *ecs.Entity
	Row    int
	// Field is a path such as "gun.state". It is empty if the whole component is new.
	Component, Field string
	// Table and Name are set if the field named a row of content that is gone.
	Table, Name string
	// Resized tells of a column of fixtures that has another number of rows today. Those that both have are read.
	Resized bool
}

// NewCodec takes the names of each table's rows, by number: see [ecs.Named]. Their case does not matter.
func NewCodec(tables map[string][]string) *Codec { return &Codec{tables: lasting.NewTables(tables)} }

// entityHead is the size of what comes before an entity's components: its identity, its layout and whether it is removed.
const entityHead = 4 + 2 + 1

// EncodeWorld is the lasting form of a world. Call it between tics.
func (c *Codec) EncodeWorld(w *ecs.World) ([]byte, error) {
	out := lasting.NewWriter(c.tables)
	// Only what is used is described, so that the save does not report the loss of an idle component.
	var used ecs.Set
	size := 0
	for _, f := range w.Fixtures() {
		used, size = used.With(f.Type.ID), size+len(f.Bytes)
	}
	var layouts []*ecs.Layout
	layoutPlaces := make([]int, len(w.Layouts())) // Each is one more than a place in layouts, or 0.
	for _, e := range w.Queue() {
		if layoutPlaces[e.LayoutIndex()] == 0 {
			layouts = append(layouts, e.Layout())
			layoutPlaces[e.LayoutIndex()] = len(layouts)
		}
		for _, t := range e.Layout().Types {
			used, size = used.With(t.ID), size+len(e.Bytes(t))
		}
	}
	var places [ecs.MaxTypes]int
	for _, t := range w.Registry().Types() {
		if used.Has(t.ID) {
			places[t.ID] = len(out.Contents.Types)
			out.AddType(t.Name, plan.Must(t.Go))
		}
	}
	for _, l := range layouts {
		types := make([]uint16, len(l.Types))
		for i, t := range l.Types {
			types[i] = uint16(places[t.ID])
		}
		out.Contents.Layouts = append(out.Contents.Layouts, types)
	}

	out.Values = make([]byte, 0, size+entityHead*len(w.Queue()))
	for _, f := range w.Fixtures() {
		out.Contents.Fixtures = append(out.Contents.Fixtures, lasting.Column{Type: uint16(places[f.Type.ID]), Count: uint32(f.Count)})
		out.Add(places[f.Type.ID], f.Bytes)
	}
	out.Contents.Entities = uint32(len(w.Queue()))
	for _, e := range w.Queue() {
		out.Values = appendEntityHead(out.Values, e, layoutPlaces[e.LayoutIndex()]-1)
		for _, t := range e.Layout().Types {
			out.Add(places[t.ID], e.Bytes(t))
		}
	}
	return out.Finish()
}

func appendEntityHead(data []byte, e *ecs.Entity, layout int) []byte {
	data = binary.LittleEndian.AppendUint32(data, uint32(e.Ref()))
	data = binary.LittleEndian.AppendUint16(data, uint16(layout))
	if e.Removed() {
		return append(data, 1)
	}
	return append(data, 0)
}

// EncodeValue is the lasting form of a tagged struct.
func EncodeValue[T any](c *Codec, value *T) ([]byte, error) {
	p, err := planOf[T]()
	if err != nil {
		return nil, err
	}
	out := lasting.NewWriter(c.tables)
	out.AddType("", p)
	out.Add(0, plan.Memory(value))
	return out.Finish()
}

// DecodeValue reads what EncodeValue wrote, and lists what it had to drop. On an error, the value is as it was.
func DecodeValue[T any](c *Codec, data []byte, value *T) (dropped []string, err error) {
	p, err := planOf[T]()
	if err != nil {
		return nil, err
	}
	contents, packed, err := lasting.Split(data)
	if err != nil {
		return nil, saveFile.Damaged(err)
	}
	if len(contents.Types) != 1 || contents.Types[0].Size() != len(packed) {
		return nil, saveFile.Damaged(errors.New("a value is not of the size that it claims"))
	}
	in := lasting.NewReader(contents, c.tables)
	program, draft := in.Match(&contents.Types[0], p), *value
	lost, err := program.Run(packed, plan.Memory(&draft), nil)
	if err != nil {
		return nil, saveFile.Damaged(err)
	}
	*value = draft
	for _, field := range program.Added {
		c.mend(Gap{Field: field})
	}
	for _, l := range lost {
		c.mend(Gap{Field: l.Field, Table: l.Table, Name: l.Name})
	}
	return in.Dropped, nil
}

func (c *Codec) mend(gap Gap) bool { return c.Mend == nil || c.Mend(gap) }

func planOf[T any]() (*plan.Plan, error) {
	p, err := plan.For(reflect.TypeFor[T]())
	if err != nil {
		return nil, fmt.Errorf("cannot save a %s: %w", reflect.TypeFor[T](), err)
	}
	return p, nil
}
