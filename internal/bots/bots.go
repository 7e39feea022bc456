// Package bots plays seats of a game: as opponents in deathmatch, and as followers in co-op.
//
// Bots are only a source of commands. They read the game and never change it, so their games record,
// rewind and cross the network as any other. What they remember is in no save: after a jump in the
// game's course they think afresh.
//
// A tic of one bot is in mind.go. Finding the way is package nav's job.
package bots

import (
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots/nav"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// Crew is the bots of one game. It is a loop.Source.
type Crew struct {
	// Seats says which seats the bots play. It may be changed between tics.
	Seats [components.MaxPlayers]bool

	actions []defs.Action
	seed    uint64

	level *systems.Level
	// tic is the game's latest, and arrived the one at which it came to this map.
	tic, arrived int32
	graph        *nav.Graph
	arms         []arm
	minds        [components.MaxPlayers]*mind
	// worked is when a bot last set off each control of each map, so that they go on to others.
	worked map[place]int32
}

// place is a control of any map.
type place struct {
	level defs.MapID
	id    nav.ControlID
}

// New makes bots for so many seats from the first on. The same seed in the same game gives the same commands.
func New(book *systems.Rulebook, first, count int, seed uint64) *Crew {
	c := &Crew{actions: book.Actions(), seed: seed, worked: map[place]int32{}}
	for seat := first; seat < first+count; seat++ {
		c.Seats[seat] = true
	}
	return c
}

// Fill writes the next tic's command for each of the bots' seats. A bot whose seat is empty,
// as after loading a save made without it, joins unless the game is for one.
func (c *Crew) Fill(game *levels.Game, commands *components.Commands) {
	if !slices.Contains(c.Seats[:], true) {
		return
	}
	c.keepUp(game)
	for seat, ours := range c.Seats {
		switch {
		case !ours || !c.level.World.Players[seat].InGame && game.Playthrough().Options.Mode == components.Solo:
		case game.Paused():
			commands[seat] = components.Command{}
		case !c.level.World.Players[seat].InGame:
			commands[seat] = components.Command{Buttons: components.Join}
		case game.Stage() != levels.InMap:
			commands[seat] = c.betweenMaps()
		default:
			if c.graph == nil {
				c.graph, c.arms = nav.New(c.level, c.actions), armsOf(c.level.Tables, c.actions)
			}
			if c.minds[seat] == nil {
				c.minds[seat] = newMind(c, seat)
			}
			commands[seat] = c.minds[seat].think()
		}
	}
}

// keepUp forgets what no longer holds after a rewind, a load or a change of map.
func (c *Crew) keepUp(game *levels.Game) {
	tic := game.Playthrough().Tic
	if c.level == nil || game.Level().ID != c.level.ID || tic < c.arrived {
		c.arrived = tic
	}
	if tic != c.tic+1 {
		clear(c.worked)
	}
	if tic != c.tic+1 || game.Level() != c.level || game.Stage() != levels.InMap {
		c.level, c.graph = game.Level(), nil
		clear(c.minds[:])
	}
	c.tic = tic
}

// betweenMaps leaves the tally to the people, and presses on if there are none.
func (c *Crew) betweenMaps() (command components.Command) {
	if c.people() == 0 && c.tic%(2*defs.TicRate) == 0 {
		command.Buttons = components.Use
	}
	return command
}

func (c *Crew) people() (count int) {
	for seat, ours := range c.Seats {
		if !ours && c.level.World.Players[seat].InGame {
			count++
		}
	}
	return count
}
