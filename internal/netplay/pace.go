package netplay

import (
	"time"

	"github.com/landmark/landmark/mods/defs"
)

const (
	// spare is how many tics early a guest wants its commands at the host, at the least.
	spare = 1
	// calm is how many reports must all show more than that before the guest drops back.
	calm = 2 * defs.TicRate
	// gently is the most that a tic is stretched or shrunk.
	gently = Tic / 8
)

// pace is a guest's clock. It steers by the host's reports of how early its commands are.
type pace struct {
	due time.Duration
	// debt is time to be made up, or if below 0, to be let pass.
	debt time.Duration
	// settled is the first frame whose report shows the last change.
	settled int
	// least is the smallest lead in the last so many reports.
	least, reports int
	got            int
	// steady tells that the commands have been in time at least once.
	steady bool
}

// tick reports whether a tic is due, and if so counts it as run.
func (p *pace) tick(now time.Duration) bool {
	if now < p.due {
		return false
	}
	paid := min(max(p.debt, -gently), gently)
	p.debt -= paid
	p.due = max(p.due, now-longestStall) + Tic - paid
	return true
}

// report takes the host's word that at one frame it had the guest's commands up to another. The guest's own next frame is own.
func (p *pace) report(frame, got, own int) {
	fresh := got > p.got
	if p.got = max(p.got, got); got <= p.settled || p.debt != 0 {
		return
	}
	lead := got - frame
	if p.reports++; p.reports == 1 || lead < p.least {
		p.least = lead
	}
	p.steady = p.steady || lead >= 0
	switch {
	case lead < 0 && fresh:
		p.shift(spare-lead, own)
	case lead < 0:
		// Nothing new has reached the host, which may be loss and not lateness.
		p.shift(1, own)
	case p.reports == calm:
		p.shift(min(spare-p.least, 0), own)
	}
}

// shift moves the clock ahead by so many tics, or back: gently, unless it is far behind.
func (p *pace) shift(tics, own int) {
	by := time.Duration(tics) * Tic
	p.reports = 0
	if tics > 2 || !p.steady {
		p.due, p.settled = p.due-by, own+min(tics, int(longestStall/Tic))
	} else {
		p.debt, p.settled = by, own+int(by.Abs()/gently)
	}
}

// part is how much of a tic has passed when so much is left.
func part(left time.Duration) float64 { return min(max(1-float64(left)/float64(Tic), 0), 1) }
