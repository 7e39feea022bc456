package app

import (
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/settings"
)

const (
	skipTics = 5 * ticRate
	barTics  = 3 * ticRate // how long the progress bar stays after a key
	// Gears double or halve a demo's speed.
	lowestGear, highestGear = -3, 4
	// Rewinding starts at twice the game's speed, and gains as much again each second.
	slowestRewind, fastestRewind = 2, 16
)

// transport moves through time: the keys of a demo, and rewinding.
type transport struct {
	session *loop.Session
	gear    int
	stopped bool
	touched bool // the viewer has used a key
	barLeft int  // tics
	rewound int  // tics for which the rewind key has been down
	// rewoundFrom is the last tic as it was before that, since a live game forgets its future.
	rewoundFrom int
}

func (t *transport) reset() { *t = transport{session: t.session} }

func (t *transport) tick() { t.barLeft = max(t.barLeft-1, 0) }

// speed is how fast time passes, where 1 is normal.
func (t *transport) speed() float64 {
	switch {
	case !t.session.Playing():
		return 1
	case t.stopped:
		return 0
	case t.gear < 0:
		return 1 / float64(int(1)<<-t.gear)
	}
	return float64(int(1) << t.gear)
}

// do answers one of a demo's keys.
func (t *transport) do(action settings.Action) error {
	t.touched, t.barLeft = true, barTics
	switch action {
	case settings.DemoPause:
		t.stopped = !t.stopped
	case settings.DemoStep:
		t.stopped = true
		return t.session.Skip(1)
	case settings.DemoStepBack:
		t.stopped = true
		return t.session.Skip(-1)
	case settings.DemoAhead:
		return t.session.Skip(skipTics)
	case settings.DemoBack:
		return t.session.Skip(-skipTics)
	case settings.DemoFaster:
		t.gear = min(t.gear+1, highestGear)
	case settings.DemoSlower:
		t.gear = max(t.gear-1, lowestGear)
	case settings.DemoTakeOver:
		t.session.TakeOver()
		t.reset()
	default:
	}
	return nil
}

func (t *transport) rewindSpeed() int {
	return min(slowestRewind*(1+t.rewound/ticRate), fastestRewind)
}

// rewind goes back for so many tics of the key being down.
func (t *transport) rewind(tics int) error {
	first, last := t.session.Span()
	t.touched, t.rewound, t.rewoundFrom = true, t.rewound+tics, max(t.rewoundFrom, last)
	if tics == 0 || t.session.Tic() <= first {
		return nil
	}
	return t.session.Skip(-tics * t.rewindSpeed())
}

// endRewind makes the next one start slowly again.
func (t *transport) endRewind() { t.rewound, t.rewoundFrom = 0, 0 }

func (a *App) rewinding() bool {
	return a.controls.Held(settings.Rewind) && a.Session.Game() != nil && !a.Networked()
}

// endDemo quits after the demo of the command line, as Doom does. A viewer who has touched the
// controls, or has dropped the file on the window, is left at its last tic.
func (a *App) endDemo() {
	switch {
	case a.title.running:
		a.title.turn()
	case a.Flags.Timed, a.Flags.Demo != "" && !a.transport.touched:
		a.quitting = true
	default:
		a.transport.stopped = true
	}
}
