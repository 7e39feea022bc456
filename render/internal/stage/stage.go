// Package stage finds what a camera sees of a map: walls from near to far, and
// sprites from far to near. It touches no pixel; package strip paints its lists.
package stage

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render/internal/looks"
	"github.com/landmark/landmark/render/internal/motion"
)

// Source is the map to be seen.
type Source struct {
	motion.Moment
	Map *bsp.Map
	Def *defs.Map
	// Seen is set for each line that comes into view.
	Seen []bool
}

// Lighting is how a player's state and choices change the look of a map.
type Lighting struct {
	// Extra is added to every step of light.
	Extra int
	// FixedRow, unless 0, is the one row of COLORMAP that everything is drawn with.
	FixedRow int
	// Steady holds blinking lights at their brightest.
	Steady bool
	Marks  bool
}

// Row is the row of COLORMAP for something in a light, at a distance of 1/nearness.
func (l *Lighting) Row(light looks.Light, nearness float64) int {
	if l.FixedRow != 0 {
		return l.FixedRow
	}
	return light.Row(nearness)
}

// Stage is the lists of one view. It keeps its memory from frame to frame.
type Stage struct {
	Looks *looks.Looks
	Camera
	Lighting
	// Sky is nil if the map has none. Zenith is one texel, of the colour above it.
	Sky     *art.Picture
	Zenith  []byte
	Walls   []Wall
	Sprites []Sprite
	Marks   []Mark

	source  Source
	covered cover
	// sectors holds something of each sector, which counts only if it bears this view's number.
	sectors []sectorNote
	view    uint64
	found   []Sprite
	order   []uint64
	marks   markIndex
}

type sectorNote struct {
	reached, steadied uint64
	steadyLight       int16
}

// New has room for a busy view. A busier one grows it, once.
func New(l *looks.Looks) *Stage {
	const walls, sprites = 2048, 512
	return &Stage{
		Looks: l, Walls: make([]Wall, 0, walls), Marks: make([]Mark, 0, sprites),
		Sprites: make([]Sprite, 0, sprites), found: make([]Sprite, 0, sprites), order: make([]uint64, 0, sprites),
	}
}

// Find fills the lists with what the camera sees.
func (s *Stage) Find(source Source) {
	s.source = source
	if sky := s.Looks.Texture(source.Def.Sky); sky != s.Sky {
		s.Sky, s.Zenith = sky, zenith(sky)
	}
	s.Walls, s.Sprites, s.Marks = s.Walls[:0], s.Sprites[:0], s.Marks[:0]
	if s.view++; len(s.sectors) < len(source.Map.Sectors) {
		s.sectors = make([]sectorNote, len(source.Map.Sectors))
	}
	if s.Steady {
		s.steadyLights()
	}
	s.indexMarks()
	s.covered.reset(s.Width)
	s.walk(source.Map.Root())
	s.findSprites()
}

// zenith is a texel of the commonest colour in a sky's top row.
func zenith(sky *art.Picture) (texel []byte) {
	if sky == nil {
		return nil
	}
	var counts [256]int
	for x := range sky.Width {
		top := sky.Column(x)[:1]
		if counts[top[0]]++; texel == nil || counts[top[0]] > counts[texel[0]] {
			texel = top
		}
	}
	return texel
}
