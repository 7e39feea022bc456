package display_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
	"github.com/landmark/landmark/systems"
)

var pictures = flag.String("pictures", "", "a folder to keep every screen in, at the sizes of real monitors")

// viewing is a game on maps that are one hall each. The player starts facing its exit.
type viewing struct {
	*testing.T
	*display.Display
	session  *loop.Session
	settings settings.Settings
	state    display.State
	buttons  components.Buttons
}

func watch(t *testing.T, iwad, toml string, mode components.Mode, players int, maps ...string) *viewing {
	t.Helper()
	var halls []*sketch.Sketch
	for _, name := range maps {
		hall := sketch.New(name)
		hall.Room(0, 0, 1024, 1024)
		for seat := range components.MaxPlayers {
			hall.Thing([...]int{1, 2, 3, 4, 11, 11, 11, 11}[seat], 40, 64+128*seat).Degrees = 180
			hall.Thing(11, 40, 128+100*seat).Degrees = 180
		}
		hall.Line(0, 0, 0, 1024).Special = 11
		halls = append(halls, hall)
	}
	book := systems.NewRulebook()
	v := &viewing{T: t, settings: settings.Default(), state: display.State{Views: []render.View{{}}}}
	wad, err := sketch.WAD(halls...)
	v.must(err)
	v.session = loop.New(book, mods.Options{IWAD: iwad, Actions: book.Actions(), Registry: book.Registry(), InMemory: []fs.FS{
		fstest.MapFS{"halls.wad": {Data: wad}, "mod.toml": {Data: []byte("mod.name = \"halls\"\n" + toml)}},
	}})
	v.session.AddSource(loop.SourceFunc(func(_ *levels.Game, commands *components.Commands) { commands[0].Buttons = v.buttons }))
	v.Display = display.New(v.session, &v.settings, 1)
	setup := levels.Setup{Map: maps[0], Options: components.Options{Mode: mode}}
	for seat := range players {
		setup.InGame[seat] = true
	}
	v.must(v.session.NewGame(setup))
	v.run(20)
	return v
}

