package space

import "github.com/landmark/landmark/systems/internal/sim"

// maxWalk ends a walk that things keep sending round by moving as they are visited.
const maxWalk = 1 << 18

// A Visitor is shown things in turn, and returns false to end the walk. It may move, spawn and remove them.
type Visitor func(*sim.Thing) bool

// ByColumns visits the things in a block, column by column. It returns false if the visitor ended the walk.
func (s *Space) ByColumns(b Block, visit Visitor) bool {
	for column := b.Left; column <= b.Right; column++ {
		for row := b.Bottom; row <= b.Top; row++ {
			if !s.walk(row*s.columns+column, visit) {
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

// walk visits the things in a cell. If one moves as it is visited, the walk
// goes on from its new place, so some are met twice; demos depend on it.
func (s *Space) walk(cell int, visit Visitor) bool {
	for id, steps := s.cells[cell].first, 0; id != 0 && steps < maxWalk; id, steps = s.links[id].next, steps+1 {
		if !visit(s.thingOf(id)) {
			return false
		}
	}
	return true
}
