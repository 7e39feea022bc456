package sketch

import "github.com/landmark/landmark/bsp"

// Sketch is a map being drawn. Its methods return what they add, to be changed
// at will; mistakes are reported by Map, Lumps and WAD.
type Sketch struct {
	// Name is the map's marker, such as MAP01.
	Name string
	// Style is what each new room starts with.
	Style Style

	shapes []*shape
	rooms  []*Room
	lines  []*Line
	things []*Thing
}

// Style is the heights and looks of a room.
type Style struct {
	Floor, Ceiling, Light  int
	FloorFlat, CeilingFlat string
	// Wall is the texture of the walls seen from inside the room.
	Wall string
	// Upper and Lower are seen from next door, above the room's ceiling and below
	// its floor: a door's face, a lift's side. If empty, the neighbour's Wall runs on.
	Upper, Lower string
}

// Room is a sector.
type Room struct {
	Style
	Special, Tag int

	number int
	door   bool
}

// Number is the room's sector in the finished map. Rooms count from 0, in the order drawn.
func (r *Room) Number() int { return r.number }

// Pillar is a solid part of a room.
type Pillar struct {
	// Wall is its texture. If empty, it is that of the room around it.
	Wall string
}

// Line is a line that was picked.
type Line struct {
	Special, Tag int
	// Flags are added to those that the line needs, such as bsp.TwoSided.
	Flags       bsp.LineFlags
	Front, Back Side

	number   int
	from, to point
}

// Number is the line's index in the finished map. Picked lines count from 0, in
// the order picked. If corners along it break it up, this is its first part.
func (l *Line) Number() int { return l.number }

// Side is one face of a picked line. An empty texture is filled in as on any
// other line, and "-" is none. A side with a texture of its own starts it at its left end.
type Side struct {
	Upper, Middle, Lower string
	OffsetX, OffsetY     int
}

// Thing is something placed on the map.
type Thing struct {
	// Number is the kind's editor number: 1 for the player's start, 3001 for an imp.
	Number int
	X, Y   int
	// Degrees is its heading, anticlockwise from east.
	Degrees int
	// Flags start with every skill.
	Flags bsp.ThingFlags
}

// New starts an empty map, whose rooms will be 128 high and well lit.
func New(name string) *Sketch {
	return &Sketch{Name: name, Style: Style{Ceiling: 128, Light: 192, FloorFlat: "FLOOR4_8", CeilingFlat: "CEIL3_5", Wall: "STARTAN2"}}
}

// Room adds a room. Corners are pairs of x and y: two opposite corners of a
// rectangle, or three or more of a polygon, either way round.
func (s *Sketch) Room(corners ...int) *Room {
	room := &Room{Style: s.Style, number: len(s.rooms)}
	s.rooms = append(s.rooms, room)
	s.shapes = append(s.shapes, newShape(corners, room, nil))
	return room
}

// Door adds a room that is a closed door, with corners as for Room. It opens by
// hand (special 1) from any side that was not picked, unless it is given a Tag.
// To raise it off the floor of Style, set both its Floor and its Ceiling.
func (s *Sketch) Door(corners ...int) *Room {
	door := s.Room(corners...)
	door.door, door.Ceiling = true, door.Floor
	door.Wall, door.Upper, door.CeilingFlat = "DOORTRAK", "BIGDOOR2", "FLAT20"
	return door
}

// Pillar makes part of a room solid, with corners as for Room.
func (s *Sketch) Pillar(corners ...int) *Pillar {
	pillar := &Pillar{}
	s.shapes = append(s.shapes, newShape(corners, nil, pillar))
	return pillar
}

// Line picks the line from (x1, y1) to (x2, y2), whose front is on the right
// going that way. It may be all or part of an edge, or run across a room's
// floor, to be walked over. Picking the same line again returns the same Line.
func (s *Sketch) Line(x1, y1, x2, y2 int) *Line {
	from, to := point{x1, y1}, point{x2, y2}
	for _, line := range s.lines {
		if line.from == from && line.to == to {
			return line
		}
	}
	line := &Line{number: len(s.lines), from: from, to: to}
	s.lines = append(s.lines, line)
	return line
}

// Thing places a thing by its editor number. Things keep the order in which they were placed.
func (s *Sketch) Thing(number, x, y int) *Thing {
	thing := &Thing{Number: number, X: x, Y: y, Flags: bsp.Easy | bsp.Medium | bsp.Hard}
	s.things = append(s.things, thing)
	return thing
}
