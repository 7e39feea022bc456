package loop

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/components"
)

const (
	// echoTics is how far a rollback may move an event in time, and it still be the same event.
	echoTics = 10
	// mostUntold keeps a guest that catches up from hearing all that it missed at once.
	mostUntold = 256
)

// ledger keeps a rollback from telling any sound or message twice, yet lets through those that the wrong guess lacked.
type ledger struct {
	told   []entry
	untold []components.Event
	// undone counts the entries that no tic owns any more.
	undone int
}

type entry struct {
	components.Event
	tic    int
	undone bool
}

// undo marks what was told of the tics after one. It may happen again.
func (l *ledger) undo(tic int) {
	for i := range l.told {
		if e := &l.told[i]; e.tic > tic && !e.undone {
			e.undone = true
			l.undone++
		}
	}
}

// enter takes the events of a tic, and keeps for telling those that are new.
func (l *ledger) enter(events []components.Event, tic int) {
	for _, event := range events {
		if echo := l.echoOf(event, tic); echo != nil {
			*echo = entry{Event: event, tic: tic}
			l.undone--
		} else if len(l.untold) < mostUntold {
			l.told, l.untold = append(l.told, entry{Event: event, tic: tic}), append(l.untold, event)
		}
	}
}

// echoOf finds the undone entry that an event repeats. Its thing need not be the same, since a
// missile gets another identity when one more thing is spawned before it.
func (l *ledger) echoOf(event components.Event, tic int) (echo *entry) {
	for i := 0; l.undone > 0 && i < len(l.told); i++ {
		e, alike := &l.told[i], event
		if alike.Thing = e.Thing; !e.undone || e.Event != alike || max(e.tic-tic, tic-e.tic) > echoTics {
			continue
		}
		if e.Thing == event.Thing {
			return e
		}
		echo = cmp.Or(echo, e)
	}
	return echo
}

// forget drops what no tic after the confirmed one can repeat.
func (l *ledger) forget(confirmed int) {
	l.told = slices.DeleteFunc(l.told, func(e entry) bool {
		old := e.tic <= confirmed-echoTics
		if old && e.undone {
			l.undone--
		}
		return old
	})
}
