package components

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// MaxPlayers is how many seats a game has.
const MaxPlayers = 8

// Command is all that one player does in one tic. Keyboard, demo, network, bot and script all make these.
type Command struct {
	// Forward and Side are in 2,048ths of a unit a tic per tic. Running is 50 and 40, and Side is to the right.
	Forward int8 `save:"forward"`
	Side    int8 `save:"side"`
	// Turn is in 65,536ths of a turn, to the left.
	Turn    int16   `save:"turn"`
	Buttons Buttons `save:"buttons"`
	// Slot, unless 0, is a weapon's number key. Doom's demos have room for 1 to 8.
	Slot uint8 `save:"slot"`
	// Cheat, unless 0, is one more than a place in defs.Tables.Cheats.
	Cheat uint8 `save:"cheat"`
}

// Buttons are the keys that are down.
type Buttons uint16

// The buttons. Doom's demos have room for Fire, Use and Pause.
const (
	Fire Buttons = 1 << iota
	Use
	AltFire
	Reload
	// Pause stops the game, or lets it go on.
	Pause
	// Join and Leave take and give up a seat in a running game.
	Join
	Leave
)

// Commands holds a tic's command for every seat.
type Commands [MaxPlayers]Command

// Life is whether a player is alive.
type Life uint8

// A Reborn player is given a new body before the next tic.
const (
	Alive Life = iota
	Dead
	Reborn
)

// Player is one seat of the game. It outlasts the player's bodies, so it is a fixture, not a part of one.
type Player struct {
	InGame  bool    `save:"in_game"`
	Life    Life    `save:"life"`
	Thing   ecs.Ref `save:"thing,ref"`
	Command Command `save:"command"`
	// FireHeld and UseHeld tell a held key from a new press.
	FireHeld bool `save:"fire_held"`
	UseHeld  bool `save:"use_held"`

	// EyeZ is the height that the view is drawn from, bob included.
	EyeZ      fixed.Unit `save:"eye_z,height"`
	EyeHeight fixed.Unit `save:"eye_height"`
	EyeRise   fixed.Unit `save:"eye_rise"`
	Bob       fixed.Unit `save:"bob"`
	OnGround  bool       `save:"on_ground"`

	// Health follows the body's, but never goes below 0, and a voodoo doll's wounds count too.
	Health     int32 `save:"health"`
	Armor      int32 `save:"armor"`
	ArmorClass int32 `save:"armor_class"`
	// Powers holds the tics left of each. Berserk counts up instead.
	Powers   [8]int32              `save:"powers"`
	Items    [defs.MaxItems]int32  `save:"items,by=item"`
	Ammo     [defs.MaxAmmo]int32   `save:"ammo,by=ammo"`
	Weapons  [defs.MaxWeapons]bool `save:"weapons,by=weapon"`
	Backpack bool                  `save:"backpack"`
	Weapon   defs.WeaponID         `save:"weapon,name"`
	// Pending is the weapon to bring up next, or 0.
	Pending defs.WeaponID `save:"pending,name"`
	// Refire counts the shots since fire was pressed. The first is accurate.
	Refire int32   `save:"refire"`
	Gun    Overlay `save:"gun"`
	Flash  Overlay `save:"flash"`

	God      bool `save:"god"`
	NoClip   bool `save:"noclip"`
	NoTarget bool `save:"notarget"`

	Tally Tally `save:"tally"`
	// Frags counts how often it killed each seat, its own included.
	Frags [MaxPlayers]int32 `save:"frags"`

	// DamageFlash and BonusFlash tint the screen, and count down.
	DamageFlash int32   `save:"damage_flash"`
	BonusFlash  int32   `save:"bonus_flash"`
	Attacker    ecs.Ref `save:"attacker,ref"`
	// ExtraLight is the muzzle flash's light, in steps of 16.
	ExtraLight int32 `save:"extra_light"`
	// Colormap, unless 0, is the one row of COLORMAP that the view is drawn with.
	Colormap int32 `save:"colormap"`

	// Fields holds those of every weapon, and those of the player's kind.
	Fields Fields `save:"fields"`
}

// Overlay is a sprite drawn over the view: the weapon, or its flash (pspdef_t).
type Overlay struct {
	// State is 0 while it is hidden.
	State defs.StateID `save:"state,name"`
	Tics  int32        `save:"tics"`
	X     fixed.Unit   `save:"x"`
	Y     fixed.Unit   `save:"y"`
}

// Tally counts what a map holds, or what a player has found of it.
type Tally struct {
	Kills   int32 `save:"kills"`
	Items   int32 `save:"items"`
	Secrets int32 `save:"secrets"`
}
