package sketch

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/cells"
	"github.com/landmark/landmark/bsp/internal/partition"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// Map is the finished map, exactly as it would load from the sketch's WAD.
func (s *Sketch) Map() (*bsp.Map, error) {
	lumps, err := s.Lumps()
	if err != nil {
		return nil, err
	}
	m, _, err := bsp.Read(s.Name, lumps)
	return m, err
}

// MustMap is Map for tests and examples: it panics if the sketch has a mistake.
func (s *Sketch) MustMap() *bsp.Map {
	m, err := s.Map()
	if err != nil {
		panic(err)
	}
	return m
}

// Lumps is the lumps that follow the map's marker, in Doom's binary format,
// with nodes, a blockmap and a REJECT that hides nothing.
func (s *Sketch) Lumps() ([]bsp.Lump, error) {
	lumps, err := s.lumps()
	if err != nil {
		return nil, fmt.Errorf("sketch %s: %w", s.Name, err)
	}
	return lumps, nil
}

// WAD is a PWAD file that holds the maps.
func WAD(maps ...*Sketch) ([]byte, error) {
	const headerSize, entrySize = 12, 16
	put := binary.LittleEndian.AppendUint32
	var body []byte
	var directory writer
	for _, s := range maps {
		lumps, err := s.Lumps()
		if err != nil {
			return nil, err
		}
		for _, lump := range append([]bsp.Lump{{Name: s.Name}}, lumps...) {
			directory.data = put(put(directory.data, uint32(headerSize+len(body))), uint32(len(lump.Data)))
			directory.names(lump.Name)
			body = append(body, lump.Data...)
		}
	}
	header := put(put([]byte("PWAD"), uint32(len(directory.data)/entrySize)), uint32(headerSize+len(body)))
	return append(append(header, body...), directory.data...), directory.err
}

func (s *Sketch) lumps() ([]bsp.Lump, error) {
	edges, err := s.edges()
	if err != nil {
		return nil, err
	}
	var things, lines, sides, sectors writer
	for _, t := range s.things {
		things.words(t.X, t.Y, t.Degrees, t.Number, int(t.Flags))
	}
	for _, r := range s.rooms {
		sectors.words(r.Floor, r.Ceiling)
		sectors.names(r.FloorFlat, r.CeilingFlat)
		sectors.words(r.Light, r.Special, r.Tag)
	}
	p := writeEdges(edges, &lines, &sides)
	for _, w := range []*writer{&things, &lines, &sides, &sectors} {
		if w.err != nil {
			return nil, w.err
		}
	}
	t, err := partition.Build(p)
	if err != nil {
		return nil, err
	}
	grid, err := cells.Build(p)
	if err != nil {
		return nil, err
	}
	nodes, vertexes := t.Encode(p)
	return []bsp.Lump{
		{Name: "THINGS", Data: things.data},
		{Name: "LINEDEFS", Data: lines.data},
		{Name: "SIDEDEFS", Data: sides.data},
		{Name: "VERTEXES", Data: vertexes},
		{Name: "SEGS", Data: nodes.Segs},
		{Name: "SSECTORS", Data: nodes.Subsectors},
		{Name: "NODES", Data: nodes.Nodes},
		{Name: "SECTORS", Data: sectors.data},
		{Name: "REJECT", Data: make([]byte, (len(s.rooms)*len(s.rooms)+7)/8)},
		{Name: "BLOCKMAP", Data: grid.Encode()},
	}, nil
}

func writeEdges(edges []*edge, lines, sides *writer) *plan.Plan {
	p := &plan.Plan{}
	numbers := map[point]int{}
	vertex := func(at point) int {
		if _, known := numbers[at]; !known {
			numbers[at] = len(p.Vertices)
			p.Vertices = append(p.Vertices, plan.Vertex{X: fixed.Whole(at.x), Y: fixed.Whole(at.y)})
		}
		return numbers[at]
	}
	written := 0
	for _, e := range edges {
		line, from, to := e.dress(), vertex(e.from), vertex(e.to)
		lines.words(from, to, int(line.Flags), line.Special, line.Tag)
		planned := plan.Line{Ends: [2]int32{int32(from), int32(to)}, Sectors: [2]int32{plan.None, plan.None}}
		for n, side := range [2]Side{line.Front, line.Back} {
			if e.room(n) == nil {
				lines.words(bsp.None)
				continue
			}
			lines.words(written)
			written++
			sides.words(side.OffsetX, side.OffsetY)
			sides.names(side.Upper, side.Lower, side.Middle)
			sides.words(e.room(n).number)
			planned.Sectors[n] = int32(e.room(n).number)
		}
		p.Lines = append(p.Lines, planned)
	}
	return p
}

// writer makes a lump, and remembers a value that did not fit.
type writer struct {
	data []byte
	err  error
}

func (w *writer) words(numbers ...int) {
	for _, n := range numbers {
		if n < math.MinInt16 || n >= math.MaxUint16 {
			w.err = fmt.Errorf("the number %d does not fit in the 16 bits of Doom's format", n)
		}
		w.data = binary.LittleEndian.AppendUint16(w.data, uint16(n))
	}
}

func (w *writer) names(names ...string) {
	for _, name := range names {
		field := [8]byte{'-'}
		if copy(field[:], strings.ToUpper(name)); len(name) > len(field) {
			w.err = fmt.Errorf("the name %q is longer than 8 letters", name)
		}
		w.data = append(w.data, field[:]...)
	}
}
