package app

import (
	"image"
	"path/filepath"
	"slices"
	"testing"

	"github.com/landmark/landmark/internal/platform"
)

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

func TestTheDeadCannotQuickSave(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.tap("f6")
		r.must(r.Console.Run("kill"))
		r.pass(0.1)
		if r.tap("f6", "f9"); r.body(0).Health.Points != 100 {
			t.Errorf("the quick save has %d health", r.body(0).Health.Points)
		}
	})
}
