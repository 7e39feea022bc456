package loop

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wander starts a live game, whose player runs about at random.
func wander(t testing.TB, iwad, mapName string) *Session {
	s, chance := New(systems.NewRulebook(), mods.Options{IWAD: iwad}), rand.New(rand.NewPCG(1, 2))
	check(t, s.NewGame(levels.Setup{Map: mapName, Options: components.Options{Skill: components.Hard}}))
	s.AddSource(SourceFunc(func(_ *levels.Game, commands *components.Commands) {
		commands[0] = components.Command{Forward: 50, Turn: int16(chance.IntN(4001) - 2000), Buttons: components.Buttons(chance.IntN(4))}
	}))
	return s
}

func TestAnyMixOfPlayEditsAndRewindsFindsThePastAsItWas(t *testing.T) {
	for _, recording := range []bool{false, true} {
		s, chance := wander(t, "freedoom2.wad", "MAP01"), rand.New(rand.NewPCG(3, 4))
		if recording {
			check(t, s.Record(t.TempDir()+"/run.lmp", false))
		}
		past := []uint64{s.Game().Checksum()}
		for range 1500 {
			switch roll := chance.IntN(100); {
			case roll < 2:
				check(t, s.Skip(-chance.IntN(80)))
				if past = past[:s.Tic()+1]; s.Game().Checksum() != past[s.Tic()] {
					t.Fatalf("tic %d is not as it was", s.Tic())
				}
			case roll < 4:
				check(t, s.Edit(func(g *levels.Game) error { g.Level().SetFlag("edit", chance.Int32()); return nil }))
				past[s.Tic()] = s.Game().Checksum()
			default:
				check(t, s.Tick())
				past = append(past, s.Game().Checksum())
			}
		}
		if recording {
			path := s.recorder.path
			check(t, s.End())
			demo, err := s.FindDemo(path)
			check(t, err)
			check(t, s.Play(demo))
			check(t, s.Seek(len(past)-1))
			if s.Game().Checksum() != past[len(past)-1] || !errors.Is(s.Tick(), ErrDemoOver) {
				t.Error("the recording ends elsewhere")
			}
		}
	}
}

func TestThinningKeepsTheBudgetTheEditsAndTheLastFiveMinutes(t *testing.T) {
	game := wander(t, "freedoom2.wad", "MAP12").Game()
	var s snapshots
	const edit, end = 5 * snapshotEvery, 600 * snapshotEvery
	for at := 0; at <= end; at += snapshotEvery {
		s.take(game, at, false, at == edit)
		s.thin(at, false)
	}
	if s.size > snapshotBudget || len(s.kept) > end/snapshotEvery || s.kept[0].at != 0 || s.before(edit).at != edit {
		t.Errorf("kept %d in %d bytes, from tic %d", len(s.kept), s.size, s.kept[0].at)
	}
	for at := end - rewindReach; at <= end; at += snapshotEvery {
		if s.before(at).at != at {
			t.Fatalf("lost the snapshot of tic %d", at)
		}
	}
}

// largest is Freedoom's map with the most to save.
var largest = [2]string{"freedoom1.wad", "E4M7"}

func BenchmarkFiveMinutesOfRewind(b *testing.B) {
	for b.Loop() {
		s := wander(b, largest[0], largest[1])
		for range rewindReach {
			check(b, s.Tick())
		}
		b.ReportMetric(float64(s.tape.snapshots.size+cap(s.tape.demo.Tics)*len(saves.Commands{})*8)/1e6, "MB")
		b.ReportMetric(float64(len(s.tape.snapshots.kept)), "snapshots")
	}
}

func BenchmarkLargestMap(b *testing.B) {
	s := wander(b, largest[0], largest[1])
	for range 350 {
		check(b, s.Tick())
	}
	var file []byte
	save := func(b *testing.B) {
		save, err := s.Capture()
		check(b, err)
		file, err = save.Encode()
		check(b, err)
	}
	save(b)
	var snapshot levels.Snapshot
	for name, work := range map[string]func(*testing.B){
		"snapshot": func(*testing.B) { s.Game().Snapshot(&snapshot) },
		"save":     save,
		"load": func(b *testing.B) {
			save, err := saves.DecodeSave(file)
			check(b, err)
			check(b, s.Load(save))
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work(b)
			}
		})
	}
}

// BenchmarkSeek goes to tics at random after one pass through a demo. SEEK_IN may name another: "IWAD WAD... DEMO".
func BenchmarkSeek(b *testing.B) {
	files := strings.Fields(os.Getenv("SEEK_IN"))
	if len(files) < 2 {
		files = []string{"freedoom2.wad", "demo1"}
	}
	s := New(systems.NewRulebook(), mods.Options{IWAD: files[0], Files: files[1 : len(files)-1]})
	demo, err := s.FindDemo(files[len(files)-1])
	check(b, err)
	check(b, s.Play(demo))
	check(b, s.Seek(len(demo.Tics)))
	chance, worst := rand.New(rand.NewPCG(5, 6)), time.Duration(0)
	for b.Loop() {
		began := time.Now()
		check(b, s.Seek(chance.IntN(len(demo.Tics))))
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
