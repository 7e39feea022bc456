package render_test

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/landmark/landmark/render"
)

var sizes = []image.Point{{320, 200}, {1920, 1080}, {3840, 2160}}

// BenchmarkDraw goes round a thousand places in a map. It also reports the median frame, and the slowest against it.
func BenchmarkDraw(b *testing.B) {
	for _, size := range sizes {
		for threads := 1; threads <= 2; threads++ {
			b.Run(fmt.Sprintf("%dx%d/threads=%d", size.X, size.Y, threads), func(b *testing.B) {
				s, frame := tour(b, "MAP15"), render.NewFrame(size.X, size.Y)
				s.Options.Threads, s.Options.TallPixels = threads, size.Y == 200
				s.Preload(s.scene)()
				s.Draw(frame, s.scene, render.View{})
				var times []time.Duration
				for b.Loop() {
					s.visit(len(times) % 1000)
					start := time.Now()
					s.Draw(frame, s.scene, render.View{})
					times = append(times, time.Since(start))
				}
				slices.Sort(times)
				median := times[len(times)/2]
				b.ReportMetric(float64(median), "ns/median")
				b.ReportMetric(float64(times[(len(times)-1)*999/1000])/float64(median), "slowest/median")
			})
		}
	}
}

func BenchmarkStatusBar(b *testing.B) {
	for _, size := range sizes {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			s := inHall(b)
			canvas := s.Canvas(render.NewFrame(size.X, size.Y), render.NoFlash).Grid(0, 0, float64(size.X)/320, float64(size.Y)/200)
			bar, digit := s.art.Picture("STBAR"), s.art.Picture("STTNUM8")
			for b.Loop() {
				canvas.Picture(bar, 0, 168, render.Style{})
				for i := range 16 {
					canvas.Picture(digit, 20*i, 171, render.Style{})
				}
			}
		})
	}
}
