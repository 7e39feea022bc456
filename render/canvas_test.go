package render_test

import (
	"image"
	"testing"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/render"
)

// colour is a palette value as a frame holds it.
func (s *set) colour(value byte) uint32 {
	c := s.art.Palette(0)[value]
	return 0xff<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
}

func opaque(p *art.Picture, x, y int) bool {
	for _, run := range p.Runs(x) {
		if y >= int(run.Top) && y < int(run.Bottom) {
			return true
		}
	}
	return false
}

func TestAPictureIsScaledClippedMirroredAndTranslated(t *testing.T) {
	s, red := inHall(t), render.PlayerColour(3)
	p := s.art.Picture("PLAYA1")
	for _, at := range []image.Point{{5, 5}, {-10, -20}, {40, 50}, {-500, 0}, {0, 500}} {
		for _, scale := range []image.Point{{1, 1}, {3, 2}, {7, 9}} {
			want, got := render.NewFrame(61*scale.X, 70*scale.Y), render.NewFrame(61*scale.X, 70*scale.Y)
			canvas := s.Canvas(got, render.NoFlash).Grid(0, 0, float64(scale.X), float64(scale.Y))
			canvas.Picture(p, at.X+p.Left, at.Y+p.Top, render.Style{Translation: &red, Mirrored: true})
			for i := range want.Pixels {
				x, y := p.Width-1-(i%want.Width/scale.X-at.X), i/want.Width/scale.Y-at.Y
				if x >= 0 && x < p.Width && opaque(p, x, y) {
					want.Pixels[i] = s.colour(red[p.Column(x)[y]])
				}
			}
			wantSame(t, at.String()+" at a scale of "+scale.String(), want, got)
		}
	}
}

func TestShapesCoverTheirPixels(t *testing.T) {
	s, area := inHall(t), image.Rect(2, 3, 12, 8)
	for name, c := range map[string]struct {
		draw  func(render.Canvas)
		box   image.Rectangle
		count int
	}{
		"fill":           {func(c render.Canvas) { c.Fill(area, 4) }, image.Rect(14, 9, 34, 24), 300},
		"tile":           {func(c render.Canvas) { c.Tile(area, s.art.Flat(1)) }, image.Rect(14, 9, 34, 24), 300},
		"endless tile":   {func(c render.Canvas) { c.Tile(image.Rect(-1e9, -1e9, 1e9, 1e9), s.art.Flat(1)) }, image.Rect(0, 0, 50, 40), 2000},
		"clip":           {func(c render.Canvas) { c.Clip(area).Fill(image.Rect(0, 0, 4, 4), 4) }, image.Rect(14, 9, 18, 12), 12},
		"level line":     {func(c render.Canvas) { c.Line(0, 2, 10, 2, 1, 4) }, image.Rect(10, 6, 31, 7), 21},
		"endless line":   {func(c render.Canvas) { c.Line(0, 1e12, 0, -1e12, 3, 4) }, image.Rect(9, 0, 12, 40), 120},
		"line elsewhere": {func(c render.Canvas) { c.Line(-50, 5, -6, 9, 1, 4) }, image.Rectangle{}, 0},
	} {
		frame := render.NewFrame(50, 40)
		c.draw(s.Canvas(frame, render.NoFlash).Grid(10, 0, 2, 3))
		if box, count := changes(frame, render.NewFrame(50, 40)); box != c.box || count != c.count {
			t.Errorf("%s: %d pixels in %v, not %d in %v", name, count, box, c.count, c.box)
		}
	}
}

func TestDimDarkensEachChannel(t *testing.T) {
	frame := render.Frame{Pixels: []uint32{0xff804020, 0xff804020}, Width: 2, Height: 1, Pitch: 2}
	inHall(t).Canvas(frame, render.NoFlash).Dim(image.Rect(0, 0, 1, 1), 0.75)
	if frame.Pixels[0] != 0xff201008 || frame.Pixels[1] != 0xff804020 {
		t.Errorf("got %x", frame.Pixels)
	}
}
