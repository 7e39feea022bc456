// Package strip paints a stage, a few columns at a time. A strip is painted in
// palette values, in memory small enough to stay in the cache, and then written
// to the screen once. No strip depends on another, so threads share them freely.
package strip

import (
	"sync/atomic"

	"github.com/landmark/landmark/render/internal/kernel"
	"github.com/landmark/landmark/render/internal/stage"
)

// Job is one view to be painted.
type Job struct {
	Stage   *stage.Stage
	Screen  []uint32
	Pitch   int
	Palette *kernel.Palette
	// Phase moves the fuzz.
	Phase int32
}

// Crew is the painters of one renderer. Their goroutines end with each view.
type Crew struct {
	Kernels kernel.Set

	job Job
	// To stream, strips must start at lines of the cache, so the first is narrower by skew.
	stream   bool
	skew     int
	bins     []bin
	painters []*painter
	// untaken and unfinished count strips. Whoever finishes the last one says so on done.
	untaken, unfinished atomic.Int32
	done                chan struct{}
}

// bin lists the walls and sprites that touch one strip.
type bin struct{ walls, sprites []int32 }

// NewCrew uses the fastest kernels.
func NewCrew() *Crew { return &Crew{Kernels: kernel.Fastest(), done: make(chan struct{}, 1)} }

// Paint returns when every pixel is on the screen.
func (c *Crew) Paint(job Job, threads int) {
	// A screen of this many pixels would not stay in the cache until the next frame.
	const large = 1 << 20
	c.skew, c.stream = 0, job.Pitch*job.Stage.Height >= large && job.Pitch%kernel.LinePixels == 0
	if c.stream {
		c.skew = kernel.Skew(job.Screen)
	}
	strips := c.stripAt(job.Stage.Width-1) + 1
	c.job, threads = job, min(threads, strips)
	c.sort(strips)
	for len(c.painters) < threads {
		c.painters = append(c.painters, newPainter(c))
	}
	c.unfinished.Store(int32(strips))
	c.untaken.Store(int32(strips))
	for _, p := range c.painters[1:threads] {
		// A painter that was slow to start on the last view will find this one's strips.
		if !p.running.Swap(true) {
			go p.help()
		}
	}
	c.work(c.painters[0])
	c.wait()
}

func (c *Crew) work(p *painter) {
	for {
		strip := c.untaken.Add(-1)
		if strip < 0 {
			return
		}
		if p.paint(int(strip)); c.unfinished.Add(-1) == 0 {
			c.done <- struct{}{}
		}
	}
}

// wait looks for a while before it sleeps, since waking a thread takes longer than painting a strip.
func (c *Crew) wait() {
	const patience = 1 << 18
	for i := 0; i < patience && len(c.done) == 0; i++ {
		c.unfinished.Load()
	}
	<-c.done
}

func (c *Crew) stripAt(column int) int { return (column + c.skew) / kernel.StripWidth }

func (c *Crew) sort(strips int) {
	for len(c.bins) < strips {
		c.bins = append(c.bins, bin{make([]int32, 0, 512), make([]int32, 0, 256)})
	}
	for i := range c.bins[:strips] {
		c.bins[i] = bin{c.bins[i].walls[:0], c.bins[i].sprites[:0]}
	}
	s := c.job.Stage
	for i := range s.Walls {
		for n := c.stripAt(s.Walls[i].Left); n <= c.stripAt(s.Walls[i].Right-1); n++ {
			c.bins[n].walls = append(c.bins[n].walls, int32(i))
		}
	}
	for i := range s.Sprites {
		left, right := max(s.Sprites[i].Left, 0), min(s.Sprites[i].Right, s.Width)
		for n := c.stripAt(left); left < right && n <= c.stripAt(right-1); n++ {
			c.bins[n].sprites = append(c.bins[n].sprites, int32(i))
		}
	}
}
