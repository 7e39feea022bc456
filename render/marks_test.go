package render_test

import (
	"image"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/render"
)

// marked is the view with marks and without.
func (s *set) marked() (with, without render.Frame) {
	s.Options.Marks = false
	without = s.look()
	s.Options.Marks = true
	return s.look(), without
}

func TestMarksStainTheWallWhereTheyWereMade(t *testing.T) {
	s := inHall(t)
	s.stand(284*fixed.One, 0, 0)
	var areas []int
	for _, stain := range []components.Stain{components.BulletHole, components.BloodSplash, components.Scorch} {
		at := fixed.Point{X: 384 * fixed.One, Y: 32 * fixed.One, Z: 66 * fixed.One}
		s.world.Marks[9] = components.Mark{Stain: stain, At: at, Side: farWall, Anchor: 128 * fixed.One}
		with, without := s.marked()
		box, area := changes(with, without)
		if !image.Pt(136, 90).In(box) || brightness(with) >= brightness(without) {
			t.Errorf("stain %d is in %v, or is not dark", stain, box)
		}
		red, green, _ := mean(with.Part(image.Rect(133, 87, 139, 93)))
		if bloody := red > 3*green; bloody != (stain == components.BloodSplash) {
			t.Errorf("stain %d has %.0f red and %.0f green", stain, red, green)
		}
		areas = append(areas, area)
	}
	if areas[0] >= areas[1] || areas[1] >= areas[2] {
		t.Errorf("a hole, a splash and a scorch cover %v pixels", areas)
	}
}

func TestAMarkRisesWithItsDoor(t *testing.T) {
	s := inHall(t)
	at := fixed.Point{X: 128 * fixed.One, Z: 32 * fixed.One}
	s.world.Marks[0] = components.Mark{Stain: components.BulletHole, At: at, Side: doorway, Part: components.Upper}
	s.world.Sectors[1].Ceiling = 0
	shut, _ := changes(s.marked())
	s.world.Sectors[1].Ceiling = 32 * fixed.One
	if open, _ := changes(s.marked()); shut.Empty() || open != shut.Sub(image.Pt(0, 60)) {
		t.Errorf("it went from %v to %v", shut, open)
	}
}
