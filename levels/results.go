package levels

import (
	"iter"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// Result is how a map was finished.
type Result struct {
	Map defs.MapID `save:"map,name"`
	// Time and Par are in tics.
	Time    int32                        `save:"time"`
	Par     int32                        `save:"par"`
	Total   components.Tally             `save:"total"`
	Players [components.MaxPlayers]Score `save:"players"`
}

// Score is one seat's part of a Result.
type Score struct {
	InGame bool             `save:"in_game"`
	Found  components.Tally `save:"found"`
	// Frags counts how often it killed each seat, its own included.
	Frags [components.MaxPlayers]int32 `save:"frags"`
}

func resultOf(level *systems.Level) Result {
	r := Result{Map: level.ID, Time: level.World.Level.Time, Par: int32(level.Def.Par * defs.TicRate), Total: level.World.Level.Total}
	for seat := range r.Players {
		p := &level.World.Players[seat]
		r.Players[seat] = Score{p.InGame, p.Tally, p.Frags}
	}
	return r
}

// seats yields those that are in the game.
func (r *Result) seats() iter.Seq[int] {
	return func(yield func(int) bool) {
		for seat := range r.Players {
			if r.Players[seat].InGame && !yield(seat) {
				return
			}
		}
	}
}

// figures is what the intermission counts up to.
func (r *Result) figures(seat int) Figures {
	score := &r.Players[seat]
	f := Figures{
		Kills:   score.Found.Kills * 100 / max(r.Total.Kills, 1),
		Items:   score.Found.Items * 100 / max(r.Total.Items, 1),
		Secrets: score.Found.Secrets * 100 / max(r.Total.Secrets, 1),
	}
	for victim := range r.seats() {
		if f.Victims[victim] = score.Frags[victim]; victim == seat {
			f.Frags -= score.Frags[victim]
		} else {
			f.Frags += score.Frags[victim]
		}
	}
	return f
}
