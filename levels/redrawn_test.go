package levels_test

import (
	"fmt"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
)

// reopen goes on from a save under other content, and returns what that dropped.
func (p *play) reopen(content *mods.Content, payload []byte) string {
	p.t.Helper()
	g, dropped, err := levels.Open(content, p.book, payload)
	p.check(err)
	p.Game = g
	return fmt.Sprint(dropped)
}

func TestARedrawnMapInPlayStartsAfreshAndThePlayerKeepsEverything(t *testing.T) {
	for wallAt, wantX := range map[int]int{200: 100, 90: -256} {
		near, far, redrawn := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0), plainHall(a, 0, 0, 0, 0)
		redrawn.Pillar(wallAt, -32, wallAt+64, 32)
		toml := near.placed("guard", "imp", 400, 0, `global = "guard"`)
		p := start(t, toml, near, far)
		p.Level().GiveAll(0)
		p.Level().SetFlag("power", 1)
		p.cross(b)
		p.cross(a)
		p.place(p.body(0), near, 100, 0)
		p.thing("guard").Health.Points = 7
		ammo := p.seat(0).Ammo

		dropped := p.reopen(contentOf(t, p.book, toml, redrawn, far), must(p.Save()))
		equal(t, "the report", dropped, "[the checkpoint (MAP01 has been redrawn) the state of a map (MAP01 has been redrawn)]")
		equal(t, "the player's place", p.body(0).X, fixed.Whole(wantX))
		equal(t, "the ammunition", p.seat(0).Ammo, ammo)
		equal(t, "the guard's health", p.thing("guard").Health.Points, 60)
		if d := p.dump(); len(d.Maps) != 2 || d.Flags["power"] != 1 || len(d.Players[0].Keys) != 6 {
			t.Errorf("the game is %+v", d)
		}
		p.die()
		equal(t, "after a death, the ammunition", p.seat(0).Ammo, ammo)
	}
}

func TestARedrawnMapThatWasLeftIsForgotten(t *testing.T) {
	near, far, redrawn := plainHall(a, 0, 0, 0, 0), plainHall(b, 0, 0, 0, 0), plainHall(a, 0, 0, 0, 0)
	redrawn.room(0, 0, 64, 64)
	p := start(t, "", near, far)
	p.cross(b)
	equal(t, "the report", p.reopen(contentOf(t, p.book, "", redrawn, far), must(p.Save())), "[the state of a map (MAP01 has been redrawn)]")
	equal(t, "the count of maps", len(p.dump().Maps), 1)
	p.cross(a)
}

func TestAReloadShowsAnyEditToAMapAndLeavesOtherwiseAlone(t *testing.T) {
	plain, raised := plainHall(a, 0, 0, 0, 0), plainHall(a, 0, 0, 0, 8)
	p := start(t, "", plain)
	p.wait(10)
	same := contentOf(t, p.book, "", plain)
	equal(t, "the report", p.reopen(same, must(p.SaveFor(same))), "[]")
	equal(t, "the map's clock", p.Level().World.Level.Time, 10)
	edited := contentOf(t, p.book, "", raised)
	p.reopen(edited, must(p.SaveFor(edited)))
	equal(t, "the player's height", p.body(0).Z, fixed.Whole(8))
}
