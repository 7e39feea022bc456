package lasting

import (
	"fmt"
	"reflect"
	"slices"

	"golang.org/x/sys/cpu"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves/internal/plan"
)

// Match works out how to read values of a saved shape into a type of today. It
// walks today's type, so its work is bounded whatever the shape claims.
func (r *Reader) Match(saved *Shape, today *plan.Plan) *Program {
	p := &Program{reader: r, Shape: saved}
	p.matchStruct(saved, today.Fields, place{})
	return p
}

// A place is where a field lies in the packed value and in memory.
type place struct {
	from, to int
	path     string
}

func (at place) within(name string, from, to int) place {
	if at.path != "" {
		name = at.path + "." + name
	}
	return place{at.from + from, at.to + to, name}
}

func (p *Program) matchStruct(saved *Shape, today []ecs.Field, at place) {
	matched := make([]bool, len(today))
	from := 0
	for i := range saved.Fields {
		old := &saved.Fields[i]
		n := slices.IndexFunc(today, func(f ecs.Field) bool { return f.Name == old.Name && f.Policy != ecs.Unsaved })
		if n >= 0 && suits(old, today[n]) {
			matched[n] = true
			p.matchField(old, today[n], today[n].Go, 0, at.within(old.Name, from, int(today[n].Offset)))
		} else {
			p.reader.Report(fmt.Sprintf("the field %q", p.qualified(at.within(old.Name, 0, 0).path)))
		}
		from += old.size
	}
	for n, f := range today {
		if path := at.within(f.Name, 0, 0).path; !matched[n] && f.Policy != ecs.Unsaved && !slices.Contains(p.Added, path) {
			p.Added = append(p.Added, path)
		}
	}
}

func (p *Program) qualified(path string) string {
	if p.Shape.Name == "" {
		return path
	}
	return p.Shape.Name + "." + path
}

// suits reports whether a saved field can be read into one of today. A number may have grown or shrunk.
func suits(old *Shape, f ecs.Field) bool {
	t, depth, table := f.Go, 0, ""
	for ; t.Kind() == reflect.Array; t = t.Elem() {
		depth++
	}
	if f.Policy == ecs.Name {
		table = plan.Table(t)
	}
	return len(old.Lens) == depth && old.Table == table && old.By == f.By &&
		(old.Type == "struct") == (t.Kind() == reflect.Struct) && (old.Type == "bool") == (t.Kind() == reflect.Bool)
}

// matchField matches the part of f that has the type t, so many arrays deep.
func (p *Program) matchField(old *Shape, f ecs.Field, t reflect.Type, depth int, at place) {
	switch t.Kind() {
	case reflect.Array:
		p.matchArray(old, f, t, depth, at)
	case reflect.Struct:
		p.matchStruct(old, plan.Members(f, t), at)
	default:
		p.matchNumber(old, t, at)
	}
}

func (p *Program) matchArray(old *Shape, f ecs.Field, t reflect.Type, depth int, at place) {
	stride, count := old.element, old.Lens[depth]
	for _, n := range old.Lens[depth+1:] {
		stride *= n
	}
	rows, named, rowsToday := map[uint64]found(nil), 0, 0
	if depth == 0 && f.By != "" {
		rows, rowsToday = p.reader.table(f.By), len(p.reader.tables.rows[f.By])
		named = len(rows)
		p.steps = append(p.steps, step{do: zero, to: plan.Span{Offset: at.to, Size: int(t.Size())}})
	}
	walked, taken := min(count, max(t.Len(), named)), make([]bool, t.Len())
	for i := range walked {
		// The spare places past a table's end have no names, and stay put unless the table has grown over them.
		row, isNamed := rows[uint64(i)]
		if !isNamed {
			row = found{number: i, exists: i >= rowsToday}
		}
		element := place{at.from + i*stride, at.to + row.number*int(t.Elem().Size()), at.path}
		if row.exists && row.number < t.Len() && !taken[row.number] {
			taken[row.number] = true
			p.matchField(old, f, t.Elem(), depth+1, element)
		} else {
			p.lose(element, stride, row.name)
		}
	}
	if walked < count {
		p.lose(place{at.from + walked*stride, 0, at.path}, (count-walked)*stride, "")
	}
}

// lose adds a step that reports elements with no place today, unless they are zero.
func (p *Program) lose(at place, size int, name string) {
	what := "the end"
	if name != "" {
		what = fmt.Sprintf("the entry %q", name)
	}
	p.steps = append(p.steps, step{do: lose, from: plan.Span{Offset: at.from, Size: size}, path: fmt.Sprintf("%s of %q", what, p.qualified(at.path))})
}

func (p *Program) matchNumber(old *Shape, t reflect.Type, at place) {
	s := step{
		from: plan.Span{Offset: at.from, Size: old.element}, to: plan.Span{Offset: at.to, Size: int(t.Size())},
		was: numbers[old.Type], is: numbers[t.Kind().String()], path: at.path,
	}
	switch {
	case old.Table != "":
		s.do, s.table, s.rows = rename, old.Table, p.reader.table(old.Table)
	case old.Type == "bool":
		s.do = boolean
	case s.was != s.is || cpu.IsBigEndian:
		s.do = convert
	case len(p.steps) > 0 && p.steps[len(p.steps)-1].absorbs(s):
		return
	}
	p.steps = append(p.steps, s)
}

// absorbs makes one copy of two that lie side by side.
func (s *step) absorbs(next step) bool {
	if s.do != copyBytes || s.from.Offset+s.from.Size != next.from.Offset || s.to.Offset+s.to.Size != next.to.Offset {
		return false
	}
	s.from.Size += next.from.Size
	s.to.Size += next.to.Size
	return true
}
