package landmark_test

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

func hall(name string) *sketch.Sketch {
	room := sketch.New(name)
	room.Room(0, 0, 512, 512)
	room.Thing(1, 64, 64)
	return room
}

func modOf(text string) fstest.MapFS { return fstest.MapFS{"mod.toml": {Data: []byte(text)}} }

func play(t *testing.T, game *landmark.Game, script string) {
	t.Helper()
	if err := game.Run(strings.ReplaceAll(script, ";", "\n")); err != nil {
		t.Fatal(err)
	}
}

func TestAnExtendedGameIsRecordedAndReplayed(t *testing.T) {
	type Count struct{ By defs.Number }
	engine := landmark.New()
	count := func(l *systems.Level, flag string, by int32) { l.SetFlag(flag, l.Flag(flag)+by) }
	engine.AddSystem(systems.System{Name: "clock", Before: "turns", Run: func(l *systems.Level) { count(l, "tics", 1) }})
	landmark.AddAction(engine, systems.Action[Count]{Name: "count", Run: func(c *systems.Call, args *Count) bool {
		count(c.Level, "imps", c.Int(args.By))
		return true
	}})
	engine.AddCommand(landmark.Command{Name: "hurt", Run: func(r *landmark.Request) error { r.Level.Damage(r.Player, nil, 7); return nil }})
	engine.OfferMod("census", modOf(`thing.imp.on.spawn = [{ do = "count", by = 3 }, { do = "message", text = "An imp" }]`))

	demo := filepath.Join(t.TempDir(), "run.lmp")
	for _, run := range [][2]string{{"-record", "wait 5\nhurt\nspawn imp 400 400\nwait 5"}, {"-playdemo", "wait 99"}} {
		game := must(engine.Start(landmark.Setup{Maps: []*sketch.Sketch{hall("HALL")}, Flags: []string{"-mod", "census", run[0], demo}}))
		if err := errors.Join(game.Run(run[1]), game.Close()); err != nil {
			t.Fatal(err)
		}
		if level := game.Level(); level.Flag("tics") != 10 || level.Flag("imps") != 3 || game.Player().Health.Points != 93 {
			t.Errorf("%s: flags %v, health %d", run[0], level.World.Playthrough.Flags, game.Player().Health.Points)
		}
		if run[0] == "-record" && !slices.Contains(game.Output(), "An imp") {
			t.Errorf("the message is not among %q", game.Output())
		}
	}
}

func TestAGameWithAnAddedSystemIsNotRecordedAsDooms(t *testing.T) {
	engine, demo := landmark.New(), filepath.Join(t.TempDir(), "run.lmp")
	engine.AddSystem(systems.System{Name: "dice", Run: func(l *systems.Level) { l.Random(1, 6) }})
	game := must(engine.Start(landmark.Setup{Flags: []string{"-iwad", "freedoom2.wad", "-record", demo}}))
	if err := errors.Join(game.Run("wait 5"), game.Close()); err != nil {
		t.Fatal(err)
	}
	if format := must(saves.ReadDemo(demo)).Format; format != saves.LandmarkFormat {
		t.Errorf("recorded in %s", format)
	}
}

type Homesick struct {
	Nest  fixed.Point `save:"nest,position"`
	Pangs int32       `save:"pangs"`
	Kin   defs.KindID `save:"kin,name"`
}

func TestAComponentIsSetSavedRewoundDumpedAndCarried(t *testing.T) {
	engine := landmark.New()
	homesick := landmark.AddComponent[Homesick](engine, "homesick")
	landmark.AddThingSystem(engine, systems.ThingSystem[Homesick]{
		Name: "pine", Run: func(_ *systems.Level, _ *components.Thing, h *Homesick) { h.Pangs++ },
	})
	first := hall("MAP01")
	first.Thing(2035, 128, 128)
	game := must(engine.Start(landmark.Setup{Maps: []*sketch.Sketch{first, hall("MAP02")}, Flags: []string{"-savedir", t.TempDir()}, TOML: `
		[thing.barrel]
		homesick = { nest = [300, 256, 0], kin = "imp" }
		on.spawn = [{ do = "set", field = "homesick.pangs", to = "homesick.pangs + 100" }]
		carried = true
		[map]
		MAP01.landmark.hall = { at = [256, 256], angle = 0 }
		MAP02.landmark.hall = { at = [256, 256], angle = 90 }`}))
	imp, _ := game.Level().KindNamed("imp")
	east, north := fixed.Point{X: 300 * fixed.One, Y: 256 * fixed.One}, fixed.Point{X: 256 * fixed.One, Y: 300 * fixed.One}
	for _, step := range []struct {
		script string
		want   Homesick
	}{
		{"wait 10;save a;wait 100", Homesick{east, 210, imp}},
		{"seek 80", Homesick{east, 180, imp}},
		{"load a", Homesick{east, 110, imp}},
		{"changelevel MAP02 hall;wait 1", Homesick{north, 111, imp}},
	} {
		play(t, game, step.script)
		if got := *homesick.Of(&game.Things("barrel")[0].Entity); got != step.want {
			t.Errorf("after %q it is %+v, want %+v", step.script, got, step.want)
		}
	}
	var dump strings.Builder
	if err := game.Levels().Dump(&dump); err != nil || !json.Valid([]byte(dump.String())) {
		t.Fatal("the dump is no JSON: ", err)
	}
	if want := `"homesick":{"kin":"imp","nest":[256,300,0],"pangs":111}`; !strings.Contains(strings.Join(strings.Fields(dump.String()), ""), want) {
		t.Errorf("no %s in\n%s", want, &dump)
	}
}

