package survey_test

import (
	"strings"
	"testing"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/fixture"
	"github.com/landmark/landmark/mods/internal/survey"
	"github.com/landmark/landmark/mods/internal/wad"
)

type room = fixture.Room

func needs(data []byte, tables *defs.Tables) []string {
	file, err := wad.Parse("my.wad", data)
	if err != nil {
		return nil
	}
	var maps []*wad.Map
	for i := range file.Maps {
		maps = append(maps, &file.Maps[i])
	}
	return survey.Needs(file, maps, tables)
}

func udmf(text string) []byte {
	return fixture.PWAD(fixture.Lump("MAP01"), fixture.Lump("TEXTMAP", []byte(text)...), fixture.Lump("ENDMAP"))
}

func TestNeedsAreNamed(t *testing.T) {
	text := func(name, text string) wad.Lump { return fixture.Lump(name, []byte(text)...) }
	for _, c := range []struct {
		data       []byte
		need, sign string
	}{
		{room{LineSpecial: 242}.WAD(), "needs Boom", "MAP01 (line special 242)"},
		{room{LineSpecial: 0x3c00}.WAD(room{Name: "MAP09", SectorSpecial: 256}.Lumps()...), "needs Boom", "MAP09 (sector special 256)"},
		{room{LineSpecial: 1, LineFlags: 512}.WAD(), "needs Boom", "line flag 512"},
		{room{Thing: 5001}.WAD(), "needs Boom", "thing 5001"},
		{room{LineSpecial: 271}.WAD(), "needs MBF,", "271"},
		{room{LineFlags: 4096}.WAD(), "needs MBF21", "line flag 4096"},
		{room{}.WAD(text("COMPLVL", "mbf21\r\n")), "MBF21's rules", "COMPLVL"},
		{room{}.WAD(text("ANIMATED", "x"), text("SWITCHES", "x")), "Boom's tables", "ANIMATED, SWITCHES"},
		{room{LineSpecial: 242}.WAD(text("BEHAVIOR", "ACS")), "Hexen's format", "MAP01"},
		{room{Name: "E1M1", Floor: "FLOOR03", SectorSpecial: 40}.WAD(), "Heretic", "E1M1 (flat FLOOR03)"},
		{room{}.WAD(text("MUS_E1M1", "x")), "Heretic", "my.wad"},
		{room{}.WAD(text("SCRIPT02", "x")), "Strife", "my.wad"},
		{room{}.WAD(text("DECORATE", "actor X {}")), "ZDoom's scripts", "DECORATE"},
		{room{}.WAD(text("ZMAPINFO", "map")), "UMAPINFO", "ZMAPINFO"},
		{udmf("// mine\nnamespace = \"ZDoom\";"), "another game or port", `namespace "ZDoom"`},
		{udmf("namespace=\"doom\";\nlinedef // 0\n{\nv1 = 0;\nspecial = 242;\n}"), "needs Boom", "line special 242"},
	} {
		got := needs(c.data, &defs.Tables{FlatIDs: map[string]defs.FlatID{}})
		if len(got) != 1 || !strings.Contains(got[0], c.need) || !strings.Contains(got[0], c.sign) {
			t.Errorf("got %q; want %q and %q", got, c.need, c.sign)
		}
	}
}

func TestWhatPlaysAsMeantIsSilent(t *testing.T) {
	tables := &defs.Tables{LineSpecials: make([]*defs.LineSpecial, 201), FlatIDs: map[string]defs.FlatID{"FLOOR03": 1}}
	tables.LineSpecials[200] = &defs.LineSpecial{}
	for name, data := range map[string][]byte{
		"Doom's specials":      room{LineSpecial: 141, SectorSpecial: 17}.WAD(),
		"a mod's own special":  room{LineSpecial: 200}.WAD(),
		"an old editor's junk": room{LineSpecial: 0xffff, LineFlags: 0xfe00}.WAD(),
		"a borrowed flat":      room{Floor: "FLOOR03"}.WAD(),
		"Freedoom":             room{LineSpecial: 242}.WAD(fixture.Lump("FREEDOOM", 1), fixture.Lump("ZMAPINFO", 1)),
		"both kinds of info":   room{}.WAD(fixture.Lump("ZMAPINFO", 1), fixture.Lump("UMAPINFO", 1)),
		"plain UDMF":           udmf(`namespace = "Doom"; linedef { special = 40; } sector { special = 9; }`),
	} {
		if got := needs(data, tables); len(got) > 0 {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestEditions(t *testing.T) {
	for names, want := range map[string]defs.Edition{
		"E1M1": defs.Shareware, "E1M1 E2M1 E3M1": defs.Registered, "E1M1 E2M1 E4M1": defs.Ultimate,
		"MAP01": defs.Doom2, "MAP01 REDTNT2": defs.TNT, "MAP01 CAMO1": defs.Plutonia, "MAP01 REDTNT2 CAMO1 FREEDOOM": defs.Doom2,
	} {
		var lumps []wad.Lump
		for name := range strings.FieldsSeq(names) {
			if name[0] == 'E' || name[0] == 'M' {
				lumps = append(lumps, room{Name: name}.Lumps()...)
			} else {
				lumps = append(lumps, fixture.Lump(name, 1))
			}
		}
		file, err := wad.Parse("game.wad", fixture.IWAD(lumps...))
		if err != nil || survey.Edition(file) != want {
			t.Errorf("%s: not %s (%v)", names, survey.EditionTitle(want), err)
		}
	}
}

func FuzzNeeds(f *testing.F) {
	f.Add(room{LineSpecial: 242, Floor: "FLOOR03", Thing: 888}.WAD(fixture.Lump("COMPLVL", 'b')))
	f.Add(udmf(`namespace = "doom"; sector { special = 99999; }`))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, line := range needs(data, nil) {
			if !strings.HasPrefix(line, "my.wad: ") {
				t.Fatalf("%q names no file", line)
			}
		}
	})
}
