package mods_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/fixture"
)

type room = fixture.Room

func TestUntidyFilesGiveTheCleanMap(t *testing.T) {
	clean, err := loadFile(t, "clean.wad", room{}.WAD()).Map("MAP01")
	must(t, err)
	if len(clean.Lines) != 4 {
		t.Fatal("the PWAD's map did not replace the IWAD's")
	}
	download := fixture.Zip(files{"Mine/README.TXT": nil, "Mine/wads/MINE.WAD": room{}.WAD(), "__MACOSX/Mine/._MINE.WAD": {1}})
	lowerCase := room{Wall: "startan3", Floor: "floor4_8"}.Lumps()
	for i := range lowerCase {
		lowerCase[i].Name = strings.ToLower(lowerCase[i].Name)
	}
	for name, data := range (files{
		"UPPER.WAD":              room{}.WAD(),
		"mes cartes/été [2].wad": room{}.WAD(),
		"no extension":           room{}.WAD(),
		"says IWAD.wad":          append([]byte("I"), room{}.WAD()[1:]...),
		"lower.wad":              fixture.PWAD(lowerCase...),
		"foreign.wad":            fixture.PWAD(slices.Insert(room{}.Lumps(), 3, fixture.Lump("NOTES", 1))...),
		"DOWNLOAD.ZIP":           download,
		"wrapped.zip":            fixture.Zip(files{"mine.txt": nil, "mine.pk3": download}),
		"windows.zip":            fixture.Zip(files{`maps\caf` + "\x82.wad": room{}.WAD()}),
	}) {
		c := loadFile(t, name, data)
		if m, err := c.Map("map01"); err != nil || !reflect.DeepEqual(m, clean) {
			t.Errorf("%s: the map differs (%v)", name, err)
		}
		wantLine(t, c.Warnings())
	}
}

func TestNamesAreFoundInAnyCaseAndInDOOMWADPATH(t *testing.T) {
	root := folder(t, files{"GAME.WAD": fixture.IWAD(room{Name: "E1M1"}.Lumps()...), "More.Wad": fixture.PWAD(fixture.Lump("HELLO", 1))})
	t.Setenv("DOOMWADPATH", "nowhere"+string(filepath.ListSeparator)+root)
	for _, name := range []string{"more.wad", "MORE", filepath.Join(root, "more.wad")} {
		c := load(t, mods.Options{IWAD: "game.wad", Files: []string{name}})
		if _, found := c.Lump("hello"); !found || c.Tables.Edition != defs.Shareware {
			t.Errorf("%s was not loaded over GAME.WAD", name)
		}
	}
}

func TestAnIWADIsChosenToSuitTheFiles(t *testing.T) {
	for data, wantEpisodes := range map[string]bool{string(room{Name: "E1M1"}.WAD()): true, string(room{}.WAD()): false} {
		c, err := mods.Load(complete(mods.Options{Files: []string{write(t, "my.wad", []byte(data))}}))
		must(t, err)
		if c.Tables.Edition.HasEpisodes() != wantEpisodes {
			t.Errorf("chose %s", c.Sources()[0].Name)
		}
	}
	c := load(t, mods.Options{IWAD: "freedoom1.wad", Files: []string{write(t, "my.wad", room{}.WAD())}})
	wantLine(t, c.Warnings(), "my.wad: its maps are for Doom II")

	c, err := mods.Load(complete(mods.Options{Files: []string{"freedm.wad"}}))
	must(t, err)
	if sources := c.Sources(); len(sources) != 1 || sources[0].Name != "freedm.wad" || sources[0].Kind != mods.IWADSource {
		t.Errorf("a whole game among the files gave %v", sources)
	}
}

func TestBadFilesGiveOneLine(t *testing.T) {
	whole, text := room{}.WAD(), []byte("Dear player")
	iwad := func(data []byte) mods.Options { return mods.Options{IWAD: write(t, "my.wad", data)} }
	file := func(name string, data []byte) mods.Options {
		return mods.Options{Files: []string{write(t, name, data)}}
	}
	packed := fixture.Zip(files{"a.wad": whole})
	for want, options := range map[string]mods.Options{
		"nothing.wad: no such IWAD":          {IWAD: "nothing.wad"},
		"nothing.wad: no such file":          {Files: []string{"nothing.wad"}},
		"nothing.deh: no such file":          {Patches: []string{"nothing.deh"}},
		`no mod "nothing"`:                   {Mods: []string{"nothing"}},
		"my.wad: not a WAD: it":              iwad(text),
		"my.wad: not a whole game":           iwad(whole),
		"my.wad: this is Heretic":            iwad(fixture.IWAD(fixture.Lump("MUS_TITL", 1))),
		"my.wad: the WAD is cut short":       file("my.wad", whole[:len(whole)-9]),
		"my.wad: not a WAD, a zip":           file("my.wad", text),
		"empty.wad: not a WAD, a zip":        file("empty.wad", nil),
		"my.zip: the zip is damaged":         file("my.zip", packed[:len(packed)-9]),
		"my.zip: holds no WAD":               file("my.zip", fixture.Zip(files{"a.txt": text})),
		"my.zip/a.wad: not a WAD":            file("my.zip", fixture.Zip(files{"a.wad": text})),
		"my.zip/a.wad: packed by method 6":   file("my.zip", claim(t, zip.FileHeader{Name: "a.wad", Method: 6})),
		"my.zip/a.wad: it needs a password":  file("my.zip", claim(t, zip.FileHeader{Name: "a.wad", Flags: 1})),
		"mod.toml: a mod is a folder":        file("mod.toml", text),
		"my.wad: a WAD, not a DeHackEd patc": {Patches: []string{write(t, "my.wad", whole)}},
	} {
		_, err := tryLoad(options)
		wantError(t, err, want)
	}
	_, err := load(t, mods.Options{}).Map("E1M1")
	wantError(t, err, "there is no map E1M1 in ", "freedoom2.wad", "MAP01")
}

