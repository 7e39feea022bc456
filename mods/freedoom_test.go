package mods_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
)

func TestFreedoomPassesEveryCheck(t *testing.T) {
	for _, game := range []struct {
		iwad    string
		edition defs.Edition
		maps    int
	}{{"freedoom1.wad", defs.Ultimate, 36}, {"FREEDOOM2", defs.Doom2, 32}, {"freedm.wad", defs.Doom2, 32}} {
		c := load(t, mods.Options{IWAD: game.iwad})
		if c.Tables.Edition != game.edition || len(c.MapNames()) != game.maps {
			t.Errorf("%s is edition %d with %d maps", game.iwad, c.Tables.Edition, len(c.MapNames()))
		}
		if problems := c.Check(); len(problems) > 0 {
			t.Errorf("%s: %v", game.iwad, problems)
		}
	}
}

func TestGoroutinesShareOneMap(t *testing.T) {
	c := load(t, mods.Options{})
	names := []string{"MAP01", "map01", "Map01"}
	got := make([]*bsp.Map, len(names))
	var group sync.WaitGroup
	for i, name := range names {
		group.Go(func() { got[i], _ = c.Map(name) })
	}
	group.Wait()
	if got[0] == nil || len(slices.Compact(got)) != 1 {
		t.Errorf("got %v", got)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load(b, mods.Options{})
	}
}
