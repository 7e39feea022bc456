package models

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

var update = flag.Bool("update", false, "write the mod's sprites afresh")

func TestTheModHoldsTheSpritesAsModelled(t *testing.T) {
	sprites, err := Sprites()
	if err != nil {
		t.Fatal(err)
	}
	for name, made := range sprites {
		path := filepath.Join("..", "mod", "sprites", name)
		if *update {
			if err := os.WriteFile(path, made, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		kept, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		// Processors round differently, which may change a stray pixel.
		if n := differences(decode(t, made), decode(t, kept)); n > 8 {
			t.Errorf("%s differs from its model in %d pixels; run go test ./internal/station/models -update", path, n)
		}
	}
}

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func differences(a, b image.Image) (n int) {
	size := a.Bounds().Union(b.Bounds()).Max
	for i := range size.X * size.Y {
		if a.At(i%size.X, i/size.X) != b.At(i%size.X, i/size.X) {
			n++
		}
	}
	return n
}
