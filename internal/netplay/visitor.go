package netplay

import (
	"cmp"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay/wire"
)

const (
	mostSpectators = 8
	// mostCallers is how many may be connected and not yet admitted, and greeting how long each has to say hello.
	mostCallers = 16
	greeting    = 10 * time.Second
	// stale is the silence after which a machine of the same name and address may take over.
	stale = 2 * time.Second
	// lull is longer than a machine that is there leaves between its messages.
	lull = 200 * time.Millisecond
	// guessFor is how many tics a guest's player goes on as before when no command comes.
	guessFor = 10
	// guestButtons leaves out Join and Leave, which are the host's.
	guestButtons = components.Fire | components.Use | components.AltFire | components.Reload | components.Pause
)

// visitor is a host's view of another machine.
type visitor struct {
	line  Line
	heard time.Duration
	// hello is one that has passed, but has no answer yet.
	hello    *wire.Hello
	in, gone bool
	name     string
	seats    []int

	// coming holds its commands for the frames ahead, and got is the frame after the last of them.
	coming map[int]components.Commands
	got    int
	// latest are the commands to guess from, which were for the frame latestAt.
	latest   components.Commands
	latestAt int
	// missed holds what a late command did only once, for the next tic to do.
	missed components.Commands

	// need is the first frame that it lacks. Those before resent have gone on the stream.
	need, resent       int
	needsState, astray bool

	messages, chat, states allowance
}

func (v *visitor) send(m wire.Message) { v.line.Send(wire.Encode(m)) }
func (v *visitor) owner() owner        { return owner{v.line.Peer(), v.name} }
func (v *visitor) title() string       { return titleOf(v.name, v.seats) }

// take keeps the commands that are new. A guest has no say in who plays, and no cheats.
func (v *visitor) take(in *wire.Input, frame int) {
	for i, tic := range in.Tics {
		at := int(in.First) + i
		if at > frame+2*mostAhead {
			return
		}
		for local := range tic {
			tic[local].Buttons &= guestButtons
			tic[local].Cheat = 0
		}
		if _, known := v.coming[at]; at >= frame && !known {
			v.coming[at] = tic
		} else if at < frame && at > v.latestAt {
			v.latest, v.latestAt = tic, at
			for local, late := range tic {
				v.missed[local].Buttons ^= late.Buttons & components.Pause
				v.missed[local].Slot = cmp.Or(late.Slot, v.missed[local].Slot)
			}
		}
		v.got = max(v.got, at+1)
	}
}

// fill writes a frame's commands for the visitor's own seats, and no others.
func (v *visitor) fill(frame int, commands *components.Commands) {
	tic, inTime := v.coming[frame]
	if delete(v.coming, frame); inTime {
		v.latest, v.latestAt = tic, frame
	}
	for local, seat := range v.seats {
		c := tic[local]
		if !inTime && frame-v.latestAt <= guessFor {
			c = loop.Guess(v.latest[local])
		}
		c.Buttons ^= v.missed[local].Buttons
		c.Slot = cmp.Or(c.Slot, v.missed[local].Slot)
		commands[seat] = c
	}
	v.missed = components.Commands{}
}
