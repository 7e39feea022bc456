package space

import (
	"math/bits"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/systems/internal/sim"
)

// A cell is the things in one square of the blockmap. It fills one line of the processor's cache.
type cell struct {
	// left and bottom wrap every two cells, so that a probe is the same for all cells.
	left, bottom, width lanes
	// taken has the carry of each lane that is in use.
	taken  uint64
	inLane [restLane]linkID
	// first heads the list of all its things, in the order that Doom meets them.
	first linkID
}

// maxLaneRadius keeps the sum of two widths within a lane.
const maxLaneRadius = 62 * fixed.One

func fitsLane(radius fixed.Unit) bool { return uint32(radius) <= uint32(maxLaneRadius) }

func grainOf(u fixed.Unit) uint8 { return uint8(u>>grainShift) & lastGrain }

func grainsAcross(radius fixed.Unit) uint8 { return uint8(2*radius>>grainShift) + 1 }

// outline writes a thing's square in its lane.
func (c *cell) outline(lane uint8, t *sim.Thing) {
	lane %= 8
	c.left[lane], c.bottom[lane], c.width[lane] = grainOf(t.X-t.Radius), grainOf(t.Y-t.Radius), grainsAcross(t.Radius)
}

// A probe is a square in every lane, with the carries set.
type probe struct{ right, top, width uint64 }

func probeAt(x, y, radius fixed.Unit) probe {
	return probe{uint64(grainOf(x+radius)|0x80) * eachLane, uint64(grainOf(y+radius)|0x80) * eachLane, uint64(grainsAcross(radius)|0x80) * eachLane}
}

// meets has the carry of each lane that may overlap a probe. That of restLane is set if it is in use.
func (c *cell) meets(p probe) uint64 {
	reach := p.width + c.width.word()
	across, along := (p.right-c.left.word())&^carries, (p.top-c.bottom.word())&^carries
	return ((reach-across)&(reach-along) | 0x80<<(8*restLane)) & c.taken
}

// Overlapping is ByColumns for the things that a mover would overlap at a
// place. It may visit others too, so the visitor still has to test each.
func (s *Space) Overlapping(mover *sim.Thing, x, y fixed.Unit, visit Visitor) bool {
	b := s.Covering(Square(x, y, mover.Radius), MaxRadius)
	if uint(b.Right-b.Left)|uint(b.Top-b.Bottom) > 1 || !fitsLane(mover.Radius) {
		return s.meetByLists(b, mover, x, y, visit)
	}
	p := probeAt(x, y, mover.Radius)
	// The block's corners are tested without a loop: a branch that the processor
	// cannot foresee costs more than testing one cell twice. The mover steps out of its lane meanwhile.
	own, ownLane := &s.cells[max(mover.Cell-1, 0)], uint64(0)
	if mover.Cell != 0 {
		ownLane = carryOf(s.links[idOf(mover)].lane) &^ carryOf(restLane)
	}
	south, north := b.Bottom*s.columns, b.Top*s.columns
	own.taken ^= ownLane
	met := [4]uint64{s.cells[south+b.Left].meets(p), s.cells[north+b.Left].meets(p), s.cells[south+b.Right].meets(p), s.cells[north+b.Right].meets(p)}
	own.taken ^= ownLane
	if met[0]|met[1]|met[2]|met[3] == 0 {
		return true
	}
	// Bit 8n+k says that lane n of corner k is met. A corner that repeats another is left out.
	tall, wide := -uint64(b.Top-b.Bottom), -uint64(b.Right-b.Left)
	all := met[0]>>7 | met[1]&tall>>6 | met[2]&wide>>5 | met[3]&tall&wide>>4
	bit := bits.TrailingZeros64(all)
	if all&(all-1) != 0 || bit/8 == restLane {
		return s.meetCorners(b, all, mover, x, y, visit)
	}
	// With only one to meet, there is no order to keep, unless the visit moves something.
	corner, linksBefore := bit%4, s.Level.Links
	id := s.cells[(b.Bottom+corner&1)*s.columns+b.Left+corner>>1].inLane[bit/8]
	if !visit(s.thingOf(id)) {
		return false
	}
	return s.Level.Links == linksBefore || s.walkNear(s.links[id].next, mover, x, y, visit) && s.meetCorners(b, ^uint64(0)<<(corner+1)&0xf, mover, x, y, visit)
}

// meetCorners walks the cells of a block of up to two by two in which something was met.
func (s *Space) meetCorners(b Block, met uint64, mover *sim.Thing, x, y fixed.Unit, visit Visitor) bool {
	linksBefore := s.Level.Links
	for corner := range 4 {
		column, row := b.Left+corner>>1, b.Bottom+corner&1
		changed := s.Level.Links != linksBefore
		if (met>>corner&eachLane != 0 || changed) && column <= b.Right && row <= b.Top && !s.walkNear(s.cells[row*s.columns+column].first, mover, x, y, visit) {
			return false
		}
	}
	return true
}

func (s *Space) meetByLists(b Block, mover *sim.Thing, x, y fixed.Unit, visit Visitor) bool {
	for column := b.Left; column <= b.Right; column++ {
		for row := b.Bottom; row <= b.Top; row++ {
			if !s.walkNear(s.cells[row*s.columns+column].first, mover, x, y, visit) {
				return false
			}
		}
	}
	return true
}

// walkNear walks on from a link, and visits those that a mover would roughly overlap at a place.
func (s *Space) walkNear(id linkID, mover *sim.Thing, x, y fixed.Unit, visit Visitor) bool {
	self, roughX, roughY, radius := linkID(0), roughly(x), roughly(y), roughRadius(mover.Radius)
	// A body that is only being tried for size has no entity.
	if mover.Cell != 0 {
		self = idOf(mover)
	}
	for steps := 0; id != 0 && steps < maxWalk; id, steps = s.links[id].next, steps+1 {
		l := &s.links[id]
		reach := l.radius + radius
		if max(uint16(l.x-roughX+reach), uint16(l.y-roughY+reach)) <= uint16(2*reach) && id != self && !visit(s.thingOf(id)) {
			return false
		}
	}
	return true
}
