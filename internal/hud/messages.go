package hud

import (
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/mods/defs"
)

const (
	messageTics = 4 * defs.TicRate
	// A long message stays a little longer for each letter.
	ticsPerLetter = 2
	mostMessages  = 4
	mostLines     = 10
)

// Messages are the lines at the top of the screen. The zero Messages has none.
type Messages struct {
	lines [mostMessages]message
}

type message struct {
	text     string
	colour   pen.Colour
	ticsLeft int
}

// Add shows a message under the others. One that repeats the last takes its place.
func (m *Messages) Add(text string, colour pen.Colour) {
	last := &m.lines[mostMessages-1]
	if last.text != text {
		copy(m.lines[:], m.lines[1:])
	}
	*last = message{text, colour, min(max(messageTics, ticsPerLetter*len(text)), 4*messageTics)}
}

// Tick lets a tic pass.
func (m *Messages) Tick() {
	for i := range m.lines {
		m.lines[i].ticsLeft = max(m.lines[i].ticsLeft-1, 0)
	}
}

// Draw writes the messages from a row of the grid down, and returns the row after them.
func (m *Messages) Draw(p pen.Pen, y int) int {
	width, limit := p.Whole().Max.X-2*margin, y+mostLines*pen.LineHeight
	for _, shown := range m.lines {
		if shown.ticsLeft == 0 {
			continue
		}
		for line := range p.Wrap(shown.text, width) {
			if y >= limit {
				break
			}
			p.Text(margin/2, y, line, shown.colour)
			y += pen.LineHeight
		}
	}
	return y
}
