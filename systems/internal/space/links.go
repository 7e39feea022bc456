package space

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// A link is a thing's place in its cell's list, where the latest to move comes
// first. It has a rough copy of what a collision test reads, so that passing the thing by touches no component.
type link struct {
	// next outlasts unlinking, since a walk may be standing on the thing; demos depend on it.
	next, previous linkID
	x, y, radius   rough
	// lane is the thing's in its cell.
	lane uint8
}

// linkID is a thing's slot plus one. Link 0 ends a list, and may be written to.
type linkID int32

func idOf(t *sim.Thing) linkID { return linkID(t.Slot() + 1) }

func (s *Space) thingOf(id linkID) *sim.Thing { return s.InSlot(int(id) - 1) }

// rough is a length in sixteenths of a unit. It wraps, which the gaps between neighbours never notice.
type rough int16

func roughly(u fixed.Unit) rough { return rough(u >> (fixed.Bits - 4)) }

// roughRadius errs on the wide side.
func roughRadius(radius fixed.Unit) rough { return roughly(min(radius, 1000*fixed.One)) + 1 }

// Link puts a thing that is in no cell into the one at its position (P_SetThingPosition).
func (s *Space) Link(t *sim.Thing, sector int32) {
	t.Sector = sector
	if t.Flags.Any(defs.Intangible) || t.Removed() {
		return
	}
	if cell := s.cellAt(t.X, t.Y); cell >= 0 {
		s.Level.Links++
		t.Cell, t.Linked = int32(cell+1), s.Level.Links
		s.enterCell(t)
	} else if id := idOf(t); int(id) < len(s.links) {
		s.links[id].next = 0
	}
}

// Unlink takes a thing out of the blockmap (P_UnsetThingPosition). A walk that stands on it goes on where it would have.
func (s *Space) Unlink(t *sim.Thing) {
	if t.Cell == 0 {
		return
	}
	cell, l := t.Cell-1, &s.links[idOf(t)]
	s.dropFromList(l, cell)
	s.leaveLane(l, cell)
	t.Cell = 0
}

// Move puts a thing at another place, which is in the given sector, and asks nobody.
func (s *Space) Move(t *sim.Thing, x, y fixed.Unit, sector int32) {
	cell := int32(s.cellAt(x, y))
	if cell < 0 || cell != t.Cell-1 || t.Flags.Any(defs.Intangible) {
		s.Unlink(t)
		t.X, t.Y = x, y
		s.Link(t, sector)
		return
	}
	// Most steps stay in their cell, and keep their lane.
	s.Level.Links++
	t.X, t.Y, t.Sector, t.Linked = x, y, sector, s.Level.Links
	id := idOf(t)
	s.dropFromList(&s.links[id], cell)
	s.headList(id, cell)
	s.sketch(t, &s.links[id])
}

// Refresh must follow any other change of a thing's X, Y or radius. It stays in its cell.
func (s *Space) Refresh(t *sim.Thing) {
	if t.Cell != 0 {
		s.sketch(t, &s.links[idOf(t)])
	}
}

// sketch brings the rough copies of a thing up to date.
func (s *Space) sketch(t *sim.Thing, l *link) {
	l.x, l.y, l.radius = roughly(t.X), roughly(t.Y), roughRadius(t.Radius)
	if cell := t.Cell - 1; fitsLane(t.Radius) {
		s.cells[cell].outline(l.lane, t)
	} else if l.lane != restLane {
		s.leaveLane(l, cell)
		s.takeLane(l, cell, restLane)
	}
}

func (s *Space) enterCell(t *sim.Thing) {
	id, cell := idOf(t), t.Cell-1
	if more := int(id) + 1 - len(s.links); more > 0 {
		s.links = append(s.links, make([]link, more)...)
	}
	s.headList(id, cell)
	lane := firstLane(carries&^s.cells[cell].taken | carryOf(restLane))
	if s.takeLane(&s.links[id], cell, lane); lane != restLane {
		s.cells[cell].inLane[lane] = id
	}
	s.sketch(t, &s.links[id])
}

func (s *Space) takeLane(l *link, cell int32, lane uint8) {
	s.cells[cell].taken |= carryOf(lane)
	if l.lane = lane; lane == restLane {
		s.inRestLane[cell]++
	}
}

func (s *Space) leaveLane(l *link, cell int32) {
	if l.lane == restLane {
		if s.inRestLane[cell]--; s.inRestLane[cell] > 0 {
			return
		}
	}
	s.cells[cell].taken &^= carryOf(l.lane)
}

func (s *Space) headList(id linkID, cell int32) {
	first := s.cells[cell].first
	s.links[id].next, s.links[id].previous = first, 0
	s.links[first].previous, s.cells[cell].first = id, id
}

func (s *Space) dropFromList(l *link, cell int32) {
	s.links[l.next].previous, s.links[l.previous].next = l.previous, l.next
	head := s.cells[cell].first
	if l.previous == 0 {
		head = l.next
	}
	s.cells[cell].first = head
}

// Rebuild fills the cells from the things' bodies, after those were restored.
func (s *Space) Rebuild() {
	clear(s.cells)
	clear(s.inRestLane)
	s.sorted = s.sorted[:0]
	for t := range s.Things() {
		if t.Cell < 1 || int(t.Cell) > len(s.cells) {
			t.Cell = 0
			continue
		}
		s.sorted = append(s.sorted, turnToLink{t.Linked, len(s.sorted), t})
	}
	slices.SortFunc(s.sorted, func(a, b turnToLink) int { return cmp.Or(cmp.Compare(a.linked, b.linked), a.spawned-b.spawned) })
	for _, turn := range s.sorted {
		s.enterCell(turn.thing)
	}
}

type turnToLink struct {
	linked  uint64
	spawned int
	thing   *sim.Thing
}
