package landmark

import (
	"errors"
	"math"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/render"
)

// field is a game in which so many monsters, all awake and equally far apart, close in on a player who cannot die.
func field(tb testing.TB, monsters int) *Game {
	tb.Helper()
	const spacing = 96
	side := int(math.Ceil(math.Sqrt(float64(monsters + 1))))
	edge := (side + 1) * spacing / 2
	plan := sketch.New("MAP01")
	plan.Room(-edge, -edge, edge, edge)
	zombie, imp, demon := 3004, 3001, 3002
	for i := range monsters + 1 {
		number := []int{demon, imp, demon, zombie}[i%4]
		if i == side/2*side+side/2 {
			number = 1
		}
		plan.Thing(number, (i%side+1)*spacing-edge, (i/side+1)*spacing-edge)
	}
	game, err := New().Start(Setup{Maps: []*sketch.Sketch{plan}})
	if err != nil {
		tb.Fatal(err)
	}
	// The snapshots for rewinding are the one thing that a steady game keeps adding.
	game.launch.Session.Forgetful = true
	if err := game.Run("god\nwait 20\nhold fire 20"); err != nil {
		tb.Fatal(err)
	}
	return game
}

func (g *Game) tick(tb testing.TB, tics int) {
	for range tics {
		if err := g.launch.Session.Tick(); err != nil {
			tb.Fatal(err)
		}
	}
}

func TestSteadyTicAllocatesNothing(t *testing.T) {
	// The larger is a crowd, whose memory is fetched ahead.
	for _, monsters := range []int{200, 3000} {
		game := field(t, monsters)
		game.tick(t, 300)
		before := *game.Level().World.Playthrough.Identities()
		if count := testing.AllocsPerRun(10, func() { game.tick(t, 5) }); count != 0 {
			t.Errorf("%d monsters: %v allocations in five tics", monsters, count)
		}
		if *game.Level().World.Playthrough.Identities() == before {
			t.Errorf("%d monsters: nothing was spawned, so there was no fight", monsters)
		}
	}
}

// screen draws a game as the window does.
type screen struct {
	*display.Display
	frame render.Frame
	state display.State
}

func (g *Game) screen(width, height, threads int) *screen {
	return &screen{display.New(g.launch.Session, g.launch.Settings, threads), render.NewFrame(width, height), display.State{Views: []render.View{{}}}}
}

func (s *screen) draw() { s.Draw(s.frame, &s.state) }

func TestFrameAllocatesNothing(t *testing.T) {
	game := field(t, 200)
	s := game.screen(640, 360, 2)
	for _, game.launch.Settings.HUD = range []string{settings.HUDBar, settings.HUDFull} {
		game.tick(t, 50)
		player := &game.Level().World.Players[0]
		next := func() { player.Armor = (player.Armor + 1) % 10; s.draw() }
		// Each digit is decoded when it is first shown.
		for range 10 {
			next()
		}
		if count := testing.AllocsPerRun(20, next); count != 0 {
			t.Errorf("hud %s: %v allocations in a frame", game.launch.Settings.HUD, count)
		}
	}
}

func TestKeptStatusBarFollowsTheGame(t *testing.T) {
	game := field(t, 8)
	game.launch.Settings.HUD = settings.HUDBar
	s, player := game.screen(427, 240, 1), &game.Level().World.Players[0]
	bar := func(s *screen) []uint32 { s.draw(); return slices.Clone(s.frame.Pixels[205*427:]) }
	for i, change := range []func(){
		func() { player.Armor = 77 },
		func() { player.Backpack = true },
		func() { player.BonusFlash = 20 },
		func() { game.launch.Settings.Gamma += 50 },
	} {
		before := bar(s)
		change()
		if after := bar(s); slices.Equal(after, before) || !slices.Equal(after, bar(game.screen(427, 240, 1))) {
			t.Errorf("after change %d the bar is not as a new display draws it", i)
		}
	}
}

// BenchmarkCrowd times the first hundred tics of a fight. The time for each monster should not grow with their number.
func BenchmarkCrowd(b *testing.B) {
	const tics = 100
	for _, monsters := range []int{1000, 10_000, 100_000} {
		b.Run(strconv.Itoa(monsters), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				game := field(b, monsters)
				runtime.GC()
				b.StartTimer()
				game.tick(b, tics)
			}
			perTic := float64(b.Elapsed()) / float64(b.N*tics)
			b.ReportMetric(perTic, "ns/tic")
			b.ReportMetric(perTic/float64(monsters), "ns/monster")
		})
	}
}

// BenchmarkDemoFrames plays Freedoom's first demo at 1080p, a tic and a frame at a time. Each frame
// counts by its best time in all the runs, which leaves out what other programs took from it.
func BenchmarkDemoFrames(b *testing.B) {
	for threads := 1; threads <= 2; threads++ {
		b.Run("threads="+strconv.Itoa(threads), func(b *testing.B) {
			var best []time.Duration
			for b.Loop() {
				times := timeFrames(b, threads)
				for i := range best {
					times[i] = min(times[i], best[i])
				}
				best = times
			}
			slices.Sort(best)
			median := float64(best[len(best)/2])
			b.ReportMetric(median, "ns/median")
			b.ReportMetric(float64(best[(len(best)-1)*999/1000])/median, "slowest/median")
		})
	}
}

func timeFrames(b *testing.B, threads int) (times []time.Duration) {
	game, err := New().Start(Setup{Flags: []string{"-iwad", "freedoom2.wad", "-timedemo", "demo1", "-nodraw"}})
	if err != nil {
		b.Fatal(err)
	}
	game.launch.Settings.HUD = settings.HUDBar
	s := game.screen(1920, 1080, threads)
	// As in the window, a live display decodes the map's art in the background.
	s.Live, game.launch.Settings.Melt = true, false
	if err := game.launch.Start(); err != nil {
		b.Fatal(err)
	}
	for {
		start := time.Now()
		if err := game.launch.Session.Tick(); errors.Is(err, loop.ErrDemoOver) {
			return times
		} else if err != nil {
			b.Fatal(err)
		}
		s.draw()
		times = append(times, time.Since(start))
	}
}

// BenchmarkDemos simulates demos from start to end, loading included.
func BenchmarkDemos(b *testing.B) {
	const folder = "testdata/conformance/"
	for _, demo := range []string{"demo1", "demo2", "demo3", "demo4", folder + "demos/field-1.lmp", folder + "demos/field-2.lmp"} {
		flags := []string{"-iwad", "freedoom2.wad", "-timedemo", demo, "-nodraw"}
		if strings.HasPrefix(demo, folder) {
			flags = append(flags, "-file", folder+"wads/field.wad")
		}
		b.Run(path.Base(demo), func(b *testing.B) {
			for b.Loop() {
				game, err := New().Start(Setup{Flags: flags})
				for err == nil {
					err = game.launch.Session.Tick()
				}
				if !errors.Is(err, loop.ErrDemoOver) {
					b.Fatal(err)
				}
			}
		})
	}
}
