package defs

// Pickup is what a thing gives the player who touches it. The thing is left
// lying if the player has use for none of it, unless Always is set.
type Pickup struct {
	Health       int32    `doc:"Health to add."`
	HealthLimit  int32    `default:"100" doc:"It raises health no further than this."`
	Armor        int32    `doc:"Armor to add, up to armor_limit. Without that limit it is a suit, which replaces less armor."`
	ArmorLimit   int32    `doc:"It raises armor no further than this."`
	ArmorClass   int32    `doc:"1 takes a third of damage, and 2 half."`
	Ammo         AmmoID   `doc:"Ammunition to give."`
	Clips        int32    `default:"1" doc:"How many clips of that ammunition."`
	Weapon       WeaponID `doc:"A weapon to give, with two clips for it."`
	Item         ItemID   `doc:"A key or other item to give."`
	Count        int32    `default:"1" doc:"How many of that item. With ammo and no item, how many rounds, in place of clips."`
	Power        Power    `doc:"A power to give."`
	Tics         int32    `doc:"How long the power lasts."`
	Backpack     bool     `doc:"Doubles what the player can carry, and gives a clip of every ammunition."`
	Always       bool     `doc:"It is taken even if it is of no use."`
	NeverReturns bool     `doc:"It does not come back in -altdeath."`
	Message      Text     `doc:"What the player is told."`
	Sound        SoundID  `default:"\"item_up\"" doc:"What the player hears."`
	// BySprite makes the thing give what its present sprite stands for, as in Doom. DeHackEd patches rely on it.
	BySprite bool `toml:"-"`
	// Rounds, unless 0, stands for Clips.
	Rounds int32 `toml:"-"`
	// Whole is set, with BySprite, on those that Doom never halves for being dropped.
	Whole bool `toml:"-"`
}

// Power is something that a player has for a time.
type Power uint8

// The powers. Berserk and the map last until the map ends.
const (
	NoPower Power = iota
	Invulnerability
	Berserk
	Invisibility
	RadiationSuit
	ComputerMap
	LightAmplifier
)

// Choices names each power.
func (Power) Choices() []string {
	return []string{"none", "invulnerability", "berserk", "invisibility", "radiation_suit", "computer_map", "light_amplifier"}
}

// Weapon is a [weapon.NAME] table.
type Weapon struct {
	Name          string   `toml:"-"`
	Slots         []int    `doc:"The number keys that bring it up, from 1 to 9. A key goes round its weapons, newest first."`
	Ammo          AmmoID   `doc:"What it fires."`
	PerShot       int32    `default:"1" doc:"How much ammunition it needs to fire."`
	AltAmmo       AmmoID   `doc:"What its second fire uses, or false for nothing. By default, the same as ammo."`
	AltPerShot    int32    `doc:"How much its second fire needs. By default, 1 of alt_ammo, or else per_shot."`
	SemiAutomatic bool     `doc:"It does not fire on a key that was down when it became ready."`
	Gentle        bool     `doc:"Its hits push nothing away."`
	Outclassed    bool     `doc:"Its key skips it for another in its slot, except with berserk."`
	Fallback      Fallback `doc:"Its claim to come up when another runs dry."`
	SelectSound   SoundID  `doc:"Heard as it comes up."`
	IdleSound     SoundID  `doc:"Heard in the first frame of ready."`
	// Missing says that this edition has no art for it, so that it never comes up.
	Missing bool          `toml:"-"`
	States  WeaponEntries `toml:"-"`
	// Fields are kept on each player.
	Fields []Field `toml:"-"`
	HUD    []Gauge `toml:"hud" doc:"Fields to show while it is in hand."`
}

// Gauge is one of a player's fields on the HUD.
type Gauge struct {
	Field NameID `doc:"The field to show."`
	Label Text   `doc:"The words beside it."`
}

// Fallback ranks a weapon for when the one in hand runs dry.
type Fallback struct {
	Rank  int    `doc:"The highest rank comes up. With 0 it never does."`
	Ammo  AmmoID `doc:"The ammunition that it must have for this."`
	Above int32  `doc:"It must have more than this."`
}

// WeaponEntries are the states that the engine puts a weapon in.
type WeaponEntries struct {
	Select, Deselect, Ready, Fire, AltFire, Reload, Flash StateID
}

// Ammo is an [ammo.NAME] table.
type Ammo struct {
	Name     string     `toml:"-"`
	Label    Text       `doc:"Its name on the HUD."`
	Max      int32      `default:"100" doc:"How much a player can carry without a backpack."`
	Clip     int32      `default:"1" doc:"How much is in a clip."`
	Start    int32      `doc:"How much a new player has."`
	Replaces []WeaponID `doc:"A player who had none, and holds one of these weapons, changes to a better."`
	BringsUp []WeaponID `doc:"The better weapons, best first."`
}

// Item is an [item.NAME] table: a key, or anything else that a player carries.
type Item struct {
	Name  string `toml:"-"`
	Label Text   `doc:"Its name on the HUD. With none, it is not listed."`
	Icon  string `doc:"The lump or sprite frame that stands for it."`
	Max   int32  `default:"1" doc:"How many a player can carry."`
	Key   bool   `doc:"It is lost at a classic exit or a new unit, and stays lying for other players."`
}

// Lock is a [lock.NAME] table.
type Lock struct {
	Name          string   `toml:"-"`
	Keys          []ItemID `doc:"Any one of these opens it."`
	DoorMessage   Text     `doc:"Said at a door, to a player with no key."`
	SwitchMessage Text     `doc:"Said at a switch, to a player with no key."`
	Colour        uint8    `doc:"Its colour on the automap, as an index of the palette."`
}
