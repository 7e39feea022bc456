package display

import (
	"github.com/landmark/landmark/internal/pen"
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
