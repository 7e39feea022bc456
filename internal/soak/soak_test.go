package soak_test

import (
	"flag"
	"runtime"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/ctf"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/station"
	"github.com/landmark/landmark/mods/defs"
)

var (
	full = flag.Bool("full", false, "play every Freedoom map and the campaign, for a million tics in all")
	seed = flag.Uint64("seed", 1, "the seed of all that is left to chance")
)

// outing is one game of a lap.
type outing struct {
	iwad, mod, start string
	mode             components.Mode
	tics             int
}

func outings() (all []outing) {
	if !*full {
		return []outing{
			{"freedoom1.wad", "", "E1M1", components.Coop, 400},
			{"freedoom2.wad", station.Name, "DOCK", components.Coop, 600},
			{"freedm.wad", ctf.Name, "MAP01", components.AltDeath, 300},
		}
	}
	for n := range 36 {
		all = append(all, outing{"freedoom1.wad", "", loop.MapName(defs.Ultimate, n/9+1, n%9+1), components.Coop, 4000})
	}
	for n := range 32 {
		all = append(all, outing{"freedoom2.wad", "", loop.MapName(defs.Doom2, 1, n+1), components.Coop, 4000})
	}
	return append(all,
		outing{"freedoom2.wad", station.Name, "DOCK", components.Coop, 30000},
		outing{"freedoom2.wad", station.Name, "DOCK", components.Solo, 20000},
		outing{"freedm.wad", "", "MAP11", components.AltDeath, 6000},
		outing{"freedm.wad", ctf.Name, "MAP01", components.AltDeath, 6000},
	)
}

// footprint is what the process holds between laps.
type footprint struct {
	megabytes  float64
	goroutines int
}

func measure() footprint {
	var stats runtime.MemStats
	// The second collection frees what the first one's cleanups and pools let go of.
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return footprint{float64(stats.HeapAlloc) / (1 << 20), runtime.NumGoroutine()}
}

func TestBotsPlayOnThroughEveryUpset(t *testing.T) {
	const laps, slackMegabytes = 3, 16
	p := newPlayer(t, *seed)
	var first footprint
	for lap := range laps {
		for _, o := range outings() {
			if p.play(o); *full {
				t.Logf("%v ended on %s, with %.0f MB in use", o, p.session.Game().Level().Def.Name, measure().megabytes)
			}
		}
		// Every lap ends in the same place, so whatever more is held there has leaked.
		p.play(outing{"freedm.wad", "", "MAP01", components.Deathmatch, 0})
		now := measure()
		t.Logf("lap %d: %.1f MB and %d goroutines after %v", lap+1, now.megabytes, now.goroutines, p.counts)
		if lap == 0 {
			first = now
		} else if now.megabytes > first.megabytes+slackMegabytes {
			t.Errorf("memory grew from %.1f MB to %.1f", first.megabytes, now.megabytes)
		}
	}
	for _, upset := range p.upsets() {
		if p.counts[upset.name] == 0 {
			t.Errorf("there were no %s", upset.name)
		}
	}
	runtime.KeepAlive(p)
}
