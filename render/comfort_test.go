package render_test

import (
	"math"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
)

func TestWoundsPickupsAndPowersPickDoomsPalettes(t *testing.T) {
	s := inHall(t)
	for _, c := range []struct {
		player components.Player
		want   render.Flash
	}{
		{components.Player{}, 0},
		{components.Player{DamageFlash: 1}, 2},
		{components.Player{DamageFlash: 100, BonusFlash: 6}, 8},
		{components.Player{BonusFlash: 6}, 10},
		{components.Player{BonusFlash: 60}, 12},
		{components.Player{Powers: [8]int32{defs.Berserk: 1}}, 3},
		{components.Player{Powers: [8]int32{defs.Berserk: 768}}, 0},
		{components.Player{Powers: [8]int32{defs.RadiationSuit: 129}}, 13},
		{components.Player{Powers: [8]int32{defs.RadiationSuit: 16}}, 0},
		{components.Player{Powers: [8]int32{defs.RadiationSuit: 8}}, 13},
	} {
		if got := s.FlashOf(&c.player); got != c.want {
			t.Errorf("damage %d, bonus %d and powers %v give %d, not %d", c.player.DamageFlash, c.player.BonusFlash, c.player.Powers, got, c.want)
		}
	}
}

func TestFlashingCanBeHalvedOrTurnedOff(t *testing.T) {
	s := inHall(t)
	plain := s.look()
	s.player.DamageFlash = 40
	calm, _, _ := mean(plain)
	full, _, _ := mean(s.look())
	s.Options.Flashing = 0.5
	if half, _, _ := mean(s.look()); full < calm+50 || math.Abs(half-(calm+full)/2) > 1 {
		t.Errorf("red is %.0f unhurt, %.0f hurt, and %.0f with half the flashing", calm, full, half)
	}
	s.player.DamageFlash, s.player.ExtraLight, s.Options.Flashing = 0, 2, 1
	wantDifferent(t, "the muzzle's light", plain, s.look())
	s.player.DamageFlash, s.Options.Flashing = 40, 0
	wantSame(t, "no flashing", plain, s.look())
}

func TestGammaBrightens(t *testing.T) {
	s := inHall(t)
	plain := brightness(s.look())
	s.Options.Gamma = 1.5
	if got := brightness(s.look()); got < 1.3*plain {
		t.Errorf("%.0f became %.0f", plain, got)
	}
}

func TestInvulnerabilityIsGreyAndNeedNotFlicker(t *testing.T) {
	s := inHall(t)
	s.player.Colormap, s.player.Powers[defs.Invulnerability] = 32, 8
	grey := s.look()
	if red, green, blue := mean(grey); red < 128 || math.Abs(red-green) > 1 || math.Abs(red-blue) > 1 {
		t.Errorf("the mean colour is %.0f %.0f %.0f", red, green, blue)
	}
	s.player.Colormap, s.player.Powers[defs.Invulnerability] = 0, 7
	wantDifferent(t, "flickering", grey, s.look())
	s.Options.Strobing = false
	wantSame(t, "without strobing", grey, s.look())
}

func TestAStrobeCanBeHeldSteady(t *testing.T) {
	s := inHall(t)
	strobe := s.world.Spawn(s.world.Layout(ecs.SetOf(components.TheLight.ID(), components.TheInSector.ID())))
	*components.TheLight.Of(strobe) = components.Light{Effect: components.Strobe, Low: 64, High: 192}
	bright := s.look()
	s.world.Sectors[0].Light = 64
	wantDifferent(t, "strobing", bright, s.look())
	s.Options.Strobing = false
	wantSame(t, "steady", bright, s.look())
	*components.TheLight.Of(strobe) = components.Light{Effect: components.Styled, High: 384, Style: 1}
	wantSame(t, "a style that reaches half of its light", bright, s.look())
}

func TestBobCanBeHalvedOrTurnedOff(t *testing.T) {
	s := inHall(t)
	swayed := func(by fixed.Unit, bob float64) render.Frame {
		s.stand(0, 0, 0)
		s.arm()
		s.player.EyeZ, s.player.Gun.X, s.player.Gun.Y = s.player.EyeZ+by, s.player.Gun.X-2*by, s.player.Gun.Y+2*by
		s.Options.Bob = bob
		return s.look()
	}
	wantDifferent(t, "all", swayed(0, 1), swayed(6*fixed.One, 1))
	wantSame(t, "half", swayed(3*fixed.One, 1), swayed(6*fixed.One, 0.5))
	wantSame(t, "none", swayed(0, 1), swayed(6*fixed.One, 0))
	s.player.Gun.Y = 128 * fixed.One
	wantSame(t, "a lowered weapon", s.look(), s.draw(400, 300, render.View{NoWeapon: true}))
}
