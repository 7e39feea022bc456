package art_test

import (
	"image"
	"testing"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/internal/fixture"
)

// wantWhole asserts all that a renderer relies on.
func wantWhole(t *testing.T, p *art.Picture) {
	t.Helper()
	if p.Width < 1 || p.Height < 1 || len(p.Pixels) != p.Width*p.Height+art.Padding {
		t.Fatalf("%d by %d in %d bytes", p.Width, p.Height, len(p.Pixels))
	}
	for x := range p.Width {
		last := int16(-1)
		for _, run := range p.Runs(x) {
			if run.Top <= last || run.Bottom <= run.Top || int(run.Bottom) > p.Height {
				t.Fatalf("column %d of %d rows has runs %v", x, p.Height, p.Runs(x))
			}
			last = run.Bottom
		}
	}
}

func FuzzPicture(f *testing.F) {
	f.Add(fixture.Patch(2, 400, post(1, 7, 8), post(254), post(9, 1)))
	f.Add(fixture.Patch(0, 0))
	f.Add(fixture.PNG(image.NewGray(image.Rect(0, 0, 3, 3)), 1, 2))
	f.Fuzz(func(t *testing.T, data []byte) {
		l := library(t, lumps{lump("PIC", data...), lump("F_START"), lump("PIC", data...)})
		if p := l.Picture("PIC"); p != nil {
			wantWhole(t, p)
		}
		wantWhole(t, l.Flat(0))
	})
}

func FuzzTextures(f *testing.F) {
	seed := walls(fixture.Texture("WALL", 4, 5, [3]int{0, -1, 0}, [3]int{1, 2, 1}, [3]int{0, 0, 2}))
	f.Add(seed[2].Data, seed[3].Data)
	f.Fuzz(func(t *testing.T, names, textures []byte) {
		l := library(t, walls(), lumps{lump("PNAMES", names...), lump("TEXTURE1", textures...)})
		for number := range min(l.TextureCount(), 4) {
			p := l.Texture(number)
			wantWhole(t, p)
			width, height := l.TextureSize(number)
			equal(t, "size", [2]int{p.Width, p.Height}, [2]int{width, height})
		}
	})
}

func FuzzSound(f *testing.F) {
	f.Add(fixture.DMX(11025, 1, 2, 3))
	f.Add(fixture.WAV(1, 2, 44100, 16, make([]byte, 8)))
	f.Add(fixture.WAV(3, 1, 44100, 64, make([]byte, 8)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if sound := library(t, lumps{lump("DSHISS", data...)}).Sound("hiss"); sound.Rate <= 0 || len(sound.Samples) > len(data) {
			t.Fatalf("%d samples at %d a second", len(sound.Samples), sound.Rate)
		}
	})
}
