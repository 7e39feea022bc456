package display

import (
	"fmt"
	"image"

	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/mods/defs"
)

// Progress is the bar that shows where on its tape a game is, in a demo or while it is rewound.
type Progress struct {
	Shown bool
	// First and Last are the tics at the bar's ends.
	First, Last int
	// Speed is how fast time goes, where 1 is normal.
	Speed float64
	Hint  string
}

// The bar's place on the grid.
const progressLeft, progressRight, progressTop = 40, 280, 140

// ShareAt is how far along the bar of the last frame a pixel is, from 0 to 1, and whether it is near enough to take hold of it.
func (d *Display) ShareAt(pixel image.Point) (share float64, near bool) {
	box := d.progressBox
	return min(max(float64(pixel.X-box.Min.X)/float64(max(box.Dx(), 1)), 0), 1), pixel.In(box.Inset(-2 * box.Dy()))
}

// drawProgress returns the pixels of the bar itself.
func drawProgress(p pen.Pen, bar *Progress, now int) image.Rectangle {
	const wordsTop = progressTop - 9
	track := image.Rect(progressLeft, progressTop, progressRight, progressTop+3)
	panel := image.Rect(progressLeft, wordsTop, progressRight, track.Max.Y).Inset(-4)
	if bar.Hint != "" {
		panel.Max.Y += pen.LineHeight
	}
	p.Dim(panel, 0.7)
	p.TextWithin(progressLeft, track.Max.Y+3, track.Dx(), bar.Hint, pen.Grey)
	passed := track
	passed.Max.X = progressLeft + track.Dx()*(now-bar.First)/max(bar.Last-bar.First, 1)
	p.Fill(track, p.Ink(pen.Dark))
	p.Fill(passed, p.Ink(pen.Gold))

	x := p.Clock(progressLeft, wordsTop, now/defs.TicRate, pen.White)
	p.Clock(p.Text(x, wordsTop, " / ", pen.Grey), wordsTop, bar.Last/defs.TicRate, pen.Grey)
	switch {
	case bar.Speed == 0:
		p.TextTo(p.IntegerTo(progressRight, wordsTop, now, pen.White), wordsTop, "Paused at tic ", pen.White)
	case bar.Speed < 0:
		p.TextTo(progressRight, wordsTop, fmt.Sprintf("Rewind %gx", -bar.Speed), pen.White)
	default:
		p.TextTo(progressRight, wordsTop, fmt.Sprintf("%gx", bar.Speed), pen.White)
	}
	return p.Pixels(track)
}
