package bots

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/internal/bots/nav"
	"github.com/landmark/landmark/mods/defs"
)

const (
	// A bot that wants to move, and has not gone headway units in patience tics, is held up.
	headway  = 20
	patience = 20
	// longestWait is the most that it waits at a gate that moves.
	longestWait = 10 * defs.TicRate
	// soreSpots is how many places it remembers being held up at.
	soreSpots = 8
)

// hindrance is how a bot notices that it is held up, and gets free.
type hindrance struct {
	anchor nav.Vec
	held   int
	// It goes by sidestep until that tic.
	sidestep nav.Vec
	until    int32
	sore     []*nav.Node
	// A follower goes aside, out of its leader's way, until yields.
	aside  nav.Vec
	yields int32
}

// keepMoving steers round other bodies, and out of whatever the route did not foresee.
func (m *mind) keepMoving(i *intent) {
	if m.tic < m.until {
		i.move = m.sidestep
		return
	}
	idle := i.move == (nav.Vec{}) && m.follows() && m.route.Control == nil
	if m.held++; idle || m.at.To(m.anchor) > headway || m.waiting > 0 && m.waiting < longestWait && len(m.route.Steps) > 0 {
		m.anchor, m.held = m.at, 0
	}
	if m.held > patience+int(min(m.pressing, 2*defs.TicRate)) {
		m.breakFree()
	}
	m.goRound(i)
}

func (m *mind) breakFree() {
	if steps := m.route.Steps; len(steps) > 0 && steps[0].Node != nil {
		m.sore = append(m.sore[max(len(m.sore)-soreSpots+1, 0):], steps[0].Node)
	}
	for range 8 {
		if m.sidestep = nav.Toward(fixed.Angle(m.chance.Uint32())).Times(8); m.safe(m.sidestep.Sized(48)) {
			break
		}
	}
	m.until, m.held, m.waiting = m.in(0.2, 0.4), 0, 0
	m.rethink = m.until
}

// safe reports whether the bot can go so far without meeting a wall, a drop or a floor that hurts.
func (m *mind) safe(by nav.Vec) bool {
	p := m.graph.Walk(m.at, m.at.Plus(by), 0)
	return p.Plain() && !p.Brink && !p.Harmful
}

// goRound goes round a body that is just ahead.
func (m *mind) goRound(i *intent) {
	for t := range m.level.Nearby(m.body.Point, 96*fixed.One) {
		if t == m.body || !t.Flags.Any(defs.Solid) || t.Avatar == nil && t.Monster == nil {
			continue
		}
		gap, width := nav.At(t.Point).Minus(m.at), 1.3*(t.Radius+m.body.Radius).Float()
		ahead := i.move.Sized(1)
		if aside := gap.Dot(ahead.Right()); gap.Dot(ahead) > 0 && math.Abs(aside) < width && gap.Length() < width+32 {
			round := gap.Right().Sized(math.Copysign(32, -aside))
			if m.safe(round) {
				i.move = round.Plus(ahead.Times(12)).Sized(i.move.Length())
				return
			}
		}
	}
}
