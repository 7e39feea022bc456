package app

import (
	"image"
	"testing"

	"github.com/landmark/landmark/internal/settings"
)

func TestThePictureFitsTheWindow(t *testing.T) {
	for _, c := range []struct {
		window, want image.Point
		scale        int
		wide         bool
	}{
		{image.Pt(3440, 1440), image.Pt(3440, 1440), 100, true},
		{image.Pt(3840, 2160), image.Pt(1920, 1080), 50, true},
		{image.Pt(1920, 1080), image.Pt(1440, 1080), 100, false},
		{image.Pt(1080, 1920), image.Pt(1080, 810), 100, true},
		{image.Pt(1920, 1200), image.Pt(322, 201), 10, true}, // never Doom's own size, whose pixels are tall
	} {
		chosen := settings.Settings{RenderScale: c.scale, Widescreen: c.wide}
		if got, _ := pictureSize(image.Point{}, c.window, &chosen); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
