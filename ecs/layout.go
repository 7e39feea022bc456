package ecs

import (
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"
)

// pageRows is how many rows are made at a time.
const pageRows = 256

// Layout is the entities of one world that have the same components.
type Layout struct {
	// Index counts the world's layouts from 0, in the order of their first use.
	Index int
	Set   Set
	Types []*Type
	// referring are those of Types that hold a Ref.
	referring []*Type
	pages     []*page
	free      []*Entity
}

// A page is one arche table. It is made full and never changed, so its rows
// never move; a freed row waits in its layout for the next spawn.
type page struct {
	layout  *Layout
	first   int
	slots   [pageRows]*Entity
	columns [256]unsafe.Pointer
}

// inPage relates a row to its page's entity, which is how arche gives each page a table of its own.
type inPage struct{ arche.Relation }

// Layout is the one for entities with exactly these components.
func (w *World) Layout(set Set) *Layout {
	for _, l := range w.layouts {
		if l.Set == set {
			return l
		}
	}
	l := &Layout{Index: len(w.layouts), Set: set}
	for _, t := range w.registry.types {
		if set.Has(t.ID) {
			l.Types = append(l.Types, t)
		}
		if set.Has(t.ID) && len(t.refs) > 0 {
			l.referring = append(l.referring, t)
		}
	}
	w.layouts = append(w.layouts, l)
	return l
}

// Layouts lists the layouts by Index.
func (w *World) Layouts() []*Layout { return w.layouts }

func (w *World) takeRow(l *Layout) *Entity {
	if len(l.free) == 0 {
		w.addPage(l)
	}
	e := l.free[len(l.free)-1]
	l.free = l.free[:len(l.free)-1]
	for _, t := range l.Types {
		clear(e.Bytes(t))
	}
	return e
}

func (w *World) addPage(l *Layout) {
	p := &page{layout: l, first: w.slots}
	w.slots += pageRows
	for i, column := range w.newTable(l.Types, pageRows) {
		p.columns[l.Types[i].ID] = column
	}
	rows := make([]Entity, pageRows)
	for row := range rows {
		rows[row] = Entity{page: p, row: uint8(row), layout: uint16(l.Index)}
		p.slots[row] = &rows[row]
	}
	if w.cache != nil {
		w.cache(p.slots[:])
	}
	l.pages = append(l.pages, p)
	l.release(p)
}

// release frees a page's rows so that they are taken in order, which keeps a tic's reads sequential.
func (l *Layout) release(p *page) {
	for row := pageRows - 1; row >= 0; row-- {
		l.free = append(l.free, p.slots[row])
	}
}

// newTable makes so many rows in a table of their own, and returns where each column starts.
func (w *World) newTable(types []*Type, rows int) []unsafe.Pointer {
	relation := arche.ComponentID[inPage](&w.tables)
	ids := make([]arche.ID, len(types), len(types)+1)
	for i, t := range types {
		ids[i] = arche.TypeID(&w.tables, t.Go)
	}
	made := arche.NewBuilder(&w.tables, append(ids, relation)...).WithRelation(relation).NewBatchQ(rows, w.tables.NewEntity())
	defer made.Close()
	made.Next()
	columns := make([]unsafe.Pointer, len(ids))
	for i, id := range ids {
		columns[i] = made.Get(id)
	}
	return columns
}
