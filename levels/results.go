package levels

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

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

// WriteStatistics writes results in the form of Doom's -statdump.
func WriteStatistics(w io.Writer, tables *defs.Tables, results []Result) error {
	out, rule := bufio.NewWriter(w), strings.Repeat("=", 43)
	for i := range results {
		r := &results[i]
		fmt.Fprintf(out, "%s\n%s\n%s\n\n", rule, tables.Maps[r.Map].Name, rule)
		fmt.Fprintf(out, "Time: %s (par: %s)\n\n", clock(r.Time), clock(r.Par))
		seats := slices.Collect(r.seats())
		for _, seat := range seats {
			found := r.Players[seat].Found
			fmt.Fprintf(out, "Player %d (%s):\n\tKills: %s\n\tItems: %s\n\tSecrets: %s\n", seat+1, colourOf(seat),
				share(found.Kills, r.Total.Kills), share(found.Items, r.Total.Items), share(found.Secrets, r.Total.Secrets))
		}
		if len(seats) > 1 {
			out.WriteString(r.fragTable(seats))
		}
		out.WriteString("\n")
	}
	return out.Flush()
}

func (r *Result) fragTable(seats []int) string {
	var heads, rows strings.Builder
	for _, seat := range seats {
		heads.WriteString(colourOf(seat) + "\t")
		rows.WriteString("\t" + colourOf(seat) + "\t|")
		for _, victim := range seats {
			fmt.Fprintf(&rows, "%d\t", r.Players[seat].Frags[victim])
		}
		rows.WriteString("\n")
	}
	return "Frags:\n\t\t" + heads.String() + "\n\t\t" + strings.Repeat("-", 32) + " VICTIMS\n" + rows.String() + "\t\t|\n\t     KILLERS\n"
}

func colourOf(seat int) string {
	return [components.MaxPlayers]string{"Green", "Indigo", "Brown", "Red", "Yellow", "Blue", "Orange", "White"}[seat]
}

func clock(tics int32) string {
	seconds := tics / defs.TicRate
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func share(found, total int32) string {
	if total == 0 {
		return "0"
	}
	// Doom's tool works out the percentage in 16 bits, and scripts compare its text.
	return fmt.Sprintf("%d / %d (%d%%)", found, total, int32(int16(found*100))/total)
}
