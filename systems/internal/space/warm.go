package space

import (
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Batch is how many entities Warm takes at a time.
const Batch = 64

// Warm reads what the next few turns will, and changes nothing. In a crowd, a
// turn mostly waits for memory, one read after another; here the reads overlap.
func (s *Space) Warm(queue []*ecs.Entity) {
	var due [Batch + 1]*sim.Thing
	var sum, count int32
	for _, e := range queue[:min(len(queue), Batch)] {
		if t := s.AsThing(e); t != nil {
			sum += int32(t.X+t.Velocity.X) + t.Cell
			if due[count] = t; t.Tics == 1 {
				count++
			}
		}
	}
	var near [4 * Batch]int
	cells := near[:0]
	for _, t := range due[:count] {
		if t.Monster != nil {
			sum += t.Monster.Steps + t.Target.Grudge + s.tileAt(t.X, t.Y)
			corner := min(max(s.cellAt(t.X-cellSize/2, t.Y-cellSize/2), 0), len(s.cells)-s.grid.Columns-2)
			cells = append(cells, corner, corner+1, corner+s.grid.Columns, corner+s.grid.Columns+1)
		}
	}
	for _, cell := range cells {
		if cell < 0 {
			break
		}
		sum += s.grid.Starts[cell]
		if occupants := s.cells[cell]; len(occupants) > 0 {
			sum += int32(occupants[0].x + occupants[len(occupants)/2].x + occupants[len(occupants)-1].x)
		}
	}
	s.warmth = sum
}
