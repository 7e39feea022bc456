package netplay

import (
	"fmt"
	"maps"

	"github.com/landmark/landmark/internal/input"
	"github.com/landmark/landmark/internal/netplay/wire"
)

// greet refuses a caller who may not play, seats aside. The content is told only to those who know the password.
func (h *Host) greet(v *visitor, hello *wire.Hello) {
	v.hello, v.heard, v.name = hello, h.now, wire.Plain(hello.Name, longestName)
	own := sourcesOf(h.session.Content())
	if reason := h.objection(v, hello); reason != "" {
		h.drop(v, reason)
	} else if reason := difference(own, hello.Content); reason != "" {
		h.dismiss(v, &wire.Goodbye{Reason: reason, Content: own})
	}
}

func (h *Host) objection(v *visitor, hello *wire.Hello) string {
	if hello.Protocol != wire.Protocol || hello.Version != h.options.Version {
		return fmt.Sprintf("the host has version %s (protocol %d), and you have %s (protocol %d)",
			h.options.Version, wire.Protocol, wire.Plain(hello.Version, 60), hello.Protocol)
	}
	tries := h.guesses[v.line.Peer()]
	switch {
	case h.key != nil && hello.Proof == nil:
		return "this game needs a password"
	case !tries.take(h.now, passwordRate):
		return "too many wrong passwords: wait a while"
	case !h.key.accepts(hello.Proof, "guest", v.line):
		maps.DeleteFunc(h.guesses, func(_ string, a allowance) bool { return a.whole(h.now) })
		h.guesses[v.line.Peer()] = tries
		return "wrong password"
	case hello.Players < 0 || hello.Players > input.MaxSeats:
		return fmt.Sprintf("a machine has up to %d players", input.MaxSeats)
	}
	return ""
}

// admit answers a caller's hello, or leaves it for later while a namesake may yet turn out to be gone.
func (h *Host) admit(v *visitor) {
	players := v.hello.Players
	for _, namesake := range h.visitors {
		// One that has spoken since the hello is another program on the same machine.
		if players == 0 || !namesake.in || namesake.owner() != v.owner() || namesake.heard > v.heard+stale/2 {
			continue
		}
		// Strangers with no name often share an address, so one that was heard just now holds nobody up.
		if v.name == "" && v.heard-namesake.heard < lull {
			continue
		}
		if h.now-namesake.heard < stale {
			return
		}
		h.drop(namesake, "another machine has come back under this name")
	}
	if players == 0 && h.count(func(other *visitor) bool { return other.in && len(other.seats) == 0 }) >= mostSpectators {
		h.drop(v, fmt.Sprintf("the game has %d spectators already", mostSpectators))
		return
	}
	seats, back := h.seats.find(v.owner(), players)
	if len(seats) < players {
		h.drop(v, fmt.Sprintf("the game is full: it has room for %d more", len(seats)))
		return
	}
	v.in, v.hello, v.seats, v.needsState = true, nil, seats, true
	v.need, v.resent = h.frame, h.frame
	h.seats.take(seats, v.owner())
	v.send(&wire.Welcome{Seats: seats, Proof: h.key.proof("host", v.line)})
	v.send(&h.names)
	switch {
	case players == 0:
		h.announce(v.title() + " is watching")
	case back:
		h.announce(v.title() + " is back")
	default:
		h.announce(v.title() + " has joined")
	}
}
