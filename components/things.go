package components

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// Position is where a thing's feet are, and which way it faces. Change X and Y
// only through the verbs of package systems, which keep the blockmap true.
type Position struct {
	fixed.Point `save:"at,position"`
	Angle       fixed.Angle `save:"angle,heading"`
}

// Velocity is how far a thing moves in a tic.
type Velocity struct {
	fixed.Vector `save:"per_tic,direction"`
}

// Body is what a thing is, and the room that it takes.
type Body struct {
	Flags  defs.Flags `save:"flags"`
	Radius fixed.Unit `save:"radius"`
	Height fixed.Unit `save:"height"`
	// Floor and Ceiling are the nearest ones that it overlaps. They may be stale; demos depend on it.
	Floor   fixed.Unit `save:"floor,height"`
	Ceiling fixed.Unit `save:"ceiling,height"`
	Sector  int32      `save:"sector,local"`
	// Cell is its square of the blockmap plus one, or 0 if it is in none.
	Cell int32 `save:"cell,local"`
	// Linked orders the things of a cell: the latest to move is met first.
	Linked uint64      `save:"linked,local"`
	Kind   defs.KindID `save:"kind,name"`
	Team   defs.NameID `save:"team,name"`
	Colour uint8       `save:"colour"`
	// Jumps goes up when it teleports, so that frames between tics do not slide it there.
	Jumps uint8 `save:"jumps"`
}

// Health is how much more damage a thing can take.
type Health struct {
	Points int32 `save:"points"`
}

// Animation is the frame that a thing shows.
type Animation struct {
	State defs.StateID `save:"state,name"`
	// Tics is how much longer it shows, or -1 for ever.
	Tics int32 `save:"tics"`
	// OK says that the action of its last frame did something.
	OK bool `save:"ok"`
}

// Target is whom a thing has to do with.
type Target struct {
	// Thing is a monster's prey, a missile's shooter, or whoever last hurt a barrel.
	Thing ecs.Ref `save:"thing,ref"`
	// Owner is its shooter or spawner.
	Owner ecs.Ref `save:"owner,ref"`
	// Reaction counts down the steps before a monster may shoot, or the tics before a player may move.
	Reaction int32 `save:"reaction"`
	// Grudge counts down the steps for which it ignores other attackers (threshold).
	Grudge int32 `save:"grudge"`
}

// Monster is the state of a chase.
type Monster struct {
	// Course is the way that it walks, to the nearest eighth of a turn. It means nothing while Stuck.
	Course fixed.Angle `save:"course,heading"`
	// Steps counts down to its next change of course. In a corpse it counts up to a respawn.
	Steps int32 `save:"steps"`
	// Follows says that a friend has met the players, and keeps up with them.
	Follows bool `save:"follows"`
	Stuck   bool `save:"stuck"`
	// LastLook is the seat that it looks for first.
	LastLook uint8 `save:"last_look"`
}

// Tuning is a thing's own copy of some of its kind's numbers. Things have one only if a mod's steps use them.
type Tuning struct {
	Speed         int32      `save:"speed"`
	PainChance    int32      `save:"pain_chance"`
	Mass          int32      `save:"mass"`
	MissileSpeed  fixed.Unit `save:"missile_speed"`
	MissileDamage int32      `save:"missile_damage"`
}

// Tracer is a second thing to follow: a homing missile's prey, or an arch-vile's fire.
type Tracer struct {
	Thing ecs.Ref `save:"thing,ref"`
}

// Origin is where a map placed a monster or an item, and so where it comes back.
type Origin struct {
	// Home is the map that counts it. At is in that map's frame, so travel leaves it alone.
	Home   defs.MapID  `save:"home,name"`
	At     fixed.Point `save:"at"`
	Angle  fixed.Angle `save:"angle"`
	Ambush bool        `save:"ambush"`
}

// Avatar makes a thing a player's body. A voodoo doll and a corpse have one too.
type Avatar struct {
	Seat uint8 `save:"seat"`
	// Vacant marks a corpse whose player has a new body, or has left.
	Vacant bool `save:"vacant"`
}

// Carried lets a thing cross a seamless link.
type Carried struct{}

// Label holds the names that a mod placed a thing under.
type Label struct {
	Name   defs.NameID `save:"name,name"`
	Global defs.NameID `save:"global,name"`
}

// Fields holds the values that a mod keeps on a thing or a player.
type Fields struct {
	Values [defs.MaxFields]Field `save:"values"`
}

// Field is one of a mod's values. It has a member for each travel policy, and
// uses the one that Type names, so the serializer needs to know nothing of it.
type Field struct {
	// Name is 0 in the unused places, which come last.
	Name      defs.NameID    `save:"name,name"`
	Type      defs.FieldType `save:"type"`
	Thing     ecs.Ref        `save:"thing,ref"`
	Number    int64          `save:"number"`
	Local     int64          `save:"local,local"`
	Position  fixed.Point    `save:"position,position"`
	Direction fixed.Vector   `save:"direction,direction"`
	Height    fixed.Unit     `save:"height,height"`
	Heading   fixed.Angle    `save:"heading,heading"`
	Deadline  int32          `save:"deadline,deadline"`
}

// Named is the field of that name, or nil.
func (f *Fields) Named(name defs.NameID) *Field {
	for i := 0; i < len(f.Values) && f.Values[i].Name != 0; i++ {
		if f.Values[i].Name == name {
			return &f.Values[i]
		}
	}
	return nil
}

// Script is a list of steps in mid-wait. It travels with Self.
type Script struct {
	Script defs.ScriptID `save:"script,name"`
	// Step is the one that it waits at.
	Step int32 `save:"step"`
	// Wake is when a wait ends, on the map's clock.
	Wake  int32   `save:"wake,deadline"`
	Self  ecs.Ref `save:"self,ref"`
	Other ecs.Ref `save:"other,ref"`
	// OfMap marks a trigger's or a special's script, which stays when Self leaves.
	OfMap bool `save:"of_map"`
	// Line and Sector are what set it off, plus one, or 0.
	Line   int32 `save:"line,local"`
	Sector int32 `save:"sector,local"`
	Tag    int32 `save:"tag,local"`
	OK     bool  `save:"ok"`
	// Damage is that of the event which started it.
	Damage int32 `save:"damage"`
}
