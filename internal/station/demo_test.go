package station_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

const rerecord = "a change to the rules or the campaign has broken a stored demo: see docs/campaign.md, and go test ./internal/station -update"

// crossing is the moment after the demo has taken a link.
type crossing struct {
	way  string
	save []byte
	tic  int
	dump string
}

func dump(t *testing.T, s *loop.Session) string {
	t.Helper()
	var text strings.Builder
	must(t, s.Game().Dump(&text))
	return text.String()
}

func things(level *systems.Level, kind string) (found []*components.Thing) {
	id, _ := level.KindNamed(kind)
	for thing := range level.World.Things() {
		if thing.Kind == id {
			found = append(found, thing)
		}
	}
	return found
}

func TestTheDemoPlaysToTheEndAndResumesAtEveryCrossing(t *testing.T) {
	if *update {
		record(t)
	}
	demo, err := saves.ReadDemo(demoPath)
	must(t, err)
	cheats := func(tic saves.Commands) bool { return tic[0].Cheat != 0 }
	if demo.Format != saves.LandmarkFormat || len(demo.Edits)+len(demo.Start) > 0 || slices.ContainsFunc(demo.Tics, cheats) {
		t.Fatal("the demo is not an honest game in Landmark's format")
	}
	s := newSession(t)
	must(t, s.Play(demo))
	var crossings []crossing
	for !s.DemoOver() {
		from := s.Game().Level().Def.Name
		if err := s.Tick(); err != nil {
			t.Fatalf("%v; %s", err, rerecord)
		}
		level := s.Game().Level()
		if level.World.Players[0].Health <= 0 {
			t.Fatalf("the player dies at tic %d; %s", s.Tic(), rerecord)
		}
		if level.Def.Name == from {
			continue
		}
		if n := len(things(level, "engineer")); n != 1 {
			t.Errorf("%d companions come from %s to %s", n, from, level.Def.Name)
		}
		save, err := s.Capture()
		must(t, err)
		file, err := save.Encode()
		must(t, err)
		crossings = append(crossings, crossing{from + " to " + level.Def.Name, file, s.Tic(), dump(t, s)})
	}
	if s.Game().Finale() == nil {
		t.Fatalf("the demo stops on %s, short of the ending; %s", s.Game().Level().Def.Name, rerecord)
	}
	if len(things(s.Game().Level(), "power_cell")) != 1 {
		t.Error("the power cell has not come to the dock")
	}
	maps := s.Content().Tables.Maps
	for _, m := range maps {
		for _, link := range m.Links {
			if way := m.Name + " to " + maps[link.To].Name; !slices.ContainsFunc(crossings, func(c crossing) bool { return c.way == way }) {
				t.Errorf("the demo never goes from %s", way)
			}
		}
	}

	// From each save, the game must be the same at every later crossing, and at the end.
	stops := append(slices.Clone(crossings), crossing{way: "the end", tic: s.Tic(), dump: dump(t, s)})
	for i, from := range stops[:len(stops)-1] {
		save, err := saves.DecodeSave(from.save)
		must(t, err)
		resumed := newSession(t)
		must(t, resumed.Resume(demo, save))
		for _, stop := range stops[i:] {
			for resumed.Tic() < stop.tic {
				must(t, resumed.Tick())
			}
			if dump(t, resumed) != stop.dump {
				t.Fatalf("resumed at tic %d (%s), the dump differs at tic %d (%s)", from.tic, from.way, stop.tic, stop.way)
			}
		}
	}
}

func TestTheStoredSaveOpensWholeAndPlaysOnToTheEnd(t *testing.T) {
	demo, err := saves.ReadDemo(demoPath)
	must(t, err)
	save, err := saves.ReadSave(savePath)
	must(t, err)
	s := newSession(t)
	s.Watch(loop.Watcher{Said: func(line string) {
		if strings.HasPrefix(line, "Dropping") {
			t.Error(line)
		}
	}})
	must(t, s.Resume(demo, save))
	if maps := strings.Count(dump(t, s), `"sectors"`); maps != 4 {
		t.Errorf("the save has %d maps", maps)
	}
	if must(t, s.Seek(len(demo.Tics))); s.Game().Finale() == nil {
		t.Error("the game stops short of the ending")
	}
}
