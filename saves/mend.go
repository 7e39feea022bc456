package saves

import (
	"fmt"

	"github.com/landmark/landmark/ecs"
)

// mendGaps shows the caller each gap, and drops the entities that it gives up on.
func (d *decoder) mendGaps() {
	gone, isGone := d.emptied, map[*ecs.Entity]bool{}
	for _, gap := range d.gaps {
		if isGone[gap.Entity] || d.codec.mend(gap) || gap.Entity == nil {
			continue
		}
		gone, isGone[gap.Entity] = append(gone, gap.Entity), true
		if gap.Table != "" {
			d.in.Report(fmt.Sprintf("entities that need the %s %q", gap.Table, gap.Name))
		} else {
			d.in.Report(fmt.Sprintf("entities whose %q is incomplete", gap.Component))
		}
	}
	d.world.Release(gone...)
	d.gaps, d.emptied = nil, nil
}

// addNeeded gives entities the components that they have come to need, and notes each as a gap.
// A row cannot grow, so if any does, all are made again in spawn order.
func (d *decoder) addNeeded() {
	w := d.world
	needs, lacking := make([]ecs.Set, len(w.Queue())), false
	for i, e := range w.Queue() {
		needs[i] = d.codec.Needs(e)
		lacking = lacking || !e.Layout().Set.Covers(needs[i])
	}
	if !lacking {
		return
	}
	var before Snapshot
	before.Take(w)
	memory := before.memory
	for _, f := range w.Fixtures() {
		memory = memory[len(f.Bytes):]
	}
	w.Clear()
	for i, saved := range before.entities {
		old, set := w.Layouts()[saved.layout], needs[i]
		for _, t := range old.Types {
			set = set.With(t.ID)
		}
		e := w.Adopt(w.Layout(set), saved.ref)
		for _, t := range e.Layout().Types {
			if old.Set.Has(t.ID) {
				memory = memory[copy(e.Bytes(t), memory):]
			} else {
				d.gaps = append(d.gaps, Gap{Entity: e, Component: t.Name})
			}
		}
		if saved.removed {
			w.Remove(e)
		}
	}
}
