// Package atlas helps mappers to join maps: it finds what is wrong with a link, and draws how the maps fit together.
package atlas

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
)

// Finding is one thing that is wrong. Its text names the table and the place.
type Finding struct {
	Text string
	// Warning tells that the link works all the same, and that the mapper may have meant it.
	Warning bool
}

// Check looks at every link, landmark, shared sector and placed thing. A map that cannot be read is left to [mods.Content.Check].
func Check(content *mods.Content) []Finding {
	c := checker{content: content, compared: map[seamKey]bool{}}
	for id := range content.Tables.Maps {
		def := &content.Tables.Maps[id]
		if len(def.Links)+len(def.Landmarks)+len(def.Shared)+len(def.Things) == 0 {
			continue
		}
		near, err := chartOf(content, defs.MapID(id))
		if err != nil {
			continue
		}
		for i := range def.Links {
			c.link(near, &def.Links[i])
		}
		c.twins(near)
		c.placed(near)
	}
	return c.findings
}

func chartOf(content *mods.Content, id defs.MapID) (chart, error) {
	def := &content.Tables.Maps[id]
	plan, err := content.Map(def.Name)
	return chart{def, id, plan}, err
}

type checker struct {
	content  *mods.Content
	findings []Finding
	// key is the table that is being checked.
	key      string
	compared map[seamKey]bool
}

// A seamKey is the same for a link and its way back, which have one seam between them.
type seamKey struct {
	low, high defs.MapID
	landmark  string
}

func (c *checker) mistake(format string, args ...any) {
	c.findings = append(c.findings, Finding{Text: c.key + ": " + fmt.Sprintf(format, args...)})
}

func (c *checker) warn(format string, args ...any) {
	c.findings = append(c.findings, Finding{Text: c.key + ": " + fmt.Sprintf(format, args...), Warning: true})
}

// A seam is a link whose landmark both maps have.
type seam struct {
	link      *defs.Link
	near, far chart
	from, to  *defs.Landmark
	across    motion
	// rise is how much higher the far map's floor is.
	rise float64
}

func (c *checker) link(near chart, link *defs.Link) {
	c.key = fmt.Sprintf("map.%s.link.%s", near.Name, c.content.Tables.Names[link.Name])
	far, err := chartOf(c.content, link.To)
	switch {
	case err != nil:
		c.mistake("%v", err)
	case link.Kind == defs.Classic:
		if !slices.ContainsFunc(far.plan.Things, func(t bsp.Thing) bool { return t.Number == 1 }) {
			c.mistake("players arrive at the start, and %s has no start for player 1", far.Name)
		}
	case far.id == near.id:
		c.mistake("a hub or seamless link must lead to another map")
	default:
		s := seam{link: link, near: near, far: far, from: c.landmark(near, link.Landmark), to: c.landmark(far, link.Landmark)}
		if s.from != nil && s.to != nil {
			c.seam(s)
		}
	}
}

// landmark is nil if it is of no use. One that is missing or misnamed stops the content from loading, so it is not told here.
func (c *checker) landmark(m chart, name string) *defs.Landmark {
	landmark := m.landmark(name)
	if landmark != nil && !m.contains(placeOf(landmark)) {
		c.mistake("the landmark %q at %s is outside %s", name, spell(placeOf(landmark)), m.Name)
		return nil
	}
	return landmark
}

func (c *checker) seam(s seam) {
	floor := func(m chart, l *defs.Landmark) float64 { return m.plan.Sectors[m.sectorAt(placeOf(l))].Floor.Float() }
	s.across, s.rise = between(s.from, s.to), floor(s.far, s.to)-floor(s.near, s.from)
	c.arrival(s)
	c.wayBack(s)
	key := seamKey{min(s.near.id, s.far.id), max(s.near.id, s.far.id), s.link.Landmark}
	if s.link.Kind == defs.Seamless && !c.compared[key] {
		c.compared[key] = true
		c.axes(s, c.compare(s))
	}
}