func TestAThingGainsWhatItsActionsNeed(t *testing.T) {
	engine := landmark.New()
	homesick := landmark.AddComponent[Homesick](engine, "homesick")
	type Nest struct{ At defs.Number }
	landmark.AddAction(engine, systems.Action[Nest]{Name: "nest", Needs: []ecs.ID{homesick.ID()}, Run: func(c *systems.Call, args *Nest) bool {
		homesick.Of(&c.Self.Entity).Nest = c.Point(args.At)
		return true
	}})
	game := must(engine.Start(landmark.Setup{Maps: []*sketch.Sketch{hall("MAP01")}, TOML: `
		thing.imp.on.spawn = [{ do = "nest", at = "player" }, { as = "player", do = "nest", at = "here" }]`}))
	play(t, game, "spawn imp 400 400")
	if h := homesick.Of(&game.Things("imp")[0].Entity); h == nil || h.Nest != game.Player().Point {
		t.Errorf("the imp has %+v", h)
	}
}

func TestAnAddedModAlwaysLoadsAndAnOfferedOneWhenAsked(t *testing.T) {
	engine := landmark.New()
	engine.AddMod("tough", modOf(`thing.imp.health.points = 200`))
	engine.OfferMod("frail", modOf(`thing.imp.health.points = 2`))
	for flags, want := range map[string]int32{"": 200, "-mod tough": 200, "-mod frail": 2} {
		game := must(engine.Start(landmark.Setup{Maps: []*sketch.Sketch{hall("MAP01")}, Flags: strings.Fields(flags)}))
		play(t, game, "spawn imp 400 400")
		if health := game.Things("imp")[0].Health.Points; health != want {
			t.Errorf("with %q an imp has %d health, want %d", flags, health, want)
		}
	}
}

func TestStartReportsEveryMistakeInWhatWasAdded(t *testing.T) {
	type (
		Untagged struct{ Points int32 }
		Wordy    struct {
			Words string `save:"words"`
		}
		Mark  struct{}
		Pause struct{ Wait defs.Number }
	)
	engine, command := landmark.New(), func(*landmark.Request) error { return nil }
	landmark.AddComponent[Untagged](engine, "untagged")
	landmark.AddComponent[Wordy](engine, "wordy")
	landmark.AddComponent[Mark](engine, "missile")
	landmark.AddThingSystem(engine, systems.ThingSystem[Homesick]{Name: "pine"})
	engine.AddSystem(systems.System{Name: "lost", After: "turn", Run: func(*systems.Level) {}})
	landmark.AddAction(engine, systems.Action[Mark]{Name: "spawn"})
	landmark.AddAction(engine, systems.Action[Mark]{Name: "rest"})
	landmark.AddAction(engine, systems.Action[Mark]{Name: "crave", Needs: []ecs.ID{200}})
	landmark.AddAction(engine, systems.Action[Pause]{Name: "doze", Run: func(*systems.Call, *Pause) bool { return true }})
	engine.AddCommand(landmark.Command{Name: "seek", Run: command})
	engine.AddCommand(landmark.Command{Name: "two words", Run: command})
	engine.AddCommand(landmark.Command{Name: "idle"})
	engine.AddMod("empty", nil)
	_, err := engine.Start(landmark.Setup{})
	if err == nil {
		t.Fatal("the game started")
	}
	lines := strings.Split(err.Error(), "\n")
	for i, want := range []string{
		"Points", "Words", "missile", "Homesick is not a component", `no system "turn"`, `"spawn": it needs a name`, `"rest": it has no Run`,
		"not registered", `"wait" is a key`, "seek", "two words", "idle", "empty",
	} {
		if i >= len(lines) || !strings.Contains(lines[i], want) {
			t.Fatalf("line %d does not say %q:\n%v", i+1, want, err)
		}
	}
}
