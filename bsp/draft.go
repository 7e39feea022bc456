package bsp

import (
	"errors"
	"fmt"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// maxRecords is the most things, vertices, lines, sides or sectors in one map.
const maxRecords = 1 << 20

// draft is a map while it is being read.
type draft struct {
	*Map
	lumps    lumpSet
	vertices []plan.Vertex
	// ends holds the two vertices of each line.
	ends   [][2]int32
	faults []fault
}

// fault is one kind of mistake in a map, told by its first case.
type fault struct {
	format, first string
	others        int
}

// warn records a fault. Faults of one format count as one kind.
func (d *draft) warn(format string, args ...any) {
	for i := range d.faults {
		if d.faults[i].format == format {
			d.faults[i].others++
			return
		}
	}
	d.faults = append(d.faults, fault{format: format, first: fmt.Sprintf(format, args...)})
}

func (d *draft) warnings() []string {
	var all []string
	for _, f := range d.faults {
		text := d.Name + ": " + f.first
		if f.others > 0 {
			text += fmt.Sprintf(" (and %d more like it)", f.others)
		}
		all = append(all, text)
	}
	return all
}

func within(index int32, count int) bool { return index >= 0 && int(index) < count }

// connect follows the indices between lines, sides and sectors, and mends those that lead nowhere.
func (d *draft) connect() error {
	if len(d.Lines) == 0 || len(d.Sides) == 0 || len(d.Sectors) == 0 || len(d.vertices) == 0 {
		return errors.New("the map is empty: it needs vertices, lines, sides and a sector")
	}
	for i := range d.Lines {
		d.placeLine(i)
		d.faceLine(i)
	}
	for i := range d.Sides {
		// Editors leave sides that no line uses; faceLine has warned of the rest.
		if side := &d.Sides[i]; !within(side.Sector, len(d.Sectors)) {
			side.Sector = 0
		}
	}
	d.groupLines()
	return nil
}

func (d *draft) placeLine(i int) {
	line, ends := &d.Lines[i], &d.ends[i]
	for end, vertex := range ends {
		if !within(vertex, len(d.vertices)) {
			d.warn("line %d ends at vertex %d, which does not exist; the line is given no length", i, vertex)
			if ends[end] = ends[1-end]; !within(ends[end], len(d.vertices)) {
				ends[end] = 0
			}
		}
	}
	from, to := Vertex(d.vertices[ends[0]]), Vertex(d.vertices[ends[1]])
	line.From, line.To = from, to
	line.Box = Box{Left: min(from.X, to.X), Bottom: min(from.Y, to.Y), Right: max(from.X, to.X), Top: max(from.Y, to.Y)}
}

func (d *draft) faceLine(i int) {
	line := &d.Lines[i]
	if back := line.Sides[1]; back != None && !within(back, len(d.Sides)) {
		d.warn("line %d has back side %d, which does not exist; it is now a solid wall", i, back)
		line.Sides[1] = None
	}
	if !within(line.Sides[0], len(d.Sides)) {
		d.warn("line %d has no front side; another stands in for it", i)
		line.Sides[0] = max(line.Sides[1], 0)
	}
	line.Front, line.Back = d.sectorOf(line.Sides[0]), None
	if line.Sides[1] == None {
		// Doom would look for a sector behind it, and read whatever lay at address 0.
		line.Flags &^= TwoSided
	} else {
		line.Back = d.sectorOf(line.Sides[1])
	}
}

func (d *draft) sectorOf(index int32) int32 {
	side := &d.Sides[index]
	if !within(side.Sector, len(d.Sectors)) {
		d.warn("side %d faces sector %d, which does not exist; it now faces sector 0", index, side.Sector)
		side.Sector = 0
	}
	return side.Sector
}

// groupLines gives each sector its lines and its box (P_GroupLines).
func (d *draft) groupLines() {
	counts, total := make([]int32, len(d.Sectors)), 0
	for i := range d.Lines {
		line := &d.Lines[i]
		counts[line.Front]++
		total++
		if line.Back != None && line.Back != line.Front {
			counts[line.Back]++
			total++
		}
	}
	free := make([]int32, total)
	for i, count := range counts {
		d.Sectors[i].Lines, free = free[:0:count], free[count:]
		d.Sectors[i].Box = Box{Left: fixed.Max, Bottom: fixed.Max, Right: fixed.Min, Top: fixed.Min}
	}
	for i := range d.Lines {
		line := &d.Lines[i]
		d.Sectors[line.Front].add(i, line)
		if line.Back != None && line.Back != line.Front {
			d.Sectors[line.Back].add(i, line)
		}
	}
}

func (s *Sector) add(index int, line *Line) {
	s.Lines = append(s.Lines, int32(index))
	for _, v := range [2]Vertex{line.From, line.To} {
		if v.X < s.Box.Left {
			s.Box.Left = v.X
		} else if v.X > s.Box.Right {
			s.Box.Right = v.X
		}
		if v.Y < s.Box.Bottom {
			s.Box.Bottom = v.Y
		} else if v.Y > s.Box.Top {
			s.Box.Top = v.Y
		}
	}
}

// plan is the map as the builders take it.
func (d *draft) plan() *plan.Plan {
	p := &plan.Plan{Vertices: d.vertices, Lines: make([]plan.Line, len(d.Lines)), Sectors: len(d.Sectors)}
	for i := range d.Lines {
		p.Lines[i] = plan.Line{Ends: d.ends[i], Sectors: [2]int32{d.Lines[i].Front, d.Lines[i].Back}}
	}
	return p
}
