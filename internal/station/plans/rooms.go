package plans

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/sketch"
)

const (
	sky = "F_SKY1"

	// Doom's sector specials.
	flickers = 1
	burns    = 7
	glows    = 8
	isSecret = 9
	wavers   = 17

	// Doom's line specials.
	opens        = 1
	opensForGood = 31
	needsBlue    = 32
	needsRed     = 33
	needsYellow  = 34
	lowersLift   = 62
)

// room is a sector, whose methods change it and can be chained.
type room struct {
	*sketch.Room
	site site
}

// part is another room, inside this one or beside it, that starts out looking the same.
func (r room) part(corners ...int) room {
	part := r.site.room(r.Style, corners...)
	part.Upper, part.Lower = "", ""
	return part
}

func (r room) floor(height int, flat string) room {
	r.Floor, r.FloorFlat = height, flat
	return r
}

func (r room) ceiling(height int, flat string) room {
	r.Ceiling, r.CeilingFlat = height, flat
	return r
}

func (r room) light(level int) room      { r.Light = level; return r }
func (r room) walls(texture string) room { r.Wall = texture; return r }
func (r room) above(texture string) room { r.Upper = texture; return r }
func (r room) below(texture string) room { r.Lower = texture; return r }
func (r room) tag(tag int) room          { r.Tag = tag; return r }
func (r room) special(special int) room  { r.Special = special; return r }

// lamps hangs a light from the ceiling over each flat whose south-west corner is given.
func (r room) lamps(flat string, corners ...int) {
	for c := range slices.Chunk(corners, 2) {
		r.part(c[0], c[1], c[0]+64, c[1]+64).ceiling(r.Ceiling-8, flat).light(min(r.Light+48, 255)).above("STEP4").tag(r.Tag)
	}
}

// crates stands a stack of some height on each flat whose south-west corner is given.
func (r room) crates(height int, corners ...int) {
	for c := range slices.Chunk(corners, 2) {
		side, top := "CRATE1", "CRATOP2"
		if (c[0]+c[1])/64%3 == 0 {
			side, top = "CRATE2", "CRATOP1"
		}
		r.part(c[0], c[1], c[0]+64, c[1]+64).floor(r.Floor+height, top).below(side).tag(r.Tag)
	}
}

// ribs stands a post against a wall at each point, which is the post's south-west corner.
func (s site) ribs(texture string, corners ...int) {
	for c := range slices.Chunk(corners, 2) {
		s.pillar(texture, c[0], c[1], c[0]+24, c[1]+24)
	}
}

// beam is a girder under the ceiling.
func (r room) beam(corners ...int) {
	r.part(corners...).ceiling(r.Ceiling-32, "CEIL5_2").above("METAL").tag(r.Tag)
}

// cliff is a ledge of rock under the sky, with darker rock behind it up to the skyline.
func (r room) cliff(height, skyline int, corners ...int) {
	r.part(corners...).floor(height, "RROCK20").ceiling(skyline, sky).below("ROCK4").walls("ASHWALL7")
}

// console is a niche whose back wall is a bank of screens.
func (r room) console(texture string, corners ...int) room {
	return r.part(corners...).floor(r.Floor+32, "FLAT23").ceiling(r.Floor+96, "FLAT23").walls(texture).below("SHAWN2").light(208)
}

// stairs fills a rectangle with steps of 16, from the first corner's end at one height to the last at another.
func (r room) stairs(along axis, x1, y1, x2, y2, first, last int) {
	rise := 16 * cmp.Compare(last, first)
	count := (last-first)/rise + 1
	for i := range count {
		edge := func(n int) []int { return []int{x1 + (x2-x1)*n/count, y1, x1 + (x2-x1)*n/count, y2} }
		if along == northSouth {
			edge = func(n int) []int { return []int{x1, y1 + (y2-y1)*n/count, x2, y1 + (y2-y1)*n/count} }
		}
		near, far := edge(i), edge(i+1)
		r.part(near[0], near[1], far[2], far[3]).floor(first+i*rise, r.FloorFlat).tag(r.Tag)
		// Only the riser is of metal. On the flanks, the wall next door runs on.
		low := near
		if rise < 0 {
			low = far
		}
		riser := r.site.line(low[0], low[1], low[2], low[3])
		riser.Front.Lower, riser.Back.Lower = "STEP4", "STEP4"
	}
}

