package space

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/systems/internal/sim"
)

// maxDetour ends a walk that things keep sending round by moving as they are visited.
const maxDetour = 1 << 16

// A Visitor is shown things in turn, and returns false to end the walk. It may move, spawn and remove them.
type Visitor func(*sim.Thing) bool

// ByColumns visits the things in a block, column by column. It returns false if the visitor ended the walk.
func (s *Space) ByColumns(b Block, visit Visitor) bool {
	for column := b.Left; column <= b.Right; column++ {
		for row := b.Bottom; row <= b.Top; row++ {
			if !s.walk(row*s.grid.Columns+column, visit) {
				return false
			}
		}
	}
	return true
}

// ByRows is ByColumns in the order that Doom's blasts use.
func (s *Space) ByRows(b Block, visit Visitor) {
	for row := b.Bottom; row <= b.Top; row++ {
		if !s.ByColumns(Block{b.Left, row, b.Right, row}, visit) {
			return
		}
	}
}

func (s *Space) walk(cell int, visit Visitor) bool {
	occupants, changes := s.cells[cell], s.changes
	for i := len(occupants) - 1; i >= 0; i-- {
		t := occupants[i].thing
		if !visit(t) {
			return false
		}
		if s.changes != changes {
			return s.walkOn(t, visit)
		}
	}
	return true
}

// Overlapping is ByColumns for the things that a mover would overlap at a
// place. It may visit others too, so the visitor still has to test each.
func (s *Space) Overlapping(mover *sim.Thing, x, y fixed.Unit, visit Visitor) bool {
	b := s.Covering(Square(x, y, mover.Radius), MaxRadius)
	roughX, roughY, radius := roughly(x), roughly(y), roughRadius(mover.Radius)
	for column := b.Left; column <= b.Right; column++ {
		for row := b.Bottom; row <= b.Top; row++ {
			occupants := s.cells[row*s.grid.Columns+column]
			for i := len(occupants) - 1; i >= 0; i-- {
				o := &occupants[i]
				reach := o.radius + radius
				if max(uint16(o.x-roughX+reach), uint16(o.y-roughY+reach)) > uint16(2*reach) || o.thing == mover {
					continue
				}
				t, changes := o.thing, s.changes
				if !visit(t) {
					return false
				}
				if s.changes != changes {
					if !s.walkOn(t, visit) {
						return false
					}
					break
				}
			}
		}
	}
	return true
}

// walkOn goes on from a thing once the blockmap has changed. If the thing has
// moved, that is from its new place, so some are met twice; demos depend on it.
func (s *Space) walkOn(t *sim.Thing, visit Visitor) bool {
	for range maxDetour {
		if t = s.after(t); t == nil {
			break
		}
		if !visit(t) {
			return false
		}
	}
	return true
}

// after is the thing that a walk meets next (bnext).
func (s *Space) after(t *sim.Thing) *sim.Thing {
	if t.Cell == 0 {
		if t.Slot() < len(s.wasBefore) {
			return s.wasBefore[t.Slot()]
		}
		return nil
	}
	if i := s.place(t); i > 0 {
		return s.cells[t.Cell-1][i-1].thing
	}
	return nil
}

// Crossing visits, once each, the lines that pass through a box. It returns false if the visitor ended the walk.
func (s *Space) Crossing(box bsp.Box, visit func(line int32) bool) bool {
	b, lines := s.Covering(box, 0), s.Map.Lines
	s.visit++
	for column := b.Left; column <= b.Right; column++ {
		for row := b.Bottom; row <= b.Top; row++ {
			for _, n := range s.grid.Cell(row*s.grid.Columns + column) {
				line := &lines[n]
				if box.Right <= line.Box.Left || box.Left >= line.Box.Right || box.Top <= line.Box.Bottom || box.Bottom >= line.Box.Top {
					continue
				}
				if s.firstVisit(n) && straddles(&box, line) && !visit(n) {
					return false
				}
			}
		}
	}
	return true
}

func (s *Space) firstVisit(line int32) bool {
	first := s.lineVisits[line] != s.visit
	s.lineVisits[line] = s.visit
	return first
}
