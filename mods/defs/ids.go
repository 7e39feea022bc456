package defs

// Each ID is a place in one of the Tables. Unless its comment says otherwise,
// row 0 is empty, and 0 means none. Saves hold names in place of IDs.

// KindID is a kind of thing. A base kind's is its DeHackEd number.
type KindID uint16

// Table is "thing".
func (KindID) Table() string { return "thing" }

// StateID is one frame of an animation. A base state's is its DeHackEd number, and entering state
// 0 removes a thing.
type StateID uint32

// Table is "state".
func (StateID) Table() string { return "state" }

// WeaponID is a weapon. A base weapon's is its DeHackEd number plus one.
type WeaponID uint8

// Table is "weapon".
func (WeaponID) Table() string { return "weapon" }

// AmmoID is a kind of ammunition: bullets, shells, cells and rockets are 1 to 4.
type AmmoID uint8

// Table is "ammo".
func (AmmoID) Table() string { return "ammo" }

// ItemID is a key or another item of a player's inventory.
type ItemID uint8

// Table is "item".
func (ItemID) Table() string { return "item" }

// LockID is a lock, which some keys open.
type LockID uint8

// Table is "lock".
func (LockID) Table() string { return "lock" }

// SoundID is a sound. A base sound's is its DeHackEd number.
type SoundID uint16

// Table is "sound".
func (SoundID) Table() string { return "sound" }

// SpriteID is a sprite's four letters, counted from 0 as DeHackEd does.
type SpriteID uint16

// Table is "sprite".
func (SpriteID) Table() string { return "sprite" }

// TextureID is a wall texture.
type TextureID uint16

// Table is "texture".
func (TextureID) Table() string { return "texture" }

// FlatID is a floor or ceiling picture, counted from 0.
type FlatID uint16

// Table is "flat".
func (FlatID) Table() string { return "flat" }

// ScriptID is a list of steps outside a state.
type ScriptID uint32

// Table is "script".
func (ScriptID) Table() string { return "script" }

// MapID is a map.
type MapID uint16

// Table is "map".
func (MapID) Table() string { return "map" }

// NameID is a word that a mod made up: a field, team, damage type, placed thing, trigger or light
// style.
type NameID uint16

// Table is "name".
func (NameID) Table() string { return "name" }

// The most rows that a player's inventory and a thing's fields have room for, the empty row included.
const (
	MaxWeapons = 64
	MaxAmmo    = 32
	MaxItems   = 64
	MaxFields  = 24
)
