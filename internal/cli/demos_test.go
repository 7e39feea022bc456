package cli_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/internal/cli"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

const fight = "hold forward+run 60;hold turnleft+fire 9;hold fire+left 80;hold pause+fire 1;wait 3;hold pause 1;hold forward+1 50"

func TestARecordingReplaysInTheOldestFormatThatHoldsIt(t *testing.T) {
	for name, c := range map[string]struct {
		flags, script string
		format        saves.Format
	}{
		"plain":        {"", fight, saves.DoomFormat},
		"longtics":     {"-longtics", fight, saves.LongTicsFormat},
		"co-op":        {"-players 2 -skill 5", fight + ";player 2;" + fight, saves.DoomFormat},
		"map first":    {"-warp 1", "map MAP02 4;" + fight, saves.DoomFormat},
		"only looking": {"", "wait 5;inspect 1;save a;reload_mods;" + fight, saves.DoomFormat},
		"rewound":      {"", fight + ";god;hold altfire 5;seek 100;" + fight, saves.DoomFormat},
		"new key":      {"", fight + ";hold altfire 5;kill;wait 50;hold use 5", saves.LandmarkFormat},
		"edits":        {"", "give all;wait 9;spawn demon 400 64;" + fight + ";changelevel MAP02;" + fight + ";set a 1", saves.LandmarkFormat},
		"load and map": {"", "wait 9;save a;" + fight + ";load a;" + fight + ";map MAP02;wait 9", saves.LandmarkFormat},
		"mod":          {"-mod ~/frost", fight, saves.LandmarkFormat},
		"from a save":  {"-loadgame before", fight, saves.LandmarkFormat},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.write("frost/mod.toml", "[thing.imp]\nhealth = { points = 500 }\n")
			r.play("", "hold back 9;save before")
			r.play(c.flags+" -record ~/run", c.script+";dump ~/live.json")
			if format := must(saves.ReadDemo(r.path("run.lmp"))).Format; format != c.format {
				t.Errorf("recorded in %s, want %s", format, c.format)
			}
			line := onSmallMaps + "-playdemo ~/run"
			if c.format == saves.LandmarkFormat {
				line = "-nodraw ~/run.lmp" // It names its content.
			}
			r.succeed(line+" -exec -", "wait 9999;dump ~/played.json;seek 20;wait 9999;dump ~/again.json")
			r.same("live.json", "played.json")
			r.same("live.json", "again.json")
		})
	}
}

func TestADesyncIsReportedAtItsTic(t *testing.T) {
	r := newRig(t)
	r.play("-record ~/run", "hold forward+altfire 100")
	demo := must(saves.ReadDemo(r.path("run.lmp")))
	demo.Tics[41][0].Forward--
	r.write("run.lmp", string(must(demo.Encode())))
	r.refuse(r.run("-nodraw ~/run.lmp", ""), cli.Failure, "out of sync at tic 42")
}

// A mod stands in for a later release, whose tables have more rows and whose things have more components.
func TestADemoIsStillCheckedWhenFieldsAndRowsAreAdded(t *testing.T) {
	r := newRig(t)
	r.play("-record ~/run -trace ~/live", "hold forward+altfire 100")
	type Whim struct {
		Mood int32 `save:"mood"`
	}
	must(ecs.Register[Whim](r.book.Registry(), "whim"))
	r.write("later/mod.toml", `
thing.imp.whim.mood = 3
thing.aardvark.inherits = "imp"
thing.player.states.aaa = [{ show = "PLAY A", tics = -1 }]`)
	r.play("-mod ~/later -playdemo ~/run -trace ~/played", "")
	r.same("live", "played")
	r.write("later/tough.toml", "thing.imp.health.points = 90")
	r.refuse(r.run(onSmallMaps+"-mod ~/later -playdemo ~/run", ""), cli.Failure, "out of sync at tic 1:")
}

// Doom plays such a demo without the multiplayer things.
func TestALoneDeathmatchInDoomsFormatIsNoNetworkGame(t *testing.T) {
	r := newRig(t)
	const game = "-nodraw -iwad freedoom2.wad -warp 1 -deathmatch -exec - "
	live, recorded := r.afterLine(game, "wait 1"), r.afterLine(game+"-record ~/run", "wait 1")
	if got, all := len(recorded.Maps["MAP01"].Things), len(live.Maps["MAP01"].Things); got >= all {
		t.Errorf("recorded, the map has %d things of its %d", got, all)
	}
}

