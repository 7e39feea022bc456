package render_test

import (
	"image"
	"math"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
)

// doorwayBox is where the hall's second room shows, found by turning its light off.
func doorwayBox(s *set, width, height int, view render.View) image.Rectangle {
	s.world.Sectors[1].Light = 255
	lit := s.draw(width, height, view)
	s.world.Sectors[1].Light = 0
	box, _ := changes(lit, s.draw(width, height, view))
	return box
}

func TestADoorwayHasItsProportionsOnEveryScreen(t *testing.T) {
	// It is 256 units wide and 128 high, 240 units away, and the eye is 41 above its foot.
	for _, c := range []struct {
		name          string
		width, height int
		tall          bool
		fov           float64
		view          render.View
		want          image.Rectangle
	}{
		{"Doom's", 320, 200, true, 90, render.View{}, image.Rect(75, 42, 246, 128)},
		{"Doom's over the status bar", 320, 168, true, 90, render.View{ScreenHeight: 200}, image.Rect(75, 26, 246, 112)},
		{"1080p is 1.2 times as tall", 1920, 1080, false, 90, render.View{}, image.Rect(576, 227, 1344, 688)},
		{"wider shows more", 2520, 1080, false, 90, render.View{}, image.Rect(876, 227, 1644, 688)},
		{"taller shows more", 320, 600, true, 90, render.View{}, image.Rect(75, 242, 246, 328)},
		{"a wide field of view", 320, 200, true, 120, render.View{}, image.Rect(111, 67, 210, 116)},
		{"looking up slides it down", 320, 200, true, 90, render.View{Pitch: 14}, image.Rect(75, 82, 246, 168)},
	} {
		s := inHall(t)
		s.stand(-112*fixed.One, 0, 0)
		s.Options.TallPixels, s.Options.FOV = c.tall, c.fov
		if got := doorwayBox(s, c.width, c.height, c.view); got != c.want {
			t.Errorf("%s: it is at %v, not %v", c.name, got, c.want)
		}
	}
}

func TestASpriteStandsWhereItsThingDoes(t *testing.T) {
	s := inHall(t)
	empty := s.draw(1920, 1080, render.View{})
	s.spawn(fireball, 240*fixed.One, 0).Z = 41 * fixed.One
	box, _ := changes(empty, s.draw(1920, 1080, render.View{}))
	p, _ := s.art.Sprite("BAL1").Frame(0, 0)
	// At that depth a texel is 3 pixels wide and 3.6 tall.
	left, top := 960-3*p.Left, 540-3.6*float64(p.Top)
	if want := image.Rect(left, int(math.Ceil(top)), left+3*p.Width, int(math.Ceil(top+3.6*float64(p.Height)))); box != want {
		t.Errorf("it is at %v, not %v", box, want)
	}
}

func TestALedgeHidesAMonstersLegsAndAShutDoorAllOfIt(t *testing.T) {
	s := inHall(t)
	monster := s.spawn(imp, 300*fixed.One, 0)
	seen := func() (image.Rectangle, int) {
		monster.Flags = defs.Invisible
		empty := s.look()
		monster.Flags = 0
		return changes(empty, s.look())
	}
	whole, _ := seen()
	s.world.Sectors[1].Floor, monster.Z = -32*fixed.One, -32*fixed.One
	if part, count := seen(); count == 0 || part.Dy() >= whole.Dy() {
		t.Errorf("in a pit it fills %v, and out of it %v", part, whole)
	}
	s.world.Sectors[1].Ceiling = 0
	if _, count := seen(); count != 0 {
		t.Errorf("%d pixels show through the door", count)
	}
}

func TestAGratingIsBetweenTheThingsOnItsTwoSides(t *testing.T) {
	s := inHall(t)
	ball := s.spawn(fireball, 0, 0)
	shown := func(x int) int {
		s.put(ball, fixed.Whole(x), 0)
		ball.Z, ball.Flags = 41*fixed.One, defs.Invisible
		empty := s.look()
		ball.Flags = 0
		_, count := changes(empty, s.look())
		return count
	}
	before, behind := shown(120), shown(136)
	s.world.Sides[doorway].Middle = texture(s.art, "MIDGRATE")
	if got := shown(120); got != before {
		t.Errorf("%d of %d pixels show before it", got, before)
	}
	if got := shown(136); got == 0 || got >= behind {
		t.Errorf("%d of %d pixels show through it", got, behind)
	}
}

