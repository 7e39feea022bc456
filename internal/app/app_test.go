package app

import (
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/saves"
)

func TestADemoGivesOneTraceUnderAnySettings(t *testing.T) {
	r := newRig(t)
	r.play("-iwad freedoom2.wad -warp 1 -skill 4 -geom 320x200 -record ~/run", func() {
		r.send(platform.Event{Kind: platform.KeyDown, Key: "w"})
		r.hold(platform.MouseLeft, 4)
	})
	const demo = "-iwad freedoom2.wad -playdemo ~/run.lmp -trace ~/trace "
	r.play(demo+"-nodraw", nil)
	want, random := r.read("trace"), rand.New(rand.NewPCG(1, 2))
	for round := range 20 {
		r.play(demo+fmt.Sprintf("-geom %dx%d", 64+random.IntN(300), 64+random.IntN(200)), func() {
			for !r.done() {
				for _, option := range r.Settings.Options() {
					if random.IntN(20) == 0 && option.Kind == settings.Number {
						r.must(option.Set(strconv.Itoa(option.Min + random.IntN(option.Max-option.Min+1))))
					} else if random.IntN(20) == 0 {
						option.Nudge(1)
					}
				}
				r.Settings.FrameCap = 10 + r.Settings.FrameCap%60 // with none, no time would pass
				if random.IntN(30) == 0 {
					r.Display.Automap(0).Toggle()
				}
				r.send()
			}
		})
		if r.read("trace") != want {
			t.Fatalf("round %d: another trace, ending with %+v", round, *r.Settings)
		}
	}
}

func TestTheMenuAndRewindKeepARecordingInStep(t *testing.T) {
	r := newRig(t)
	var end fixed.Point
	var tics int
	r.play(inTheHall+"-record ~/run", func() {
		r.hold("w", 1)
		r.tap(platform.Escape)
		stopped := r.Session.Tic()
		if r.pass(1); r.Session.Tic() != stopped {
			t.Error("the game ran on behind the menu")
		}
		r.tap(platform.Escape)
		r.hold("w", 2)
		furthest, latest := r.body(0).X, r.Session.Tic()
		if r.hold(platform.Backspace, 0.5); r.body(0).X >= furthest || r.Session.Tic() >= latest {
			t.Errorf("rewound from tic %d to %d", latest, r.Session.Tic())
		}
		r.hold("a", 0.5)
		end, tics = r.body(0).Point, r.Session.Tic()
	})
	r.play("-iwad freedoom2.wad -file ~/hall.wad -geom 320x200 -playdemo ~/run.lmp", func() {
		if r.pass(60); r.body(0).Point != end || r.Session.Tic() != tics {
			t.Errorf("the demo ends at %v after %d tics, and the game did at %v after %d", r.body(0).Point, r.Session.Tic(), end, tics)
		}
	})
}

func TestADemoIsPausedSteppedSkippedAndTakenOver(t *testing.T) {
	r := newRig(t)
	r.play("-iwad freedoom2.wad -geom 320x200 -playdemo demo1", func() {
		r.pass(1)
		r.tap(platform.Space)
		at := r.Session.Tic()
		for _, step := range []struct {
			key platform.Key
			by  int
		}{{"period", 1}, {platform.Right, 175}, {"comma", -1}, {platform.Left, -175}} {
			r.tap(step.key)
			if r.pass(0.2); r.Session.Tic() != at+step.by {
				t.Errorf("%s went from tic %d to %d", step.key, at, r.Session.Tic())
			}
			at = r.Session.Tic()
		}
		r.tap(platform.Up, platform.Up, platform.Space)
		if r.pass(1); r.Session.Tic() < at+135 || r.Session.Tic() > at+150 {
			t.Errorf("%d tics in a second at four times the speed", r.Session.Tic()-at)
		}
		if r.tap(platform.Enter); !r.live() {
			t.Error("the demo still has the controls")
		}
	})
}

func TestLosingFocusPausesAndFreesTheMouse(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.pass(0.2)
		grabbed := r.screen.Grabbed
		r.send(platform.Event{Kind: platform.FocusLost})
		at := r.Session.Tic()
		if r.pass(1); !grabbed || r.screen.Grabbed || r.Session.Tic() != at {
			t.Errorf("grabbed %v and then %v; %d tics ran", grabbed, r.screen.Grabbed, r.Session.Tic()-at)
		}
		r.send(platform.Event{Kind: platform.FocusGained})
		if r.pass(1); r.Session.Tic() < at+34 {
			t.Errorf("%d tics in the second after it came back", r.Session.Tic()-at)
		}
	})
}

