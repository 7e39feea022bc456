package art

import (
	"testing"

	"github.com/landmark/landmark/mods/internal/fixture"
	"github.com/landmark/landmark/mods/internal/wad"
)

func TestDecodingStopsAtTheLimitOnMemory(t *testing.T) {
	file, err := wad.Parse("game.wad", fixture.IWAD(
		fixture.Lump("PIC", fixture.Block(8, 8, 1)...),
		fixture.Lump("DSHISS", fixture.DMX(11025, 1)...),
		fixture.Textures("TEXTURE1", fixture.Texture("VAST", MaxSide, MaxSide))))
	if err != nil {
		t.Fatal(err)
	}
	warned := false
	l, err := New(wad.NewDirectory(file), func(error) { warned = true })
	if err != nil {
		t.Fatal(err)
	}
	l.decoded.Store(maxDecoded - 10)
	if l.Texture(0).Width != 1 || l.Picture("PIC") != nil || l.Sound("hiss").Samples != nil || !warned {
		t.Error("art was decoded past the limit, or in silence")
	}
}
