package sketch_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
)

func lineBetween(t *testing.T, m *bsp.Map, x1, y1, x2, y2 int) bsp.Line {
	t.Helper()
	for _, line := range m.Lines {
		if line.From.X.Int() == x1 && line.From.Y.Int() == y1 && line.To.X.Int() == x2 && line.To.Y.Int() == y2 {
			return line
		}
	}
	t.Fatalf("no line runs from (%d, %d) to (%d, %d)", x1, y1, x2, y2)
	return bsp.Line{}
}

func TestRoomsJoinWhereTheyTouchAndTheWallRunsOn(t *testing.T) {
	s := sketch.New("MAP01")
	s.Room(0, 0, 256, 256)
	s.Room(40, 256, 100, 300).Wall = "brick7"
	m := s.MustMap()
	before, opening, after := lineBetween(t, m, 0, 256, 40, 256), lineBetween(t, m, 40, 256, 100, 256), lineBetween(t, m, 100, 256, 256, 256)
	if before.Flags != bsp.Blocking || opening.Flags != bsp.TwoSided|bsp.UpperUnpegged|bsp.LowerUnpegged || opening.Front != 0 || opening.Back != 1 {
		t.Errorf("the wall is %+v and the opening %+v", before, opening)
	}
	if got := m.Sides[opening.Sides[0]]; got != (bsp.Side{OffsetX: 40 * fixed.One, Upper: "STARTAN2", Lower: "STARTAN2"}) {
		t.Errorf("the opening shows %+v", got)
	}
	if m.Sides[opening.Sides[1]].Upper != "BRICK7" || m.Sides[after.Sides[0]].OffsetX != 100*fixed.One {
		t.Error("the far side, or the wall after the opening, is wrong")
	}
}

func TestADoorFacesOutAndOpensByHandUnlessTagged(t *testing.T) {
	for tag, special := range []uint16{1, 0} {
		s := sketch.New("MAP01")
		s.Door(256, 40, 272, 168).Tag = tag
		s.Room(0, 0, 256, 256)
		s.Room(272, 0, 512, 256)
		m := s.MustMap()
		for _, face := range []bsp.Line{lineBetween(t, m, 256, 168, 256, 40), lineBetween(t, m, 272, 40, 272, 168)} {
			if side := m.Sides[face.Sides[0]]; face.Special != special || face.Back != 0 || side.Upper != "BIGDOOR2" || side.OffsetX != 0 {
				t.Errorf("with tag %d, a face is %+v with %+v", tag, face, side)
			}
		}
	}
}

func TestPickedLinesKeepTheirNumberAndDirection(t *testing.T) {
	s := sketch.New("MAP01")
	s.Room(0, 0, 256, 256)
	s.Room(256, 0, 512, 256)
	trigger, border := s.Line(128, 0, 128, 256), s.Line(256, 0, 256, 256)
	trigger.Special, trigger.Tag, border.Flags = 97, 3, bsp.BlocksSound
	s.Line(256, 0, 256, 256).Front.Middle = "MIDGRATE"
	m := s.MustMap()
	if got := m.Lines[trigger.Number()]; got != lineBetween(t, m, 128, 0, 128, 256) || got.Special != 97 || got.Tag != 3 || got.Front != 0 || got.Back != 0 {
		t.Errorf("the trigger is %+v", got)
	}
	if got := m.Lines[border.Number()]; got.Front != 1 || got.Flags&bsp.BlocksSound == 0 || m.Sides[got.Sides[0]].Middle != "MIDGRATE" {
		t.Errorf("the border is %+v", got)
	}
}

func TestEveryPointFallsInTheInnermostShape(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 30 {
		s := sketch.New("MAP01")
		want := map[[2]int]int{}
		for cell := range 16 {
			x, y, n := cell%4*200, cell/4*200, func() int { return random.IntN(30) }
			if want[[2]int{x + 3, y + 3}] = bsp.None; cell > 0 && n() < 8 {
				continue
			}
			want[[2]int{x + 100, y + 60}] = s.Room(x+10+n(), y+10+n(), x+190-n(), y+10+n(), x+100+n(), y+190-n()).Number()
			want[[2]int{x + 3, y + 3}] = s.Room(x, y, x+200, y+200).Number()
			s.Pillar(x+95, y+80, x+110, y+95)
			want[[2]int{x + 100, y + 90}] = bsp.None
		}
		m := s.MustMap()
		for at, sector := range want {
			x, y := fixed.Whole(at[0]), fixed.Whole(at[1])
			if m.Contains(x, y) != (sector != bsp.None) || sector != bsp.None && m.SectorAt(x, y) != int32(sector) {
				t.Fatalf("%v is not in sector %d", at, sector)
			}
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for want, draw := range map[string]func(*sketch.Sketch){
		"crosses the edge":         func(s *sketch.Sketch) { s.Room(32, 32, 100, 100) },
		"room 1 [0 0 0 9] has no":  func(s *sketch.Sketch) { s.Room(0, 0, 0, 9) },
		"give an x and a y":        func(s *sketch.Sketch) { s.Pillar(1, 2, 3) },
		"corners must lie from":    func(s *sketch.Sketch) { s.Room(64, 0, 40000, 64) },
		"swap its ends":            func(s *sketch.Sketch) { s.Line(0, 64, 0, 0) },
		"part of two picked lines": func(s *sketch.Sketch) { s.Line(0, 0, 0, 64); s.Line(0, 8, 0, 16) },
		"longer than 8 letters":    func(s *sketch.Sketch) { s.Line(0, 0, 0, 64).Front.Middle = "MUCHTOOLONG" },
		"does not fit":             func(s *sketch.Sketch) { s.Thing(70000, 8, 8) },
	} {
		s := sketch.New("MAP01")
		s.Room(0, 0, 64, 64)
		draw(s)
		if _, err := sketch.WAD(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