func TestTheMouseTurnsThePictureBeforeTheNextTic(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.Settings.FrameCap = 500
		for r.Session.Tic() < 40 {
			r.send()
		}
		sky := image.Rect(0, 0, 320, 100)
		before := r.pixels(sky)
		r.send(platform.Event{Kind: platform.MouseMove, DX: 200})
		if r.Session.Tic() != 40 || slices.Equal(before, r.pixels(sky)) {
			t.Errorf("at tic %d the picture has not turned", r.Session.Tic())
		}
	})
}

func TestBadSettingsAreReportedAndNeverOverwritten(t *testing.T) {
	r := newRig(t)
	const text = "fov = 100\ngama = 120\n"
	r.write("settings.toml", text)
	r.play(inTheHall, func() { r.tap("f5") })
	if said := r.stderr.String(); r.read("settings.toml") != text || !strings.Contains(said, "settings.toml: gama") || r.Settings.FOV != 100 {
		t.Errorf("the file is now %q, and it said %q", r.read("settings.toml"), said)
	}
}

func TestDroppedFilesAreOpened(t *testing.T) {
	r := newRig(t)
	r.play("-iwad freedoom2.wad -geom 320x200", func() {
		r.send(platform.Event{Kind: platform.FileDropped, Text: r.path("hall.wad")})
		r.tap(platform.Escape, platform.Enter, platform.Enter, platform.Enter)
		if lines := len(r.Session.Game().Level().Map.Lines); lines != 4 {
			t.Fatalf("the first map has %d lines", lines)
		}
		r.pass(2)
		r.must(r.Saves.Save(r.path("here.save"), ""))
		r.hold("w", 1)
		if r.send(platform.Event{Kind: platform.FileDropped, Text: r.path("here.save")}); r.body(0).X.Int() != 40 {
			t.Errorf("the save puts the player at %v", r.body(0).Point)
		}
		game := r.Session.Game()
		if r.send(platform.Event{Kind: platform.FileDropped, Text: r.path("none.wad")}); r.Session.Game() != game {
			t.Error("a missing file ended the game")
		}
	})
}

func TestTheTitleShowsDemosAndComesBack(t *testing.T) {
	r := newRig(t)
	r.play("-iwad freedoom2.wad -geom 64x64", func() {
		r.Settings.FrameCap = 10
		if r.pass(15); !r.Session.Playing() {
			t.Fatal("no demo follows the title")
		}
		_, last := r.Session.Span()
		if r.pass(float64(last-r.Session.Tic())/ticRate + 2); r.Session.Game() != nil || r.title.page() != "CREDIT" {
			t.Errorf("the demo is followed by %s", r.title.page())
		}
	})
}

func TestTheConsoleCompletesAndRecalls(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.send(platform.Event{Kind: platform.KeyDown, Key: platform.Grave}, platform.Event{Kind: platform.Text, Text: "`"})
		r.typeIn("nocl")
		r.tap(platform.Tab, platform.Enter)
		player := &r.Session.Game().Level().World.Players[0]
		if !player.NoClip {
			t.Fatal("nocl, Tab and Enter did not run noclip")
		}
		if r.tap(platform.Up, platform.Enter, platform.Grave); player.NoClip || r.modal() {
			t.Error("the line was not run again, or the console stays down")
		}
		r.typeIn("iddqd")
		if r.pass(0.1); !player.God {
			t.Error("a typed cheat did nothing")
		}
	})
}

func TestTheMouseWorksTheMenus(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		click := func(x, y int) {
			r.pass(0.3)
			r.send(platform.Event{Kind: platform.KeyDown, Key: platform.MouseLeft, X: x, Y: y})
		}
		r.tap(platform.Escape)
		click(160, 88)  // Options
		click(130, 128) // Sound
		click(188, 39)  // a quarter of the way along its first slider
	})
	if kept, err := settings.Load(r.path("settings.toml")); err != nil || kept.SoundVolume != 25 {
		t.Errorf("the volume is %d: %v", kept.SoundVolume, err)
	}
}