func TestLightFadesWithDistance(t *testing.T) {
	s := inHall(t)
	s.world.Sectors[0].FloorFlat, s.world.Sectors[1].FloorFlat = flat(s.art, "FLAT19"), flat(s.art, "FLAT19")
	s.world.Sectors[0].Light, s.world.Sectors[1].Light = 144, 144
	frame := s.look()
	near, far := brightness(frame.Part(image.Rect(150, 290, 250, 300))), brightness(frame.Part(image.Rect(150, 180, 250, 190)))
	if near < 1.5*far {
		t.Errorf("the floor is %.0f near and %.0f far", near, far)
	}
}

func TestASpectreIsADarkBlurThatMoves(t *testing.T) {
	s := inHall(t)
	empty := s.look()
	spectre := s.spawn(imp, 64*fixed.One, 0)
	outline, area := changes(empty, s.look())
	spectre.Flags = defs.Shadow
	blurred := s.look()
	if box, count := changes(empty, blurred); !box.In(outline) || count < area*3/4 {
		t.Errorf("it changes %d pixels in %v; an imp has %d in %v", count, box, area, outline)
	}
	if with, without := brightness(blurred.Part(outline)), brightness(empty.Part(outline)); with >= without || with < without/2 {
		t.Errorf("it turns a brightness of %.0f to %.0f", without, with)
	}
	s.world.Playthrough.Phase++
	wantDifferent(t, "a tic later", blurred, s.look())
}

func TestEachPlayerHasAColourOfTheirOwn(t *testing.T) {
	s := inHall(t)
	other := s.spawn(marine, 64*fixed.One, 0)
	var frames []render.Frame
	for colour := range uint8(render.PlayerColours) {
		other.Colour = colour
		frame := s.look()
		for _, earlier := range frames {
			if _, count := changes(earlier, frame); count < 1000 {
				t.Errorf("colour %d differs from an earlier one in only %d pixels", colour, count)
			}
		}
		frames = append(frames, frame)
	}
	if red := render.PlayerColour(3); red[0x70] != 0x20 || red[0x7f] != 0x2f || red[0x6f] != 0x6f || red[0x80] != 0x80 {
		t.Errorf("red is %v", red)
	}
}

func TestTheWeaponReachesTheBottomOfEveryScreen(t *testing.T) {
	for _, size := range []image.Point{{320, 200}, {1920, 1080}, {1280, 1024}, {600, 900}} {
		s := inHall(t)
		s.arm()
		box, _ := changes(s.draw(size.X, size.Y, render.View{}), s.draw(size.X, size.Y, render.View{NoWeapon: true}))
		if box.Max.Y != size.Y || box.Min.X > size.X/2 || box.Max.X < size.X/2 {
			t.Errorf("at %v it is in %v", size, box)
		}
	}
}

func TestFlatsFollowThePhase(t *testing.T) {
	s := inHall(t)
	s.world.Sectors[0].FloorFlat = flat(s.art, "NUKAGE1")
	at := func(phase int32) render.Frame {
		s.world.Playthrough.Phase = phase
		return s.look()
	}
	wantSame(t, "within eight tics", at(1), at(8))
	wantDifferent(t, "after eight tics", at(8), at(9))
	wantSame(t, "after three frames", at(1), at(25))
}

func TestOnlyLinesThatCameIntoViewAreSeen(t *testing.T) {
	s := inHall(t)
	s.world.Sectors[1].Ceiling = 0
	s.look()
	if seen := s.scene.Seen; !seen[doorway] || seen[backWall] || seen[farWall] {
		t.Errorf("before a shut door: %v", seen)
	}
	s.world.Sectors[1].Ceiling = 72 * fixed.One
	if s.look(); !s.scene.Seen[farWall] {
		t.Error("the wall beyond the open door is unseen")
	}
}

func TestSurroundIsThreeViewsThatJoin(t *testing.T) {
	s := inHall(t)
	s.arm()
	s.Options.Surround = true
	all := s.draw(1200, 300, render.View{})
	s.Options.Surround = false
	// Each 4:3 monitor spans a quarter turn.
	for i, yaw := range []float64{90, 0, -90} {
		alone := s.draw(400, 300, render.View{Yaw: yaw, NoWeapon: yaw != 0})
		wantSame(t, "a monitor", all.Part(image.Rect(400*i, 0, 400*i+400, 300)), alone)
	}
}
