package netplay

import (
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/input"
	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/mods"
)

// key is what a password becomes. It is nil for none.
type key []byte

func keyOf(password string) key {
	if password == "" {
		return nil
	}
	k, _ := pbkdf2.Key(sha256.New, password, []byte("landmark"), 100_000, sha256.Size) // Only the length can be wrong.
	return k
}

// proof is of no use on another connection, or for the other side of this one.
func (k key) proof(side string, line Line) []byte {
	if k == nil {
		return nil
	}
	mac := hmac.New(sha256.New, k)
	mac.Write([]byte(side))
	mac.Write(line.Binding())
	return mac.Sum(nil)
}

func (k key) accepts(proof []byte, side string, line Line) bool {
	return k == nil || hmac.Equal(proof, k.proof(side, line))
}

func sourcesOf(content *mods.Content) (list []wire.Source) {
	for _, source := range content.Sources() {
		list = append(list, wire.Source{Name: source.Name, Hash: source.Hash})
	}
	return list
}

// difference names how a guest's content differs from the host's. Files are the same if their hashes are, whatever their names.
func difference(host, guest []wire.Source) string {
	sameHash := func(a, b wire.Source) bool { return a.Hash == b.Hash }
	sameName := func(a, b wire.Source) bool { return strings.EqualFold(a.Name, b.Name) }
	has := func(list []wire.Source, s wire.Source, same func(a, b wire.Source) bool) bool {
		return slices.ContainsFunc(list, func(other wire.Source) bool { return same(s, other) })
	}
	if slices.EqualFunc(host, guest, sameHash) {
		return ""
	}
	var faults, order []string
	for _, s := range host {
		switch order = append(order, s.Name); {
		case has(guest, s, sameHash):
		case has(guest, s, sameName):
			faults = append(faults, "your "+s.Name+" differs from the host's")
		default:
			faults = append(faults, "you lack "+s.Name)
		}
	}
	for _, s := range guest {
		if !has(host, s, sameHash) && !has(host, s, sameName) {
			faults = append(faults, "the host does not have "+s.Name)
		}
	}
	if faults == nil {
		return "the host loads its content in this order: " + strings.Join(order, ", ")
	}
	return strings.Join(faults, "; ")
}

// objection is why a caller may not play, seats aside. The content is told only to those who know the password.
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
	return difference(sourcesOf(h.session.Content()), hello.Content)
}

// admit answers a caller's hello, or leaves it for later while a namesake may yet turn out to be gone.
func (h *Host) admit(v *visitor) {
	players := v.hello.Players
	if i := slices.IndexFunc(h.visitors, func(other *visitor) bool { return other.in && v.name != "" && other.name == v.name }); i >= 0 {
		switch namesake := h.visitors[i]; {
		case namesake.line.Peer() != v.line.Peer() || namesake.heard > v.heard+stale/2:
			h.drop(v, "somebody here is called "+v.name+" already")
			return
		case h.now-namesake.heard < stale:
			return
		default:
			h.drop(namesake, "another machine has come back under this name")
		}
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
