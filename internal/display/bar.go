package display

import (
	"image"

	"github.com/landmark/landmark/internal/hud"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/render"
)

// keptBar is the status bar as it was last drawn. Most frames only copy it.
type keptBar struct {
	shows  barLook
	pixels render.Frame
}

// barLook is all that decides the bar's pixels.
type barLook struct {
	reading hud.Reading
	flash   render.Flash
	options render.Options
	size    image.Point
	grid    [4]float64
}

func (l *look) drawBar(p pen.Pen, reading hud.Reading, flash render.Flash) {
	p.Canvas = p.Clip(image.Rect(p.Whole().Min.X, hud.BarTop, p.Whole().Max.X, pen.Height))
	screen, kept := p.Frame, &l.bar
	wanted := barLook{reading, flash, l.renderer.Options, screen.Bounds().Size(), [4]float64{p.Left, p.Top, p.ScaleX, p.ScaleY}}
	if wanted != kept.shows {
		if wanted.size != kept.shows.size {
			kept.pixels = render.NewFrame(screen.Width, screen.Height)
		}
		kept.shows, p.Frame = wanted, kept.pixels
		l.hud.Bar(p, &kept.shows.reading)
	}
	for y := range screen.Height {
		copy(screen.Row(y), kept.pixels.Row(y))
	}
}
