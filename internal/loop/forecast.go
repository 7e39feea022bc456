package loop

import (
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/systems"
)

// crossingSlack is how many tics later than was predicted the host may change map, with no rollback meanwhile.
const crossingSlack = 4

// forecast is a guest's second game, which runs ahead of the confirmed one on guessed commands.
// To roll back is to copy the confirmed game over it, and run the guesses again.
type forecast struct {
	game  *levels.Game
	seats []int
	// guesses are the commands of the tics past the confirmed one, and last are that one's.
	guesses []components.Commands
	last    components.Commands
	// wrong tells that the game no longer follows from the confirmed one.
	wrong bool
	copy  levels.Snapshot

	// confirmed counts tics, for the ledger.
	confirmed int
	ledger    ledger
	// shown is the map that the watchers know of, and arrival the latest that they have not heard of.
	shown   *systems.Level
	arrival *levels.Arrival
	// crossed is the tic at which the game last changed map.
	crossed int
}

// Guess is a player's likeliest next command: the same again, less what is done only once.
func Guess(last components.Command) components.Command {
	last.Buttons &^= components.Pause | components.Join | components.Leave
	last.Slot, last.Cheat = 0, 0
	return last
}

// restart is a forecast from a new game, which remembers what the old one, if any, has told.
func (f *forecast) restart(game *levels.Game, seats []int, skipped int) *forecast {
	if f == nil {
		f = &forecast{seats: seats}
	}
	game.ClearEvents()
	f.doubt()
	f.game, f.crossed, f.confirmed, f.guesses = game, 0, f.confirmed+skipped, f.guesses[min(skipped, len(f.guesses)):]
	return f
}

// doubt gives up every tic past the confirmed one.
func (f *forecast) doubt() {
	f.wrong = true
	f.ledger.undo(f.confirmed)
}

// confirm compares the oldest guess with the tic that the confirmed game has just run.
func (f *forecast) confirm(confirmed *levels.Game, commands *components.Commands) {
	if len(f.guesses) == 0 || f.guesses[0] != *commands {
		f.doubt()
	}
	f.guesses = slices.Delete(f.guesses, 0, min(1, len(f.guesses)))
	f.last = *commands
	if f.confirmed++; f.wrong {
		f.note(confirmed, f.confirmed)
	}
	f.ledger.forget(f.confirmed)
}

// correct rolls back and replays, if a guess was wrong.
func (f *forecast) correct(confirmed *levels.Game) error {
	// Going back through a link builds a map again, and would at every tic. So wait to see if the host follows.
	if !f.wrong || f.game.Level().ID != confirmed.Level().ID && f.confirmed < f.crossed+crossingSlack {
		return nil
	}
	f.ledger.undo(f.confirmed)
	confirmed.Snapshot(&f.copy)
	if err := f.game.Restore(&f.copy); err != nil {
		return err
	}
	again := f.guesses
	f.guesses, f.wrong = f.guesses[:0], false
	for _, own := range again {
		f.advance(&own)
	}
	return nil
}

// advance runs one more tic.
func (f *forecast) advance(own *components.Commands) {
	var commands components.Commands
	for seat, last := range f.last {
		commands[seat] = Guess(last)
	}
	for _, seat := range f.seats {
		commands[seat] = own[seat]
	}
	f.guesses = append(f.guesses, commands)
	_ = f.game.Tick(&commands) // A link that fails is told of once it is confirmed.
	tic := f.confirmed + len(f.guesses)
	if f.note(f.game, tic); f.game.Arrival() != nil {
		f.crossed = tic
	}
	f.game.ClearEvents()
}

// note takes the news of a tic that either game has run.
func (f *forecast) note(game *levels.Game, tic int) {
	events := game.Events()
	if arrival := game.Arrival(); arrival != nil {
		f.ledger.enter(events[:arrival.Before], tic)
		events = events[arrival.Before:]
		latest := *arrival
		f.arrival, latest.Before = &latest, len(f.ledger.untold)
	}
	f.ledger.enter(events, tic)
}

// canBeShown reports whether the game is on the map that the watchers know, or an arrival leads from that one to it.
// If not, a wrong guess went through a link, and the watchers must be told of a jump.
func (f *forecast) canBeShown() bool {
	level, a := f.game.Level(), f.arrival
	if a != nil && a.From != nil && a.From.ID == f.shown.ID && a.To.ID == level.ID && level.ID != f.shown.ID {
		return true
	}
	same := level == f.shown
	f.shown, f.arrival = level, nil
	return same
}

// tell makes the game's news all that the watchers have not heard.
func (f *forecast) tell() {
	if f.arrival != nil {
		f.arrival.From, f.arrival.To = f.shown, f.game.Level()
	}
	f.game.Retell(f.ledger.untold, f.arrival)
	f.shown, f.arrival, f.ledger.untold = f.game.Level(), nil, f.ledger.untold[:0]
}
