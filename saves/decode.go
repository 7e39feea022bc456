package saves

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves/internal/lasting"
	"github.com/landmark/landmark/saves/internal/plan"
)

// The limits on a saved world. A few bytes can ask for far more memory, so each demand is charged to a budget.
const (
	maxIdentity = 1 << 31
	maxMemory   = 256 << 20

	// Roughly what ecs spends on an entity, on a layout's first page of rows, and on a run of identities.
	entityCost           = 128
	pageRows             = 128
	blockRefs, blockCost = 512, 4096
	gapCost              = 256
)

var errTooMuch = fmt.Errorf("a map of it would take more than %d MB", maxMemory>>20)

// DecodeWorld reads what EncodeWorld wrote into a world of the same map, in place of
// its entities, and lists what it had to drop. last is the latest identity that the
// saved game gave out. After an error, the world must be thrown away.
func (c *Codec) DecodeWorld(data []byte, w *ecs.World, last ecs.Ref) (dropped []string, err error) {
	if last > maxIdentity {
		return nil, saveFile.Damaged(fmt.Errorf("it claims to have made %d entities", last))
	}
	contents, packed, err := lasting.Split(data)
	if err != nil {
		return nil, saveFile.Damaged(err)
	}
	d := decoder{codec: c, world: w, contents: contents, packed: packed, in: lasting.NewReader(contents, c.tables), budget: maxMemory}
	d.matchTypes()
	if err := d.readFixtures(); err != nil {
		return nil, err
	}
	if err := d.readEntities(last); err != nil {
		return nil, saveFile.Damaged(err)
	}
	d.mendGaps()
	return d.in.Dropped, nil
}

// A decoder reads one world.
type decoder struct {
	codec    *Codec
	world    *ecs.World
	contents *lasting.Contents
	in       *lasting.Reader
	// packed is what is left to read.
	packed []byte
	// types holds today's component for each saved one, or nil.
	types    []*ecs.Type
	programs []*lasting.Program
	gaps     []Gap
	// emptied lists the entities whose every component is gone.
	emptied []*ecs.Entity
	budget  int
}

func (d *decoder) matchTypes() {
	d.types, d.programs = make([]*ecs.Type, len(d.contents.Types)), make([]*lasting.Program, len(d.contents.Types))
	for i := range d.contents.Types {
		saved := &d.contents.Types[i]
		if d.types[i] = d.world.Registry().Named(saved.Name); d.types[i] != nil {
			d.programs[i] = d.in.Match(saved, plan.Must(d.types[i].Go))
		} else {
			d.in.Report(fmt.Sprintf("the component %q", saved.Name))
		}
	}
}

func (d *decoder) take(size int64) ([]byte, error) {
	if size > int64(len(d.packed)) {
		return nil, lasting.ErrCutShort
	}
	taken := d.packed[:size]
	d.packed = d.packed[size:]
	return taken, nil
}

func (d *decoder) spend(bytes int) error {
	if d.budget -= bytes; d.budget < 0 {
		return errTooMuch
	}
	return nil
}

func (d *decoder) readFixtures() error {
	unread := slices.Clone(d.world.Fixtures())
	for _, saved := range d.contents.Fixtures {
		shape := &d.contents.Types[saved.Type]
		packed, err := d.take(int64(saved.Count) * int64(shape.Size()))
		if err != nil {
			return saveFile.Damaged(err)
		}
		n := slices.IndexFunc(unread, func(f ecs.Fixtures) bool { return f.Type == d.types[saved.Type] })
		if n < 0 {
			d.in.Report(fmt.Sprintf("the component %q", shape.Name))
			continue
		}
		f, size := unread[n], int(unread[n].Type.Go.Size())
		unread = slices.Delete(unread, n, n+1)
		if int64(saved.Count) != int64(f.Count) {
			d.in.Report(fmt.Sprintf("rows of %q, whose count was %d and is %d", f.Type.Name, saved.Count, f.Count))
			d.gaps = append(d.gaps, Gap{Component: f.Type.Name, Resized: true})
		}
		for row := range int(min(int64(saved.Count), int64(f.Count))) {
			if err := d.read(saved.Type, packed[row*shape.Size():], f.Bytes[row*size:], nil, row); err != nil {
				return saveFile.Damaged(err)
			}
		}
	}
	for _, f := range unread {
		for row := range f.Count {
			d.gaps = append(d.gaps, Gap{Row: row, Component: f.Type.Name})
		}
	}
	return nil
}

