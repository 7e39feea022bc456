package defs

import "github.com/landmark/landmark/bsp/fixed"

// By is what sets off a special, a trigger or a link.
type By uint8

// The first three are done to a line, and the rest to a sector.
const (
	ByNothing By = iota
	ByWalk
	ByUse
	ByShoot
	ByEnter
	ByLeave
	ByStand
)

// Choices names each way.
func (By) Choices() []string {
	return []string{"nothing", "walk", "use", "shoot", "enter", "leave", "stand"}
}

// Sides is which side of a line it must be set off from.
type Sides uint8

// The sides.
const (
	FrontSide Sides = iota
	BackSide
	BothSides
)

// Choices names each side.
func (Sides) Choices() []string { return []string{"front", "back", "both"} }

// Who is the things that may set something off. A mod writes a word or a list of
// them: kinds, "player", "monster", or "others" for all but players, as Doom's lines have it.
type Who struct {
	Players, Monsters, Others bool
	Kinds                     []KindID
}

// Firing is what specials, triggers and links have in common. Its keys stand in their tables.
type Firing struct {
	By   By     `doc:"What sets it off."`
	If   *Expr  `doc:"It fires only while this is true."`
	Who  Who    `default:"\"player\"" doc:"Who can set it off: kinds, player, monster, or others for all but players."`
	Side Sides  `doc:"The side of the line that it works from."`
	Once bool   `doc:"It fires only once."`
	Lock LockID `doc:"A lock that the player must have a key to."`
}

// LineSpecial is a [line_special.NAME] table.
type LineSpecial struct {
	Name   string `toml:"-"`
	Number int    `doc:"What a map editor sets."`
	Firing
	Switch bool       `doc:"It flips the line's switch texture. If it is used, and its last step does nothing, it neither flips nor is spent."`
	Scroll fixed.Unit `doc:"How far the line's front texture moves in a tic."`
	Steps  ScriptID   `doc:"What it does, run as whoever set it off."`
}

// SectorSpecial is a [sector_special.NAME] table.
type SectorSpecial struct {
	Name   string `toml:"-"`
	Number int    `doc:"What a map editor sets."`
	Firing
	Secret   bool     `doc:"The sector counts as a secret, which standing in it finds."`
	Merciful bool     `doc:"No damage kills a player who is in the sector."`
	Start    ScriptID `doc:"What it does as the map starts. A special with no other steps is then spent."`
	Steps    ScriptID `doc:"What it does when set off, run as whoever did so."`
}
