package bots_test

import (
	"path/filepath"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/saves"
)

func deathmatch(t *testing.T) *game {
	return start(t, mods.Options{IWAD: "freedm.wad"}, "MAP04", components.Options{Mode: components.AltDeath}, 0, 4)
}

func TestTheSameSeedPlaysTheSameGame(t *testing.T) {
	first, second := deathmatch(t), deathmatch(t)
	for _, g := range []*game{first, second} {
		g.run(400)
		check(t, g.Session.Skip(-150))
		g.run(400)
	}
	if first.Game().Checksum() != second.Game().Checksum() {
		t.Error("the two games differ")
	}
}

// With no bot reading it, the game must come out the same from the commands alone.
func TestABotsGameRecordsInDoomsFormatAndReplays(t *testing.T) {
	g, path := deathmatch(t), filepath.Join(t.TempDir(), "bots.lmp")
	setup := levels.Setup{Map: "MAP04", Options: g.Game().Playthrough().Options, InGame: g.crew.Seats}
	check(t, g.End())
	check(t, g.Record(path, false))
	check(t, g.NewGame(setup))
	g.run(1500)
	want, kills := g.Game().Checksum(), g.kills(0)+g.kills(1)+g.kills(2)+g.kills(3)
	check(t, g.End())
	demo, err := g.FindDemo(path)
	check(t, err)
	check(t, g.Play(demo))
	if g.run(1500); demo.Format != saves.DoomFormat || g.Game().Checksum() != want || kills == 0 {
		t.Errorf("the demo is in the format %s, has %d kills, and ends the same: %v", demo.Format, kills, g.Game().Checksum() == want)
	}
}

func BenchmarkFourBotsInADeathmatch(b *testing.B) {
	g := start(b, mods.Options{IWAD: "freedm.wad"}, "MAP08", components.Options{Mode: components.AltDeath}, 0, 4)
	for b.Loop() {
		g.run(1)
	}
}
