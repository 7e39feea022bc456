package display

import (
	"math/rand/v2"
	"slices"

	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/render"
)

const (
	meltColumns = 160
	// A column waits up to so many tics, and no more than one tic longer than its neighbour.
	longestWait = 15
	// It gathers speed until it has slid this far, and then goes at meltSpeed. Both are rows of Doom's 200.
	meltRunUp, meltSpeed = 16, 8
)

// melt slides the old screen down off the new one, in columns (wipe_doMelt).
type melt struct {
	running bool
	from    shot
	drawn   bool
	old     render.Frame
	// slid is how far each column has gone. Below 0 it counts the tics of its wait.
	slid [meltColumns]int
}

func (m *melt) start(from *shot) {
	m.running, m.from, m.drawn = true, *from, false
	wait := rand.IntN(longestWait + 1)
	for i := range m.slid {
		wait = min(max(wait+rand.IntN(3)-1, 0), longestWait)
		m.slid[i] = -wait
	}
}

// due tells that the old screen has yet to be drawn.
func (m *melt) due() bool { return m.running && !m.drawn }

// begin gives the frame to draw the old screen on.
func (m *melt) begin(like render.Frame) render.Frame {
	m.old, m.drawn = render.NewFrame(like.Width, like.Height), true
	return m.old
}

func (m *melt) tick() {
	if !m.running {
		return
	}
	for i, slid := range m.slid {
		if slid < meltRunUp {
			m.slid[i] += max(slid, 0) + 1
		} else {
			m.slid[i] += meltSpeed
		}
	}
	if slices.Min(m.slid[:]) >= pen.Height {
		*m = melt{}
	}
}

func (m *melt) draw(frame render.Frame) {
	if !m.running || m.old.Bounds() != frame.Bounds() {
		return
	}
	for y := range frame.Height {
		row := frame.Row(y)
		for i, slid := range m.slid {
			if from := y - max(slid, 0)*frame.Height/pen.Height; from >= 0 {
				left, right := i*frame.Width/meltColumns, (i+1)*frame.Width/meltColumns
				copy(row[left:right], m.old.Row(from)[left:right])
			}
		}
	}
}
