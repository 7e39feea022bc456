package app

import (
	"image"
	"math"

	"github.com/landmark/landmark/internal/display"
	"github.com/landmark/landmark/internal/settings"
)

const (
	// Doom's own size is shown with pixels tall enough to make it 4:3.
	classicAspect = 4.0 / 3
	// widestAspect is that of three wide monitors. Beyond it a window gets bars.
	widestAspect = 16.0 / 3
)

// pictureSize is how many pixels to draw for a window, and the ratio of width to height to show them
// at. A size from -geom holds whatever the window's.
func pictureSize(geom, window image.Point, chosen *settings.Settings) (size image.Point, aspect float64) {
	switch {
	case geom == display.Classic:
		return geom, classicAspect
	case geom != image.Point{}:
		return geom, float64(geom.X) / float64(geom.Y)
	}
	aspect = classicAspect
	if chosen.Widescreen || chosen.Surround {
		aspect = min(max(float64(window.X)/float64(window.Y), classicAspect), widestAspect)
	}
	height := min(float64(window.Y), float64(window.X)/aspect) * float64(chosen.RenderScale) / 100
	height = max(height, float64(display.Classic.Y), float64(display.Classic.X)/aspect)
	size = image.Pt(int(math.Round(height*aspect)), int(math.Round(height)))
	if size == display.Classic {
		// That size would be drawn for tall pixels, and these are square.
		size = size.Add(image.Pt(2, 1))
	}
	return size, aspect
}

// windowSize is the size that a window opens at: -geom's, enlarged by a whole number if it is small.
func windowSize(geom image.Point) image.Point {
	switch geom {
	case image.Point{}:
		return image.Pt(1280, 720)
	case display.Classic:
		return image.Pt(960, 720)
	}
	return geom.Mul(max(720/geom.Y, 1))
}
