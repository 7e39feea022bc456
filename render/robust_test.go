package render_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
)

func TestAnyNumberOfThreadsDrawsTheSamePicture(t *testing.T) {
	s := tour(t, "MAP15")
	for n := range 12 {
		s.visit(n)
		s.Options.Threads = 1
		want := s.draw(1000, 400, render.View{})
		for _, s.Options.Threads = range []int{2, 3, 8, 100} {
			wantSame(t, "on more threads", want, s.draw(1000, 400, render.View{}))
		}
	}
}

func TestAnySizeIsFilledAndNothingAroundIt(t *testing.T) {
	s := tour(t, "MAP01")
	for n, size := range []image.Point{{0, 0}, {1, 1}, {2, 999}, {999, 2}, {63, 65}, {64, 64}, {65, 63}, {129, 17}, {1366, 768}} {
		s.visit(n)
		s.Options.Surround = n%2 == 1
		frame, inner := render.NewFrame(size.X+5, size.Y+2), image.Rectangle{Max: size}.Add(image.Pt(3, 1))
		s.Draw(frame.Part(inner), s.scene, render.View{})
		// A pixel that was drawn is opaque, so even a black one differs from a new frame's.
		if box, count := changes(frame, render.NewFrame(frame.Width, frame.Height)); !box.Eq(inner) || count != size.X*size.Y {
			t.Errorf("at %v, %d pixels were drawn, in %v", size, count, box)
		}
	}
}

func TestALargePictureIsTheSameWhereverItLiesInMemory(t *testing.T) {
	s := tour(t, "MAP15")
	s.visit(3)
	want := s.draw(1401, 800, render.View{})
	for _, left := range []int{0, 4, 15} {
		part := render.NewFrame(1424, 800).Part(want.Bounds().Add(image.Pt(left, 0)))
		s.Draw(part, s.scene, render.View{})
		wantSame(t, "moved along", want, part)
	}
}

// Inside a closed hall, any pixel that no wall or plane covers is a crack.
func TestThereAreNoCracksAt4K(t *testing.T) {
	s, frame := inHall(t), render.NewFrame(3840, 2160)
	s.world.Sectors[1].Floor, s.world.Sectors[1].Ceiling = 17*fixed.One, 99*fixed.One
	s.player.Colormap = 32 // which turns this hall's dark art pale, and leaves a crack black
	for n, x := range []fixed.Unit{0, 128 * fixed.One, 128*fixed.One - 1, 128*fixed.One + 99, 367 * fixed.One, -7777777} {
		s.stand(x, fixed.Unit(n)*999999, fixed.Angle(n)*fixed.Deg45*3/2)
		if s.Draw(frame, s.scene, render.View{}); slices.Contains(frame.Pixels, 0xff000000) {
			t.Errorf("there is a crack in view %d", n)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	s, frame := tour(t, "MAP01"), render.NewFrame(640, 400)
	s.Options.Marks, s.Options.Strobing = true, false
	bar := s.art.Picture("STBAR")
	for s.Options.Threads = 1; s.Options.Threads <= 3; s.Options.Threads++ {
		n := 0
		allocations := testing.AllocsPerRun(50, func() {
			s.scene.Note()
			s.stand(s.plan.Things[0].X, s.plan.Things[0].Y, fixed.Angle(n))
			n++
			s.Draw(frame, s.scene, render.View{Lag: 0.5, Pitch: float64(n % 5)})
			s.Canvas(frame, render.NoFlash).Grid(0, 0, 2, 2).Picture(bar, 0, 168, render.Style{})
		})
		if allocations != 0 {
			t.Errorf("%v allocations on %d threads", allocations, s.Options.Threads)
		}
	}
}

func TestNonsenseInAWorldStillFillsTheFrame(t *testing.T) {
	s, random := tour(t, "MAP01"), rand.New(rand.NewPCG(1, 1))
	wild := func() int32 { return int32(random.Uint32()) >> random.IntN(32) }
	unit := func() fixed.Unit { return fixed.Unit(wild()) }
	number := func() float64 {
		return []float64{math.NaN(), math.Inf(1), -1e300, 0, 1, 90, float64(wild())}[random.IntN(7)]
	}
	things, frame := slices.Collect(s.world.Things()), render.NewFrame(200, 120)
	for n := range 1500 {
		s.scene.Note()
		sector, side := &s.world.Sectors[random.IntN(len(s.world.Sectors))], random.IntN(len(s.world.Sides))
		sector.Floor, sector.Light, sector.CeilingFlat = unit(), int16(wild()), defs.FlatID(wild())
		s.world.Sectors[random.IntN(len(s.world.Sectors))].Ceiling = unit()
		s.world.Sides[side] = components.Side{OffsetX: unit(), OffsetY: unit(), Middle: defs.TextureID(wild() % 1200), Upper: defs.TextureID(wild())}
		s.world.Marks[n%components.MaxMarks] = components.Mark{
			Stain: components.Stain(wild()), Side: wild(), Part: components.WallPart(wild()), At: fixed.Point{X: unit(), Y: unit(), Z: unit()},
		}
		thing := things[random.IntN(len(things))]
		thing.State, thing.Sector, thing.Colour, thing.Z = defs.StateID(wild()), wild(), uint8(wild()), unit()
		if s.visit(n); n%3 == 0 {
			s.body.X, s.body.Y, s.player.EyeZ, s.body.Sector = unit(), unit(), unit(), wild()
		}
		s.player.Gun.X, s.player.Gun.Y, s.player.Flash.State = unit(), unit(), defs.StateID(wild())
		s.player.Colormap, s.player.ExtraLight, s.player.DamageFlash, s.player.BonusFlash = wild(), wild(), wild(), wild()
		s.world.Playthrough.Phase, s.world.Level.MarkCount, s.def.North, s.def.Sky = wild(), wild(), fixed.Angle(wild()), defs.TextureID(wild())
		s.Options = render.Options{Threads: int(wild()), FOV: number(), Gamma: number(), Flashing: number(), Bob: number(), Marks: true}
		clear(frame.Pixels)
		view := render.View{Seat: n % 50 / 49 * int(wild()), Lag: number(), Yaw: number(), Pitch: number(), ScreenHeight: int(wild())}
		if s.Draw(frame, s.scene, view); slices.Contains(frame.Pixels, 0) {
			t.Fatalf("frame %d has pixels that were not drawn", n)
		}
	}
}

func TestPreloadingChangesNoPicture(t *testing.T) {
	cold, warm := tour(t, "MAP01"), tour(t, "MAP01")
	decode, done := warm.Preload(warm.scene), make(chan struct{})
	go func() {
		decode()
		close(done)
	}()
	wantSame(t, "meanwhile", cold.look(), warm.look())
	<-done
	wantSame(t, "afterward", cold.look(), warm.look())
}
