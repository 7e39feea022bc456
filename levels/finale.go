package levels

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// Finale is the story between two maps, or the end of the game.
type Finale struct {
	// Map is the one just finished, whose table has the backdrop and the end picture.
	Map defs.MapID `save:"map,name"`
	// Exit is the one that was taken.
	Exit defs.Exit `save:"exit"`
	// Ending follows the story. With none, the game goes on.
	Ending defs.Ending `save:"ending"`
	// Ended tells that the story is over and the Ending is on show.
	Ended bool `save:"ended"`
	// Tic counts from the start of the story, and again from the start of the ending.
	Tic  int32 `save:"tic"`
	Cast Cast  `save:"cast"`
}

const (
	ticsPerLetter = 3
	// typingDelay is the time before the first letter, and readingTime that after the last.
	typingDelay = 10
	readingTime = 250
	// unskippable is how long a story ignores keys.
	unskippable = 50

	// The scroll ending stamps its last words in shots, starting at this tic.
	firstShot    = 1185
	ticsPerShot  = 5
	endingsShots = 6
)

// Story is the whole text, which may be empty.
func (f *Finale) Story(tables *defs.Tables) string {
	m := &tables.Maps[f.Map]
	switch {
	case f.Exit == defs.NoExit:
		return ""
	case f.Exit == defs.SecretExit && f.Ending == defs.NoEnding && (m.SecretNext != 0 || m.SecretStory != ""):
		return tables.Say(m.SecretStory)
	}
	return tables.Say(m.Story)
}

// Typed is how many letters of the story are on show. It goes on past the story's length.
func (f *Finale) Typed() int { return max(int(f.Tic)-typingDelay, 0) / ticsPerLetter }

// startFinale reports whether the exit that was taken has one (F_StartFinale).
func (g *Game) startFinale() bool {
	f := &g.progress.Finale
	story := f.Story(g.content.Tables)
	if story == "" && f.Ending == defs.NoEnding {
		return false
	}
	g.progress.Stage = InFinale
	if story == "" {
		g.startEnding()
	}
	return true
}

// tickFinale is F_Ticker. The end of an episode of the first Doom moves on by itself; any other story waits for a key.
func (g *Game) tickFinale(commands *components.Commands) {
	f, tables := &g.progress.Finale, g.content.Tables
	g.changeSeats(commands)
	if f.Ended {
		g.tickEnding(commands)
		return
	}
	timed := tables.Edition.HasEpisodes() && f.Ending != defs.NoEnding
	skipped := !timed && f.Tic > unskippable && g.anyKey(commands)
	f.Tic++
	switch {
	case skipped && f.Ending == defs.NoEnding:
		g.progress.Due = true
	case skipped, timed && int(f.Tic) > len(f.Story(tables))*ticsPerLetter+readingTime:
		g.newPress(commands)
		g.startEnding()
	}
}

// anyKey counts a key that is merely held, and a change of weapon; demos depend on it.
func (g *Game) anyKey(commands *components.Commands) bool {
	for seat, c := range commands {
		if g.level.World.Players[seat].InGame && (c.Buttons&^components.Join != 0 || c.Slot != 0) {
			return true
		}
	}
	return false
}

func (g *Game) startEnding() {
	f := &g.progress.Finale
	f.Ended, f.Tic = true, 0
	if f.Ending == defs.CastEnding && len(g.content.Tables.Roles.Cast) == 0 {
		f.Ending = defs.PictureEnding
	}
	if f.Ending == defs.CastEnding {
		g.callCast(0)
	}
}

func (g *Game) tickEnding(commands *components.Commands) {
	f := &g.progress.Finale
	f.Tic++
	switch since := f.Tic - firstShot; {
	case f.Ending == defs.CastEnding:
		g.tickCast(g.newPress(commands))
	case f.Ending == defs.ScrollEnding && since >= 0 && since%ticsPerShot == 0 && since/ticsPerShot < endingsShots:
		g.soundLump(countSound)
	}
}
