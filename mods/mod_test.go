package mods_test

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/internal/fixture"
)

func manifest(name string, requires ...string) []byte {
	list := strings.ReplaceAll(fmt.Sprintf("%q", requires), " ", ", ")
	return fmt.Appendf(nil, "[mod]\nname = %q\nversion = \"1.0.0\"\nrequires = %s\n", name, list)
}

func inMemory(name string, requires ...string) fs.FS {
	return fstest.MapFS{"mod.toml": {Data: manifest(name, requires...)}}
}

// loaded names what follows the IWAD.
func loaded(c *mods.Content) string {
	var names []string
	for _, s := range c.Sources()[1:] {
		names = append(names, s.Name)
	}
	return strings.Join(names, " ")
}

func TestFolderAndZipHoldTheSameMod(t *testing.T) {
	grey := fixture.PNG(image.NewGray(image.Rect(0, 0, 16, 24)))
	contents := files{
		"mod.toml": manifest("frost"), "maps/Level.WAD": room{Name: "ICE"}.WAD(),
		"sprites/ball/IceBa0.png": grey, "sprites/ball/ICEBA0.xcf": {1}, "Textures/frozen_wall.PNG": grey,
		"flats/snow.png": grey, "graphics/titlepic.png": grey,
		"sounds/pistol.wav": fixture.WAV(1, 1, 8000, 8, []byte{1}), "sounds/frost_hiss.ogg": []byte("OggS"), "music/winter.mid": []byte("MThd"),
		".git/config.toml": {1}, ".#mod.toml": {1}, "mod.toml~": {1},
	}
	wrapped := files{}
	for name, data := range contents {
		wrapped["frost-main/"+name] = data
	}
	var hashes []string
	for _, path := range []string{folder(t, contents), write(t, "a.zip", fixture.Zip(contents)), write(t, "b.zip", fixture.Zip(wrapped))} {
		c := load(t, mods.Options{Mods: []string{path}})
		_, hasWall := c.Art.TextureNumber("frozen_wall")
		_, hasFlat := c.Art.FlatNumber("SNOW")
		got := fmt.Sprintln(loaded(c), c.HasMap("ice"), c.Art.Sprite("ICEB").Has(0), hasWall, hasFlat, c.Art.Picture("TITLEPIC").Width,
			c.Art.Sound("DSPISTOL").Rate, c.Art.HasSound("frost_hiss"), string(c.Art.Music("winter")))
		if want := "frost true true true true 16 8000 true MThd\n"; got != want {
			t.Errorf("%s: got %s", path, got)
		}
		wantLine(t, c.Warnings())
		hashes = append(hashes, c.Sources()[1].Hash)
	}
	contents["music/winter.mid"] = []byte("MThd.")
	hashes = append(hashes, load(t, mods.Options{Mods: []string{folder(t, contents)}}).Sources()[1].Hash)
	if len(slices.Compact(hashes)) != 2 {
		t.Errorf("the hash should change with the content alone: %v", hashes)
	}
}

func TestMisnamedSpriteIsPointedOut(t *testing.T) {
	c := load(t, mods.Options{InMemory: []fs.FS{fstest.MapFS{"sprites/fireball.png": {}}}})
	wantLine(t, c.Warnings(), "fireball.png: not used", "TROOA1.png")
}

func TestWindowsEditorsTOML(t *testing.T) {
	text := "# Très froid\r\n" + strings.ReplaceAll(string(manifest("frost")), "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	for _, saved := range []string{text, "\xef\xbb\xbf" + text, wide} {
		if got := loaded(load(t, mods.Options{InMemory: []fs.FS{fstest.MapFS{"MOD.TOML": {Data: []byte(saved)}}}})); got != "frost" {
			t.Errorf("%q is called %s", saved, got)
		}
	}
}

func TestModsFollowThoseTheyRequire(t *testing.T) {
	options := mods.Options{
		BuiltIn:   map[string]fs.FS{"core": inMemory("core")},
		ModFolder: folder(t, files{"snow-1.2.zip": fixture.Zip(files{"mod.toml": manifest("snow", "core")}), "unused/mod.toml": manifest("unused")}),
		Mods:      []string{folder(t, files{"mod.toml": manifest("frost", "ice", "snow")}), folder(t, files{"mod.toml": manifest("ice", "core")}), "core", "core"},
	}
	if got := loaded(load(t, options)); got != "core ice snow frost" {
		t.Errorf("the order is %s", got)
	}
	var names []string
	for _, mod := range options.FindMods() {
		names = append(names, mod.Name+" "+mod.Version)
	}
	if got := fmt.Sprint(names); got != "[core 1.0.0 snow 1.0.0 unused 1.0.0]" {
		t.Errorf("found %s", got)
	}
}

