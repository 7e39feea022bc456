package modtest_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/landmark/landmark"
	"github.com/landmark/landmark/bsp/sketch"
)

func TestAModReadsAlikeHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	const clean = "# Müller's mod\n[map.MAP01.on]\nenter = [\n\t{ wait = 1 },\n\t{ do = \"message\", text = \"\"\"\nCafé \\\n  Ångström\"\"\" },\n]\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, save := range map[string]func(string) string{
		"as it is": func(text string) string { return text },
		"a mark":   func(text string) string { return "\uFEFF" + text },
		"UTF-16": func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
		},
	} {
		g := start(t, landmark.Setup{Maps: []*sketch.Sketch{yard("MAP01")}, Mod: fstest.MapFS{"Mod.TOML": {Data: []byte(save(windows))}}})
		is(t, name, g.run("wait 3").said("Café Ångström"), 1)
		err := load(fstest.MapFS{"mod.toml": {Data: []byte(save(strings.Replace(windows, "wait", "wiat", 1)))}})
		is(t, name+": the line of a mistake", strings.Contains(fmt.Sprint(err), "mod.toml:4: "), true)
	}
}

func TestLaterModsBuildOnThoseTheyRequire(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	write(t, filepath.Join(folder, "core", "mod.toml"), "mod.name = 'core'\nthing.pet = { inherits = 'imp', health.points = 5, body.radius = 7 }")
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	is(t, "zipping", errors.Join(archive.AddFS(fstest.MapFS{
		"extra/1.toml": {Data: []byte("mod = { name = 'extra', requires = ['core'] }\nthing.pet.health.points = 6")},
		"extra/2.toml": {Data: []byte("thing.pet.health.points = 8")},
	}), archive.Close()), nil)
	write(t, filepath.Join(folder, "extra.zip"), zipped.String())
	write(t, filepath.Join(folder, "fat.deh"), "Thing 13\nHit points = 9\n")
	g := play(t, "", "-mod", filepath.Join(folder, "extra.zip"), filepath.Join(folder, "core"), "-deh", filepath.Join(folder, "fat.deh"))
	g.run("spawn pet 500 500; spawn demon 800 800")
	is(t, "the last file's health", g.health("pet"), 8)
	is(t, "the first mod's radius", g.the("pet").Radius.Int(), 7)
	is(t, "the patch's demon", g.health("demon"), 9)
}

func TestAModsOwnArtIsSeenAndHeard(t *testing.T) {
	t.Parallel()
	square := func(c color.RGBA) *fstest.MapFile {
		picture, file := image.NewRGBA(image.Rect(0, 0, 64, 64)), new(bytes.Buffer)
		draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
		is(t, "encoding", png.Encode(file, picture), nil)
		return &fstest.MapFile{Data: file.Bytes()}
	}
	room := sketch.New("MAP01")
	room.Style.Wall, room.Style.FloorFlat, room.Style.Light = "GREENERY", "SEA", 255
	room.Room(0, 0, 512, 512)
	room.Thing(1, 64, 256)
	g := start(t, landmark.Setup{Maps: []*sketch.Sketch{room}, Flags: []string{"-geom", "320x200"}, Mod: fstest.MapFS{
		"sprites/reddA0.png": square(color.RGBA{255, 0, 0, 255}), "sprites/HANDA0.png": square(color.RGBA{255, 255, 0, 255}),
		"textures/greenery.png": square(color.RGBA{0, 255, 0, 255}), "flats/sea.png": square(color.RGBA{0, 0, 255, 255}),
		"sounds/beep.ogg":  {Data: must(os.ReadFile("testdata/beep.ogg"))},
		"sounds/crash.wav": {Data: must(os.ReadFile("../../examples/crates/sounds/glass.wav"))},
		"mod.toml": {Data: []byte(`
			weapon.pistol.states.ready = [{ show = "HAND A", tics = -1 }]
			thing.red.states.spawn = [{ show = "REDD A", tics = -1 }]
			thing.red.on.spawn = [{ wait = 1 }, { do = "sound", sound = "beep" }, { do = "sound", sound = "crash" }]`)},
	}})
	shot := filepath.Join(t.TempDir(), "shot.png")
	is(t, "sounds", fmt.Sprint(g.run("spawn red 200 256").heard(30)), "[beep crash]")
	g.run("screenshot " + shot)
	picture := must(png.Decode(bytes.NewReader(must(os.ReadFile(shot)))))
	for at, want := range map[image.Point][3]bool{{160, 70}: {true}, {60, 80}: {1: true}, {60, 140}: {2: true}, {160, 155}: {true, true}} {
		r, g, b, _ := picture.At(at.X, at.Y).RGBA()
		is(t, fmt.Sprint("red, green and blue at ", at), [3]bool{r > 0x9000, g > 0x9000, b > 0x9000}, want)
	}
}
