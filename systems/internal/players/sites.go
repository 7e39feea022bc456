package players

import (
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/collide"
)

// mostWalks bounds the work on a map with very many starts.
const mostWalks = 32

// baseSites is where bases may stand on a map that places none. Many deathmatch starts are ledges or
// closets with no way back in, so it is those that all can walk to, and if they are too few, the places of items too.
func (s *Players) baseSites() []*bsp.Thing {
	var items []*bsp.Thing
	isEnd := make([]bool, len(s.Map.Sectors))
	for i := range s.Map.Things {
		spot := &s.Map.Things[i]
		switch kind := s.Tables.EditorNumbers[spot.Number]; {
		case kind == s.Roles.TeleportMarker:
			isEnd[s.Map.SectorAt(spot.X, spot.Y)] = true
		case s.Tables.Kinds[kind].Body.Flags.Any(defs.Pickable):
			items = append(items, spot)
		}
	}
	starts := slices.Clone(s.starts.deathmatch)
	for _, from := range s.starts.deathmatch[:min(len(starts), mostWalks)] {
		reached := s.reachedFrom(s.Map.SectorAt(from.X, from.Y), isEnd)
		cutOff := func(spot *bsp.Thing) bool { return !reached[s.Map.SectorAt(spot.X, spot.Y)] }
		starts, items = slices.DeleteFunc(starts, cutOff), slices.DeleteFunc(items, cutOff)
	}
	for _, sites := range [][]*bsp.Thing{starts, slices.Concat(starts, items)} {
		if len(sites) >= len(s.Tables.Rules.Teams) {
			return sites
		}
	}
	return s.starts.deathmatch
}

// reachedFrom is a rough guess at the sectors that a walker can get to. It takes any sector with a tag for a
// lift, and any special that names a sector with a teleporter's end for a teleporter.
func (s *Players) reachedFrom(first int32, isEnd []bool) []bool {
	sectors, reached, followed := s.Map.Sectors, make([]bool, len(s.Map.Sectors)), map[int32]bool{0: true}
	var queue []int32
	reach := func(sector int32) {
		if !reached[sector] {
			reached[sector], queue = true, append(queue, sector)
		}
	}
	for reach(first); len(queue) > 0; queue = queue[1:] {
		here := &sectors[queue[0]]
		for _, number := range here.Lines {
			line := &s.Map.Lines[number]
			if line.Back == bsp.None || line.Flags&bsp.Blocking != 0 {
				continue
			}
			if next := line.Front + line.Back - queue[0]; here.Tag != 0 || sectors[next].Tag != 0 || sectors[next].Floor-here.Floor <= collide.MaxStep {
				reach(next)
			}
			if line.Special == 0 || followed[line.Tag] {
				continue
			}
			followed[line.Tag] = true
			for _, end := range s.Tagged(line.Tag) {
				if isEnd[end] {
					reach(end)
				}
			}
		}
	}
	return reached
}
