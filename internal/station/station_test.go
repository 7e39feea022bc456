package station_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/station"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/systems"
)

func play(t *testing.T, script string, flags ...string) *landmark.Game {
	t.Helper()
	game, err := landmark.New().Start(landmark.Setup{Flags: append([]string{"-mod", station.Name}, flags...)})
	must(t, err)
	must(t, game.Run(script))
	return game
}

func TestCheckFindsNothing(t *testing.T) {
	var said strings.Builder
	program := cli.Program{Book: systems.NewRulebook(), BuiltIn: map[string]fs.FS{station.Name: station.Mod()}, Stdout: &said, Stderr: &said}
	if status := program.Run([]string{"check", "-mod", station.Name}); status != 0 || !strings.Contains(said.String(), "no errors, 0 warnings") {
		t.Errorf("check exits with %d, and says:\n%s", status, &said)
	}
}

func TestFourPlayersAndEveryThingHaveRoomOnEveryMap(t *testing.T) {
	s := newSession(t)
	for _, name := range []string{"DOCK", "PUMPS", "REACTOR", "DEPOT"} {
		options := components.Options{Skill: components.Hard, Mode: components.Coop}
		must(t, s.NewGame(levels.Setup{Map: name, Options: options, InGame: [components.MaxPlayers]bool{true, true, true, true}}))
		level := s.Game().Level()
		if players, secrets := len(things(level, "player")), level.World.Level.Total.Secrets; players != 4 || secrets == 0 {
			t.Errorf("%s has %d players and %d secrets", name, players, secrets)
		}
		for thing := range level.World.Things() {
			level.Lift(thing)
			if fits, why := level.Fits(*thing.Body, thing.Point); !fits {
				t.Errorf("%s: the %s at (%d, %d): %s", name, level.Tables.Kinds[thing.Kind].Name, thing.X.Int(), thing.Y.Int(), why)
			}
		}
	}
}

func TestFourPlayersFarApartGoRoundTheLoopTogether(t *testing.T) {
	game := play(t, "notarget", "-players", "4", "-nomonsters")
	for _, leg := range []struct{ script, to string }{
		{"place 2760 832 0\nhold forward 20", "PUMPS"},
		{"place -2160 4512 180\nwait 1\nhold use 1\nwait 40\nhold forward 22\nwait 150", "REACTOR"},
		{"place 2880 3912 90\nhold forward 20", "DEPOT"},
		{"place 1460 2368 180\nhold forward 20", "DOCK"},
	} {
		must(t, game.Run(leg.script))
		unhurt := slices.DeleteFunc(game.Things("player"), func(p *components.Thing) bool { return p.Health.Points < 100 })
		if on := game.Level().Def.Name; on != leg.to || len(unhurt) != 4 {
			t.Fatalf("%d players come unhurt to %s, want 4 to %s", len(unhurt), on, leg.to)
		}
	}
}

func TestAPlayerWhoIsTakenBackPastALinkMeetsNoDeadEnd(t *testing.T) {
	game := play(t, "place 3072 860 90\nhold forward 40", "-nomonsters")
	if on := game.Level().Def.Name; on != "PUMPS" {
		t.Errorf("the player is still on %s", on)
	}
}

func TestDemonsChaseARunnerIntoThePumps(t *testing.T) {
	game := play(t, "god\nplace 2560 832 0\nhold forward+run 30")
	if on, hounds := game.Level().Def.Name, game.Things("hound"); on != "PUMPS" || len(hounds) != 2 || hounds[0].Target.Thing == 0 {
		t.Errorf("%d demons are after the player on %s", len(hounds), on)
	}
}

func TestTheFreightDoorWaitsForTheBreakerAndIsOpenOnBothMaps(t *testing.T) {
	const tryDoor = "place 1360 2368 0\nhold forward 30\nwait 20\nhold use 1\nwait 70\n"
	game := play(t, "god\n"+tryDoor, "-nomonsters")
	door := func() int { return game.Level().World.Sectors[0].Ceiling.Int() }
	if game.Level().Def.Name != "DEPOT" || door() != 0 {
		t.Fatalf("without power the door stands at %d, on %s", door(), game.Level().Def.Name)
	}
	must(t, game.Run("changelevel REACTOR cable_hall\nplace 4512 4810 90\nwait 1\nhold use 1\nwait 1\nchangelevel DEPOT cable_hall\n"+tryDoor+"hold back 40"))
	if game.Level().Def.Name != "DOCK" || door() < 112 {
		t.Errorf("with power the door stands at %d, on %s", door(), game.Level().Def.Name)
	}
}

func TestThePowerCellCanBePulledOutOfACorner(t *testing.T) {
	game := play(t, "spawn power_cell 1200 2390\nplace 1270 2390 180\nhold forward 120\nwait 35", "-nomonsters")
	wedged := game.Things("power_cell")[0].X.Int()
	must(t, game.Run("hold back 3\nwait 20\nhold use 1\nhold back 10\nwait 35"))
	if x := game.Things("power_cell")[0].X.Int(); wedged > 1130 || x < wedged+32 {
		t.Errorf("the cell was pushed to x = %d, and pulled to %d", wedged, x)
	}
}
