package space

import "github.com/landmark/landmark/bsp"

// A fence is the boxes of a cell's lines, a lane to each in the order of its
// list. An edge is counted from half a cell before the cell, and is cut to what a lane holds.
type fence struct{ left, bottom, right, top lanes }

// laneEdge is an edge, given from the blockmap's origin, as a column or a row has it. Only an empty lane is 0.
func laneEdge(edge, cell int) uint8 {
	return uint8(min(max(edge>>grainShift-cell*grainsPerCell+grainsPerCell/2, 1), lastGrain))
}

func (s *Space) buildFences() {
	s.fences, s.fenced = make([]fence, len(s.cells)), make([]bool, len(s.cells))
	for row := range s.rows {
		for column := range s.columns {
			f := &s.fences[row*s.columns+column]
			for i, n := range s.grid.Cell(row*s.columns + column) {
				box, lane := &s.Map.Lines[n].Box, min(i, restLane)
				left, right := laneEdge(int(box.Left)-s.origin.x, column), laneEdge(int(box.Right)-s.origin.x, column)
				bottom, top := laneEdge(int(box.Bottom)-s.origin.y, row), laneEdge(int(box.Top)-s.origin.y, row)
				// Most blockmaps list line 0 in every cell, however far away it is.
				if s.nextTo(box, column, row) {
					s.fence(column, row)
				}
				if i > restLane {
					left, bottom, right, top = min(left, f.left[lane]), min(bottom, f.bottom[lane]), max(right, f.right[lane]), max(top, f.top[lane])
				}
				f.left[lane], f.bottom[lane], f.right[lane], f.top[lane] = left, bottom, right, top
			}
		}
	}
}

// nextTo reports whether a box touches a cell or one of the eight around it.
func (s *Space) nextTo(box *bsp.Box, column, row int) bool {
	x, y := s.origin.x+column*int(cellSize), s.origin.y+row*int(cellSize)
	const before, after = -int(cellSize), 2 * int(cellSize)
	return int(box.Right) >= x+before && int(box.Left) <= x+after && int(box.Top) >= y+before && int(box.Bottom) <= y+after
}

// maxNarrow is the widest box that touches no more than two cells each way.
const maxNarrow = cellSize

// fence marks the cells from which a narrow box can reach into one.
func (s *Space) fence(column, row int) {
	for corner := range 4 {
		if cell := s.cell(column-corner&1, row-corner>>1); cell >= 0 {
			s.fenced[cell] = true
		}
	}
}

// Crossing visits, once each, the lines that pass through a box. It returns false if the visitor ended the walk.
func (s *Space) Crossing(box bsp.Box, visit func(line int32) bool) bool {
	narrow := max(uint32(box.Right-box.Left), uint32(box.Top-box.Bottom)) <= uint32(maxNarrow)
	if cell := s.cellAt(box.Left, box.Bottom); narrow && cell >= 0 && !s.fenced[cell] {
		return true
	}
	return s.crossingAmong(box, visit)
}

func (s *Space) crossingAmong(box bsp.Box, visit func(line int32) bool) bool {
	b := s.Covering(box, 0)
	s.visit++
	for column := b.Left; column <= b.Right; column++ {
		left, right := uint64(laneEdge(int(box.Left)-s.origin.x, column))*eachLane, uint64(laneEdge(int(box.Right)-s.origin.x, column))*eachLane
		for row := b.Bottom; row <= b.Top; row++ {
			bottom, top := uint64(laneEdge(int(box.Bottom)-s.origin.y, row))*eachLane, uint64(laneEdge(int(box.Top)-s.origin.y, row))*eachLane
			cell := row*s.columns + column
			f := &s.fences[cell]
			met := (right | carries - f.left.word()) & (f.right.word() | carries - left) & (top | carries - f.bottom.word()) & (f.top.word() | carries - bottom) & carries
			if met != 0 && !s.crossingIn(s.grid.Cell(cell), met, &box, visit) {
				return false
			}
		}
	}
	return true
}

// crossingIn is Crossing for the lanes that were met of one cell's lines.
func (s *Space) crossingIn(listed []int32, met uint64, box *bsp.Box, visit func(line int32) bool) bool {
	for ; met != 0; met &= met - 1 {
		lane := firstLane(met)
		lines := listed[lane:]
		if lane != restLane {
			lines = lines[:1]
		}
		for _, n := range lines {
			if line := &s.Map.Lines[n]; overlap(box, &line.Box) && s.firstVisit(n) && straddles(box, line) && !visit(n) {
				return false
			}
		}
	}
	return true
}

func overlap(a, b *bsp.Box) bool {
	return a.Right > b.Left && a.Left < b.Right && a.Top > b.Bottom && a.Bottom < b.Top
}

func (s *Space) firstVisit(line int32) bool {
	first := s.lineVisits[line] != s.visit
	s.lineVisits[line] = s.visit
	return first
}