func TestSeekingEitherWayGivesTheSameGame(t *testing.T) {
	r := newRig(t)
	const demo = "-iwad freedoom2.wad -nodraw -exec - "
	r.succeed(demo+"-playdemo demo1", "wait 333;dump ~/a;wait 700;dump ~/b")
	for _, how := range []string{"-playdemo", "-timedemo"} {
		r.succeed(demo+how+" demo1", "seek 1033;dump ~/b1;seek 333;dump ~/a1;seek 0;seek 1400;seek 1033;dump ~/b2")
		r.same("a", "a1")
		r.same("b", "b1")
		r.same("b", "b2")
	}
}

func TestRewindKeepsEditsAndForgetsTheFuture(t *testing.T) {
	r := newRig(t)
	r.play("", "wait 10;dump ~/a;wait 10;spawn demon 400 64 180;hold fire 30;dump ~/b;wait 200;seek 50;dump ~/b1;seek 10;dump ~/a1")
	r.same("a", "a1")
	r.same("b", "b1")
	r.refuse(r.run(onSmallMaps+"-exec -", "wait 99;seek 50;seek 51"), cli.Failure, "from 0 to 50")
}

func TestTakingOverWhileRecordingContinuesTheDemo(t *testing.T) {
	r := newRig(t)
	r.play("-record ~/first -trace ~/first.trace", fight)
	said := r.play("-playdemo ~/first -record ~/second -trace ~/live.trace", "wait 40;inspect 1;wait 40;hold back 30").stderr
	r.contains(said, "after tic 80", "110 tics", "Doom 1.9")
	r.play("-playdemo ~/second -trace ~/second.trace", "")
	r.same("live.trace", "second.trace")
	if first, second := r.lines("first.trace"), r.lines("second.trace"); !slices.Equal(first[:80], second[:80]) || first[80] == second[80] {
		t.Error("the demos do not part after tic 80")
	}
}

func TestADemoResumesFromASaveMadeDuringIt(t *testing.T) {
	r := newRig(t)
	r.play("-record ~/other", "wait 200")
	r.play("-record ~/run -trace ~/whole", fight)
	r.play("-playdemo ~/run", "wait 77;save 1;wait 50;dump ~/a;load 1;wait 50;dump ~/b")
	r.same("a", "b")
	r.play("-timedemo ~/run -loadgame 1 -trace ~/rest", "")
	if !slices.Equal(r.lines("whole")[77:], r.lines("rest")) {
		t.Error("the resumed trace differs")
	}
	if d := r.after("-playdemo ~/run -loadgame 1", "seek 5"); d.Tic != 5 {
		t.Errorf("a seek to before the save led to tic %d", d.Tic)
	}
	r.refuse(r.run(onSmallMaps+"-playdemo ~/other -loadgame 1", ""), cli.Failure, "not made during this demo")
}

func TestAPanicLeavesASaveAndADemoThatRepeatIt(t *testing.T) {
	for name, c := range map[string]struct{ flags, script, said string }{
		"played":   {"", "wait 100", ""},
		"edited":   {"", "wait 80;god;wait 20", ""},
		"recorded": {"-record ~/run", "wait 80;god;wait 20", "Recorded"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			if err := r.book.AddSystem(systems.System{Name: "trap", Run: func(l *systems.Level) {
				if l.World.Thing(l.World.Players[0].Thing).X.Int() > 300 {
					panic("too far east")
				}
			}}); err != nil {
				t.Fatal(err)
			}
			o := r.run(onSmallMaps+"-exec - "+c.flags, c.script+";hold forward 200")
			_, where, _ := strings.Cut(o.stderr, "crashed after")
			where, _, _ = strings.Cut(where, "\n")
			demos, kept := must(filepath.Glob(r.path("slots/crash-*.lmp"))), must(filepath.Glob(r.path("slots/crash-*.save")))
			if o.status != cli.Failure || len(demos) != 1 || len(kept) != 1 {
				t.Fatalf("status %d, and wrote %v %v\n%s", o.status, demos, kept, o.stderr)
			}
			r.contains(o.stderr, "too far east", "demos_test.go", demos[0], kept[0], c.said)
			r.contains(r.run("-nodraw -savedir ~/again "+demos[0], "").stderr, "crashed after"+where)
			r.contains(r.run("-nodraw -savedir ~/again -exec - "+kept[0], "hold forward 1").stderr, "crashed after"+where)
		})
	}
}
