package format

import "github.com/landmark/landmark/mods/defs"

// The tables of the format that leave no struct of their own in package defs.

// Mod is the [mod] table.
type Mod struct {
	Name        string     `doc:"What other mods and the command line call it."`
	Version     string     `doc:"Its version."`
	Title       defs.Text  `doc:"Its name for players."`
	Author      string     `doc:"Who made it."`
	Description string     `doc:"What it is."`
	Requires    []string   `doc:"The names of mods that load first."`
	IWAD        string     `toml:"iwad" doc:"The file name of the game that it is made for, which is played unless -iwad names another."`
	Start       defs.MapID `doc:"Lists it as a campaign under New Game, starting on this map."`
}

// Field is the table form of an entry under fields.
type Field struct {
	Value  defs.Number `doc:"Its first value."`
	Travel Travel      `doc:"What it holds, and what becomes of that on another map."`
}

// Travel is a defs.FieldType as a mod writes it.
type Travel uint8

// Choices names each policy.
func (Travel) Choices() []string {
	return []string{"none", "position", "height", "direction", "heading", "deadline", "ref", "local"}
}

// Step is the keys that any step may have, beside its action's arguments.
type Step struct {
	Do   string        `doc:"The action."`
	If   *defs.Expr    `doc:"Skips the whole step unless true, or chooses between then and else."`
	As   *defs.Expr    `doc:"Runs the step as another thing, and skips it if there is none."`
	Goto string        `doc:"The state to enter, such as see or imp.death."`
	Then defs.ScriptID `toml:"-"`
	Else defs.ScriptID `toml:"-"`
}

// Frame is the keys of a step in a state.
type Frame struct {
	Step
	Show     string      `doc:"A sprite, and a letter for each frame: TROO EF."`
	Tics     defs.Number `doc:"How long each frame shows, or -1 for ever."`
	Bright   bool        `doc:"It shines in the dark."`
	Hastens  bool        `doc:"It takes half as long when monsters are fast."`
	Dehacked int32       `doc:"In the base game, the frame's number in DeHackEd patches. Later frames count on."`
}

// Pause is the keys of a step outside a state.
type Pause struct {
	Step
	Wait  *defs.Expr `doc:"Pauses for so many tics."`
	Until *defs.Expr `doc:"Pauses until this is true."`
}

// Preset is the keys of an [action.NAME] table, beside the arguments that it fills in.
type Preset struct {
	Do       string `doc:"The engine's action that it stands for."`
	Doc      string `doc:"What it does."`
	Dehacked string `doc:"Its name in DeHackEd patches."`
}

// Animation is an [animation.NAME] table.
type Animation struct {
	Textures []string `doc:"The first and the last texture, with all between them. Three or more are just those."`
	Flats    []string `doc:"The same, of flats."`
	Tics     int      `default:"8" doc:"How long each shows."`
}

// Switch is a [switch.NAME] table.
type Switch struct {
	Off defs.TextureID `doc:"One face."`
	On  defs.TextureID `doc:"The other."`
}

// Sections lists the tables at the top of a file.
func Sections() []string {
	return []string{
		"mod", "thing", "weapon", "ammo", "item", "lock", "sound", "action", "line_special", "sector_special",
		"map", "episode", "animation", "switch", "cheat", "text", "rules", "roles",
	}
}

// ThingEntries lists the states that the engine puts a thing in.
func ThingEntries() []string {
	return []string{"spawn", "see", "melee", "missile", "pain", "death", "gib", "raise", "heal"}
}

// PlainHeirs lists the sections, beside things and weapons, whose tables may inherit.
func PlainHeirs() []string {
	return []string{"ammo", "item", "lock", "sound", "line_special", "sector_special"}
}
