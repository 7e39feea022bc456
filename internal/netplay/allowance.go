package netplay

import "time"

// rate allows one deed in every so long, and so many at once.
type rate struct {
	every time.Duration
	burst int
}

var (
	messageRate  = rate{time.Second / 200, 1000}
	chatRate     = rate{time.Second, 8}
	stateRate    = rate{5 * time.Second, 3}
	passwordRate = rate{10 * time.Second, 5}
)

// allowance is what is left of a rate. The zero value is whole.
type allowance struct{ paidUp time.Duration }

func (a *allowance) take(now time.Duration, r rate) bool {
	owed := max(a.paidUp, now) + r.every
	if owed-now > r.every*time.Duration(r.burst) {
		return false
	}
	a.paidUp = owed
	return true
}

func (a *allowance) whole(now time.Duration) bool { return a.paidUp <= now }
