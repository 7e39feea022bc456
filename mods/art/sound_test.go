package art_test

import (
	"fmt"
	"testing"

	"github.com/landmark/landmark/mods/internal/fixture"
)

func TestSounds(t *testing.T) {
	pack := fixture.Pack
	streamed := fixture.WAV(1, 1, 8000, 16, pack(5, 6))
	copy(streamed[len(streamed)-8:], pack(int32(-1)))
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"Doom's":              {fixture.DMX(11025, 128, 255, 0), "11025 [0 32512 -32768]"},
		"an unusual rate":     {fixture.DMX(48000, 129), "48000 [256]"},
		"a rate of 0":         {fixture.DMX(0, 129), "11025 [256]"},
		"cut short":           {fixture.DMX(11025, 129, 130, 131)[:41], "11025 [256]"},
		"empty":               {nil, "11025 []"},
		"only padding":        {fixture.DMX(11025), "11025 []"},
		"8-bit WAV":           {fixture.WAV(1, 1, 5512, 8, []byte{128, 127}), "5512 [0 -256]"},
		"stereo WAV":          {fixture.WAV(1, 2, 44100, 16, pack(100, 300, -50, -50)), "44100 [200 -50]"},
		"24-bit WAV":          {fixture.WAV(1, 1, 96000, 24, []byte{9, 0, 1}), "96000 [256]"},
		"float WAV":           {fixture.WAV(3, 1, 48000, 32, pack(float32(0.5), float32(-7))), "48000 [16383 -32767]"},
		"WAV with no lengths": {streamed, "8000 [5 6]"},
	} {
		l := library(t, lumps{lump("DSPISTOL", c.data...)})
		sound := l.Sound("dspistol")
		equal(t, name, fmt.Sprint(sound.Rate, sound.Samples), c.want)
		l.wantWarning(t, "")
	}
}

func TestCompressedSoundsAreHandedOverWhole(t *testing.T) {
	const adpcm = 2
	for _, data := range [][]byte{[]byte("OggS and so on"), fixture.WAV(adpcm, 1, 8000, 4, []byte{1, 2})} {
		equal(t, "encoded", string(library(t, lumps{lump("DSHISS", data...)}).Sound("hiss").Encoded), string(data))
	}
}

func TestDamagedSoundIsSilent(t *testing.T) {
	l := library(t, lumps{lump("DSHISS", []byte("RIFF....WAVE")...)})
	equal(t, "samples", len(l.Sound("hiss").Samples), 0)
	l.wantWarning(t, "game.wad: DSHISS: the WAV is damaged: it does not say its format")
}

func TestSoundIsNotMistakenForAPatchOfItsName(t *testing.T) {
	l := library(t, lumps{lump("DSMETAL", fixture.DMX(11025, 129)...), lump("METAL", fixture.Block(1, 1, 1)...), lump("D_E1M1", 7)})
	equal(t, "samples", len(l.Sound("metal").Samples), 1)
	equal(t, "missing", l.Sound("wood"), nil)
	equal(t, "music", fmt.Sprintf("%d %d %d", l.Music("e1m1"), l.Music("D_E1M1"), l.Music("e1m2")), "[7] [7] []")
}