func TestEachPlayerOfASplitScreenHasAViewAndADevice(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall+"-players 4", func() {
		for pad := range 3 {
			r.send(platform.Event{Kind: platform.PadAdded, Pad: pad})
		}
		r.pass(5)
		first, last := image.Rect(0, 50, 160, 70), image.Rect(161, 150, 320, 170)
		before := [2][]uint32{r.pixels(first), r.pixels(last)}
		r.send(platform.Event{Kind: platform.PadAxis, Pad: 2, Axis: platform.RightX, Value: 1})
		r.pass(0.3)
		if r.body(3).Angle == 0 || r.body(0).Angle != 0 || !slices.Equal(before[0], r.pixels(first)) || slices.Equal(before[1], r.pixels(last)) {
			t.Errorf("the third pad must turn only the fourth player and its view: they face %d and %d", r.body(0).Angle, r.body(3).Angle)
		}
	})
}

func TestTheScreenshotKeyNeverReplacesAFile(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() { r.tap("f12", "f12") })
	if files, _ := filepath.Glob(r.path("screenshots/*.png")); len(files) != 2 {
		t.Errorf("two presses wrote %v", files)
	}
}

func TestTheAutomapsMemoryIsSaved(t *testing.T) {
	r := newRig(t)
	explored := func() byte {
		var header saves.Header
		r.Display.Annotate(&header)
		return header.Explored["MAP01"][0]
	}
	const allFourWalls = 0b1111
	r.play(inTheHall, func() {
		if r.pass(0.1); explored() == allFourWalls {
			t.Fatal("the wall behind has been seen")
		}
		r.hold(platform.Left, 2)
		r.tap("f6")
	})
	r.play("-geom 320x200 ~/slots/quick.save", func() {
		if explored() != allFourWalls {
			t.Errorf("after loading, the walls that have been seen are %04b", explored())
		}
	})
}

func TestNewGameOffersACampaignFirstAndThenTheGamesEpisodes(t *testing.T) {
	r := newRig(t)
	r.builtIn = map[string]fs.FS{"tour": fstest.MapFS{
		"hall.wad": {Data: []byte(r.read("hall.wad"))},
		"mod.toml": {Data: []byte(`mod = { name = "tour", start = "MAP01" }`)},
	}}
	r.play("-iwad freedoom1.wad -geom 320x200", func() {
		r.tap(platform.Escape, platform.Enter, platform.Enter, platform.Down, platform.Enter)
		if game := r.Session.Game(); len(game.Level().Map.Lines) != 4 || game.Playthrough().Options.Skill != components.Hard {
			t.Fatalf("the first choice starts %s with %+v", game.Level().Def.Name, game.Playthrough().Options)
		}
		r.tap(platform.Escape, platform.Enter, platform.Down, platform.Down, platform.Enter, platform.Enter)
		if name := r.Session.Game().Level().Def.Name; name != "E2M1" || len(r.Session.Content().Sources()) != 1 {
			t.Errorf("the third starts %s, with %v", name, r.Session.Content().Sources())
		}
	})
}

func TestTheMenuChoosesAnotherGameAndMods(t *testing.T) {
	r := newRig(t)
	r.builtIn = map[string]fs.FS{"weak": fstest.MapFS{"mod.toml": {Data: []byte("mod.name = 'weak'\nrules.start_health = 5")}}}
	r.play("-iwad freedoom1.wad -geom 320x200", func() {
		games := mods.FindIWADs()
		from := slices.IndexFunc(games, func(g mods.IWAD) bool { return filepath.Base(g.Path) == "freedoom1.wad" })
		r.tap(platform.Escape, platform.Enter, platform.Up, platform.Enter)
		r.tap(slices.Repeat([]platform.Key{platform.Up}, from)...)
		r.tap(platform.Enter)
		r.tap(slices.Repeat([]platform.Key{platform.Down}, len(games))...)
		r.tap(platform.Enter)
		r.tap(slices.Repeat([]platform.Key{platform.Up}, len(games)+1)...)
		r.tap(platform.Enter, platform.Enter, platform.Enter)
		if loaded := r.Session.Content().Sources(); loaded[0].Path != games[0].Path || r.body(0).Health.Points != 5 {
			t.Errorf("a game with %d health, from %v", r.body(0).Health.Points, loaded)
		}
	})
}
