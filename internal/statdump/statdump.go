// Package statdump writes how each map was finished, in the form of Doom's -statdump.
package statdump

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

// Write writes a page for each result.
func Write(w io.Writer, tables *defs.Tables, results []levels.Result) error {
	out, rule := bufio.NewWriter(w), strings.Repeat("=", 43)
	for i := range results {
		r := &results[i]
		fmt.Fprintf(out, "%s\n%s\n%s\n\n", rule, tables.Maps[r.Map].Name, rule)
		fmt.Fprintf(out, "Time: %s (par: %s)\n\n", clock(r.Time), clock(r.Par))
		var seats []int
		for seat, score := range r.Players {
			if score.InGame {
				seats = append(seats, seat)
			}
		}
		for _, seat := range seats {
			found := r.Players[seat].Found
			fmt.Fprintf(out, "Player %d (%s):\n\tKills: %s\n\tItems: %s\n\tSecrets: %s\n", seat+1, colourOf(seat),
				share(found.Kills, r.Total.Kills), share(found.Items, r.Total.Items), share(found.Secrets, r.Total.Secrets))
		}
		if len(seats) > 1 {
			out.WriteString(fragTable(r, seats))
		}
		out.WriteString("\n")
	}
	return out.Flush()
}

func fragTable(r *levels.Result, seats []int) string {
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
