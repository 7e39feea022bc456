package bsp_test

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
)

// source is the lumps of one map.
type source struct {
	name  string
	lumps []bsp.Lump
}

func mapsOf(wad []byte) []source {
	var maps []source
	number := func(b []byte) int { return int(binary.LittleEndian.Uint32(b)) }
	previous := ""
	for i := range number(wad[4:]) {
		entry := wad[number(wad[8:])+16*i:]
		name, _, _ := strings.Cut(string(entry[8:16]), "\x00")
		if bsp.IsMapLump(name) {
			if !bsp.IsMapLump(previous) {
				maps = append(maps, source{name: previous})
			}
			last := &maps[len(maps)-1]
			last.lumps = append(last.lumps, bsp.Lump{Name: name, Data: wad[number(entry):][:number(entry[4:])]})
		}
		previous = name
	}
	return maps
}

var iwads = []string{"freedoom1.wad", "freedoom2.wad", "freedm.wad"}

func iwadMaps(t testing.TB, name string) []source {
	t.Helper()
	wad, err := os.ReadFile(filepath.Join("/usr/share/games/doom", name))
	if err != nil {
		t.Skipf("install freedoom and freedm to run this test: %v", err)
	}
	return mapsOf(wad)
}

// read loads a map that should have nothing wrong with it.
func (s source) read(t testing.TB) *bsp.Map {
	t.Helper()
	m, warnings, err := bsp.Read(s.name, s.lumps)
	if err != nil || len(warnings) > 0 {
		t.Fatalf("error %v, warnings %q", err, warnings)
	}
	return m
}

func TestFreedoomLoadsWithoutWarning(t *testing.T) {
	for _, iwad := range iwads {
		for _, s := range iwadMaps(t, iwad) {
			if m := s.read(t); len(m.Nodes) != len(m.Subsectors)-1 {
				t.Errorf("%s: %d nodes for %d subsectors", s.name, len(m.Nodes), len(m.Subsectors))
			}
		}
	}
}

func (s source) without(names ...string) source {
	s.lumps = slices.DeleteFunc(slices.Clone(s.lumps), func(l bsp.Lump) bool { return slices.Contains(names, l.Name) })
	return s
}

// stripped is the map as an editor with no node builder saves it.
func (s source) stripped() source {
	return s.without("NODES", "SEGS", "SSECTORS", "BLOCKMAP", "REJECT")
}

func randomPoint(m *bsp.Map, random *rand.Rand) (x, y fixed.Unit) {
	grid := &m.Blockmap
	return grid.Origin.X + fixed.Unit(random.Int64N(int64(grid.Columns)<<bsp.CellShift)),
		grid.Origin.Y + fixed.Unit(random.Int64N(int64(grid.Rows)<<bsp.CellShift))
}

func TestBuiltNodesAgreeWithFreedoomsOwn(t *testing.T) {
	const points = 5000
	for _, iwad := range iwads {
		for _, s := range iwadMaps(t, iwad) {
			own, built := s.read(t), s.stripped().read(t)
			random, differ := rand.New(rand.NewPCG(1, 2)), 0
			for tried := 0; tried < points; {
				if x, y := randomPoint(own, random); own.Contains(x, y) {
					tried++
					if own.SectorAt(x, y) != built.SectorAt(x, y) || !built.Contains(x, y) {
						differ++
					}
				}
			}
			if differ > points*5/1000 {
				t.Errorf("%s %s: %d of %d points fall in another sector", iwad, s.name, differ, points)
			}
		}
	}
}
