package defs

import "github.com/landmark/landmark/bsp/fixed"

// Map is what the content says of a map beyond its geometry: a [map.NAME] table.
// Every map that the content holds has one. Lists of named tables are in name order.
type Map struct {
	Name           string      `toml:"-"`
	Title          Text        `doc:"Its name for players."`
	TitlePicture   string      `doc:"The lump that shows its name between maps."`
	Unit           string      `doc:"Maps of one unit remember their state."`
	Music          string      `doc:"The lump or file of its music."`
	Sky            TextureID   `doc:"Its sky."`
	North          fixed.Angle `doc:"Turns flats, the sky and the shading of walls, for a map built at a quarter turn."`
	Par            int         `doc:"Its par time, in seconds."`
	Next           MapID       `doc:"Where its exit leads."`
	SecretNext     MapID       `doc:"Where its secret exit leads."`
	NoIntermission bool        `doc:"Its exit skips the tally."`
	Story          Text        `doc:"Shown after its exit."`
	SecretStory    Text        `doc:"Shown after its secret exit."`
	StoryMusic     string      `doc:"The lump or file of the story's music."`
	ExitPicture    string      `doc:"The picture behind its tally."`
	EnterPicture   string      `doc:"The picture behind its name, on the way to it."`
	Backdrop       string      `doc:"The flat or picture behind the story."`
	Ending         Ending      `doc:"Makes its exit end the game, and says what follows the story."`
	EndPicture     string      `doc:"The picture that the ending shows."`
	Telefrags      bool        `doc:"Teleporting monsters kill what stands in their way, as players do."`
	Bosses         []Boss      `doc:"What happens when the last of a kind dies."`
	On             MapEvents   `doc:"Steps to run when something happens to the map."`

	Landmarks []Landmark `toml:"landmark" doc:"Points that it shares with other maps."`
	Links     []Link     `toml:"link" doc:"Ways to other maps."`
	Things    []Placed   `toml:"thing" doc:"Things to add."`
	Shared    []Shared   `toml:"shared" doc:"Sectors that are the same on every map that names them."`
	Triggers  []Trigger  `toml:"trigger" doc:"Steps that its lines, its sectors or flags set off."`
}

// MapEvents are a map's scripts.
type MapEvents struct {
	Enter ScriptID `doc:"Run as the first player at a new game and every arrival, never on loading a save."`
}

// Ending is how the game ends.
type Ending uint8

// The endings.
const (
	NoEnding Ending = iota
	PictureEnding
	ScrollEnding
	CastEnding
)

// Choices names each ending.
func (Ending) Choices() []string { return []string{"none", "picture", "scroll", "cast"} }

// Episode is a choice under New Game: one of Doom's, one from UMAPINFO, or a mod's campaign.
type Episode struct {
	Name    string `toml:"-"`
	Title   Text   `doc:"Its name in the menu."`
	Picture string `doc:"A lump to show in place of the title."`
	Start   MapID  `doc:"Its first map."`
}

// Boss is what the action boss_death does on a map.
type Boss struct {
	Type  KindID   `doc:"The kind whose last death it waits for."`
	Tag   int32    `doc:"The tag that the steps default to."`
	Steps ScriptID `doc:"What happens."`
}

// Landmark is a point that two maps share.
type Landmark struct {
	Name  string        `toml:"-"`
	At    [2]fixed.Unit `doc:"Where it is. Its height is the floor there, as authored."`
	Angle fixed.Angle   `doc:"Both maps' landmarks point the same way along the hall that they share."`
}

// Selection picks lines or sectors. Its keys stand in the table that holds it, and line and sector are read into the lists.
type Selection struct {
	Lines   []int32 `doc:"Lines, by number. line picks one."`
	Sectors []int32 `doc:"Sectors, by number. sector picks one."`
	Tag     int32   `doc:"All the lines, or all the sectors, that have this tag."`
}

// Trigger is steps that something on a map sets off.
type Trigger struct {
	Name NameID `toml:"-"`
	Selection
	Firing
	When  *Expr    `doc:"It fires when this turns true, or on arrival if it did so meanwhile."`
	Steps ScriptID `doc:"What it does, run as whoever set it off."`
}

// Link is a way to another map.
type Link struct {
	Name NameID `toml:"-"`
	Selection
	Firing
	Exit     Exit     `doc:"Takes over one of the map's own exits."`
	To       MapID    `doc:"Where it leads."`
	Landmark string   `doc:"The landmark that both maps have."`
	Kind     LinkKind `doc:"Who goes, and where they arrive."`
	Carry    Carry    `doc:"The sectors whose things go along, or \"none\". By default, those near the landmark."`
}

// Exit is one of a map's two ways out.
type Exit uint8

// The exits.
const (
	NoExit Exit = iota
	NormalExit
	SecretExit
)

// Choices names each exit.
func (Exit) Choices() []string { return []string{"none", "normal", "secret"} }

// LinkKind is whose way of changing level a link follows: Half-Life's, Quake 2's or Doom's.
type LinkKind uint8

// The kinds of link.
const (
	Seamless LinkKind = iota
	Hub
	Classic
)

// Choices names each kind.
func (LinkKind) Choices() []string { return []string{"seamless", "hub", "classic"} }

// Carry is which things a seamless link takes.
type Carry struct {
	None bool `toml:"-"`
	Selection
}

// Placed is a thing that a mod adds to a map.
type Placed struct {
	Name   NameID        `toml:"-"`
	Type   KindID        `doc:"Its kind."`
	At     [2]fixed.Unit `doc:"Where it stands."`
	Angle  fixed.Angle   `doc:"Which way it faces."`
	Ambush bool          `doc:"A noise wakes it only if it can see the maker."`
	Global NameID        `doc:"It is the same creature on every map that gives this name."`
}

// Shared is a sector that has a twin on other maps.
type Shared struct {
	Name   string `toml:"-"`
	Sector int32  `doc:"The sector's number."`
}
