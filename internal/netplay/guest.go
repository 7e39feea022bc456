package netplay

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/saves"
)

// cushion is how many frames a spectator keeps in hand, against jitter.
const cushion = 4

// Guest follows a host's game.
type Guest struct {
	session *loop.Session
	line    Line
	options Options
	key     key

	// in tells that the host has let the guest in, and following that it has the game.
	in, following bool
	// astray tells that the game is of no use until the host sends its own, and over that the host has gone.
	astray, over bool
	heard        time.Duration
	stepped      bool

	// next is the first frame that has not run, need the first that has not come, and newest is past the last that has.
	next, need, newest int
	frames             map[int]wire.Frame
	states             []*wire.State
	edition            uint8

	pace pace
	// recent are the players' last commands, which end before the frame own.
	recent []components.Commands
	own    int
	// warming counts the tics that were run idle, to find the pace.
	warming int
}

// NewGuest says hello to a host. The session must have loaded its content.
func NewGuest(session *loop.Session, line Line, options Options) *Guest {
	g := &Guest{session: session, line: line, options: options, key: keyOf(options.Password), frames: map[int]wire.Frame{}}
	g.send(&wire.Hello{
		Protocol: wire.Protocol, Version: options.Version, Proof: g.key.proof("guest", line),
		Content: sourcesOf(session.Content()), Name: options.Name, Players: options.Players,
	})
	return g
}

// Started reports whether the session has the host's game, and that is under way.
func (g *Guest) Started() bool { return g.following && g.newest > 0 }

// Step takes the host's messages, and runs a confirmed tic or a predicted one.
func (g *Guest) Step(now time.Duration) (ran bool, err error) {
	if !g.stepped {
		g.stepped, g.heard = true, now
	}
	started := g.Started()
	if err := cmp.Or(g.listen(now), g.takeState()); err != nil || g.Started() != started {
		return err == nil, err
	}
	watching := g.options.Players == 0
	switch {
	case g.canConfirm() && (!watching || g.over || g.need-g.next > 2*cushion):
		g.confirm()
		return true, nil
	case g.over:
		return false, ErrOver
	case !g.pace.tick(now):
		return false, nil
	case watching && g.canConfirm():
		g.confirm()
		ran = true
	case watching:
		g.pace.due += cushion * Tic / 2
	case g.Started() && g.session.Ahead() < mostAhead:
		ran, err = true, g.predict()
	}
	if g.in {
		g.line.Post(wire.Encode(&wire.Input{
			Need: uint32(g.need), Gap: g.following && g.newest > g.need, First: uint32(g.own - len(g.recent)), Tics: g.recent,
		}))
	}
	return ran, err
}

func (g *Guest) canConfirm() bool {
	return g.following && !g.astray && g.next < g.need && g.frames[g.next].Edition == g.edition
}

func (g *Guest) confirm() {
	frame := g.frames[g.next]
	delete(g.frames, g.next)
	g.next++
	g.session.Confirm(&frame.Commands)
	if game := g.session.Confirmed(); frame.Sum != 0 && frame.Sum != checksum(game) {
		g.astray = true
		g.send(&wire.Astray{})
		g.session.Say(fmt.Sprintf("Out of sync at tic %d: asking the host for its game", game.Playthrough().Tic))
	}
}

// predict runs the players' next tic. Until their commands reach the host in time, none is asked for.
func (g *Guest) predict() error {
	frame := g.next + g.session.Ahead()
	if frame != g.own {
		g.recent = g.recent[:0]
	}
	var own *components.Commands
	var packed components.Commands
	if g.warming++; g.pace.steady || g.warming > 2*mostAhead {
		own = g.session.Gather()
		for local, seat := range g.session.Seats() {
			own[seat].Cheat = 0
			packed[local] = own[seat]
		}
	}
	g.recent = append(slices.Delete(g.recent, 0, max(len(g.recent)-repeats, 0)), packed)
	g.own = frame + 1
	return g.session.Predict(own)
}

// takeState loads the host's game once every frame before it has run, or at once if the guest has none worth keeping.
func (g *Guest) takeState() error {
	for len(g.states) > 0 && (!g.following || g.astray || int(g.states[0].Frame) <= g.next) {
		state, frame := g.states[0], int(g.states[0].Frame)
		g.states = g.states[1:]
		if frame < g.next {
			continue // It answers a question that an earlier one has settled.
		}
		save, err := saves.DecodeSave(state.Save)
		if err == nil {
			err = g.session.Follow(save, frame-g.next)
		}
		if err != nil {
			return fmt.Errorf("the host's game cannot be loaded: %s", wire.Plain(err.Error(), longestLine))
		}
		if g.session.Confirmed().Shape() != state.Shape {
			return errors.New("the host runs another program: its components differ from this one's")
		}
		maps.DeleteFunc(g.frames, func(at int, _ wire.Frame) bool { return at < frame })
		g.following, g.astray, g.edition, g.next = true, false, state.Edition, frame
		g.advanceNeed()
	}
	return nil
}

// Part is how much of the next tic has passed.
func (g *Guest) Part(now time.Duration) float64 {
	if g.newest == 0 || g.session.Ahead() >= mostAhead || g.options.Players == 0 && !g.canConfirm() {
		return 1
	}
	return part(g.pace.due - now)
}

// Chat sends a line to everybody.
func (g *Guest) Chat(line string) {
	if g.in {
		g.send(&wire.Text{Line: wire.Plain(line, LongestChat)})
	}
}

// Close gives up the guest's seats.
func (g *Guest) Close() {
	g.send(&wire.Goodbye{})
	g.line.Close()
	g.session.SetRole(loop.Alone, nil)
}

func (g *Guest) send(m wire.Message) { g.line.Send(wire.Encode(m)) }
