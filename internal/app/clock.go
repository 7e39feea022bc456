package app

import "time"

const (
	ticRate = 35
	// longestFrame is the most time that one frame makes up for. After a stall the game goes on from
	// where it was, and does not race.
	longestFrame = time.Second / 5
)

// Time is the wall clock, which tests replace.
type Time interface {
	Now() time.Time
	Sleep(time.Duration)
}

type wallTime struct{}

func (wallTime) Now() time.Time        { return time.Now() }
func (wallTime) Sleep(d time.Duration) { time.Sleep(d) }

// metronome turns frames of any length into whole tics.
type metronome struct {
	part float64 // of the next tic, that has passed
}

// advance tells how many tics fall within the next stretch of time.
func (m *metronome) advance(seconds float64) (tics int) {
	m.part += seconds * ticRate
	tics = int(m.part)
	m.part -= float64(tics)
	return tics
}

// lag is how far behind the last tic a frame is drawn, so that motion is even: from 1 just after a
// tic, to 0 as the next is due.
func (m *metronome) lag() float64 { return 1 - m.part }

// pacer measures frames, and keeps them to a rate.
type pacer struct {
	time       Time
	last, next time.Time

	counted    int
	countedFor time.Duration
	rate       int // frames in the last second
}

// wait sleeps until the next frame is due, at so many a second or with no limit for 0. It returns
// the seconds since the frame before.
func (p *pacer) wait(limit int) (seconds float64) {
	now := p.time.Now()
	if limit > 0 {
		// Counting from when the last frame was due, not from when it came, makes up for oversleeping.
		p.next = p.next.Add(time.Second / time.Duration(limit))
		if early := p.next.Sub(now); early > 0 {
			p.time.Sleep(early)
			now = p.time.Now()
		} else {
			p.next = now
		}
	}
	took := now.Sub(p.last)
	p.last = now
	p.count(took)
	return min(took, longestFrame).Seconds()
}

// restart forgets the time since the last frame, which went on loading.
func (p *pacer) restart() {
	p.last = p.time.Now()
	p.next = p.last
}

func (p *pacer) count(took time.Duration) {
	p.counted++
	if p.countedFor += took; p.countedFor >= time.Second {
		p.rate = int(float64(p.counted)/p.countedFor.Seconds() + 0.5)
		p.counted, p.countedFor = 0, 0
	}
}
