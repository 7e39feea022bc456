package netplay

import (
	"fmt"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/saves"
)

// longestStall is the most time that a host makes up for. After more, the game goes on from where it was.
const longestStall = 8 * Tic

// Host runs the game, and tells its guests what each tic's commands were.
type Host struct {
	session *loop.Session
	door    Door
	options Options
	key     key

	visitors []*visitor
	seats    seating
	names    wire.Names // as last sent
	// guesses limits the wrong passwords of each address, and refusals the lines about callers.
	guesses  map[string]allowance
	refusals allowance

	started  bool
	now, due time.Duration
	// frame is the next to run, and past holds those before it.
	frame int
	past  [history]wire.Frame
	// edited tells of a change between tics that the guests have not been sent.
	edited  bool
	edition uint8
	// replaced tells that it is another game, whose players may have no machine yet.
	replaced bool
}

// NewHost opens a session's game to callers. The host's players have the first seats, and its bots the next.
func NewHost(session *loop.Session, door Door, options Options) *Host {
	h := &Host{session: session, door: door, options: options, key: keyOf(options.Password), guesses: map[string]allowance{}}
	var own []int
	for seat := range options.Players + options.Bots {
		own = append(own, seat)
	}
	h.seats.take(own[:options.Players], owner{name: wire.Plain(options.Name, longestName)})
	for _, seat := range own[options.Players:] {
		h.seats.take([]int{seat}, owner{name: fmt.Sprint("Bot ", seat+1)})
	}
	session.SetRole(loop.Host, own[:options.Players])
	h.edited, h.replaced = true, true
	session.Watch(loop.Watcher{Edited: func() { h.edited = true }, Jumped: func() { h.edited, h.replaced = true, true }})
	return h
}

// Step answers the visitors, and runs a tic if one is due.
func (h *Host) Step(now time.Duration) (ran bool, err error) {
	h.now = now
	if game := h.session.Game(); h.replaced && game.Playthrough().Tic > 0 {
		h.seats.keepForAnybody(game.Level().World.Players, now+heldFor)
	}
	h.replaced = false
	h.attend()
	if err := h.shareState(); err != nil {
		return false, err
	}
	if !h.started && h.count(func(v *visitor) bool { return v.in })+1 >= h.options.Nodes {
		h.started, h.due = true, now
		return true, nil
	}
	if now < h.due {
		return false, nil
	}
	if h.due = max(h.due, now-longestStall) + Tic; h.started {
		h.runFrame()
	}
	for _, v := range h.visitors {
		if v.in {
			v.line.Post(wire.Encode(h.frames(v, max(h.frame-repeats, 0), h.frame)))
		}
	}
	return h.started, nil
}

// shareState sends the whole game to the guests that cannot work it out from the commands.
func (h *Host) shareState() error {
	if h.edited {
		if err := h.makeRoom(); err != nil {
			return err
		}
		h.edition++
	}
	var state []byte
	for _, v := range h.visitors {
		if v.in && v.astray && v.states.take(h.now, stateRate) {
			v.astray, v.needsState = false, true
			h.session.Say(v.title() + " is out of sync, and is being sent the game")
		}
		if !v.in || !v.needsState && !h.edited {
			continue
		}
		if state == nil {
			save, err := h.session.Capture()
			if err != nil {
				return err
			}
			data, err := (&saves.Save{Header: saves.Header{Map: save.Map}, Payload: save.Payload}).Encode()
			if err != nil {
				return err
			}
			state = wire.Encode(&wire.State{Frame: uint32(h.frame), Edition: h.edition, Save: data, Shape: h.session.Game().Shape()})
		}
		v.needsState = false
		v.line.Send(state)
	}
	h.edited = false
	return nil
}

// makeRoom turns a lone player's game, such as a save may hold, into a co-operative one.
func (h *Host) makeRoom() error {
	if h.session.Game().Playthrough().Options.Mode != components.Solo {
		return nil
	}
	return h.session.Edit(func(game *levels.Game) error {
		game.Playthrough().Options.Mode = components.Coop
		return nil
	})
}

func (h *Host) runFrame() {
	frame := wire.Frame{Edition: h.edition}
	copy(frame.Commands[:h.options.Players+h.options.Bots], h.session.Gather()[:])
	for _, v := range h.visitors {
		v.fill(h.frame, &frame.Commands)
	}
	h.seats.settle(h.now, h.session.Game().Level().World.Players, &frame.Commands)
	h.session.Confirm(&frame.Commands)
	if h.frame%checkEvery == 0 {
		frame.Sum = checksum(h.session.Game())
	}
	h.past[h.frame%history] = frame
	h.frame++
}

func (h *Host) frames(v *visitor, first, end int) *wire.Frames {
	m := &wire.Frames{Got: uint32(v.got), First: uint32(first), List: make([]wire.Frame, 0, end-first)}
	for frame := first; frame < end; frame++ {
		m.List = append(m.List, h.past[frame%history])
	}
	return m
}

// resend puts on the stream every frame that a guest may lack.
func (h *Host) resend(v *visitor) {
	for first := max(v.need, v.resent); first < h.frame; first += wire.MostTics {
		m := h.frames(v, first, min(first+wire.MostTics, h.frame))
		m.Got = 0 // It would be stale on arrival.
		v.send(m)
	}
	v.resent = h.frame
}

func (h *Host) count(which func(*visitor) bool) (count int) {
	for _, v := range h.visitors {
		if which(v) {
			count++
		}
	}
	return count
}

// Started reports whether enough machines have come.
func (h *Host) Started() bool { return h.started }

// Part is how much of the next tic has passed.
func (h *Host) Part(now time.Duration) float64 {
	if !h.started {
		return 1
	}
	return part(h.due - now)
}

// Chat sends a line to everybody.
func (h *Host) Chat(line string) {
	if seats := h.session.Seats(); len(seats) > 0 {
		h.relay(titleOf(h.seats[0].owner.name, seats), line)
	} else {
		h.relay("The host", line)
	}
}

func (h *Host) relay(speaker, line string) {
	if line = wire.Plain(line, LongestChat); line != "" {
		h.announce(speaker + ": " + line)
	}
}

func (h *Host) announce(line string) {
	h.options.Tell(line)
	h.broadcast(&wire.Text{Line: line})
}

func (h *Host) broadcast(m wire.Message) {
	for _, v := range h.visitors {
		if v.in {
			v.send(m)
		}
	}
}

// Close brings every guest to the game as it stands, and ends it there.
func (h *Host) Close() {
	if h.session.Game() != nil {
		_ = h.shareState() // The guests then end on the last tic, less the edit.
	}
	for _, v := range h.visitors {
		if v.in {
			h.resend(v)
			v.send(&wire.Goodbye{})
		}
		v.line.Close()
	}
	h.visitors = nil
	h.session.SetRole(loop.Alone, nil)
}
