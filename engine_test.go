package landmark_test

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

func TestAnExtendedGameIsRecordedAndReplayed(t *testing.T) {
	type Count struct{ By defs.Number }
	engine := landmark.New()
	count := func(l *systems.Level, flag string, by int32) { l.SetFlag(flag, l.Flag(flag)+by) }
	if err := errors.Join(
		engine.AddSystem(systems.System{Name: "clock", Before: "turns", Run: func(l *systems.Level) { count(l, "tics", 1) }}),
		landmark.AddAction(engine, "count", "Counts.", nil, func(c *systems.Call, args *Count) bool { count(c.Level, "imps", c.Int(args.By)); return true }),
		engine.AddCommand(landmark.Command{Name: "hurt", Run: func(r *landmark.Request) error { r.Level.Damage(r.Player, nil, 7); return nil }}),
		engine.AddMod("census", fstest.MapFS{"mod.toml": {Data: []byte(`thing.imp.on.spawn = [{ do = "count", by = 3 }, { do = "message", text = "An imp" }]`)}}),
	); err != nil {
		t.Fatal(err)
	}
	room := sketch.New("HALL")
	room.Room(0, 0, 512, 512)
	room.Thing(1, 64, 64)
	demo := filepath.Join(t.TempDir(), "run.lmp")
	for _, run := range [][2]string{{"-record", "wait 5\nhurt\nspawn imp 400 400\nwait 5"}, {"-playdemo", "wait 99"}} {
		game, err := engine.Start(landmark.Setup{Maps: []*sketch.Sketch{room}, Flags: []string{"-mod", "census", run[0], demo}})
		if err != nil {
			t.Fatal(err)
		}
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

func TestACommandNeedsARunAndANameOfItsOwn(t *testing.T) {
	engine, run := landmark.New(), func(*landmark.Request) error { return nil }
	for _, c := range []landmark.Command{{Name: "wait", Run: run}, {Name: "two words", Run: run}, {Name: "idle"}} {
		if engine.AddCommand(c) == nil {
			t.Errorf("%q was accepted", c.Name)
		}
	}
	if err := engine.AddCommand(landmark.Command{Name: "idle", Run: run}); err != nil {
		t.Error(err)
	}
}
