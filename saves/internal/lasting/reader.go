package lasting

import (
	"fmt"
	"slices"

	"github.com/landmark/landmark/saves/internal/plan"
)

// maxReports keeps what is told of a save short enough to show.
const maxReports = 256

// Reader relates one encoding to the code and content of today.
type Reader struct {
	// Dropped says, once each, what could not be kept.
	Dropped  []string
	contents *Contents
	tables   *Tables
	found    map[string]map[uint64]found
}

// found is what has become of a saved row.
type found struct {
	name   string
	number int
	exists bool
}

// NewReader starts a decoding.
func NewReader(contents *Contents, tables *Tables) *Reader {
	return &Reader{contents: contents, tables: tables, found: map[string]map[uint64]found{}}
}

// Report notes something that could not be kept.
func (r *Reader) Report(what string) {
	switch {
	case len(r.Dropped) > maxReports || slices.Contains(r.Dropped, what):
	case len(r.Dropped) == maxReports:
		r.Dropped = append(r.Dropped, "and more")
	default:
		r.Dropped = append(r.Dropped, what)
	}
}

func (r *Reader) table(name string) map[uint64]found {
	if r.found[name] == nil {
		rows := make(map[uint64]found, len(r.contents.Names[name]))
		for _, row := range r.contents.Names[name] {
			number, exists := r.tables.find(name, row)
			rows[uint64(row.Number)] = found{row.Name, number, exists}
		}
		r.found[name] = rows
	}
	return r.found[name]
}

// Program reads values of one saved shape into one type of today.
type Program struct {
	Shape *Shape
	// Added lists the fields that the shape lacks.
	Added  []string
	reader *Reader
	steps  []step
}

type step struct {
	do       operation
	from, to plan.Span
	was, is  number
	path     string
	table    string
	rows     map[uint64]found
}

type operation uint8

const (
	copyBytes operation = iota
	convert
	boolean
	rename
	zero
	lose
)

// Lost is a field whose saved value has no meaning today. Table and Name are set if it was a row of content.
type Lost struct{ Field, Table, Name string }

// Run reads one packed value into memory. It appends to lost the fields that it had to leave as they were.
func (p *Program) Run(packed, value []byte, lost []Lost) ([]Lost, error) {
	for i := range p.steps {
		s := &p.steps[i]
		from, to := s.from.Of(packed), s.to.Of(value)
		switch s.do {
		case copyBytes:
			copy(to, from)
		case boolean:
			if from[0] > 1 {
				return nil, fmt.Errorf("%q is neither true nor false", p.qualified(s.path))
			}
			to[0] = from[0]
		case convert:
			if !s.store(to, s.was.extend(plan.Unpacked(from)), s.was.signed) {
				p.reader.Report(fmt.Sprintf("a value out of range for %q", p.qualified(s.path)))
				lost = append(lost, Lost{Field: s.path})
			}
		case rename:
			number := plan.Unpacked(from)
			switch row, listed := s.rows[number]; {
			case !listed && number != 0:
				return nil, fmt.Errorf("%q holds a number with no name", p.qualified(s.path))
			case !listed:
				clear(to)
			case !row.exists || !s.store(to, uint64(row.number), false):
				p.reader.Report(fmt.Sprintf("the %s %q", s.table, row.name))
				lost = append(lost, Lost{s.path, s.table, row.name})
			}
		case zero:
			clear(to)
		case lose:
			if slices.ContainsFunc(from, func(b byte) bool { return b != 0 }) {
				p.reader.Report(s.path)
			}
		}
	}
	return lost, nil
}

// store puts a number in its place, if it fits there.
func (s *step) store(to []byte, n uint64, signed bool) bool {
	if s.is.extend(n) != n || signed != s.is.signed && int64(n) < 0 {
		return false
	}
	plan.Store(to, n)
	return true
}

// extend widens the low bytes of n, read as this sort of number, to 64 bits.
func (t number) extend(n uint64) uint64 {
	spare := 64 - 8*t.size
	if t.signed {
		return uint64(int64(n<<spare) >> spare)
	}
	return n << spare >> spare
}
