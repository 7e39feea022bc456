package strip

import (
	"sync/atomic"

	"github.com/landmark/landmark/render/internal/kernel"
	"github.com/landmark/landmark/render/internal/stage"
)

// rows is a stretch of a column, from top up to bottom.
type rows struct{ top, bottom int32 }

// window is a stretch of each column of a strip.
type window [kernel.StripWidth]rows

// painter is one thread's memory. Its methods count columns from the strip's left edge.
type painter struct {
	crew    *Crew
	help    func()
	running atomic.Bool

	stage *stage.Stage
	// left is the strip's first column on the screen.
	left, width int
	pixels      []byte
	stride      int
	// open is what the walls so far have left to be painted (ceilingclip, floorclip).
	open    window
	portals []portal
	smears  []smear

	// The rest is what is handed to kernels, kept here so that it is not allocated.
	columns []kernel.Column
	flats   [kernel.StripWidth]kernel.FlatColumn
	plane   kernel.Plane
	showing kernel.Showing
}

func newPainter(c *Crew) *painter {
	p := &painter{crew: c, columns: make([]kernel.Column, 0, 128), portals: make([]portal, 0, 128), smears: make([]smear, 0, 256)}
	p.help = func() {
		c.work(p)
		p.running.Store(false)
	}
	return p
}

// paint does one strip from start to finish.
func (p *painter) paint(strip int) {
	job, bin := &p.crew.job, &p.crew.bins[strip]
	left := strip*kernel.StripWidth - p.crew.skew
	p.begin(job.Stage, max(left, 0), min(left+kernel.StripWidth, job.Stage.Width))
	for _, i := range bin.walls {
		p.wall(&p.stage.Walls[i], len(bin.sprites) > 0)
	}
	p.applySmears()
	for _, i := range bin.sprites {
		p.sprite(&p.stage.Sprites[i])
	}
	for i := len(p.portals) - 1; i >= 0; i-- {
		p.masked(&p.portals[i], 0, p.width)
	}
	p.flush()
	p.showing = kernel.Showing{
		Strip: p.pixels, Stride: p.stride, Palette: job.Palette, Stream: p.crew.stream,
		Screen: job.Screen[p.left:], Pitch: job.Pitch, Width: p.width, Height: p.stage.Height,
	}
	p.crew.Kernels.Show(&p.showing)
}

func (p *painter) begin(s *stage.Stage, left, right int) {
	p.stage, p.left, p.width = s, left, right-left
	// An odd number of cache lines spreads the columns over the whole cache.
	const cacheLine = 64
	p.stride = ((s.Height+cacheLine-1)/cacheLine | 1) * cacheLine
	size := p.stride*kernel.StripWidth + kernel.Slack
	if len(p.pixels) < size {
		p.pixels, p.plane.Shades = make([]byte, size), make([]uint32, p.stride+kernel.Slack)
	}
	// What a broken map leaves unpainted is black, where Doom shows old frames (hall of mirrors).
	clear(p.pixels[:size])
	for x := range p.open {
		p.open[x] = rows{0, int32(s.Height)}
	}
	p.portals = p.portals[:0]
}

// within is the part of a range of the screen's columns that lies in the strip.
func (p *painter) within(left, right int) (int, int) {
	return max(left-p.left, 0), min(right-p.left, p.width)
}
