package levels

import (
	"fmt"
	"slices"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// Setup is what is chosen before a game starts.
type Setup struct {
	Options components.Options
	// InGame says which seats are taken. With none, the first is.
	InGame [components.MaxPlayers]bool
	// Map names the first map, in any case.
	Map string
	// DoomDemo is for a game that is played from or recorded in Doom's own format. Death
	// then always restarts the map, and a secret exit that leads nowhere goes astray as in Doom.
	DoomDemo bool
}

// Stage is what a game is showing.
type Stage uint8

// The stages, numbered as Doom's gamestate.
const (
	InMap Stage = iota
	InIntermission
	InFinale
)

// Game is one playthrough. Only one goroutine may use it at a time.
type Game struct {
	content *mods.Content
	play    *components.Playthrough
	level   *systems.Level
	history
	shells *shells
	news   news
	hasher *saves.Hasher
	codec  *saves.Codec
}

// history is all of a playthrough but the active map and what the rules share.
type history struct {
	progress progress
	// kept holds the frozen maps, the one left longest ago first.
	kept    []keptMap
	globals []global
	results []Result
	// checkpoint is where a lone player's death leads, or nil to restart the map.
	checkpoint *Snapshot
}

// progress says where a game stands.
type progress struct {
	Map      defs.MapID `save:"map,name"`
	Stage    Stage      `save:"stage"`
	Paused   bool       `save:"paused"`
	DoomDemo bool       `save:"doom_demo"`
	// Linked tells that a hub or seamless link has been used.
	Linked bool `save:"linked"`
	// Leads is where the latest classic exit led, and Due that the next tic goes there.
	Leads         defs.MapID   `save:"leads,name"`
	Due           bool         `save:"due"`
	VisitedSecret bool         `save:"visited_secret"`
	Intermission  Intermission `save:"intermission"`
	Finale        Finale       `save:"finale"`
}

// New starts a game. The content must have been loaded with the rulebook's actions and registry.
func New(content *mods.Content, book *systems.Rulebook, setup Setup) (*Game, error) {
	g := newGame(content, book)
	id, err := g.mapNamed(setup.Map)
	if err != nil {
		return nil, err
	}
	g.play.Options, g.progress.DoomDemo = setup.Options, setup.DoomDemo
	// Doom takes a demo for a network game only if the second seat is taken.
	g.play.Options.Offline = setup.DoomDemo && setup.Options.Mode >= components.Deathmatch && !setup.InGame[1]
	if teams := len(content.Tables.Rules.Teams); teams > 0 {
		if g.play.Options.Teams = uint8(teams); setup.Options.Mode < components.Deathmatch {
			g.play.Options.Mode = components.AltDeath
		}
	}
	if !slices.Contains(setup.InGame[:], true) {
		setup.InGame[0] = true
	}
	players := make([]components.Player, components.MaxPlayers)
	for seat := range players {
		players[seat] = components.Player{InGame: setup.InGame[seat], Life: components.Reborn}
	}
	level, err := g.populate(id, players, false)
	if err != nil {
		return nil, err
	}
	g.enter(Arrival{To: level, Kind: defs.Classic})
	return g, nil
}

func newGame(content *mods.Content, book *systems.Rulebook) *Game {
	play := &components.Playthrough{Flags: map[string]int32{}}
	return &Game{
		content: content, play: play, shells: newShells(content, book, play),
		hasher: saves.NewHasher(components.TheMark.ID()),
	}
}

func (g *Game) mapNamed(name string) (defs.MapID, error) {
	id := slices.IndexFunc(g.content.Tables.Maps, func(m defs.Map) bool { return strings.EqualFold(m.Name, name) })
	if id > 0 {
		return defs.MapID(id), nil
	}
	if _, err := g.content.Map(name); err != nil {
		return 0, err
	}
	return 0, fmt.Errorf("there is no map %q", name)
}

// Content is what the game was made from.
func (g *Game) Content() *mods.Content { return g.content }

// Playthrough holds the options, the flags and the clocks. Load replaces it.
func (g *Game) Playthrough() *components.Playthrough { return g.play }

// Level is the active map, or during an intermission or a finale the one just
// left. It may be another after Tick, ChangeLevel, Restore or Load.
func (g *Game) Level() *systems.Level { return g.level }

// Stage is what the game is showing.
func (g *Game) Stage() Stage { return g.progress.Stage }

// Paused reports whether a player has stopped the game.
func (g *Game) Paused() bool { return g.progress.Paused }

// Intermission is the tally on show, or nil in another stage.
func (g *Game) Intermission() *Intermission {
	if g.progress.Stage != InIntermission {
		return nil
	}
	return &g.progress.Intermission
}

// Finale is the story or the ending on show, or nil in another stage.
func (g *Game) Finale() *Finale {
	if g.progress.Stage != InFinale {
		return nil
	}
	return &g.progress.Finale
}

// Results lists the maps that were finished with a tally, in order.
func (g *Game) Results() []Result { return slices.Clip(g.results) }

// Neighbours lists the maps next door that are ready. A crossing goes into these
// very levels, so what is prepared for them is not wasted. They must only be read.
func (g *Game) Neighbours() []*systems.Level { return g.shells.readyBeside(g.level.Def) }
