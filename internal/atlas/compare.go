package atlas

import (
	"cmp"
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"github.com/landmark/landmark/bsp"
)

const (
	// rays is how many directions are looked in, from each of a few places on a link.
	rays = 360
	// mostDifferences is how many are told for one link. A misplaced landmark makes everything differ.
	mostDifferences = 4
)

// A difference is something that would change before a player's eyes.
type difference struct {
	// subject is the same for every ray that meets it.
	subject string
	text    string
	// distance is from the nearest eye that saw it, and rays is how many did.
	distance float64
	rays     int
}

// compare looks around from the link on both maps, tells what differs, and reports whether any sky shows.
func (c *checker) compare(s seam) (skyShows bool) {
	ground := s.near.plan.Sectors[s.near.sectorAt(placeOf(s.from))].Floor.Float()
	places := s.departures()
	var found []difference
	for _, eye := range slices.Compact([]point{places[0], places[len(places)/2], places[len(places)-1]}) {
		// The eye is nudged, and the rays start askew, so that none runs along a line or through a corner.
		if eye += 0.137 + 0.271i; !s.far.contains(s.across.of(eye)) {
			continue
		}
		for i := range rays {
			way := cmplx.Rect(1, (float64(i)+0.318)*2*math.Pi/rays)
			here, there := s.near.sights(eye, way, ground), s.far.sights(s.across.of(eye), way*s.across.turn, ground+s.rise)
			skyShows = skyShows || slices.ContainsFunc(here, func(x sight) bool { return x.beyond.ceilingFlat == skyFlat })
			if d := c.firstDifference(s, here, there); d.subject != "" {
				found = gather(found, d)
			}
		}
	}
	// A ray or two may slip past a corner that a turn has rounded.
	found = slices.DeleteFunc(found, func(d difference) bool {
		return d.rays <= 2 && math.Abs(real(s.across.turn)*imag(s.across.turn)) > 1e-6
	})
	slices.SortStableFunc(found, func(a, b difference) int { return cmp.Compare(a.distance, b.distance) })
	for _, d := range found[:min(len(found), mostDifferences)] {
		c.warn("the geometry differs: %s", d.text)
	}
	if more := len(found) - mostDifferences; more > 0 {
		c.warn("the geometry differs in %d more places; check the place and the angle of the landmark %q", more, s.link.Landmark)
	}
	return skyShows
}

func gather(found []difference, d difference) []difference {
	i := slices.IndexFunc(found, func(known difference) bool { return known.subject == d.subject })
	if i < 0 {
		i, found = len(found), append(found, d)
	}
	if d.rays = found[i].rays; d.distance < found[i].distance {
		found[i] = d
	}
	found[i].rays++
	return found
}

func (c *checker) firstDifference(s seam, here, there []sight) difference {
	for i := range min(len(here), len(there)) {
		a, b := here[i], there[i]
		if math.Abs(a.distance-b.distance)*min(a.square, b.square) > slack {
			if a.distance < b.distance {
				return unmatched(s.near, a, s.far, s.across.of(a.at))
			}
			return unmatched(s.far, b, s.near, s.across.back().of(b.at))
		}
		if what, near, far := c.faceDifference(a, b); what != "" {
			return difference{subject: fmt.Sprint(what, a.line, b.line), distance: a.distance, text: fmt.Sprintf(
				"line %d of %s at %s %s %s, and line %d of %s at %s %s", a.line, s.near.Name, spell(a.at), what, near, b.line, s.far.Name, spell(b.at), far)}
		}
		if what, near, far := lookDifference(a.beyond, b.beyond); what != "" {
			return difference{subject: fmt.Sprint(what, a.sector, b.sector), distance: a.distance, text: fmt.Sprintf(
				"%s is %s in sector %d of %s at %s, and %s in sector %d of %s at %s",
				what, near, a.sector, s.near.Name, spell(a.at), far, b.sector, s.far.Name, spell(b.at))}
		}
	}
	return difference{}
}

func unmatched(has chart, x sight, lacks chart, at point) difference {
	what := "an edge"
	if x.sector == bsp.None {
		what = "a wall"
	}
	return difference{subject: fmt.Sprint(has.Name, " ", x.line), distance: x.distance, text: fmt.Sprintf(
		"%s has %s at %s, line %d, and %s has none at %s", has.Name, what, spell(x.at), x.line, lacks.Name, spell(at))}
}

func (c *checker) faceDifference(a, b sight) (what, near, far string) {
	switch {
	case a.sector == bsp.None && b.sector != bsp.None:
		return "is", "a wall", "is open"
	case a.sector != bsp.None && b.sector == bsp.None:
		return "is", "open", "is a wall"
	case a.beyond != b.beyond:
		return "", "", ""
	}
	shown := func(x sight) []string {
		return slices.DeleteFunc(x.textures[:], func(name string) bool { return name == "" })
	}
	names, others := shown(a), shown(b)
	if !slices.Equal(names, others) {
		return "shows", fmt.Sprint(names), fmt.Sprint("shows ", others)
	}
	for _, name := range names {
		texture := c.content.Art.Texture(int(c.content.Tables.TextureIDs[name]))
		across := math.Remainder(a.column-b.column, float64(max(texture.Width, 1)))
		down := math.Remainder(a.row-b.row, float64(max(texture.Height, 1)))
		if math.Abs(across)*min(a.square, b.square) > slack || down != 0 {
			return "shows", name, fmt.Sprintf("needs %s added to its offsets to match", spell(complex(across, down)))
		}
	}
	return "", "", ""
}

func lookDifference(a, b look) (what, near, far string) {
	switch {
	case a.floor != b.floor:
		return "the floor's height above the landmark", fmt.Sprint(a.floor), fmt.Sprint(b.floor)
	case a.ceiling != b.ceiling:
		return "the ceiling's height above the landmark", fmt.Sprint(a.ceiling), fmt.Sprint(b.ceiling)
	case a.light != b.light:
		return "the light", fmt.Sprint(a.light), fmt.Sprint(b.light)
	case a.floorFlat != b.floorFlat:
		return "the floor's flat", a.floorFlat, b.floorFlat
	case a.ceilingFlat != b.ceilingFlat:
		return "the ceiling's flat", a.ceilingFlat, b.ceilingFlat
	}
	return "", "", ""
}
