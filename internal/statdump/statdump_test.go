package statdump_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/statdump"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

func TestStatisticsAreInDoomsForm(t *testing.T) {
	tables := &defs.Tables{Maps: []defs.Map{1: {Name: "MAP07"}}}
	result := levels.Result{Map: 1, Time: 65 * 35, Par: 30 * 35, Total: components.Tally{Kills: 3, Secrets: 1}}
	result.Players[0] = levels.Score{InGame: true, Found: components.Tally{Kills: 2, Items: 1}}
	var text strings.Builder
	if err := statdump.Write(&text, tables, []levels.Result{result}); err != nil {
		t.Fatal(err)
	}
	want := []string{"", "Time: 1:05 (par: 0:30)", "", "Player 1 (Green):", "\tKills: 2 / 3 (66%)", "\tItems: 0", "\tSecrets: 0 / 1 (0%)", "", ""}
	if lines := strings.Split(text.String(), "\n"); lines[1] != "MAP07" || !slices.Equal(lines[3:], want) {
		t.Errorf("got:\n%s", &text)
	}
}
