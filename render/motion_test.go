package render_test

import (
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
)

func TestEverythingMovesSmoothlyBetweenTics(t *testing.T) {
	for name, move := range map[string]func(s *set, monster *components.Thing, by fixed.Unit){
		"a monster":  func(_ *set, monster *components.Thing, by fixed.Unit) { monster.Y, monster.Z = by, by },
		"a floor":    func(s *set, _ *components.Thing, by fixed.Unit) { s.world.Sectors[1].Floor = by },
		"a ceiling":  func(s *set, _ *components.Thing, by fixed.Unit) { s.world.Sectors[1].Ceiling = 128*fixed.One - by },
		"a scroller": func(s *set, _ *components.Thing, by fixed.Unit) { s.world.Sides[farWall].OffsetX = by },
		"the weapon": func(s *set, _ *components.Thing, by fixed.Unit) { s.player.Gun.X = by },
		"the eye":    func(s *set, _ *components.Thing, by fixed.Unit) { s.player.EyeZ = 41*fixed.One + by },
		"walking":    func(s *set, _ *components.Thing, by fixed.Unit) { s.stand(by, -by, 0) },
		"turning through east": func(s *set, _ *components.Thing, by fixed.Unit) {
			s.body.Angle = fixed.Angle(by-8*fixed.One) << 8
		},
	} {
		s := inHall(t)
		s.arm()
		monster := s.spawn(imp, 200*fixed.One, 0)
		move(s, monster, 12*fixed.One)
		between := s.look()
		move(s, monster, 0)
		s.scene.Note()
		move(s, monster, 16*fixed.One)
		wantDifferent(t, name, between, s.look())
		wantSame(t, name, between, s.draw(400, 300, render.View{Lag: 0.25}))
	}
}

func TestNothingSlidesToWhereItWasPut(t *testing.T) {
	for name, put := range map[string]func(s *set, monster *components.Thing){
		"a teleport": func(s *set, _ *components.Thing) {
			s.stand(64*fixed.One, 0, fixed.Deg45)
			s.body.Jumps++
		},
		"a new thing in an old slot": func(s *set, monster *components.Thing) {
			s.world.Release(&monster.Entity)
			s.spawn(imp, 200*fixed.One, 50*fixed.One)
		},
		"a loaded game":     func(s *set, monster *components.Thing) { s.world.Level.Time, monster.Y = 500, 50*fixed.One },
		"the mouse turning": func(s *set, _ *components.Thing) { s.body.Angle = fixed.Deg45 },
	} {
		s := inHall(t)
		monster := s.spawn(imp, 200*fixed.One, 0)
		s.scene.Note()
		put(s, monster)
		wantSame(t, name, s.look(), s.draw(400, 300, render.View{Lag: 0.5, Steered: name == "the mouse turning"}))
	}
}

// twins is a hall, and the same on another map: a quarter turned, moved, and 24 units higher.
func twins(t *testing.T) (here, there *set, landmark fixed.Point) {
	landmark = fixed.Point{X: 4096 * fixed.One, Y: -640 * fixed.One, Z: 24 * fixed.One}
	here, there = inHall(t), newSet(t, hall(1, bsp.Vertex{X: landmark.X, Y: landmark.Y}))
	there.def.North = fixed.Deg90
	for i := range there.world.Sectors {
		there.world.Sectors[i].Floor += landmark.Z
		there.world.Sectors[i].Ceiling += landmark.Z
	}
	here.world.Sectors[1].CeilingFlat = flat(here.art, "F_SKY1")
	there.world.Sectors[1].CeilingFlat = flat(here.art, "F_SKY1")
	return here, there, landmark
}

func TestNorthMakesATurnedMapLookTheSame(t *testing.T) {
	here, there, landmark := twins(t)
	for n := range fixed.Unit(20) {
		x, y, angle := n*333333, n*-123457, fixed.Angle(n)*0x0d000001
		here.stand(x, y, angle)
		there.stand(landmark.X-y, landmark.Y+x, angle+fixed.Deg90)
		wantSame(t, "with north", here.look(), there.look())
	}
	there.def.North = 0
	wantDifferent(t, "without north", here.look(), there.look())
}

func TestMotionGoesOnThroughASeamlessLink(t *testing.T) {
	here, there, landmark := twins(t)
	here.def.Shared = []defs.Shared{{Name: "lift", Sector: 1}}
	there.def.Shared = here.def.Shared
	monster := here.spawn(imp, 100*fixed.One, 0)
	here.scene.Note()

	here.stand(16*fixed.One, 8*fixed.One, fixed.Deg45/4)
	there.stand(landmark.X-8*fixed.One, landmark.Y+16*fixed.One, fixed.Deg45/4+fixed.Deg90)
	monster.Y = 12 * fixed.One
	there.spawn(imp, landmark.X-12*fixed.One, landmark.Y+100*fixed.One).Angle = fixed.Deg90
	here.world.Sectors[1].Floor += 8 * fixed.One
	there.world.Sectors[1].Floor += 8 * fixed.One
	there.scene.Continue(here.scene, fixed.Point{}, landmark, fixed.Deg90)

	for _, lag := range []float64{0, 0.5, 1} {
		wantSame(t, "across the link", here.draw(400, 300, render.View{Lag: lag}), there.draw(400, 300, render.View{Lag: lag}))
	}
}
