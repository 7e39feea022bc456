package defs

import (
	"strings"

	"github.com/landmark/landmark/bsp/fixed"
)

// TicRate is how many tics make a second.
const TicRate = 35

// Tables is all that the loaded content defines. Each slice is indexed by its ID.
type Tables struct {
	Edition  Edition
	Kinds    []Kind
	States   []State
	Weapons  []Weapon
	Ammo     []Ammo
	Items    []Item
	Locks    []Lock
	Sounds   []Sound
	Sprites  []string
	Textures []Texture
	Flats    []string
	Scripts  []Script
	Maps     []Map
	Names    []string

	// LineSpecials and SectorSpecials are indexed by the number in the map, and nil where it means nothing.
	LineSpecials   []*LineSpecial
	SectorSpecials []*SectorSpecial
	// Switches gives, for each texture, the other face of the switch that it shows, or 0.
	Switches   []TextureID
	Animations []Animation
	Episodes   []Episode
	Cheats     []Cheat
	// EditorNumbers, TextureIDs and FlatIDs turn what a map holds into IDs. Names are in upper case.
	EditorNumbers map[int32]KindID
	TextureIDs    map[string]TextureID
	FlatIDs       map[string]FlatID
	// PickupSprites gives, for each sprite, the base kind whose pickup it stands for, or 0: see Pickup.BySprite.
	PickupSprites []KindID
	Texts         map[string]string
	Rules         Rules
	Roles         Roles
	// Tuned says that steps read or set numbers which things otherwise take from their kind, such as monster.speed.
	Tuned bool
}

// Edition is which of id's games the IWAD is, or stands in for.
type Edition uint8

// The editions, in the order of their release.
const (
	Shareware Edition = iota
	Registered
	Ultimate
	Doom2
	TNT
	Plutonia
)

// HasEpisodes reports whether maps are named like E1M1, not MAP01.
func (e Edition) HasEpisodes() bool { return e < Doom2 }

// Text is words for the player. "$name" stands for that row of the [text] table.
type Text string

// Say is the words that a Text stands for.
func (t *Tables) Say(text Text) string {
	if key, indirect := strings.CutPrefix(string(text), "$"); indirect {
		if words, known := t.Texts[key]; known {
			return words
		}
	}
	return string(text)
}

// Texture is what the rules need to know of a wall texture.
type Texture struct {
	Name   string
	Height fixed.Unit
}

// Sound is a sound effect.
type Sound struct {
	Name     string    `toml:"-"`
	Dehacked int       `doc:"Its number in DeHackEd patches."`
	Lump     string    `doc:"The lump or file that holds it. By default, the one of its own name."`
	Priority int       `default:"64" doc:"When channels run out, a lower number takes one from a higher."`
	SeeAs    []SoundID `doc:"As a monster's waking sound, one of these is picked at random."`
	DeathAs  []SoundID `doc:"As a monster's dying sound, one of these is picked at random."`
}

// Animation is a cycle of textures or flats: each shows as the next after so many tics.
type Animation struct {
	Textures []TextureID
	Flats    []FlatID
	Tics     int
}

// Cheat is a word that does something when typed in play.
type Cheat struct {
	Name     string   `toml:"-"`
	Word     string   `doc:"What the player types."`
	Dehacked string   `doc:"Its name in DeHackEd patches."`
	Steps    ScriptID `doc:"What it does, run as the player. The cheats warp, music, map and position have none: the game around the rules answers them."`
}

// Rules are the numbers that DeHackEd's Misc block sets, and what players start with.
type Rules struct {
	StartHealth        int32      `doc:"A new player's health."`
	StartWeapons       []WeaponID `doc:"A new player's weapons. The last is in hand."`
	GodHealth          int32      `doc:"The health that the god cheat sets."`
	CheatArmor         int32      `default:"200" doc:"The armor that the cheat for weapons gives."`
	CheatArmorClass    int32      `default:"2" doc:"That armor's class."`
	KeyCheatArmor      int32      `default:"200" doc:"The armor that the cheat for weapons and keys gives."`
	KeyCheatArmorClass int32      `default:"2" doc:"That armor's class."`
	MonstersFight      bool       `doc:"Missiles hurt monsters of the shooter's own species."`
	AllStack           bool       `doc:"Every thing passes over and under others, as if it had body.stacks."`
	FriendlyFire       bool       `doc:"Players of one team can hurt one another."`
	Teams              []Team     `doc:"Makes every game a deathmatch of these teams, from 2 to 8. The seats are dealt into them in turn."`
}

// Roles are the things, states and sounds that the engine uses of its own accord.
// States are found before DeHackEd is applied, as Doom's code names them by number.
type Roles struct {
	Player         KindID   `doc:"What a player is."`
	Puff           KindID   `doc:"Where a bullet strikes a wall."`
	Blood          KindID   `doc:"Where a bullet strikes flesh."`
	TeleportFog    KindID   `doc:"Flashes at both ends of a teleport."`
	ItemFog        KindID   `doc:"Flashes where an item comes back."`
	TeleportMarker KindID   `doc:"Marks where teleporters lead."`
	Gibs           StateID  `doc:"A crushed corpse."`
	SmallPuff      StateID  `doc:"A punch's puff."`
	MediumBlood    StateID  `doc:"Blood from 9 to 12 damage."`
	SmallBlood     StateID  `doc:"Blood from less than 9 damage."`
	PlayerStands   StateID  `doc:"A player at rest."`
	PlayerRuns     StateID  `doc:"The first of a running player's four frames."`
	PlayerAims     StateID  `doc:"A player who is attacking."`
	PlayerFires    StateID  `doc:"A player lit by a muzzle flash."`
	Fist           WeaponID `doc:"What berserk brings up, and the weapon of last resort."`
	Grunt          SoundID  `doc:"A hard landing, or a locked door."`
	Blocked        SoundID  `doc:"Using a plain wall."`
	Teleport       SoundID  `doc:"A teleport."`
	ItemReturns    SoundID  `doc:"An item that comes back."`
	Switch         SoundID  `doc:"A switch."`
	DoorOpens      SoundID  `doc:"A door that opens."`
	DoorCloses     SoundID  `doc:"A door that closes."`
	FastDoorOpens  SoundID  `doc:"A fast door that opens."`
	FastDoorCloses SoundID  `doc:"A fast door that closes."`
	LiftStarts     SoundID  `doc:"A lift that starts."`
	LiftStops      SoundID  `doc:"A lift or floor that stops."`
	Grinding       SoundID  `doc:"A floor or ceiling on the move."`

	Cast []CastMember `doc:"Who parades in the cast ending, in order."`
}

// CastMember is one of the things that the cast ending shows.
type CastMember struct {
	Type    KindID  `doc:"Its kind."`
	Title   Text    `doc:"The name under it."`
	Melee   SoundID `doc:"Heard as it strikes."`
	Missile SoundID `doc:"Heard as it shoots."`
}
