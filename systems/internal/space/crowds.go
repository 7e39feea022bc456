package space

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Crowd counts the cells within reach of a thing and all that is in them, as a measure of what a search there costs.
func (s *Space) Crowd(around *sim.Thing, reach fixed.Unit) (count int) {
	b := s.Covering(Square(around.X, around.Y, reach), 0)
	for row := b.Bottom; row <= b.Top; row++ {
		for column := b.Left; column <= b.Right; column++ {
			count += 1 + s.population(row*s.grid.Columns+column)
		}
	}
	return count
}

// Cellmates is how many things share the cell at a place.
func (s *Space) Cellmates(x, y fixed.Unit) int {
	if cell := s.cellAt(x, y); cell >= 0 {
		return s.population(cell)
	}
	return 0
}

func (s *Space) population(cell int) (count int) {
	for id := s.cells[cell].first; id != 0; id = s.links[id].next {
		count++
	}
	return count
}
