package defs

import "github.com/landmark/landmark/bsp/fixed"

// Kind is a kind of thing: a [thing.NAME] table.
type Kind struct {
	Name         string  `toml:"-"`
	Dehacked     int     `doc:"Its number in DeHackEd patches."`
	EditorNumber int32   `doc:"Lets a map editor place it."`
	Health       Health  `doc:"How much it takes to kill."`
	Body         Body    `doc:"Its size, and how it meets other things."`
	Monster      Monster `doc:"How it hunts."`
	Missile      Missile `doc:"How it flies and hurts."`
	Pickup       Pickup  `doc:"What it gives a player."`
	Sounds       Sounds  `doc:"Its voice."`
	On           Events  `doc:"Steps to run when something happens to it."`
	Lure         *Expr   `doc:"What it is worth to a bot, as other, to go to it. A better weapon is worth 90, and an enemy 30. By default, the use of its pickup."`
	// Replacement spawns in this kind's place. It is the kind itself unless another replaces it.
	Replacement KindID  `toml:"-"`
	States      Entries `toml:"-"`
	Fields      []Field `toml:"-"`
	// Components names those that it has beyond what every thing has: the tables
	// that it declares, and the Needs of every action that its states and events can reach.
	Components []string `toml:"-"`
	// Values holds the first value of each Go extension's component that the kind sets.
	Values []ComponentValue `toml:"-"`
}

// ComponentValue is the memory of one component.
type ComponentValue struct {
	Component string
	Bytes     []byte
}

// Entries are the states that the engine puts a thing in. 0 means that it has none.
type Entries struct {
	Spawn, See, Melee, Missile, Pain, Death, Gib, Raise, Heal StateID
}

// Events are a thing's scripts.
type Events struct {
	Spawn  ScriptID `doc:"It has just been made."`
	Hit    ScriptID `doc:"It is about to be damaged by other. Setting damage changes how much."`
	Hurt   ScriptID `doc:"It was damaged by other, and lives."`
	Death  ScriptID `doc:"It was killed by other."`
	Touch  ScriptID `doc:"Other ran into it, or as a missile it has struck other."`
	Use    ScriptID `doc:"Other, a player, pressed use on it. refuse lets the use pass on."`
	Pickup ScriptID `doc:"Other, a player, is about to pick it up. refuse leaves it lying."`
	Arrive ScriptID `doc:"It has come from another map."`
}

// Field is a value that a mod keeps on a thing or a player.
type Field struct {
	Name NameID
	Type FieldType
	// Value is the first value of a number, height, heading or deadline, in 16.16.
	Value int64
}

// FieldType is a field's travel policy, which also says what it holds.
type FieldType uint8

// The types of field.
const (
	NumberField FieldType = iota
	PositionField
	HeightField
	DirectionField
	HeadingField
	DeadlineField
	RefField
	LocalField
)

// Health is a kind's health table.
type Health struct {
	Points      int32                 `default:"1000" doc:"Its health when new."`
	PainChance  int32                 `doc:"How often a hit makes it flinch, out of 256."`
	SplashProof bool                  `doc:"Blasts do it no harm."`
	Resists     map[NameID]fixed.Unit `doc:"For each type of damage, the share that it ignores: 1 is immune, and -1 takes double."`
}

// Body is a kind's body table. Each of the Flags is a key of it too.
type Body struct {
	Radius fixed.Unit `default:"20" doc:"Half its width."`
	Height fixed.Unit `default:"16" doc:"Its height."`
	Mass   int32      `default:"100" doc:"The heavier, the less damage pushes it."`
	Team   NameID     `doc:"Things of one team neither hunt nor hurt one another. They hunt those of other teams."`
	Colour uint8      `doc:"Redraws the greens of its sprite in a player's colour, from 1 to 7."`
	Flags  Flags      `toml:"-"`
}

// Monster is a kind's monster table.
type Monster struct {
	Speed      int32  `doc:"How far each step of a chase takes it."`
	Reaction   int32  `default:"8" doc:"How many steps it takes after waking before it may shoot."`
	Species    NameID `doc:"Missiles burst harmlessly on the shooter's species. By default each kind is its own."`
	Drops      KindID `doc:"What it leaves when it dies."`
	MaxRange   int32  `doc:"It never shoots from further than about this. 0 is no limit."`
	MinRange   int32  `doc:"It never shoots from nearer than about this."`
	Eager      bool   `doc:"It shoots as often as another would from half as far."`
	Reluctance int32  `default:"200" doc:"However far its target, it holds fire no more often than this, out of 256."`
	Loud       bool   `doc:"It is heard all over the map when it wakes and dies."`
	Aloof      bool   `doc:"Nobody takes revenge on it, and it turns on whoever hurt it last."`
	DiesAloft  bool   `doc:"It stays weightless as it dies."`
	Optional   bool   `doc:"-nomonsters leaves it out, though it counts as no kill."`
}

// Missile is a kind's missile table.
type Missile struct {
	Speed       fixed.Unit `doc:"How far it flies in a tic."`
	FastSpeed   fixed.Unit `doc:"Its speed with fast monsters, if that differs."`
	Damage      int32      `doc:"A hit does 1 to 8 times this."`
	DamageType  NameID     `doc:"The type of its damage, for health.resists."`
	SparesLines bool       `doc:"It never sets off a line that it crosses."`
}

// Sounds is a kind's voice.
type Sounds struct {
	See    SoundID `doc:"It wakes, or as a missile is fired."`
	Attack SoundID `doc:"It starts a melee attack or a charge."`
	Pain   SoundID `doc:"It flinches."`
	Death  SoundID `doc:"It dies, or as a missile explodes."`
	Active SoundID `doc:"Now and then, as it hunts."`
}