func TestMistakesInRequirements(t *testing.T) {
	_, err := tryLoad(mods.Options{InMemory: []fs.FS{inMemory("frost", "ise")}, BuiltIn: map[string]fs.FS{"ice": inMemory("ice")}})
	wantError(t, err, `mod.toml:4: mod.requires: no mod "ise"`, "there are ice")

	_, err = tryLoad(mods.Options{InMemory: []fs.FS{inMemory("frost", "ice"), inMemory("ice", "frost")}})
	wantError(t, err, "mod.toml:4: ", "frost -> ice -> frost")

	_, err = tryLoad(mods.Options{Mods: []string{folder(t, files{"a.toml": manifest("ice")}), folder(t, files{"b.toml": manifest("ice")})}})
	wantError(t, err, `are both the mod "ice"`)
}

func TestModCannotReadOutsideItself(t *testing.T) {
	root := folder(t, files{"other/mod.toml": manifest("other"), "mods/frost/real.txt": manifest("frost")})
	frost := filepath.Join(root, "mods", "frost")
	for _, link := range [][2]string{
		{"mod.toml", "../../other/mod.toml"}, {"mod.toml", filepath.Join(root, "other", "mod.toml")}, {"sprites", "../../other"}, {"sounds", "."},
	} {
		path := filepath.Join(frost, link[0])
		if err := os.Symlink(link[1], path); err != nil {
			t.Skip("this system makes no links:", err)
		}
		_, err := tryLoad(mods.Options{Mods: []string{frost}})
		wantError(t, err, path, "inside the mod's own folder")
		must(t, os.Remove(path))
	}
	must(t, os.Symlink("real.txt", filepath.Join(frost, "mod.toml")))
	if got := loaded(load(t, mods.Options{Mods: []string{frost}})); got != "frost" {
		t.Errorf("a link inside the mod gave %s", got)
	}
	for _, path := range []string{"../other", filepath.Join(root, "other")} {
		_, err := tryLoad(mods.Options{ModFolder: filepath.Join(root, "mods"), InMemory: []fs.FS{inMemory("thief", path)}})
		wantError(t, err, "no mod")
	}
}

func TestWatchPaths(t *testing.T) {
	mod, file := folder(t, files{"sounds/hiss.wav": nil, ".git/HEAD": nil}), write(t, "my.wad", fixture.PWAD())
	got := load(t, mods.Options{Files: []string{file}, Mods: []string{mod}, InMemory: []fs.FS{inMemory("a")}}).WatchPaths()
	if want := []string{file, mod, filepath.Join(mod, "sounds")}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSourcesLoadTheSameContentAgain(t *testing.T) {
	bare := mods.Options{BuiltIn: map[string]fs.FS{"core": inMemory("core")}, ModFolder: t.TempDir()}
	first := bare
	first.Files = []string{write(t, "my.wad", room{}.WAD())}
	first.Mods = []string{folder(t, files{"mod.toml": manifest("frost", "core")})}
	first.Patches = []string{write(t, "my.deh", nil)}
	sources := load(t, first).Sources()

	again, err := bare.For(sources)
	must(t, err)
	if got := load(t, again).Sources(); !slices.Equal(got, sources) {
		t.Errorf("got %v, want %v", got, sources)
	}

	must(t, os.Remove(first.Files[0]))
	must(t, os.Rename(first.Mods[0], filepath.Join(bare.ModFolder, "moved")))
	_, err = bare.For(sources)
	wantError(t, err, "my.wad is needed")

	bare.Files = []string{write(t, "MY.WAD", room{}.WAD())}
	again, err = bare.For(sources)
	must(t, err)
	sameHash := func(a, b mods.Source) bool { return a.Hash == b.Hash }
	if got := load(t, again).Sources(); !slices.EqualFunc(got, sources, sameHash) {
		t.Errorf("after moving, got %v, want %v", got, sources)
	}
}
