package wad_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/mods/internal/fixture"
	"github.com/landmark/landmark/mods/internal/wad"
)

// listing makes a WAD of the named lumps. Those in lower case are the size of a flat, and the rest are empty.
func listing(names string) []byte {
	var lumps []wad.Lump
	for name := range strings.FieldsSeq(names) {
		if name == strings.ToLower(name) {
			lumps = append(lumps, fixture.Flat(name, 0))
		} else {
			lumps = append(lumps, fixture.Lump(name))
		}
	}
	return fixture.PWAD(lumps...)
}

func parse(t *testing.T, data []byte) *wad.File {
	t.Helper()
	file, err := wad.Parse("my.wad", data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestMarkers(t *testing.T) {
	for names, want := range map[string]string{
		"a SS_START b S_END c":                        "[A C] [B] []",
		"FF_START a FF_START b FF_END c":              "[C] [] [A B]",
		"FF_START a FF_END b FF_START c F_END":        "[B] [] [A C]",
		"F_START F1_START a F1_END b F_END":           "[] [] [A B]",
		"MAP01 THINGS a NOTE b F_END c":               "[NOTE C] [] [A B]",
		"S_START a F_START b":                         "[] [A] [B]",
		"S_START a MAP01 THINGS b":                    "[B] [A] []",
		"d_start d_end P_START a P_END S_START S_END": "[D_START D_END A] [] []",
	} {
		directory := wad.NewDirectory(parse(t, listing(names)))
		var spaces [3][]string
		for i, space := range []wad.Space{wad.Global, wad.Sprites, wad.Flats} {
			for lump := range directory.In(space) {
				spaces[i] = append(spaces[i], lump.Name)
			}
		}
		if got := fmt.Sprint(spaces[0], spaces[1], spaces[2]); got != want {
			t.Errorf("%s: global, sprites and flats are %s, want %s", names, got, want)
		}
	}
}

func TestFindingMaps(t *testing.T) {
	for names, want := range map[string]string{
		"MAP01 THINGS LINEDEFS MAP02 THINGS":                 "MAP01:2 MAP02:1",
		"MAP01 THINGS note LINEDEFS a b SECTORS c":           "MAP01:3",
		"E1M1 note THINGS LINEDEFS":                          "E1M1:2",
		"E1M1 VERTEXES THINGS LINEDEFS":                      "E1M1:3",
		"HUB THINGS LINEDEFS CAVE THINGS LINEDEFS REJECT":    "HUB:2 CAVE:3",
		"HUB THINGS LINEDEFS CAVE TEXTMAP ZNODES ENDMAP":     "HUB:2 CAVE:3",
		"HUB TEXTMAP ENDMAP CAVE THINGS":                     "HUB:2 CAVE:1",
		"MAP01 THINGS GL_MAP01 GL_VERT GL_SEGS MAP02 THINGS": "MAP01:1 MAP02:1",
		"MAP01 a MAP02 THINGS":                               "MAP02:1",
		"THINGS a SCRIPTS":                                   "",
	} {
		var got []string
		for _, m := range parse(t, listing(names)).Maps {
			got = append(got, fmt.Sprint(m.Name, ":", len(m.Parts)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %s, want %s", names, got, want)
		}
	}
}

func TestUntidyNames(t *testing.T) {
	directory := wad.NewDirectory(parse(t, fixture.PWAD(
		fixture.Lump("", 1), fixture.Lump("demo1", 2), fixture.Lump("HELP\x00xyz", 3), fixture.Lump("caf\xe9", 4))))
	for name, want := range map[string]byte{"DEMO1": 2, "help": 3, "CAF\xe9": 4} {
		if lump := directory.Find(name); lump == nil || lump.Data[0] != want {
			t.Errorf("%q is %v", name, lump)
		}
	}
	if directory.Find("") != nil {
		t.Error("a lump with no name was found")
	}
}

func TestEntriesShareTheirData(t *testing.T) {
	shared := bytes.Repeat([]byte{7}, 1000)
	data := fixture.PWAD(fixture.Lump("A", shared...), fixture.Lump("B", shared...))
	if len(data) > 1100 {
		t.Errorf("written in %d bytes", len(data))
	}
	for _, lump := range parse(t, data).Lumps {
		if !bytes.Equal(lump.Data, shared) {
			t.Errorf("%s differs", lump.Name)
		}
	}
}

func TestEmptyLumpMayHaveAnyOffset(t *testing.T) {
	if file := parse(t, fixture.Pack([]byte("PWAD"), int32(1), int32(12), int32(-5), int32(0), "MARK")); file.Lumps[0].Name != "MARK" {
		t.Error(file.Lumps)
	}
}

func TestRefusals(t *testing.T) {
	magic := []byte("PWAD")
	sharing := slices.Repeat([]wad.Lump{fixture.Lump("A", make([]byte, 1<<20)...)}, 1025)
	for want, data := range map[string][]byte{
		"its lumps add up to more than the limit of 1024 MiB":                   fixture.PWAD(sharing...),
		"not a WAD: it does not begin with IWAD or PWAD":                        nil,
		"the WAD is cut short, inside its header":                               magic,
		"the WAD is cut short: its directory ends at byte 28, but the file has": listing("A")[:20],
		`the WAD is cut short: lump 0 ("A") ends at byte 112, but the file has`: fixture.Pack(magic, int32(1), int32(12), int32(12), int32(100), "A"),
		"250001 lumps; the limit is 250000":                                     fixture.Pack(magic, int32(250_001), int32(12)),
	} {
		if _, err := wad.Parse("my.wad", data); err == nil || !strings.HasPrefix(err.Error(), "my.wad: "+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(fixture.Room{}.WAD())
	f.Add(listing("SS_START A S_END F_END HUB TEXTMAP ENDMAP"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := wad.Parse("my.wad", data)
		if err != nil {
			return
		}
		wad.NewDirectory(file)
		written, err := file.Encode()
		if err != nil {
			return
		}
		again := parse(t, written)
		for i, lump := range file.Lumps {
			if other := again.Lumps[i]; other.Name != lump.Name || other.Space != lump.Space || !bytes.Equal(other.Data, lump.Data) {
				t.Fatalf("lump %d changed on being written", i)
			}
		}
	})
}
