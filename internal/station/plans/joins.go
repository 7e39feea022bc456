package plans

import "github.com/landmark/landmark/bsp/sketch"

// What two maps share. Each map draws its shared sector first, which makes that sector 0.

// The tags of links' lines, and of the sectors whose things cross.
const (
	eastHallTag    = 1
	liftTag        = 2
	cableHallTag   = 3
	freightHallTag = 4
	freightDoorTag = 5
	liftCallTag    = 6
	// deadEndTags is added to a hall's tag, for the lines in the half that belongs to the other map.
	deadEndTags = 100
)

// end says which end of a join the map lies at: the loop runs from the near end to the far one.
type end bool

const nearEnd, farEnd end = false, true

// hall is a passage bent at both ends, so that nothing beyond it shows from its middle. Its origin is the
// landmark. It is entered northward at (-256, -320), and left northward at (256, 320).
func (s site) hall(style sketch.Style, lamp, strip string, tag int, at end) {
	for _, half := range []site{s, s.from(0, 0, 2)} {
		r := half.room(style, 0, -64, 288, -64, 320, -32, 320, 320, 192, 320, 192, 64, 0, 64).tag(tag)
		r.part(128, -64, 192, 64).ceiling(style.Ceiling+16, lamp).light(style.Light + 48).tag(tag)
		r.part(192, 192, 320, 256).ceiling(style.Ceiling+16, lamp).light(style.Light + 32).tag(tag)
		half.panels(strip, 144, -64, 176, -64, 144, 64, 176, 64, 192, 208, 192, 240, 320, 208, 320, 240)
	}
	if at == farEnd {
		s = s.from(0, 0, 2)
	}
	s.line(0, 64, 0, -64).Tag = tag
	// A player who turns back takes along any who are past the middle. These lines catch them before the dead end.
	s.line(192, 96, 320, 96).Tag, s.line(192, 288, 320, 288).Tag = deadEndTags+tag, deadEndTags+tag
}

// eastHall joins the dock to the pumps.
func (s site) eastHall(at end) {
	style := sketch.Style{Ceiling: 112, Light: 160, FloorFlat: "FLOOR4_8", CeilingFlat: "CEIL3_5", Wall: "TEKGREN2"}
	s.from(2816, 832, 0).hall(style, "GRNLITE1", "LITE3", eastHallTag, at)
}

// cableHall joins the reactor to the depot.
func (s site) cableHall(at end) {
	style := sketch.Style{Floor: -192, Ceiling: -80, Light: 144, FloorFlat: "FLAT4", CeilingFlat: "CEIL5_1", Wall: "TEKWALL4"}
	s.from(2880, 3968, 1).hall(style, "FLAT22", "LITEBLU4", cableHallTag, at)
}

// freightHall joins the depot to the dock, and has a door that both maps show.
func (s site) freightHall(at end) {
	style := sketch.Style{Ceiling: 128, Light: 160, FloorFlat: "SLIME15", CeilingFlat: "CEIL5_2", Wall: "BROWN96"}
	s = s.from(1408, 2368, 2)
	door := s.room(style, -96, -64, -80, 64).ceiling(0, "FLAT20").above("BIGDOOR4").tag(freightHallTag)
	door.Light = 176
	s.panels("DOORTRAK", -96, -64, -80, -64, -96, 64, -80, 64)
	s.panels("HAZARD", -112, -64, -96, -64, -112, 64, -96, 64, -80, -64, -64, -64, -80, 64, -64, 64)
	s.line(-96, 64, -96, -64).Tag, s.line(-80, -64, -80, 64).Tag = freightDoorTag, freightDoorTag
	s.hall(style, "TLITE6_6", "LITE5", freightHallTag, at)
}

// liftShaft joins the pumps, at its top, to the reactor 384 below.
func (s site) liftShaft(at end) {
	style := sketch.Style{Ceiling: 144, Light: 192, FloorFlat: "STEP2", CeilingFlat: "TLITE6_1", Wall: "METAL6"}
	shaft := s.room(style, bevelled(4416, 2240, 4608, 2432, 32)...).below("PLAT1").tag(liftTag)
	for _, wall := range [][4]int{{4416, 2320, 4416, 2352}, {4608, 2352, 4608, 2320}} {
		s.line(wall[0], wall[1], wall[2], wall[3]).Front.Middle = "LITE3"
	}
	top, bottom := steelDoor, steelDoor
	if at == nearEnd {
		bottom.special = 0
	} else {
		top.special = 0
	}
	shaft.door(top, 0, 4448, 2192, 4576, 2240)
	landing := room{&sketch.Room{Style: sketch.Style{Floor: -384}}, s}
	landing.door(bottom, 0, 4448, 2432, 4576, 2480).tag(liftCallTag)
}
