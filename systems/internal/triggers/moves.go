package triggers

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Moved sets off the watched lines and sectors that a thing's step took it across. Only a map that WatchesMoves needs it.
func (s *Triggers) Moved(t *sim.Thing, from bsp.Vertex, fromSector int32) {
	to, toSector := bsp.Vertex{X: t.X, Y: t.Y}, t.Sector
	for _, w := range s.watchers {
		actor := t
		if w.By == defs.ByShoot && t.Flags.Any(defs.Projectile) {
			// A missile that flies through a line shoots it, for whoever fired.
			actor = s.TargetOf(t)
		} else if w.By != defs.ByWalk {
			continue
		}
		if actor == nil || !s.names(&w.Who, actor) {
			continue
		}
		for _, n := range w.lines {
			if crossed, fromBehind := crosses(&s.Map.Lines[n], from, to); crossed && facing(w.Side, fromBehind) {
				s.offer(w, actor, s.onLine(n, fromBehind))
				break
			}
		}
	}
	s.ChangedSector(t, fromSector, toSector)
}

// ChangedSector sets off what watches a thing leave one sector and enter another.
func (s *Triggers) ChangedSector(t *sim.Thing, from, to int32) {
	if from != to {
		s.offerSector(defs.ByLeave, t, from)
		s.offerSector(defs.ByEnter, t, to)
	}
}

func (s *Triggers) offerSector(by defs.By, t *sim.Thing, sector int32) {
	// A player's standing in a special is part of their own tic.
	if by != defs.ByStand || s.PlayerOf(t) == nil {
		s.setOffSector(by, t, sector)
	}
	for _, w := range s.watchers {
		if w.By == by && slices.Contains(w.sectors, sector) {
			s.offer(w, t, s.inSector(sector))
		}
	}
}

// crosses reports whether a step passes over a line. Unlike Doom's test it is
// exact, and a step that ends on the line has not crossed yet, so a link and its twin never both fire.
func crosses(line *bsp.Line, from, to bsp.Vertex) (crossed, fromBehind bool) {
	before, after := sideOf(line.From, line.To, from), sideOf(line.From, line.To, to)
	if after == 0 || before == after {
		return false, false
	}
	return sideOf(from, to, line.From)*sideOf(from, to, line.To) <= 0, after > 0
}

// sideOf is 1 for a point right of the line from a to b, -1 for one left of it, and 0 for one on it.
func sideOf(a, b, p bsp.Vertex) int {
	return cmp.Compare(int64(p.X-a.X)*int64(b.Y-a.Y), int64(p.Y-a.Y)*int64(b.X-a.X))
}
