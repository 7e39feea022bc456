package kernel

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(random *rand.Rand, length int) []byte {
	data := make([]byte, length)
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	return data
}

// sameAsGo paints the same strip with every version of a kernel.
func sameAsGo(t *testing.T, strip []byte, paint func(Set, []byte)) {
	t.Helper()
	want := slices.Clone(strip)
	paint(Sets()[0], want)
	for _, set := range Sets()[1:] {
		got := slices.Clone(strip)
		if paint(set, got); !bytes.Equal(got, want) {
			t.Fatalf("%s gives\n%v, and Go\n%v", set.Name, got, want)
		}
	}
}

func TestAColumnStretchesWrapsAndLightsItsTexels(t *testing.T) {
	shade := &Shade{1: 10, 2: 20, 3: 30, 4: 40}
	texels := append([]byte{1, 2, 3, 4}, make([]byte, Slack)...)[:4]
	for _, set := range Sets() {
		strip := make([]byte, 8+Slack)
		set.Columns(strip, []Column{{Texels: texels, Shade: shade, Start: 1, Count: 6, At: 2 << TexelBits, Step: 1 << (TexelBits - 1), Mask: 3}})
		if want := []byte{0, 30, 30, 40, 40, 10, 10, 0}; !bytes.Equal(strip[:8], want) {
			t.Errorf("%s gives %v, not %v", set.Name, strip[:8], want)
		}
	}
}

func TestEveryVersionPaintsTheSameColumns(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		columns := make([]Column, random.IntN(4))
		for i := range columns {
			height := 1 << random.IntN(8)
			columns[i] = Column{
				Texels: noise(random, height+Slack)[:height], Shade: (*Shade)(noise(random, 256)), Mask: uint32(height - 1),
				Start: random.Int32N(100), Count: 1 + random.Int32N(1<<random.IntN(11)),
				At: random.Uint32(), Step: random.Uint32() >> random.IntN(16),
			}
		}
		sameAsGo(t, noise(random, 1124+Slack), func(set Set, strip []byte) { set.Columns(strip, columns) })
	}
}

func TestEveryVersionPaintsTheSameFlats(t *testing.T) {
	const height = 300
	random := rand.New(rand.NewPCG(2, 2))
	plane := &Plane{Lit: (*LitFlat)(noise(random, len(LitFlat{})))}
	for y := range height + Slack {
		plane.Reach = append(plane.Reach, uint32(900<<ReachBits/(y+1)))
		plane.Shades = append(plane.Shades, random.Uint32N(FlatShades)*FlatSize)
	}
	for range 2000 {
		plane.U, plane.V = random.Uint32(), random.Uint32()
		columns := make([]FlatColumn, random.IntN(4))
		for i := range columns {
			row := random.Int32N(height)
			columns[i] = FlatColumn{
				Start: random.Int32N(100), Row: row, Count: 1 + random.Int32N(height-row),
				DU: uint32(int32(random.Uint32()) >> random.IntN(24)), DV: uint32(int32(random.Uint32()) >> random.IntN(24)),
			}
		}
		sameAsGo(t, noise(random, 100+height+Slack), func(set Set, strip []byte) { set.Flats(strip, plane, columns) })
	}
}

func TestEveryVersionShowsEachPixelInItsPlaceAndNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	palette := new(Palette)
	for value := range 256 {
		rgb := noise(random, 3)
		palette.Set(byte(value), rgb[0], rgb[1], rgb[2])
	}
	for range 200 {
		s := Showing{Stride: 192, Width: min(1+random.IntN(4*StripWidth), StripWidth), Height: 1 + random.IntN(192), Palette: palette}
		s.Strip, s.Pitch = noise(random, StripWidth*s.Stride+Slack), s.Width+random.IntN(3)*8
		const offset = LinePixels // a large slice starts at a line of the cache
		want := make([]uint32, 1<<14+(s.Height+1)*s.Pitch)
		for y := range s.Height {
			for x := range s.Width {
				want[offset+y*s.Pitch+x] = palette.Colors[s.Strip[x*s.Stride+y]]
			}
		}
		for _, set := range Sets() {
			got := make([]uint32, len(want))
			s.Screen = got[offset:]
			s.Stream = s.Pitch%LinePixels == 0 && Skew(s.Screen) == 0 && s.Height%2 == 0
			if set.Show(&s); !slices.Equal(got, want) {
				t.Fatalf("%s is wrong at %d by %d", set.Name, s.Width, s.Height)
			}
		}
	}
}
