package stage

import (
	"math"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/render/internal/looks"
)

// steadyLights notes the brightest of each sector whose light jumps about. A glow is gentle, and is left alone.
func (s *Stage) steadyLights() {
	for e, light := range components.Each(s.source.World, components.TheLight) {
		in := components.TheInSector.Of(e)
		if in == nil || uint(in.Sector) >= uint(len(s.sectors)) || light.Effect == components.Glow || light.Effect == components.Steady {
			continue
		}
		s.sectors[in.Sector].steadied, s.sectors[in.Sector].steadyLight = s.view, s.Looks.Brightest(light)
	}
}

func (s *Stage) level(sector int32) int16 {
	if note := &s.sectors[sector]; note.steadied == s.view {
		return note.steadyLight
	}
	return s.source.World.Sectors[sector].Light
}

func (s *Stage) light(sector int32) looks.Light { return looks.LightOf(s.level(sector), s.Extra) }

// wallLight is a step darker for a wall that runs east and west, and a step
// brighter for one that runs north and south, so that corners show. (dx, dy) is one unit long.
func (s *Stage) wallLight(sector int32, dx, dy float64) looks.Light {
	extra, tolerance := s.Extra, 0.0
	if s.northSin != 0 && s.northCos != 0 {
		tolerance = 0.02 // whole coordinates cannot follow an odd angle exactly
	}
	switch {
	case math.Abs(dy*s.northCos-dx*s.northSin) <= tolerance:
		extra--
	case math.Abs(dx*s.northCos+dy*s.northSin) <= tolerance:
		extra++
	}
	return looks.LightOf(s.level(sector), extra)
}
