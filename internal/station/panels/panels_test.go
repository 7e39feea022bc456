package panels

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

var update = flag.Bool("update", false, "write the mod's textures afresh")

func TestTheModHoldsTheTexturesAsPainted(t *testing.T) {
	for name, painted := range Textures() {
		path := filepath.Join("..", "mod", "textures", name+".png")
		if *update {
			var file bytes.Buffer
			if err := errors.Join(png.Encode(&file, painted), os.WriteFile(path, file.Bytes(), 0o644)); err != nil {
				t.Fatal(err)
			}
		}
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		kept, err := png.Decode(bytes.NewReader(file))
		if pixels, opaque := kept.(*image.RGBA); !opaque || !bytes.Equal(pixels.Pix, painted.Pix) {
			t.Errorf("%s is not as painted (%v); run go test ./internal/station/panels -update", path, err)
		}
	}
}
