package atlas

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/defs"
)

const (
	playerRadius, playerHeight = 16.0, 56.0
	eyeHeight, highestStep     = 41.0, 24.0
	// slack is how far two maps' walls may be apart, since a turned map's corners are rounded.
	slack = 1.5
	// mostPlaces bounds the places that are tried along each side of a line or a sector.
	mostPlaces = 24
)

// arrival checks that a player has room wherever the link can put one.
func (c *checker) arrival(s seam) {
	if s.link.Kind == defs.Hub {
		if at := placeOf(s.to); s.far.obstacle(at, playerRadius, math.Inf(1)) != "" {
			c.mistake("players arrive on %s at %s, %s", s.far.Name, spell(at), s.far.obstacle(at, playerRadius, math.Inf(1)))
		}
		return
	}
	for _, from := range s.departures() {
		floor := s.near.plan.Sectors[s.near.sectorAt(from)].Floor.Float()
		if obstacle := s.far.obstacle(s.across.of(from), playerRadius-slack, floor+s.rise); obstacle != "" {
			c.mistake("a player who leaves at %s arrives on %s at %s, %s", spell(from), s.far.Name, spell(s.across.of(from)), obstacle)
			return
		}
	}
}

// placed only warns, since a thing that merely keeps fields or runs steps may as well stand outside.
func (c *checker) placed(m chart) {
	for _, thing := range m.Things {
		if at := pointOf(thing.At[0], thing.At[1]); !m.contains(at) {
			c.key = fmt.Sprintf("map.%s.thing.%s", m.Name, c.content.Tables.Names[thing.Name])
			c.warn("%s is outside the map", spell(at))
		}
	}
}

// departures lists places where a player can stand as the link fires, or else the landmark.
func (s seam) departures() []point {
	var places []point
	for _, number := range s.near.linesOf(s.link) {
		line := &s.near.plan.Lines[number]
		from, to := ends(line)
		aside := scale(forward(line), -1.5*playerRadius)
		if s.link.By == defs.ByWalk {
			aside = forward(line)
		}
		steps := min(math.Ceil(cmplx.Abs(to-from)/playerRadius), mostPlaces)
		for i := 1.0; i < steps; i++ {
			places = append(places, from+scale(to-from, i/steps)+aside)
		}
	}
	for number := range s.near.plan.Sectors {
		picked := slices.Contains(s.link.Sectors, int32(number)) || s.link.Tag != 0 && s.near.plan.Sectors[number].Tag == s.link.Tag
		if picked && s.link.By >= defs.ByEnter {
			places = append(places, s.near.placesIn(int32(number))...)
		}
	}
	places = slices.DeleteFunc(places, func(p point) bool { return s.near.obstacle(p, playerRadius, math.Inf(1)) != "" })
	if len(places) == 0 {
		return []point{placeOf(s.from)}
	}
	return places
}

func (c chart) placesIn(sector int32) []point {
	box := c.plan.Sectors[sector].Box
	corner, size := pointOf(box.Left, box.Bottom), pointOf(box.Right, box.Top)-pointOf(box.Left, box.Bottom)
	const steps = mostPlaces / 3
	var places []point
	for i := range steps * steps {
		at := corner + complex(real(size)*(float64(i%steps)+0.5)/steps, imag(size)*(float64(i/steps)+0.5)/steps)
		if c.sectorAt(at) == sector {
			places = append(places, at)
		}
	}
	return places
}

// obstacle says why a player whose feet are at a height has no room at a place, or is empty.
// A shared sector takes its heights from its twin, so those that it was drawn with do not count.
func (c chart) obstacle(at point, radius, feet float64) string {
	if !c.contains(at) {
		return "outside the map"
	}
	for number := range c.plan.Lines {
		if line := &c.plan.Lines[number]; line.Back == bsp.None && touches(line, at, radius) {
			return fmt.Sprintf("in a wall, line %d", number)
		}
	}
	number := c.sectorAt(at)
	switch sector := &c.plan.Sectors[number]; {
	case slices.ContainsFunc(c.Shared, func(s defs.Shared) bool { return s.Sector == number }):
	case (sector.Ceiling - sector.Floor).Float() < playerHeight:
		return fmt.Sprintf("in sector %d, which is only %d high", number, (sector.Ceiling - sector.Floor).Int())
	case sector.Floor.Float()-feet > highestStep:
		return fmt.Sprintf("%.0f under the floor of sector %d", sector.Floor.Float()-feet, number)
	}
	return ""
}

// touches reports whether a line passes through the square that a body takes.
func touches(line *bsp.Line, at point, radius float64) bool {
	from, to := ends(line)
	along, offset := to-from, at-(from+to)/2
	width, height := math.Abs(real(along)), math.Abs(imag(along))
	return math.Abs(real(offset)) < radius+width/2 && math.Abs(imag(offset)) < radius+height/2 &&
		math.Abs(cross(along, offset)) < radius*(width+height)
}
