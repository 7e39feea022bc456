package app

import (
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/platform"
)

func (r *rig) seated() (count int) {
	for _, player := range r.Session.Game().Level().World.Players {
		if player.InGame {
			count++
		}
	}
	return count
}

func TestTheMenuStartsASplitScreenDeathmatchWithBotsAndThenAGameForOne(t *testing.T) {
	r := newRig(t)
	r.write("settings.toml", `player_name = "Ada"`)
	r.play("-iwad freedoom2.wad -geom 320x200", func() {
		r.send(platform.Event{Kind: platform.PadAdded})
		r.tap(platform.Escape)
		r.choose("New game", "Bots and split screen", "Map", "Players here", "Bots", "Teams", "Minutes", "Start")
		game := r.Session.Game()
		want := components.Options{Skill: components.Medium, Mode: components.AltDeath, NoMonsters: true, Teams: 2, FragLimit: 20, TimeLimit: 3 * 60 * ticRate}
		if got := game.Playthrough().Options; got != want || game.Level().Def.Name != "MAP02" || r.seated() != 6 || len(r.state.Views) != 2 {
			t.Fatalf("%d seats and %d views on %s, with %+v", r.seated(), len(r.state.Views), game.Level().Def.Name, got)
		}
		if names := r.Display.Names; names[0] != "Ada" || names[1] != "" || names[5] != "Bot 6" {
			t.Errorf("the seats are called %q", names)
		}
		padTurns := func(seat int) bool {
			r.pass(2) // the melt
			before := r.body(seat).Angle
			r.send(platform.Event{Kind: platform.PadAxis, Axis: platform.RightX, Value: 1})
			r.pass(0.2)
			r.send(platform.Event{Kind: platform.PadAxis, Axis: platform.RightX})
			return r.body(seat).Angle != before
		}
		if bot := r.body(5).Point; !padTurns(1) || r.body(5).Point == bot {
			t.Error("the pad does not turn the second player, or the last bot stands still")
		}

		r.tap(platform.Escape)
		r.choose("New game", "The main game", "Medium")
		if got := r.Session.Game().Playthrough().Options; !padTurns(0) || got != (components.Options{Skill: components.Medium}) || r.seated() != 1 {
			t.Errorf("then %d play with %+v, or the pad is not the first player's", r.seated(), got)
		}
	})
}

func TestCoopFromTheMenuHasMonstersAndNoMoreThanEightSeats(t *testing.T) {
	r := newRig(t)
	r.play("-iwad freedoom2.wad -geom 320x200", func() {
		r.tap(platform.Escape)
		r.choose("New game", "Bots and split screen", "Rules", "Bots", "Bots", "Bots", "Bots", "Players here", "Players here", "Start")
		if got := r.Session.Game().Playthrough().Options; got != (components.Options{Skill: components.Medium, Mode: components.Coop}) || r.seated() != 8 {
			t.Errorf("%d play with %+v", r.seated(), got)
		}
	})
}