// tower is a block against an outer wall, that stands higher than the room's other walls.
// The margin around it, under a higher sky, is what shows its top.
func (r room) tower(texture string, height int, margin, block []int) {
	r.part(margin...).ceiling(height, sky).walls(texture)
	r.site.pillar(texture, block...)
}

type axis bool

const eastWest, northSouth axis = false, true

// doorway is how a door and its frame look, and what using it does. With no special, it waits for a trigger.
type doorway struct {
	face, frame string
	height      int
	special     int
}

var (
	plainDoor  = doorway{"BIGDOOR2", "DOORSTOP", 112, opens}
	steelDoor  = doorway{"BIGDOOR1", "DOORSTOP", 96, opens}
	blueDoor   = doorway{"BIGDOOR2", "DOORBLU", 112, needsBlue}
	redDoor    = doorway{"BIGDOOR2", "DOORRED", 112, needsRed}
	yellowDoor = doorway{"BIGDOOR4", "DOORYEL", 112, needsYellow}
	remoteDoor = doorway{"BIGDOOR3", "LITE5", 112, 0}
)

// door fills a rectangle 48 deep with a door between two frames, at this room's floor.
// A tag goes to the door and to its faces.
func (r room) door(look doorway, tag, x1, y1, x2, y2 int) room {
	s, width := r.site.from(x1, y1, 0), x2-x1
	if width == 48 {
		s, width = r.site.from(x2, y1, 1), y2-y1
	}
	style := sketch.Style{Floor: r.Floor, Ceiling: r.Floor + look.height, Light: 176, FloorFlat: "FLAT20", CeilingFlat: "FLAT20", Wall: look.frame}
	style.Wall, style.Ceiling = "DOORTRAK", r.Floor
	door := s.room(style, 0, 16, width, 32).above(look.face).tag(tag)
	style.Wall, style.Ceiling = look.frame, r.Floor+look.height
	s.room(style, 0, 0, width, 16)
	s.room(style, 0, 32, width, 48)
	s.panels("DOORTRAK", 0, 16, 0, 32, width, 16, width, 32)
	for _, face := range []*sketch.Line{s.line(0, 16, width, 16), s.line(width, 32, 0, 32)} {
		face.Special, face.Tag, face.Front.Upper = look.special, tag, look.face
	}
	return door
}

// hatch is a stretch of this room's wall that opens when it is used from either side. The room is on the right
// of the line, and the hatch, 16 deep, on its left. A different texture gives it away.
func (r room) hatch(texture string, x1, y1, x2, y2 int) {
	dx, dy := 16*cmp.Compare(y1, y2), 16*cmp.Compare(x2, x1)
	r.part(x1, y1, x2+dx, y2+dy).ceiling(r.Floor, "FLAT20").walls("DOORTRAK")
	front, back := r.site.line(x1, y1, x2, y2), r.site.line(x2+dx, y2+dy, x1+dx, y1+dy)
	front.Special, front.Front.Upper, front.Flags = opensForGood, texture, bsp.Secret
	back.Special, back.Front.Upper = opensForGood, texture
}

// shutter is a stretch of wall that a trigger opens.
func (r room) shutter(tag int, corners ...int) room {
	return r.part(corners...).ceiling(r.Floor, "FLAT20").walls("DOORTRAK").tag(tag)
}

// window is an opening in this room's wall, from one height to another.
func (r room) window(sill, top int, corners ...int) room {
	return r.part(corners...).floor(sill, "FLAT20").ceiling(top, "FLAT20").walls("SUPPORT2").light(176)
}

// fence hangs a texture that can be seen through along each line, and stops whoever walks into it.
func (s site) fence(texture string, ends ...int) {
	for e := range slices.Chunk(ends, 4) {
		line := s.line(e[0], e[1], e[2], e[3])
		line.Front.Middle, line.Back.Middle, line.Flags = texture, texture, bsp.Blocking|bsp.LowerUnpegged
	}
}
