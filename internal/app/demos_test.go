package app

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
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

func TestTheMouseSeeksAlongTheProgressBar(t *testing.T) {
	r := newRig(t)
	r.play("-iwad freedoom2.wad -geom 320x200 -playdemo demo1", func() {
		_, last := r.Session.Span()
		r.send(platform.Event{Kind: platform.MouseMove})
		r.send(platform.Event{Kind: platform.KeyDown, Key: platform.MouseLeft, X: 160, Y: 60})
		if r.Session.Tic() > 5 {
			t.Errorf("a click away from the bar went to tic %d", r.Session.Tic())
		}
		r.send(platform.Event{Kind: platform.KeyDown, Key: platform.MouseLeft, X: 160, Y: 141})
		if r.pass(0.5); r.Session.Tic() != last/2 {
			t.Errorf("holding the bar's middle is at tic %d of %d", r.Session.Tic(), last)
		}
		r.send(platform.Event{Kind: platform.MouseMove, X: 100, Y: 20}, platform.Event{Kind: platform.KeyUp, Key: platform.MouseLeft})
		if r.pass(1); r.Session.Tic() < last/4+34 || r.Session.Tic() > last/4+37 {
			t.Errorf("a second after a drag to its first quarter is tic %d of %d", r.Session.Tic(), last)
		}
	})
}

func TestEachRewindStartsSlowlyAndShowsHowFarItHasGone(t *testing.T) {
	r := newRig(t)
	r.play(inTheHall, func() {
		r.Settings.FrameCap = 35
		r.pass(20)
		r.hold(platform.Backspace, 2.5)
		r.pass(0.1)
		from := r.Session.Tic()
		r.send(platform.Event{Kind: platform.KeyDown, Key: platform.Backspace})
		if r.pass(0.5); from-r.Session.Tic() > 40 || r.state.Progress.Last != from {
			t.Errorf("half a second went from tic %d to %d, with the bar %+v", from, r.Session.Tic(), r.state.Progress)
		}
	})
}
