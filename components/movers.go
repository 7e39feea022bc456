package components

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
)

// InSector ties a door, lift, floor, ceiling or light to the sector that it changes.
type InSector struct {
	Sector int32 `save:"sector,local"`
}

// Way is the way that a plane is going.
type Way int8

// The ways.
const (
	Down Way = iota - 1
	Still
	Up
)

// Crush is what a plane does to a thing that has no room.
type Crush uint8

// A plane that Pinches hurts but gives way. Doom's stairs do, by an accident of memory that demos depend on.
const (
	Yields Crush = iota
	Crushes
	Pinches
)

// Door moves a sector's ceiling between its floor and Top.
type Door struct {
	Top   fixed.Unit `save:"top,height"`
	Speed fixed.Unit `save:"speed"`
	Way   Way        `save:"way"`
	// Then is the way that it goes when Countdown ends.
	Then      Way   `save:"then"`
	Countdown int32 `save:"countdown"`
	// Wait is how long it stays open, or shut.
	Wait int32    `save:"wait"`
	Mode DoorMode `save:"mode"`
}

// DoorMode is what a door does.
type DoorMode uint8

// The modes.
const (
	OpenAndClose DoorMode = iota
	Open
	Close
	CloseAndOpen
)

// Choices names each mode.
func (DoorMode) Choices() []string { return []string{"open_close", "open", "close", "close_open"} }

// Lift carries a sector's floor between Low and High.
type Lift struct {
	Low       fixed.Unit `save:"low,height"`
	High      fixed.Unit `save:"high,height"`
	Speed     fixed.Unit `save:"speed"`
	Way       Way        `save:"way"`
	Wait      int32      `save:"wait"`
	Countdown int32      `save:"countdown"`
	Stopped   bool       `save:"stopped"`
	Mode      LiftMode   `save:"mode"`
	Tag       int32      `save:"tag"`
}

// LiftMode is what a lift does.
type LiftMode uint8

// The modes. A lift that Rises goes up once, grinding as a floor does.
const (
	DownAndUp LiftMode = iota
	Perpetual
	Rises
)

// Choices names each mode.
func (LiftMode) Choices() []string { return []string{"down_up", "perpetual", "rise"} }

// Floor moves a sector's floor once. A step of a stair is one.
type Floor struct {
	To    fixed.Unit `save:"to,height"`
	Speed fixed.Unit `save:"speed"`
	Way   Way        `save:"way"`
	Crush Crush      `save:"crush"`
	// Changes gives the sector Flat and Special when the floor arrives.
	Changes bool        `save:"changes"`
	Flat    defs.FlatID `save:"flat,name"`
	Special uint16      `save:"special"`
}

// Ceiling moves a sector's ceiling once, or up and down as a crusher.
type Ceiling struct {
	Low  fixed.Unit `save:"low,height"`
	High fixed.Unit `save:"high,height"`
	// Speed drops below FullSpeed while a ceiling that Slows is held up.
	Speed     fixed.Unit `save:"speed"`
	FullSpeed fixed.Unit `save:"full_speed"`
	Way       Way        `save:"way"`
	Stopped   bool       `save:"stopped"`
	Crush     Crush      `save:"crush"`
	Slows     bool       `save:"slows"`
	Repeats   bool       `save:"repeats"`
	Silent    bool       `save:"silent"`
	Tag       int32      `save:"tag"`
}

// Light makes a sector's light waver.
type Light struct {
	Effect    LightEffect `save:"effect"`
	Low       int16       `save:"low"`
	High      int16       `save:"high"`
	Countdown int32       `save:"countdown"`
	// Dark is how long a strobe stays dark.
	Dark int32 `save:"dark"`
	// Way is where a glow is going.
	Way Way `save:"way"`
	// Style is Quake's string of letters, and Step the one that shows.
	Style defs.NameID `save:"style,name"`
	Step  int32       `save:"step"`
}

// LightEffect is how a light wavers.
type LightEffect uint8

// The effects.
const (
	Steady LightEffect = iota
	Blink
	Strobe
	Glow
	Flicker
	Styled
)

// Choices names each effect that needs no style.
func (LightEffect) Choices() []string {
	return []string{"steady", "blink", "strobe", "glow", "flicker"}
}

// Button turns a pressed switch back.
type Button struct {
	Line      int32          `save:"line,local"`
	Part      WallPart       `save:"part"`
	Texture   defs.TextureID `save:"texture,name"`
	Countdown int32          `save:"countdown"`
}