// read fills one component of an entity, or one row of fixtures, and notes its gaps.
func (d *decoder) read(place uint16, packed, value []byte, e *ecs.Entity, row int) error {
	program := d.programs[place]
	lost, err := program.Run(packed, value, nil)
	if err != nil || d.codec.Mend == nil {
		return err
	}
	for _, field := range program.Added {
		d.gaps = append(d.gaps, Gap{Entity: e, Row: row, Component: program.Shape.Name, Field: field})
	}
	for _, l := range lost {
		d.gaps = append(d.gaps, Gap{Entity: e, Row: row, Component: program.Shape.Name, Field: l.Field, Table: l.Table, Name: l.Name})
	}
	return d.spend((len(program.Added) + len(lost)) * gapCost)
}

// A savedLayout is what one of the saved sets of components is today.
type savedLayout struct {
	today *ecs.Layout
	// cost is the memory of one entity.
	cost int
}

func (d *decoder) readEntities(last ecs.Ref) error {
	d.world.Clear()
	layouts := make([]savedLayout, len(d.contents.Layouts))
	blocks := map[ecs.Ref]bool{}
	for range d.contents.Entities {
		head, err := d.take(entityHead)
		if err != nil {
			return err
		}
		ref, place, removed := ecs.Ref(binary.LittleEndian.Uint32(head)), int(binary.LittleEndian.Uint16(head[4:])), head[6]
		switch {
		case ref == 0 || ref > last:
			return fmt.Errorf("the identity %d was never given out", ref)
		case d.world.Get(ref) != nil:
			return fmt.Errorf("two entities have the identity %d", ref)
		case place >= len(layouts) || removed > 1:
			return fmt.Errorf("the entity %d is garbled", ref)
		}
		cost := 0
		if layouts[place].today == nil {
			layouts[place] = d.matchLayout(d.contents.Layouts[place])
			cost += pageRows * layouts[place].cost
		}
		if !blocks[ref/blockRefs] {
			blocks[ref/blockRefs] = true
			cost += blockCost
		}
		if err := d.spend(cost + layouts[place].cost); err != nil {
			return err
		}
		e := d.world.Adopt(layouts[place].today, ref)
		if removed == 1 {
			d.world.Remove(e)
		}
		if err := d.readComponents(e, d.contents.Layouts[place]); err != nil {
			return err
		}
	}
	if len(d.packed) > 0 {
		return errors.New("there is more after its last entity")
	}
	return nil
}

func (d *decoder) matchLayout(places []uint16) savedLayout {
	var set ecs.Set
	cost := entityCost + len(places)
	for _, place := range places {
		if t := d.types[place]; t != nil {
			set, cost = set.With(t.ID), cost+int(t.Go.Size())
		}
	}
	return savedLayout{d.world.Layout(set), cost}
}

func (d *decoder) readComponents(e *ecs.Entity, places []uint16) error {
	for _, place := range places {
		packed, err := d.take(int64(d.contents.Types[place].Size()))
		if t := d.types[place]; t != nil && err == nil {
			err = d.read(place, packed, e.Bytes(t), e, 0)
		}
		if err != nil {
			return err
		}
	}
	if len(places) > 0 && len(e.Layout().Types) == 0 {
		d.emptied = append(d.emptied, e)
	}
	return nil
}
