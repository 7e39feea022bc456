package bsp_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/landmark/landmark/bsp/sketch"
)

func BenchmarkReadFreedoom2(b *testing.B) {
	maps := iwadMaps(b, "freedoom2.wad")
	b.ReportAllocs()
	for b.Loop() {
		for _, s := range maps {
			s.read(b)
		}
	}
}

// zdbsp runs Debian's node builder on a WAD, and returns its maps and the processor time that it took.
func zdbsp(t testing.TB, wad []byte, flags ...string) ([]source, time.Duration) {
	t.Helper()
	if _, err := exec.LookPath("zdbsp"); err != nil {
		t.Skip("install zdbsp to run this test")
	}
	in, out := filepath.Join(t.TempDir(), "in.wad"), filepath.Join(t.TempDir(), "out.wad")
	if err := os.WriteFile(in, wad, 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "zdbsp", append(flags, "--no-prune", "-o", out, in)...)
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("zdbsp: %v\n%s", err, said)
	}
	wad, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return mapsOf(wad), command.ProcessState.UserTime() + command.ProcessState.SystemTime()
}

// BenchmarkNodes builds the nodes and blockmap of every map, here and in zdbsp.
func BenchmarkNodes(b *testing.B) {
	for _, iwad := range iwads {
		maps := iwadMaps(b, iwad)
		segs := func(b *testing.B, load func(int) source) {
			count := 0
			for i := range maps {
				count += len(load(i).read(b).Segs)
			}
			b.ReportMetric(float64(count), "segs")
		}
		b.Run(iwad+"/landmark", func(b *testing.B) {
			for b.Loop() {
				segs(b, func(i int) source { return maps[i].stripped() })
			}
		})
		b.Run(iwad+"/zdbsp", func(b *testing.B) {
			var built []source
			var took time.Duration
			wad := wadOf(maps...)
			for b.Loop() {
				built, took = zdbsp(b, wad, "--empty-reject")
			}
			segs(b, func(i int) source { return built[i] })
			b.ReportMetric(float64(took), "cpu-ns")
		})
	}
}

// town is so many rooms in rows of up to 64, each with a slanted pillar.
func town(rooms int) *sketch.Sketch {
	s := sketch.New("MAP01")
	for i := range rooms {
		x, y := i%64*128-4096, i/64*128-4096
		s.Room(x, y, x+128, y+128).Floor = i % 3 * 8
		s.Pillar(x+32, y+32+i%17, x+96-i%13, y+40, x+64, y+96)
	}
	s.Thing(1, -4080, -4080)
	return s
}

// BenchmarkScaling shows how loading grows with the size of a map.
func BenchmarkScaling(b *testing.B) {
	for _, rooms := range []int{500, 5000} {
		whole := sourceOf(b, town(rooms)).without("REJECT")
		for _, s := range []source{{"nodes", whole.lumps}, {"stripped", whole.stripped().lumps}, {"udmf", textOf(whole.read(b), "doom").lumps}} {
			b.Run(fmt.Sprint(s.name, "/", rooms), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					s.read(b)
				}
			})
		}
	}
}
