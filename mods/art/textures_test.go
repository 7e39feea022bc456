package art_test

import (
	"fmt"
	"image"
	"slices"
	"sync"
	"testing"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/internal/fixture"
)

// walls has a texture for each entry, made of patch 0, which is solid, and patch 1, which has holes.
func walls(entries ...[]byte) lumps {
	return lumps{
		lump("SOLID", fixture.Patch(2, 3, post(0, 1, 2, 3))...),
		lump("BARS", fixture.Patch(2, 3, post(0, 8), post(2, 9))...),
		fixture.PatchNames("solid", "BARS\x00xyz", "GONE"),
		fixture.Textures("TEXTURE1", append([][]byte{fixture.Texture("NONE", 8, 8)}, entries...)...),
	}
}

func TestTexturesAreNumberedAsInDoom(t *testing.T) {
	grey := fixture.PNG(image.NewGray(image.Rect(0, 0, 5, 7)))
	l := library(t,
		append(walls(fixture.Texture("A", 8, 72), fixture.Texture("B", 8, 8)),
			fixture.Textures("TEXTURE2", fixture.Texture("a", 8, 16), fixture.Texture("C", 8, 8))),
		lumps{lump("TX_START"), lump("NEW", grey...), lump("B", grey...), lump("TX_END")})
	for name, want := range map[string]string{
		"-": "0 true", "": "0 true", "NONE": "0 true", "a": "1 true", "B": "2 true", "C": "4 true", "new": "5 true", "X": "0 false",
	} {
		equal(t, name, fmt.Sprint(l.TextureNumber(name)), want)
	}
	equal(t, "the first A", fmt.Sprint(l.TextureSize(1)), "8 72")
	equal(t, "replaced B", fmt.Sprint(l.TextureSize(2)), "5 7")
	equal(t, "replaced B's picture", column(l.Texture(2), 4), "0 0 0 0 0 0 0")
	equal(t, "range", fmt.Sprint(l.TextureRange("A", "C")), "[1 2 3 4]")
	equal(t, "range with no end", len(l.TextureRange("A", "X")), 0)
}

func TestComposing(t *testing.T) {
	for name, c := range map[string]struct {
		places [][3]int
		want   string
	}{
		"a height that is no power of two":   {[][3]int{{0, 0, 0}, {0, 3, 0}}, "1 2 3 1 2"},
		"several patches on a masked middle": {[][3]int{{0, 0, 1}, {0, 2, 1}}, "8 . 8 . 9"},
		"later patches cover earlier ones":   {[][3]int{{0, 0, 0}, {-1, 0, 1}}, "8 2 9 . ."},
		"a lone patch starts at the top":     {[][3]int{{0, -2, 0}}, "1 2 3 . ."},
		"a raised patch loses its end":       {[][3]int{{0, -1, 0}, {0, 4, 0}}, "1 2 . . 1"},
		"a column with no patch":             {[][3]int{{1, 0, 0}}, ". . . . ."},
	} {
		l := library(t, walls(fixture.Texture("WALL", 2, 5, c.places...)))
		equal(t, name, column(l.Texture(1), 0), c.want)
		l.wantWarning(t, "")
	}
}

func TestTextureDoesWithoutAMissingPatch(t *testing.T) {
	l := library(t, walls(fixture.Texture("WALL", 2, 3, [3]int{0, 0, 0}, [3]int{0, 0, 2})))
	equal(t, "column", column(l.Texture(1), 0), "1 2 3")
	l.wantWarning(t, `game.wad: TEXTURE1: texture "WALL": its patch "GONE" is missing`)

	l = library(t, walls(fixture.Texture("WALL", 2, 3, [3]int{0, 0, 50})))
	equal(t, "placeholder", column(l.Texture(1), 0), "64 64 64")
	l.wantWarning(t, `game.wad: TEXTURE1: texture "WALL": PNAMES has no patch 50`)
}

func TestFlatAndPatchOfOneName(t *testing.T) {
	l := library(t, walls(fixture.Texture("WALL", 2, 3, [3]int{0, 0, 0})),
		lumps{lump("F_START"), fixture.Flat("SOLID", 77), lump("F_END")})
	equal(t, "wall", column(l.Texture(1), 0), "1 2 3")
	number, _ := l.FlatNumber("SOLID")
	equal(t, "flat", l.Flat(number).Pixels[0], 77)
}

func TestThreadsGetTheSamePicture(t *testing.T) {
	l := library(t, walls(fixture.Texture("WALL", 512, 512, [3]int{0, 0, 0})))
	got := make([]*art.Picture, 8)
	var group sync.WaitGroup
	for i := range got {
		group.Go(func() { got[i] = l.Texture(1) })
	}
	group.Wait()
	equal(t, "different pictures", len(slices.Compact(got)), 1)
}

func flats(pixel byte, names ...string) lumps {
	all := lumps{lump("F_START")}
	for _, name := range names {
		all = append(all, fixture.Flat(name, pixel))
	}
	return append(all, lump("F_END"))
}

func TestMergedFlatsKeepAnimationsWhole(t *testing.T) {
	for want, pwad := range map[string]lumps{
		"[GOO1:1 GOO2:2 GOO3:1]":         flats(2, "MINE", "GOO2"),
		"[GOO1:2 GOO2:1 GOO3:1]":         flats(2, "GOO1", "MINE"),
		"[GOO1:2 GOO2:1 GOO3:2]":         flats(2, "GOO1", "GOO3"),
		"[GOO1:2 GOO2:2 GOO3:2]":         flats(2, "GOO3", "GOO2", "GOO1"),
		"[GOO1:2 GOO2:2 EXTRA:2 GOO3:2]": flats(2, "GOO1", "GOO2", "EXTRA", "GOO3", "MINE"),
	} {
		l := library(t, flats(1, "ROCK", "GOO1", "GOO2", "GOO3", "SAND"), pwad)
		var frames []string
		for _, n := range l.FlatRange("GOO1", "goo3") {
			frames = append(frames, fmt.Sprint(l.FlatName(n), ":", l.Flat(n).Pixels[0]))
		}
		equal(t, "frames", fmt.Sprint(frames), want)
	}
}

func TestFlatsAreColumnsOf64(t *testing.T) {
	raw := fixture.Flat("RAW", 0)
	raw.Data[3*64+5] = 9
	large := image.NewGray(image.Rect(0, 0, 128, 128))
	large.Pix[6*128+10] = 9
	l := library(t, lumps{lump("F_START"), raw, lump("LARGE", fixture.PNG(large)...), lump("CUT", 1), lump("F_END")})
	equal(t, "raw", l.Flat(0).Column(5)[3], 9)
	equal(t, "scaled PNG", l.Flat(1).Column(5)[3], 9)
	equal(t, "cut", l.Flat(2).Height, art.FlatSide)
	l.wantWarning(t, "game.wad: CUT: a flat is a PNG or has 4096 bytes, and this has 1")
	number, found := l.FlatNumber("GONE")
	equal(t, "missing", fmt.Sprint(found, l.Flat(number).Width), "false 64")
}
