package components

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// Sector is what can change of a sector.
type Sector struct {
	Floor       fixed.Unit  `save:"floor,height"`
	Ceiling     fixed.Unit  `save:"ceiling,height"`
	FloorFlat   defs.FlatID `save:"floor_flat,name"`
	CeilingFlat defs.FlatID `save:"ceiling_flat,name"`
	Light       int16       `save:"light"`
	Special     uint16      `save:"special"`
	// Mover is the door, lift, floor or ceiling that is busy with it (specialdata).
	Mover ecs.Ref `save:"mover,ref"`
	// Noise is whoever was last heard here (soundtarget).
	Noise ecs.Ref `save:"noise,ref"`
}

// Side is what can change of a side.
type Side struct {
	OffsetX fixed.Unit     `save:"offset_x"`
	OffsetY fixed.Unit     `save:"offset_y"`
	Upper   defs.TextureID `save:"upper,name"`
	Middle  defs.TextureID `save:"middle,name"`
	Lower   defs.TextureID `save:"lower,name"`
}

// Line is what can change of a line.
type Line struct {
	Special uint16 `save:"special"`
	// Flags holds its bsp.LineFlags. Only a mod changes them, and only those that block.
	Flags uint16 `save:"flags"`
}

// Level is the state of a map as a whole. Each world has one.
type Level struct {
	// Time is the map's clock, which stands still while the map is frozen (leveltime).
	Time int32 `save:"time"`
	// Links counts the times that a thing was put in the blockmap: see Body.Linked.
	Links uint64 `save:"links"`
	Total Tally  `save:"total"`
	// Found is what all players have found of Total, on this map or after it followed them to another.
	Found Tally `save:"found"`
	// Request is the first exit or link asked for in the last tic.
	Request Request `save:"request"`

	// Bodies is a ring of the latest players' corpses; older ones are removed.
	Bodies    [32]ecs.Ref `save:"bodies,ref"`
	BodyCount int32       `save:"body_count"`
	// Returns is a ring of the items that wait to come back, from ReturnsTail up to ReturnsHead.
	Returns     [128]Return `save:"returns"`
	ReturnsHead uint8       `save:"returns_head"`
	ReturnsTail uint8       `save:"returns_tail"`
	// NextSpot is which of the boss brain's targets its next cube goes to.
	NextSpot int32 `save:"next_spot"`
	// MarkCount is how many marks were ever made. The latest are in World.Marks, as a ring.
	MarkCount int32 `save:"mark_count"`
}

// Return is an item that was picked up in a game where items come back.
type Return struct {
	Origin Origin      `save:"origin"`
	Kind   defs.KindID `save:"kind,name"`
	Taken  int32       `save:"taken,deadline"`
}

// Request asks to leave the map. Package levels carries it out between tics.
type Request struct {
	// Exit, unless NoExit, is one of the map's own exits.
	Exit defs.Exit `save:"exit"`
	// Link, unless 0, names one of the map's links.
	Link defs.NameID `save:"link,name"`
	// By is whoever set it off.
	By ecs.Ref `save:"by,ref"`
}

// MaxMarks is how many marks a map keeps.
const MaxMarks = 256

// Mark is a stain on a wall. No rule reads it.
type Mark struct {
	Stain Stain       `save:"stain"`
	At    fixed.Point `save:"at,position"`
	Side  int32       `save:"side,local"`
	// Anchor is the height, when the mark was made, of the floor or ceiling that its part of the wall moves with.
	Anchor fixed.Unit `save:"anchor,height"`
	Part   WallPart   `save:"part"`
}

// Stain is what made a mark.
type Stain uint8

// The stains. An unused mark has NoStain.
const (
	NoStain Stain = iota
	BulletHole
	BloodSplash
	Scorch
)

// WallPart is one of the three textures of a side.
type WallPart uint8

// A Middle mark is anchored to its own sector's ceiling, an Upper to the ceiling behind, and a Lower to the floor behind.
const (
	Middle WallPart = iota
	Upper
	Lower
)

// Placing remembers that a mod's thing was put on the map, so that an edit to its table can be told from its death.
type Placing struct {
	Name  defs.NameID `save:"name,name"`
	Kind  defs.KindID `save:"kind,name"`
	At    fixed.Point `save:"at"`
	Angle fixed.Angle `save:"angle"`
	Thing ecs.Ref     `save:"thing,ref"`
}

// TriggerState remembers what a trigger or link of the map has done. One is made when there is something to remember.
type TriggerState struct {
	Name defs.NameID `save:"name,name"`
	// OfLink tells a link's name from a trigger's.
	OfLink bool `save:"of_link"`
	Spent  bool `save:"spent"`
	// WasTrue is how its condition last stood.
	WasTrue bool `save:"was_true"`
}
