package mods_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/internal/fixture"
	"github.com/landmark/landmark/mods/internal/wad"
)

// drawn is a room as an editor saves it, with nothing built.
func drawn(r room) lumps {
	return slices.DeleteFunc(r.Lumps(), func(lump wad.Lump) bool {
		return slices.Contains([]string{"SEGS", "SSECTORS", "NODES", "REJECT", "BLOCKMAP"}, lump.Name)
	})
}

func TestBuildKeepsOtherLumps(t *testing.T) {
	path := write(t, "my.wad", fixture.PWAD(slices.Concat(
		lumps{fixture.Lump("FIRST", 1)},
		slices.Insert(drawn(room{}), 2, fixture.Lump("NOTES", 2)),
		lumps{fixture.Lump("GL_MAP01"), fixture.Lump("GL_VERT", 0)},
		drawn(room{Name: "MAP02"}),
		lumps{fixture.Lump("LAST", 3)},
	)...))
	var reached []string
	warnings, err := mods.BuildWAD(path, path, func(name string, _, _ int) { reached = append(reached, name) })
	must(t, err)
	wantLine(t, warnings)
	if !slices.Equal(slices.Compact(reached), []string{"MAP01", "MAP02"}) {
		t.Errorf("progress named %q", reached)
	}

	data, err := os.ReadFile(path)
	must(t, err)
	file, err := wad.Parse(path, data)
	must(t, err)
	var names []string
	for _, lump := range file.Lumps {
		names = append(names, lump.Name)
	}
	const parts = " THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP "
	if got := strings.Join(names, " "); got != "FIRST MAP01"+parts+"NOTES MAP02"+parts+"LAST" {
		t.Errorf("the lumps are %s", got)
	}
	c := load(t, mods.Options{Files: []string{path}})
	m, err := c.Map("MAP02")
	must(t, err)
	if notes, _ := c.Lump("NOTES"); len(m.Segs) != 4 || !bytes.Equal(notes, []byte{2}) {
		t.Errorf("%d segs, and NOTES holds %v", len(m.Segs), notes)
	}
}

func TestFailedBuildLeavesTheOldFile(t *testing.T) {
	out := write(t, "out.wad", []byte("old"))
	for want, data := range (files{
		"in.wad: has no maps": fixture.PWAD(),
		"in.wad: MAP02: ":     room{}.WAD(room{Name: "MAP02"}.Lumps()[:2]...),
	}) {
		_, err := mods.BuildWAD(write(t, "in.wad", data), out, nil)
		wantError(t, err, want)
	}
	left, err := os.ReadDir(filepath.Dir(out))
	must(t, err)
	if data, _ := os.ReadFile(out); string(data) != "old" || len(left) != 1 {
		t.Errorf("out.wad holds %q, among %d files", data, len(left))
	}
	_, err = mods.BuildWAD(write(t, "in.wad", room{}.WAD()), filepath.Dir(out), nil)
	wantError(t, err, "not a file")
}
