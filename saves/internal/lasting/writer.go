package lasting

import (
	"fmt"

	"github.com/landmark/landmark/saves/internal/plan"
)

// Writer packs values, and notes the types and names that they use.
type Writer struct {
	Contents Contents
	Values   []byte
	tables   *Tables
	// used marks the rows of each table that the values mention.
	used  map[string][]bool
	types []written
	err   error
}

type written struct {
	plan *plan.Plan
	// used is Writer.used for each of the plan's Names.
	used [][]bool
}

// NewWriter starts an encoding.
func NewWriter(tables *Tables) *Writer { return &Writer{tables: tables, used: map[string][]bool{}} }

// AddType describes a type, which takes the next place in Contents.Types.
func (w *Writer) AddType(name string, p *plan.Plan) {
	shape := Shape{Name: name, Type: "struct", Fields: describe(p.Fields)}
	w.useIndexes(shape)
	t := written{p, make([][]bool, len(p.Names))}
	for i, field := range p.Names {
		t.used[i] = w.usedOf(field.Table)
	}
	w.Contents.Types, w.types = append(w.Contents.Types, shape), append(w.types, t)
}

func (w *Writer) usedOf(table string) []bool {
	if w.used[table] == nil {
		w.used[table] = make([]bool, len(w.tables.rows[table]))
	}
	return w.used[table]
}

// useIndexes marks the rows that arrays are indexed by.
func (w *Writer) useIndexes(s Shape) {
	if s.By != "" {
		used := w.usedOf(s.By)
		for row := range min(len(used), s.Lens[0]) {
			used[row] = true
		}
	}
	for _, field := range s.Fields {
		w.useIndexes(field)
	}
}

// Add packs values that lie one after another, of the type at that place.
func (w *Writer) Add(place int, values []byte) {
	t, start := &w.types[place], len(w.Values)
	w.Values = t.plan.Pack(w.Values, values)
	for packed := w.Values[start:]; len(packed) > 0 && len(t.used) > 0; packed = packed[t.plan.Packed:] {
		for i, field := range t.plan.Names {
			if row := plan.Unpacked(field.Of(packed)); row < uint64(len(t.used[i])) {
				t.used[i][row] = true
			} else if row != 0 && w.err == nil {
				w.err = fmt.Errorf("cannot save %s: there is no %s number %d", w.Contents.Types[place].Name, field.Table, row)
			}
		}
	}
}

// Finish is the encoding.
func (w *Writer) Finish() ([]byte, error) {
	if w.err != nil {
		return nil, w.err
	}
	w.Contents.Names = map[string][]Row{}
	for table, used := range w.used {
		for row, is := range used {
			if is {
				w.Contents.Names[table] = append(w.Contents.Names[table], Row{Number: uint32(row), Name: w.tables.rows[table][row]})
			}
		}
	}
	return w.Contents.join(w.Values)
}
