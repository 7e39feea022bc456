package kernel

import (
	"math/rand/v2"
	"testing"
)

// BenchmarkKernels times each kernel on one strip at 1080p. Its bytes are pixels.
func BenchmarkKernels(b *testing.B) {
	const height, stride, count = 1080, 1088, 200
	random := rand.New(rand.NewPCG(1, 1))
	strip, texels := noise(random, StripWidth*stride+Slack), noise(random, Window+Slack)
	plane := &Plane{Lit: new(LitFlat), Shades: make([]uint32, height+Slack)}
	for y := range height + Slack {
		plane.Reach = append(plane.Reach, uint32(864<<ReachBits/(y+1)))
	}
	var columns []Column
	var flats []FlatColumn
	for x := range int32(StripWidth) {
		columns = append(columns, Column{texels, new(Shade), x * stride, count, 0, 1 << TexelBits / 4, Window - 1})
		flats = append(flats, FlatColumn{x * stride, count, 100, 41 << SlopeBits, uint32(x) << 8})
	}
	showing := &Showing{strip, stride, make([]uint32, StripWidth*height), StripWidth, StripWidth, count, new(Palette), false}
	for _, set := range Sets() {
		run := func(name string, kernel func()) {
			b.Run(name+"/"+set.Name, func(b *testing.B) {
				for b.SetBytes(StripWidth * count); b.Loop(); {
					kernel()
				}
			})
		}
		run("columns", func() { set.Columns(strip, columns) })
		run("flats", func() { set.Flats(strip, plane, flats) })
		run("show", func() { set.Show(showing) })
	}
}