func (v *viewing) must(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func (v *viewing) run(tics int) {
	v.Helper()
	for range tics {
		v.must(v.session.Tick())
		v.Tick()
	}
}

// use presses the key once, and lets so many tics pass.
func (v *viewing) use(tics int) {
	v.buttons = components.Use
	v.run(1)
	v.buttons = 0
	v.run(tics)
}

func (v *viewing) frame(size image.Point) render.Frame {
	frame := render.NewFrame(size.X, size.Y)
	v.Draw(frame, &v.state)
	return frame
}

// check wants every pixel painted at any size, since a window's memory starts with anything in it.
// It returns the picture at Doom's size.
func (v *viewing) check(name string) []uint32 {
	v.Helper()
	for _, size := range []image.Point{display.Classic, {640, 270}, {333, 777}, {64, 64}, {1001, 67}} {
		dirty := render.NewFrame(size.X, size.Y)
		for i := range dirty.Pixels {
			dirty.Pixels[i] = 0x123456
		}
		if v.Draw(dirty, &v.state); !bytes.Equal(dirty.Image().Pix, v.frame(size).Image().Pix) {
			v.Errorf("%s at %v shows what was in the frame before", name, size)
		}
	}
	if *pictures != "" {
		for _, size := range []image.Point{display.Classic, {1920, 1080}, {3440, 1440}, {3840, 2160}} {
			var file bytes.Buffer
			v.must((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, v.Picture(size, &v.state)))
			v.must(os.WriteFile(filepath.Join(*pictures, fmt.Sprintf("%s-%d.png", name, size.X)), file.Bytes(), 0o644))
		}
	}
	return v.frame(display.Classic).Pixels
}

// tour checks screens, and wants each to differ from the one before.
func (v *viewing) tour() func(name string) {
	var last []uint32
	return func(name string) {
		v.Helper()
		now := v.check(name)
		if slices.Equal(now, last) {
			v.Errorf("%s looks like the screen before it", name)
		}
		last = now
	}
}

func (v *viewing) wantStage(stage levels.Stage) {
	v.Helper()
	if got := v.session.Game().Stage(); got != stage {
		v.Fatalf("in stage %d, want %d", got, stage)
	}
}

func TestTheSecondGameEndsWithATallyAStoryAndTheCast(t *testing.T) {
	v := watch(t, "freedoom2.wad", "", components.Solo, 1, "MAP30")
	see := v.tour()
	see("bar")
	v.use(400)
	v.wantStage(levels.InIntermission)
	see("tally")
	v.use(1500)
	v.wantStage(levels.InFinale)
	see("story")
	v.use(20)
	see("cast")
}

func TestAnEpisodeShowsItsRegionAndItsEnding(t *testing.T) {
	v := watch(t, "freedoom1.wad", "", components.Solo, 1, "E3M7", "E3M8")
	see := v.tour()
	v.use(400)
	see("region-tally")
	v.use(20)
	see("region")
	v.run(200)
	v.wantStage(levels.InMap)
	v.use(20)
	for !v.session.Game().Finale().Ended {
		v.run(1)
	}
	v.run(500)
	see("scroll")
	v.run(800)
	see("the-end")
}

func TestEightPlayersHaveScoresAndATally(t *testing.T) {
	for mode, name := range map[components.Mode]string{components.Coop: "coop", components.Deathmatch: "deathmatch"} {
		v := watch(t, "freedoom2.wad", "", mode, components.MaxPlayers, "MAP01")
		see := v.tour()
		see(name)
		v.Names[1], v.state.Scores = "Zoë", true
		see(name + "-scores")
		v.state.Scores = false
		for seat := 1; seat < 4; seat++ {
			v.state.Views = append(v.state.Views, render.View{Seat: seat})
			see(fmt.Sprint(name, "-split", seat+1))
		}
		v.use(400)
		v.wantStage(levels.InIntermission)
		see(name + "-tally")
	}
}

func TestEachOptionOfTheHUDShows(t *testing.T) {
	v := watch(t, "freedoom2.wad", "", components.Solo, 1, "MAP01")
	v.session.Game().Level().GiveAll(0)
	see := v.tour()
	see("bar-all")
	for _, option := range []string{"hud full", "stats false", "crosshair cross", "show_fps true", "hud none", "surround true"} {
		name, value, _ := strings.Cut(option, " ")
		v.must(v.settings.Set(name, value))
		see(name + "-" + value)
	}
	v.settings = settings.Default()
	v.settings.HUDScale = 50
	v.Automap(0).Toggle()
	v.Automap(0).Reveal()
	see("automap")
	v.state.Progress = display.Progress{Shown: true, Last: 100, Speed: 2}
	see("progress")
	v.state.Problem = errors.New(`frost/mod.toml:14: thing.frost_imp: no thing "impé" to inherit from; did you mean "imp"?`)
	see("problem")
}

func TestWhatAModGivesShowsOnTheHUD(t *testing.T) {
	v := watch(t, "freedoom2.wad", `
ammo.nail = { label = "Nails" }
item.fuse = { label = "Fuse", icon = "BKEYA0", max = 3 }
weapon.pistol = { fields = { heat = 7 }, hud = [{ field = "heat", label = "Heat" }] }`, components.Solo, 1, "MAP01")
	level, see := v.session.Game().Level(), v.tour()
	player := &level.World.Players[0]
	see("gauge")
	player.Fields.Values[0].Number += 5 << fixed.Bits
	see("gauge-changed")
	player.Ammo[slices.IndexFunc(level.Tables.Ammo, func(a defs.Ammo) bool { return a.Name == "nail" })] = 12
	see("new-ammo")
	player.Items[slices.IndexFunc(level.Tables.Items, func(i defs.Item) bool { return i.Name == "fuse" })] = 2
	see("new-item")
}

func TestTheMeltRunsFromTheOldScreenToTheNew(t *testing.T) {
	v := watch(t, "freedoom2.wad", "", components.Solo, 1, "MAP01")
	v.Live = true
	old := v.frame(display.Classic).Pixels
	v.use(1)
	same := func(a, b []uint32) (count int) {
		for i := range a {
			if a[i] == b[i] {
				count++
			}
		}
		return 100 * count / len(a)
	}
	if first := v.frame(display.Classic).Pixels; !v.Melting() || same(old, first) < 90 {
		t.Fatalf("the melt begins %d%% like the map", same(old, first))
	}
	for range 2 * defs.TicRate {
		v.Tick()
	}
	if last := v.frame(display.Classic).Pixels; v.Melting() || same(old, last) > 10 {
		t.Errorf("two seconds later it is %d%% like the map", same(old, last))
	}
}

func TestAFrameWithItsHUDAllocatesNothing(t *testing.T) {
	v := watch(t, "freedoom2.wad", "", components.Solo, 1, "MAP01")
	v.Notify("A line that is long enough to be broken in two, with an é in it, and so on")
	v.settings.ShowFPS, v.state.FPS = true, 144
	frame := render.NewFrame(640, 360)
	for _, style := range []string{settings.HUDBar, settings.HUDFull} {
		v.settings.HUD = style
		if count := testing.AllocsPerRun(5, func() { v.Draw(frame, &v.state) }); count > 0 {
			t.Errorf("hud %s: %v allocations a frame", style, count)
		}
		v.Automap(0).Toggle()
	}
}

func TestASecretIsAnnouncedOnce(t *testing.T) {
	v := watch(t, "freedoom2.wad", "", components.Solo, 1, "MAP01")
	const secret = 9
	top := func() []byte { return v.frame(display.Classic).Part(image.Rect(0, 0, 320, 10)).Image().Pix }
	quiet := top()
	v.session.Game().Level().World.Sectors[0].Special = secret
	if v.run(2); bytes.Equal(top(), quiet) {
		t.Error("nothing is said")
	}
	if v.run(5 * defs.TicRate); !bytes.Equal(top(), quiet) {
		t.Error("it is still being said")
	}
}
