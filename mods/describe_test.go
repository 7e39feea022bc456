package mods_test

import (
	"strings"
	"testing"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/internal/fixture"
)

func TestDescribeWAD(t *testing.T) {
	path := write(t, "my.wad", room{LineSpecial: 242, Thing: 3001}.WAD(fixture.Lump("DSPISTOL"), fixture.Lump("DEHACKED", '#')))
	var out strings.Builder
	must(t, mods.DescribeWAD(&out, path))
	want := `my.wad: an add-on for Doom II
  lumps: 13, maps: 1, sounds: 1
    map  format  things  lines  sectors
  MAP01    Doom       2      4        1
  my.wad: needs Boom, which Landmark lacks, so parts of these maps will not work: MAP01 (line special 242)
my.wad:DEHACKED: a DeHackEd patch, 1 bytes
`
	if got := strings.ReplaceAll(out.String(), path, "my.wad"); got != want {
		t.Errorf("got\n%s", got)
	}
}
