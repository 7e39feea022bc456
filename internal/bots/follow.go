package bots

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots/nav"
)

// elbowRoom is how near a leader may come toward a follower before it makes way.
const elbowRoom = 88

// leader is whom a bot follows in co-op: the nearest living person, or else the first living bot. It is nil for that bot, and in deathmatch.
func (m *mind) leader() (leader *components.Thing) {
	if m.deathmatch() {
		return nil
	}
	alone, least := m.people() == 0, math.Inf(1)
	for seat := range m.level.World.Players {
		p := &m.level.World.Players[seat]
		body := m.level.World.Thing(p.Thing)
		switch {
		case !p.InGame || body == nil || alone && p.Life != components.Alive:
		case alone && seat == m.seat:
			return nil
		case alone:
			return body
		case !m.Seats[seat] && m.at.To(nav.At(body.Point)) < least:
			leader, least = body, m.at.To(nav.At(body.Point))
		}
	}
	return leader
}

func (m *mind) follows() bool { return m.leader() != nil }

// makeWay gets a follower out of its leader's path, and out of that of another follower who is doing so.
func (m *mind) makeWay(i *intent) {
	leader := m.leader()
	if leader == nil {
		return
	}
	fromLeader := m.at.Minus(nav.At(leader.Point))
	if going := heading(leader, m.level.World.PlayerOf(leader)); fromLeader.Length() < elbowRoom && going.Dot(fromLeader) > 0 {
		m.stepAside(fromLeader, going)
	}
	for _, other := range m.minds {
		if other == nil || other == m || other.yields <= m.tic {
			continue
		}
		if gap := m.at.Minus(other.at); gap.Length() < elbowRoom && gap.Dot(other.aside) > 0 && fromLeader.Length() > other.at.To(nav.At(leader.Point)) {
			m.stepAside(gap, other.aside)
		}
	}
	if m.yields > m.tic {
		i.move = m.aside
	}
}

// heading is the way that a player is pushing, whether or not they get anywhere.
func heading(body *components.Thing, p *components.Player) nav.Vec {
	if p == nil {
		return nav.Vec{}
	}
	ahead := nav.Toward(body.Angle)
	return ahead.Times(float64(p.Command.Forward)).Plus(ahead.Right().Times(float64(p.Command.Side)))
}

// stepAside picks the free direction that best leads off somebody's path, or in a corridor along it.
func (m *mind) stepAside(away, path nav.Vec) {
	side := path.Right().Sized(math.Copysign(1, away.Dot(path.Right())))
	ideal, best := side.Plus(away.Sized(0.7)), 0.0
	for way := range fixed.Angle(16) {
		if direction := nav.Toward(way * (fixed.Deg45 / 2)); direction.Dot(ideal) > best && m.safe(direction.Times(32)) {
			best, m.aside, m.yields = direction.Dot(ideal), direction.Times(14), m.tic+6
		}
	}
}