func (c *checker) wayBack(s seam) {
	var back []*defs.Link
	for i := range s.far.Links {
		if link := &s.far.Links[i]; link.To == s.near.id && (s.link.Kind == defs.Hub || link.Landmark == s.link.Landmark) {
			back = append(back, link)
		}
	}
	lines := s.near.linesOf(s.link)
	switch {
	case len(back) == 0 && s.near.Unit != s.far.Unit:
		// A new unit forgets the old one, so no way back is expected.
	case len(back) == 0 && s.link.Kind == defs.Hub:
		c.warn("there is no way back: no link of %s leads to %s", s.far.Name, s.near.Name)
	case len(back) == 0:
		c.warn("there is no way back: no link of %s leads to %s by the landmark %q at %s",
			s.far.Name, s.near.Name, s.link.Landmark, spell(placeOf(s.to)))
	case s.link.Kind == defs.Seamless && s.link.By == defs.ByWalk && len(lines) == 1 && len(back) == 1 && back[0].By == defs.ByWalk:
		if twins := s.far.linesOf(back[0]); len(twins) == 1 {
			c.twinLine(s, lines[0], back[0], twins[0])
		}
	}
}

// twinLine checks that a player who turns round on arriving crosses the line of the way back, from its working side.
func (c *checker) twinLine(s seam, number int32, back *defs.Link, twinNumber int32) {
	line, twin := &s.near.plan.Lines[number], &s.far.plan.Lines[twinNumber]
	way := func(link *defs.Link, l *bsp.Line) point {
		if link.Side == defs.BackSide {
			return -forward(l)
		}
		return forward(l)
	}
	onward, arrival := way(s.link, line)*s.across.turn, s.across.of(middle(line))
	switch {
	case s.link.Side == defs.BothSides:
	case back.Side != defs.BothSides && dot(onward, way(back, twin)) > 0:
		c.warn("the way back, line %d of %s at %s, faces the same way as line %d; flip it",
			twinNumber, s.far.Name, spell(middle(twin)), number)
	case dot(middle(twin)-arrival, onward) > slack:
		c.warn("players arrive at %s, short of the way back, line %d of %s at %s, so turning round misses it",
			spell(arrival), twinNumber, s.far.Name, spell(middle(twin)))
	}
}

// axes checks what follows a map's own axes, not its walls: flats, the sky and the shading of walls.
func (c *checker) axes(s seam, skyShows bool) {
	const flatSize = 64
	if skyShows && s.near.Sky != s.far.Sky {
		textures := c.content.Tables.Textures
		c.warn("the sky jumps from %s to %s at %s; give both maps one sky", textures[s.near.Sky].Name, textures[s.far.Sky].Name, spell(placeOf(s.from)))
	}
	north := s.near.North + s.to.Angle - s.from.Angle
	if cmplx.Abs(heading(north)-heading(s.far.North)) > 1e-3 {
		c.warn("flats, the sky and the shading of walls jump at %s, since the link turns by %s degrees; set north = %s under [map.%s]",
			spell(placeOf(s.from)), spellAngle(s.to.Angle-s.from.Angle), spellAngle(north), s.far.Name)
		return
	}
	off := placeOf(s.from)/heading(s.near.North) - placeOf(s.to)/heading(s.far.North)
	if move := complex(math.Remainder(real(off), flatSize), math.Remainder(imag(off), flatSize)) * heading(s.far.North); cmplx.Abs(move) >= 0.5 {
		c.warn("flats jump at %s, since the landmarks lie differently on the grid of %d; move the hall of %s and its landmark by %s",
			spell(placeOf(s.from)), flatSize, s.far.Name, spell(move))
	}
}

// twins finds the landmarks and shared sectors that no other map names, which are most likely misspelt.
func (c *checker) twins(m chart) {
	elsewhere := func(has func(*defs.Map) bool) bool {
		for id := range c.content.Tables.Maps {
			if defs.MapID(id) != m.id && has(&c.content.Tables.Maps[id]) {
				return true
			}
		}
		return false
	}
	for i, landmark := range m.Landmarks {
		used := slices.ContainsFunc(m.Links, func(l defs.Link) bool { return l.Landmark == landmark.Name })
		if !used && !elsewhere(func(other *defs.Map) bool { return chart{Map: other}.landmark(landmark.Name) != nil }) {
			c.key = fmt.Sprintf("map.%s.landmark.%s", m.Name, landmark.Name)
			c.warn("no other map has a landmark of this name, so no link can use the one at %s", spell(placeOf(&m.Landmarks[i])))
		}
	}
	for _, shared := range m.Shared {
		named := func(s defs.Shared) bool { return s.Name == shared.Name }
		if !elsewhere(func(other *defs.Map) bool { return slices.ContainsFunc(other.Shared, named) }) {
			c.key = fmt.Sprintf("map.%s.shared.%s", m.Name, shared.Name)
			c.warn("no other map has a shared sector of this name, so sector %d has no twin", shared.Sector)
		}
	}
}
