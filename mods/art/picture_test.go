package art_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/internal/fixture"
)

var post = fixture.Post

func picture(t *testing.T, data []byte) *art.Picture {
	t.Helper()
	l := library(t, lumps{lump("PIC", data...)})
	p := l.Picture("pic")
	l.wantWarning(t, "")
	return p
}

func TestPatchColumns(t *testing.T) {
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"a hole":          {fixture.Patch(1, 6, post(1, 7, 8), post(4, 9)), ". 7 8 . 9 ."},
		"past the bottom": {fixture.Patch(1, 3, post(1, 7, 8, 9), post(9, 1)), ". 7 8"},
		"no end mark":     {fixture.Patch(1, 3, post(0, 7, 8, 9))[:17], "7 8 ."},
		"no size":         {fixture.Patch(0, 0), "."},
	} {
		equal(t, name, column(picture(t, c.data), 0), c.want)
	}
}

func TestClearPixelsRepeatTheEdgeBesideThem(t *testing.T) {
	p := picture(t, fixture.Patch(1, 4, post(1, 7, 8)))
	equal(t, "pixels", fmt.Sprintf("%d", p.Column(0)), "[7 7 8 8]")
	equal(t, "length", len(p.Pixels), 4+art.Padding)
}

func TestPostsThatTouchAreOneRun(t *testing.T) {
	equal(t, "runs", fmt.Sprint(picture(t, fixture.Patch(1, 4, post(0, 1, 2), post(2, 3))).Runs(0)), "[{0 3}]")
}

func TestPatchTallerThan254(t *testing.T) {
	p := picture(t, fixture.Patch(1, 600, post(10, 1), post(254), post(100, 2, 2), post(200, 3)))
	equal(t, "runs", fmt.Sprint(p.Runs(0)), "[{10 11} {354 356} {554 555}]")
	equal(t, "last pixel", p.Column(0)[554], 3)
}

func TestWidescreenPictureKeepsItsWidth(t *testing.T) {
	p := picture(t, fixture.Block(560, 32, 9))
	equal(t, "width", p.Width, 560)
	equal(t, "last pixel", p.Column(559)[31], 9)
}

func TestPNGIsFittedToThePalette(t *testing.T) {
	source := image.NewNRGBA(image.Rect(0, 0, 2, 4))
	source.Set(1, 0, color.NRGBA{240, 10, 10, 255})
	source.Set(1, 1, color.NRGBA{50, 50, 50, 127})
	source.Set(1, 2, color.NRGBA{49, 50, 51, 128})
	source.Set(1, 3, color.NRGBA{0, 0, 0, 255})
	p := picture(t, fixture.PNG(source, -3, 40))
	equal(t, "first column", column(p, 0), ". . . .")
	equal(t, "second column", column(p, 1), "255 . 50 0")
	equal(t, "origin", fmt.Sprint(p.Left, p.Top, p.Unplaced), "-3 40 false")
}

func TestPNGInTheGamesPaletteKeepsItsValues(t *testing.T) {
	var colors color.Palette
	for _, c := range library(t, nil).Palette(0) {
		colors = append(colors, c)
	}
	source := image.NewPaletted(image.Rect(0, 0, 1, 2), colors)
	source.Pix[0] = 254 // the second black
	equal(t, "column", column(picture(t, fixture.PNG(source)), 0), "254 0")
}

func TestDamagedPictureIsNilAndWarnsOnce(t *testing.T) {
	for want, data := range map[string][]byte{
		"not a picture in Doom's format or a PNG":                    []byte("Dear player, this is a text."),
		"the PNG is damaged: unexpected EOF":                         fixture.PNG(image.NewGray(image.Rect(0, 0, 9, 9)))[:20],
		"the picture is 4097 by 1; each side must be from 1 to 4096": fixture.PNG(image.NewGray(image.Rect(0, 0, 4097, 1))),
	} {
		l := library(t, lumps{lump("PIC", data...)})
		equal(t, "picture", l.Picture("PIC"), nil)
		equal(t, "again", l.Picture("PIC"), nil)
		l.wantWarning(t, "game.wad: PIC: "+want)
	}
}

func TestShortColorTablesChangeOnlyWhatTheyHold(t *testing.T) {
	l := library(t, nil, lumps{lump("COLORMAP", 9), lump("PLAYPAL", make([]byte, 768)...)})
	equal(t, "colormaps", fmt.Sprintf("%d %d", l.Colormaps()[:3], l.Colormaps()[33*256+7]), "[9 1 2] 7")
	equal(t, "palette", l.Palette(13)[200], color.RGBA{A: 255})
}

func TestAskingAgainAllocatesNothing(t *testing.T) {
	block := fixture.Block(2, 2, 1)
	l := library(t, lumps{lump("PIC", block...), lump("S_START"), lump("TROOA0", block...), lump("S_END")})
	names := []string{"pic"}
	allocations := testing.AllocsPerRun(10, func() {
		l.Picture(names[0])
		l.Sound(names[0])
		l.Texture(0)
		l.Flat(0)
		l.Sprite("TROO").Frame(0, 3)
	})
	equal(t, "allocations", allocations, 0)
}