// claim makes a zip of empty files whose headers say whatever they like.
func claim(t *testing.T, headers ...zip.FileHeader) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, header := range headers {
		_, err := archive.CreateRaw(&header)
		must(t, err)
	}
	must(t, archive.Close())
	return out.Bytes()
}

func TestLimits(t *testing.T) {
	nested := room{}.WAD()
	for _, name := range []string{"a.wad", "a.zip", "a.zip", "a.zip"} {
		nested = fixture.Zip(files{name: nested})
	}
	crowd := make([]zip.FileHeader, 100_001)
	for i := range crowd {
		crowd[i].Name = fmt.Sprint(i)
	}
	sized := func(name string, mebibytes uint64) zip.FileHeader {
		return zip.FileHeader{Name: name, UncompressedSize64: mebibytes << 20}
	}
	for want, data := range (files{
		"a.wad: 1099511627776 bytes; the limit is 512 MiB":  claim(t, sized("a.wad", 1<<20)),
		"unpacked: 629145600 bytes; the limit is 512 MiB":   claim(t, sized("a.wad", 300), sized("b.wad", 300)),
		"a.toml: 9437184 bytes; the limit is 1 MiB":         claim(t, sized("a.toml", 9)),
		"a.toml:2: a key is too long":                       fixture.Zip(files{"a.toml": []byte("[" + strings.Repeat("a", 500) + "]\nb = [{ long_enough_now = 1 }]")}),
		"a.toml:25001: too many keys":                       fixture.Zip(files{"a.toml": bytes.Repeat([]byte("a.b = 1\n"), 25_001)}),
		"too many files; the limit is 100000":               claim(t, crowd...),
		"zips are nested too deep; the limit is 3":          nested,
		"folders are nested too deep; the limit is 32":      fixture.Zip(files{strings.Repeat("a/", 33) + "a.wad": nil}),
		"a.toml:2: lists, tables or dotted keys are nested": fixture.Zip(files{"a.toml": []byte("\na = " + strings.Repeat("[", 1<<19))}),
	}) {
		_, err := tryLoad(mods.Options{Files: []string{write(t, "my.zip", data)}})
		wantError(t, err, "my.zip", want)
	}

	sparse := write(t, "my.wad", fixture.PWAD())
	must(t, os.Truncate(sparse, 512<<20+1))
	_, err := tryLoad(mods.Options{Files: []string{sparse}})
	wantError(t, err, "my.wad: 536870913 bytes; the limit is 512 MiB")
}

func TestWhatAMapLacksIsWarnedOfOnce(t *testing.T) {
	broken := room{Wall: "MINE"}.WAD(fixture.PatchNames("GONE"),
		fixture.Textures("TEXTURE2", fixture.Texture("MINE", 8, 8, [3]int{0, 0, 0})))
	for want, data := range (files{
		"my.wad: MAP01: missing textures: NOWALL":                     room{Wall: "NOWALL"}.WAD(),
		"my.wad: MAP01: missing flats: NOFLAT":                        room{Floor: "NOFLAT"}.WAD(),
		"my.wad: MAP01: unknown things, which are left out: 12345":    room{Thing: 12345}.WAD(),
		`my.wad: TEXTURE2: texture "MINE": its patch "GONE" is missi`: broken,
	}) {
		var heard []string
		c := load(t, mods.Options{Files: []string{write(t, "my.wad", data)}, Warn: func(line string) { heard = append(heard, line) }})
		for range 2 {
			m, err := c.Map("MAP01")
			must(t, err)
			wall, _ := c.Art.TextureNumber(m.Sides[0].Middle)
			if wall != 0 {
				c.Art.Texture(wall)
			}
		}
		wantLine(t, c.Warnings(), want)
		wantLine(t, heard, want)
	}
}

func TestEveryMapsNeedsAreNamedBeforePlay(t *testing.T) {
	boom := write(t, "boom.wad", room{}.WAD(room{Name: "MAP30", LineSpecial: 242}.Lumps()...))
	wantLine(t, load(t, mods.Options{Files: []string{boom}}).Warnings(), "boom.wad: needs Boom", "MAP30")

	over := write(t, "over.wad", room{Name: "MAP30"}.WAD())
	wantLine(t, load(t, mods.Options{Files: []string{boom, over}}).Warnings())
}

func TestCheckReportsEveryProblem(t *testing.T) {
	game := fixture.IWAD(slices.Concat(
		room{Name: "MAP01"}.Lumps()[:2],
		room{Name: "MAP02", Wall: "NOWALL"}.Lumps(),
		lumps{fixture.Lump("DSPISTOL", []byte("not a sound")...), fixture.Lump("S_START"), fixture.Lump("TROOA0", 1)},
	)...)
	got := fmt.Sprint(load(t, mods.Options{IWAD: write(t, "game.wad", game)}).Check())
	for _, want := range []string{"game.wad: MAP01: ", "MAP02: missing textures: NOWALL", "DSPISTOL: not a sound", "TROOA0: not a picture"} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %q", got, want)
		}
	}
}
