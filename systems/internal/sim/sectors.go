package sim

import (
	"iter"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// Tagged lists the sectors that have a tag, in the map's order.
func (s *Sim) Tagged(tag int32) []int32 { return s.tagged[tag] }

// Only lists one sector, or none if the map has no such, and gives its tag.
func (s *Sim) Only(sector int32) (sectors []int32, tag int32) {
	if sector < 0 || int(sector) >= len(s.numbers) {
		return nil, 0
	}
	return s.numbers[sector:][:1], s.Map.Sectors[sector].Tag
}

// UnderSky reports whether a sector's ceiling is the sky. A missing sector's is not.
func (s *Sim) UnderSky(sector int32) bool {
	return sector != bsp.None && s.hasSky && s.Sectors[sector].CeilingFlat == s.sky
}

// Across is the sector on the other side of a line, or None (getNextSector).
func (s *Sim) Across(line, sector int32) int32 {
	switch l := &s.Map.Lines[line]; {
	case l.Flags&bsp.TwoSided == 0:
		return bsp.None
	case l.Front == sector:
		return l.Back
	default:
		return l.Front
	}
}

// Neighbours yields the sector beyond each of a sector's two-sided lines.
func (s *Sim) Neighbours(sector int32) iter.Seq[*components.Sector] {
	return func(yield func(*components.Sector) bool) {
		for _, line := range s.Map.Sectors[sector].Lines {
			if other := s.Across(line, sector); other != bsp.None && !yield(&s.Sectors[other]) {
				return
			}
		}
	}
}

// Opening is the gap that a line leaves between its two sectors.
type Opening struct {
	Top, Bottom fixed.Unit
	// Drop is the lower of the two floors.
	Drop fixed.Unit
}

// Height is how tall a thing could pass.
func (o Opening) Height() fixed.Unit { return o.Top - o.Bottom }

// Opening is a line's gap, which a wall has none of (P_LineOpening).
func (s *Sim) Opening(line *bsp.Line) Opening {
	if line.Back == bsp.None {
		return Opening{}
	}
	front, back := &s.Sectors[line.Front], &s.Sectors[line.Back]
	return Opening{min(front.Ceiling, back.Ceiling), max(front.Floor, back.Floor), min(front.Floor, back.Floor)}
}

// LineSpecial is what a line does now, or nil.
func (s *Sim) LineSpecial(line int32) *defs.LineSpecial {
	if number := int(s.Lines[line].Special); number < len(s.Tables.LineSpecials) {
		return s.Tables.LineSpecials[number]
	}
	return nil
}

// SectorSpecial is what a sector does now, or nil.
func (s *Sim) SectorSpecial(sector int32) *defs.SectorSpecial {
	if number := int(s.Sectors[sector].Special); number < len(s.Tables.SectorSpecials) {
		return s.Tables.SectorSpecials[number]
	}
	return nil
}

// Attach spawns an entity that changes a sector, and returns it with its T.
func Attach[T any](s *Sim, c ecs.Component[T], sector int32) (*ecs.Entity, *T) {
	e := s.Spawn(s.Layout(ecs.SetOf(c.ID(), components.TheInSector.ID())))
	components.TheInSector.Of(e).Sector = sector
	return e, c.Of(e)
}

// SectorOf is the sector that an attached entity changes.
func SectorOf(e *ecs.Entity) int32 { return components.TheInSector.Of(e).Sector }
