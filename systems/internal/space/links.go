package space

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// An occupant is a thing in a cell, with a rough copy of what a collision test reads
// first, so that passing it by touches no component. A cell is walked from its
// end, where the latest to move stands, as Doom's lists are from their head.
type occupant struct {
	thing        *sim.Thing
	x, y, radius rough
}

// rough is a length in sixteenths of a unit. It wraps, which the gaps between neighbours never notice.
type rough int16

func roughly(u fixed.Unit) rough { return rough(u >> (fixed.Bits - 4)) }

// roughRadius errs on the wide side.
func roughRadius(radius fixed.Unit) rough { return roughly(min(radius, 1000*fixed.One)) + 1 }

func occupying(t *sim.Thing) occupant {
	return occupant{t, roughly(t.X), roughly(t.Y), roughRadius(t.Radius)}
}

// Link puts a thing that is in no cell into the one at its position (P_SetThingPosition).
func (s *Space) Link(t *sim.Thing, sector int32) {
	t.Sector = sector
	if t.Flags.Any(defs.Intangible) || t.Removed() {
		return
	}
	if cell := s.cellAt(t.X, t.Y); cell >= 0 {
		s.Level.Links++
		s.changes++
		t.Cell, t.Linked = int32(cell+1), s.Level.Links
		s.cells[cell] = append(s.cells[cell], occupying(t))
	}
}

// Unlink takes a thing out of the blockmap (P_UnsetThingPosition). A walk that stands on it goes on where it would have.
func (s *Space) Unlink(t *sim.Thing) {
	if t.Cell == 0 {
		return
	}
	if t.Slot() >= len(s.wasBefore) {
		s.wasBefore = append(s.wasBefore, make([]*sim.Thing, t.Slot()+1-len(s.wasBefore))...)
	}
	s.wasBefore[t.Slot()] = s.after(t)
	s.leaveCell(t)
}

// Move puts a thing at another place, which is in the given sector, and asks nobody.
func (s *Space) Move(t *sim.Thing, x, y fixed.Unit, sector int32) {
	if t.Cell != 0 {
		s.leaveCell(t)
	}
	t.X, t.Y = x, y
	s.Link(t, sector)
}

// Refresh must follow any other change of a thing's X, Y or radius. It stays in its cell.
func (s *Space) Refresh(t *sim.Thing) {
	if t.Cell != 0 {
		s.cells[t.Cell-1][s.place(t)] = occupying(t)
	}
}

func (s *Space) leaveCell(t *sim.Thing) {
	cell := s.cells[t.Cell-1]
	last := len(cell) - 1
	for i := s.place(t); i < last; i++ {
		cell[i] = cell[i+1]
	}
	s.cells[t.Cell-1], t.Cell = cell[:last], 0
	s.changes++
}

func (s *Space) place(t *sim.Thing) int {
	cell := s.cells[t.Cell-1]
	i := len(cell) - 1
	for cell[i].thing != t {
		i--
	}
	return i
}

// Rebuild fills the cells from the things' bodies, after those were restored.
func (s *Space) Rebuild() {
	for i := range s.cells {
		s.cells[i] = s.cells[i][:0]
	}
	for t := range s.Things() {
		if t.Cell < 1 || int(t.Cell) > len(s.cells) {
			t.Cell = 0
			continue
		}
		s.cells[t.Cell-1] = append(s.cells[t.Cell-1], occupying(t))
	}
	for _, cell := range s.cells {
		if len(cell) > 1 {
			slices.SortStableFunc(cell, func(a, b occupant) int { return cmp.Compare(a.thing.Linked, b.thing.Linked) })
		}
	}
}
