package components

import (
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// Playthrough is what all the maps of one game share.
type Playthrough struct {
	Counters
	// Flags are the whole numbers that mods set. No rule iterates over them.
	Flags map[string]int32
}

// Counters is the part of a Playthrough that is plain tagged data.
type Counters struct {
	Options Options `save:"options"`
	// Tic counts every tic of the game from 1, intermissions too (gametic).
	Tic int32 `save:"tic"`
	// Phase is the clock that bob, sway and animated textures follow. It is the
	// map's own, except that a seamless link does not restart it.
	Phase int32 `save:"phase"`
	// Random is the place of the last random number in Doom's table.
	Random uint8 `save:"random"`
	// LastIdentity is the latest ecs.Ref given out, as a plain number so that it keeps nothing alive.
	LastIdentity uint32 `save:"last_identity"`
	// AttackRange is that of the last shot or aim. A puff made later reads it; demos depend on it.
	AttackRange int32 `save:"attack_range"`
	// SkipsCube flips at each of the boss brain's turns. On easy skills it skips every other.
	SkipsCube bool `save:"skips_cube"`
}

// Identities is the counter that the playthrough's worlds share.
func (c *Counters) Identities() *ecs.Ref { return (*ecs.Ref)(&c.LastIdentity) }

// Options are what is chosen before a game starts. Each changes the simulation.
type Options struct {
	Skill      Skill `save:"skill"`
	Mode       Mode  `save:"mode"`
	NoMonsters bool  `save:"no_monsters"`
	Fast       bool  `save:"fast"`
	Respawn    bool  `save:"respawn"`
	// TimeLimit, in tics, and FragLimit end a map of a deathmatch unless they are 0.
	TimeLimit int32 `save:"time_limit"`
	FragLimit int32 `save:"frag_limit"`
	// Teams, unless 0, is how many sides the seats are dealt into, in turn.
	Teams uint8 `save:"teams"`
	// Offline keeps a lone player's rules for things and death, though Mode is a deathmatch.
	Offline bool `save:"offline"`
}

// Skill is the difficulty, from 0.
type Skill uint8

// The skills.
const (
	Baby Skill = iota
	Easy
	Medium
	Hard
	Nightmare
)

// Mode is how the players stand to one another.
type Mode uint8

// The modes. In AltDeath items come back, and weapons do not stay.
const (
	Solo Mode = iota
	Coop
	Deathmatch
	AltDeath
)

// Event is something that happened in a tic, for those who play sounds and show messages.
type Event struct {
	Kind  EventKind
	Sound defs.SoundID
	// Thing or Sector is where a sound comes from. With neither, it is heard alike everywhere.
	Thing  ecs.Ref
	Sector int32
	// Seat is the only player who is meant, or Everyone.
	Seat int
	Text defs.Text
}

// EventKind says which fields of an Event count.
type EventKind uint8

// The kinds of event. Silence ends the sound of a thing that was removed.
const (
	Sound EventKind = iota
	Silence
	Message
	// Warning is for the modder: a script hit one of its limits.
	Warning
)

// Everyone is the Seat of an event for all players, and Nowhere the Sector of one that has none.
const (
	Everyone = -1
	Nowhere  = -1
)
