// Package cells builds a blockmap: the lines in each square of a grid.
package cells

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// The BLOCKMAP lump is 16-bit words: a header, each cell's offset, then the lists.
const (
	HeaderWords = 4
	EndOfList   = 0xffff
	// MaxWords is as far as an offset reaches. Builders that write more let the offsets wrap.
	MaxWords = 1 << 16
)

// MaxEntries is the most lines in all the lists of a blockmap.
const MaxEntries = 1 << 24

// Lines are traced in 256ths of a unit, so that products fit in 64 bits.
const (
	coarseShift = 8
	cellShift   = fixed.Bits + 7 - coarseShift
)

// Grid is a blockmap. Cell n, counted along rows, holds Lines[Starts[n]:Starts[n+1]].
type Grid struct {
	Origin        plan.Vertex
	Columns, Rows int
	Starts, Lines []int32
}

// Build lists each line in every cell that it passes through. Each list begins
// with line 0, as those of Doom's tools do, so a map plays the same with either.
func Build(p *plan.Plan) (*Grid, error) {
	box := p.Bounds()
	g := &Grid{Origin: plan.Vertex{X: fixed.Whole(box.Left.Int()), Y: fixed.Whole(box.Bottom.Int())}}
	right, top := g.place(plan.Vertex{X: box.Right, Y: box.Top})
	g.Columns, g.Rows = int(right>>cellShift)+1, int(top>>cellShift)+1
	next := make([]int32, g.Columns*g.Rows)
	entries := 0
	for line := range p.Lines {
		if g.trace(p, line, func(cell int) { next[cell]++; entries++ }); entries > MaxEntries {
			return nil, fmt.Errorf("its lines pass through more than the limit of %d cells", MaxEntries)
		}
	}
	g.Starts, g.Lines = make([]int32, len(next)+1), make([]int32, entries+len(next))
	for cell, count := range next {
		next[cell] = g.Starts[cell] + 1
		g.Starts[cell+1] = next[cell] + count
	}
	for line := range p.Lines {
		g.trace(p, line, func(cell int) { g.Lines[next[cell]] = int32(line); next[cell]++ })
	}
	return g, nil
}

func (g *Grid) place(v plan.Vertex) (x, y int64) {
	return (int64(v.X) - int64(g.Origin.X)) >> coarseShift, (int64(v.Y) - int64(g.Origin.Y)) >> coarseShift
}

// trace visits the cells of a line, a row at a time.
func (g *Grid) trace(p *plan.Plan, line int, visit func(cell int)) {
	from, to := p.Ends(line)
	if from.Y > to.Y {
		from, to = to, from
	}
	x1, y1 := g.place(from)
	x2, y2 := g.place(to)
	enter := x1
	for row := y1 >> cellShift; row <= y2>>cellShift; row++ {
		leave := x2
		if top := (row + 1) << cellShift; top <= y2 {
			leave = x1 + (x2-x1)*(top-y1)/(y2-y1)
		}
		for column := min(enter, leave) >> cellShift; column <= max(enter, leave)>>cellShift; column++ {
			visit(int(row)*g.Columns + int(column))
		}
		enter = leave
	}
}

// Encode is the BLOCKMAP lump, in which equal lists are stored once. It is
// empty if the format cannot hold the grid, which tells an engine to build its own.
func (g *Grid) Encode() []byte {
	if HeaderWords+len(g.Starts) > MaxWords || slices.Max(g.Lines) >= math.MaxUint16 {
		return nil
	}
	put := binary.LittleEndian.AppendUint16
	var head, lists, list []byte
	for _, n := range [HeaderWords]int{g.Origin.X.Int(), g.Origin.Y.Int(), g.Columns, g.Rows} {
		head = put(head, uint16(n))
	}
	cells, offsets := g.Columns*g.Rows, map[string]int{}
	for cell := range cells {
		list = list[:0]
		for _, line := range g.Lines[g.Starts[cell]:g.Starts[cell+1]] {
			list = put(list, uint16(line))
		}
		list = put(list, EndOfList)
		offset, stored := offsets[string(list)]
		if !stored {
			offset = HeaderWords + cells + len(lists)/2
			offsets[string(list)] = offset
			lists = append(lists, list...)
		}
		if head = put(head, uint16(offset)); HeaderWords+cells+len(lists)/2 >= MaxWords {
			return nil
		}
	}
	return append(head, lists...)
}
