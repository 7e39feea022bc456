package station_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/internal/station"
	"github.com/landmark/landmark/internal/station/route"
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

func TestThreeIdlePlayersAreTakenAllTheWayRound(t *testing.T) {
	s, leader := newSession(t), new(route.Player)
	s.AddSource(leader)
	options := components.Options{Mode: components.Coop, NoMonsters: true}
	must(t, s.NewGame(levels.Setup{Map: "DOCK", Options: options, InGame: [components.MaxPlayers]bool{true, true, true, true}}))
	for s.Game().Level().Flag("cage") == 0 {
		if must(t, s.Tick()); leader.Stuck() {
			t.Fatalf("the leader is stuck on %s, %v", s.Game().Level().Def.Name, leader)
		}
	}
	if n := len(things(s.Game().Level(), "player")); n != 4 {
		t.Errorf("%d players have come to the depot", n)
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
	game := play(t, "spawn power_cell 1110 2410\nplace 1160 2410 180\nwait 1\nhold use 1\nhold back 6\nwait 35", "-nomonsters")
	if x := game.Things("power_cell")[0].X.Int(); x < 1140 {
		t.Errorf("the cell has come only to x = %d", x)
	}
}
