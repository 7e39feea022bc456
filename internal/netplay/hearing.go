package netplay

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/loop"
	"github.com/landmark/landmark/internal/netplay/wire"
)

// mostStates is how many of the host's games a guest keeps waiting their turn.
const mostStates = 64

// listen takes what the host has sent.
func (g *Guest) listen(now time.Duration) error {
	// A host that never stops must not keep the player from quitting.
	for count := 0; !g.over && count < messageRate.burst; count++ {
		data, err := g.line.Poll()
		switch {
		case err != nil:
			return fmt.Errorf("lost the host: %w", err)
		case data == nil && now-g.heard > silence:
			return fmt.Errorf("lost the host: silent for %v", silence)
		case data == nil:
			return nil
		}
		message, err := wire.Decode(data)
		if err != nil {
			return fmt.Errorf("the host %w", err)
		}
		g.heard = now
		if err := g.hear(message); err != nil {
			return err
		}
	}
	return nil
}

func (g *Guest) hear(message wire.Message) error {
	switch m := message.(type) {
	case *wire.Frames:
		// A datagram may overtake the welcome.
		g.takeFrames(m)
		return nil
	case *wire.Goodbye:
		return g.farewell(m)
	case *wire.Welcome:
		if !g.in {
			return g.enter(m)
		}
	case *wire.Text:
		if g.in {
			g.options.Tell(wire.Plain(m.Line, longestLine))
			return nil
		}
	case *wire.Names:
		for seat, name := range m {
			m[seat] = wire.Plain(name, longestName)
		}
		g.options.Named(*m)
		return nil
	case *wire.State:
		if g.in {
			// With this many waiting, the tics between them are given up.
			g.states, g.astray = append(g.states, m), g.astray || len(g.states) >= mostStates
			return g.takeState()
		}
	}
	return errors.New("the host sent a message out of turn")
}

func (g *Guest) farewell(goodbye *wire.Goodbye) error {
	switch reason := wire.Plain(goodbye.Reason, longestLine); {
	case !g.in:
		return otherContent(errors.New("refused: "+reason), goodbye.Content)
	case reason != "":
		return errors.New("dropped by the host: " + reason)
	}
	g.over = true
	g.line.Close()
	return nil
}

func (g *Guest) enter(welcome *wire.Welcome) error {
	if !g.key.accepts(welcome.Proof, "host", g.line) {
		return errors.New("this host does not know the password; if it has none, give none")
	}
	seats := slices.Compact(slices.Sorted(slices.Values(welcome.Seats)))
	if len(seats) != g.options.Players || len(seats) != len(welcome.Seats) ||
		slices.ContainsFunc(seats, func(seat int) bool { return seat < 0 || seat >= components.MaxPlayers }) {
		return errors.New("the host gave seats that do not exist")
	}
	g.in = true
	g.session.SetRole(loop.Guest, welcome.Seats)
	return nil
}

func (g *Guest) takeFrames(m *wire.Frames) {
	end := int(m.First) + len(m.List)
	for i, frame := range m.List {
		if at := int(m.First) + i; at >= g.need && len(g.frames) < 2*history {
			g.frames[at] = frame
		}
	}
	if end > g.newest && m.Got > 0 {
		g.pace.report(end, int(m.Got), g.own)
	}
	g.newest = max(g.newest, end)
	g.advanceNeed()
}

func (g *Guest) advanceNeed() {
	for g.need = max(g.need, g.next); g.following; g.need++ {
		if _, come := g.frames[g.need]; !come {
			return
		}
	}
}
