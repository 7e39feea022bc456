package systems_test

import (
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
)

// Each test goes well past one of Doom's fixed arrays.

func TestTwoHundredLiftsAndCrushersMoveAtOnce(t *testing.T) {
	const perpetualLift, crusher = 53, 6
	m := hall()
	for i := range 200 {
		x, y := 256+i%20*32, 16+i/20*20
		room := m.Room(x, y, x+16, y+16)
		room.Floor, room.Tag = 16, 1+i%2
	}
	lifts, crushers := m.Line(96, 256, 96, 0), m.Line(100, 256, 100, 0)
	lifts.Special, lifts.Tag, crushers.Special, crushers.Tag = perpetualLift, 1, crusher, 2
	s := start(t, m)
	s.hold(components.Command{Forward: 25}, 15)
	moved := map[int]bool{}
	for range 150 {
		s.wait(1)
		for i, sector := range s.World.Sectors[1:] {
			if sector.Floor != 16*fixed.One || sector.Ceiling != 128*fixed.One {
				moved[i] = true
			}
		}
	}
	want(t, "sectors that moved", len(moved), 200)
}

func TestThirtySwitchesSpringBack(t *testing.T) {
	const lightsOn = 138
	m := hall()
	var switches []*sketch.Line
	for i := range 30 {
		line := m.Line(32+i*32, 256, 64+i*32, 256)
		line.Special, line.Tag, line.Front.Middle = lightsOn, 1, "SW1COMM"
		switches = append(switches, line)
	}
	s := start(t, m)
	faceOf := func(line *sketch.Line) string {
		return s.Tables.Textures[s.World.Sides[s.Map.Lines[line.Number()].Sides[0]].Middle].Name
	}
	s.wait(1)
	s.body.Angle = fixed.Deg90
	for i := range switches {
		s.Place(s.body, fixed.Whole(48+i*32), 224*fixed.One)
		s.player.UseHeld = false
		s.hold(components.Command{Buttons: components.Use}, 1)
	}
	for _, face := range []string{"SW2COMM", "SW1COMM"} {
		for _, line := range switches {
			want(t, "a switch's face", faceOf(line), face)
		}
		s.wait(35)
	}
}

func TestABulletCrossesFourHundredLines(t *testing.T) {
	m := hall()
	for i := range 200 {
		m.Room(128+i*4, 64, 130+i*4, 192)
	}
	s := start(t, m)
	barrel := s.spawn("barrel", 990, 128)
	s.wait(20)
	s.hold(components.Command{Buttons: components.Fire}, 6)
	want(t, "the barrel is hurt", barrel.Health.Points < 20, true)
}

func TestAStepSetsOffTwentyLines(t *testing.T) {
	const lightsOut = 35
	m := hall()
	for i := range 20 {
		m.Room(512+i*16, 8, 520+i*16, 16).Tag = i + 1
		line := m.Line(65+i/2, 128+i%2*64, 65+i/2, 64+i%2*64)
		line.Special, line.Tag = lightsOut, i+1
	}
	s := start(t, m)
	want(t, "the step was taken", s.Move(s.body, 76*fixed.One, s.body.Y), true)
	for _, sector := range s.World.Sectors[1:] {
		want(t, "light", sector.Light, 35)
	}
}

func TestAHundredWallsScroll(t *testing.T) {
	const scroll = 48
	m := hall()
	for i := range 100 {
		m.Line(i*8, 256, i*8+8, 256).Special = scroll
	}
	s := start(t, m)
	before := append([]components.Side(nil), s.World.Sides...)
	s.wait(10)
	for _, line := range s.Map.Lines[:100] {
		side := line.Sides[0]
		want(t, "scrolled", s.World.Sides[side].OffsetX-before[side].OffsetX, 10*fixed.One)
	}
}
