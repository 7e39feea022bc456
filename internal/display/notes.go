package display

import (
	"fmt"
	"image"

	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/mods/defs"
)

// drawNotes writes what the program, not the game, has to say. The first view's messages end at below.
func (d *Display) drawNotes(p pen.Pen, state *State, below int) {
	d.notices.Draw(p.Pinned(pen.Left, pen.Top), max(below, 1))
	if d.settings.ShowFPS {
		corner := p.Pinned(pen.Right, pen.Top)
		corner.IntegerTo(corner.TextTo(pen.Width-2, 1, " fps", pen.Grey), 1, state.FPS, pen.White)
	}
	if state.Problem != nil {
		drawProblem(p, state.Problem.Error())
	}
}

// drawProblem shows the mistakes of the last edit to a mod, until one mends them.
func drawProblem(p pen.Pen, problem string) {
	const first = 2
	t := p.Typewriter()
	_, room := t.Size()
	rows := t.Fold("The mods have mistakes, so the game goes on with the last good ones.\n" + problem)
	rows = rows[:min(len(rows), max(room/2, 1))]
	p.Grid(0, 0, 1, 1).Dim(t.Rows(first, len(rows)), 0.8)
	for i, row := range rows {
		t.Write(0, first+i, row, pen.Gold)
	}
}

// drawTransport shows that the game is paused, or where on its tape it is.
func (d *Display) drawTransport(p pen.Pen, state *State) {
	if d.now.level == nil {
		return
	}
	if d.game.Paused() {
		p.Centre(p.Art.Picture("M_PAUSE"), 40)
	}
	if !state.Bar {
		return
	}
	const left, right, y = 40, 280, 140
	first, last := d.session.Span()
	now := d.session.Tic()
	p.Dim(image.Rect(left-4, y-12, right+4, y+6), 0.6)
	p.Fill(image.Rect(left, y, right, y+3), p.Ink(pen.Dark))
	p.Fill(image.Rect(left, y, left+(right-left)*(now-first)/max(last-first, 1), y+3), p.Ink(pen.Gold))
	p.Clock(p.Text(p.Clock(left, y-9, now/defs.TicRate, pen.White), y-9, " / ", pen.Grey), y-9, last/defs.TicRate, pen.Grey)
	switch {
	case state.Speed == 0:
		p.TextTo(p.IntegerTo(right, y-9, now, pen.White), y-9, "Paused at tic ", pen.White)
	case state.Speed < 0:
		p.TextTo(right, y-9, fmt.Sprintf("Rewind %gx", -state.Speed), pen.White)
	default:
		p.TextTo(right, y-9, fmt.Sprintf("%gx", state.Speed), pen.White)
	}
}
