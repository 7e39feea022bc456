package bots

import (
	"maps"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/internal/bots/nav"
	"github.com/landmark/landmark/mods/defs"
)

const (
	topSpeed = 18
	// lookAhead is how far along its route a bot looks for a short cut, and spare the room that one must leave.
	lookAhead = 260
	spare     = 5
	// arrived is how near to a step counts as being at it.
	arrived = 10
)

// journey is a bot's route, and how it is getting on.
type journey struct {
	route nav.Route
	// rethink is when to plan again, and giveUp when to stop trying for the route's want.
	rethink, giveUp int32
	// jumps is the body's count of teleports as the route was planned.
	jumps uint8
	// pressing counts the tics spent at the route's control, and waiting those at a gate.
	pressing, waiting int32
	hindrance
}

// plan picks what to go for.
func (m *mind) plan() {
	maps.DeleteFunc(m.shunned, func(thing ecs.Ref, _ int32) bool { return m.level.World.Thing(thing) == nil })
	if want := m.level.World.Thing(m.route.Want.Thing); want != nil && m.tic > m.giveUp {
		// What lies still, and could not be had twice, is likely out of reach.
		if _, again := m.shunned[want.Ref()]; again && want.Avatar == nil && m.level.Tables.Kinds[want.Kind].Lure == nil {
			m.shunned[want.Ref()] = m.in(120, 240)
		} else {
			m.shunned[want.Ref()] = m.in(5, 15)
		}
	}
	query := nav.Query{
		From: m.at, Player: m.player, Wants: m.wants(), Sore: m.sore, Chance: m.chance,
		Shuns: func(c *nav.Control) bool { return m.broken[c] > m.tic }, Curious: m.curiosity, MostCurious: m.mostCurious(),
	}
	var route nav.Route
	if len(query.Wants) > 0 || !m.follows() {
		route = m.graph.Search(query)
	}
	if route.Want.Thing != m.route.Want.Thing {
		m.giveUp = m.in(12, 15) + int32(route.Cost/4)
	}
	if route.Control != m.route.Control {
		m.pressing = 0
	}
	m.route, m.jumps = route, m.body.Jumps
	switch {
	case route.Hasty:
		m.rethink = m.in(0.1, 0.2)
	case route.Want.Thing == 0 && len(route.Steps) > 0:
		m.rethink = m.in(3, 5)
	default:
		m.rethink = m.in(0.8, 1.4)
	}
}

// replan brings the next plan forward, though never to every tic.
func (m *mind) replan() { m.rethink = min(m.rethink, m.tic+3) }

// travel follows the route.
func (m *mind) travel() intent {
	r := &m.route
	wanted := m.level.World.Thing(r.Want.Thing)
	if m.body.Jumps != m.jumps || r.Want.Thing != 0 && (wanted == nil || wanted.Removed()) {
		r.Steps, r.Control = nil, nil
		m.replan()
		return intent{}
	}
	m.cutCorners()
	if r.Control != nil && r.Control.Leaves && len(r.Steps) <= 1 {
		// It will be gone before it has arrived.
		m.worked[place{m.level.ID, r.Control.ID}] = m.tic - defs.TicRate
	}
	switch {
	case r.Control != nil && r.Control.Pressed() && len(r.Steps) <= 1 && m.at.To(r.Aim) < 58 && (len(r.Steps) == 0 || m.at.To(r.Steps[0].At) < 2*arrived):
		return m.press()
	case len(r.Steps) > 0:
		return m.stride()
	case r.Control != nil:
		m.work(r.Control)
	case wanted != nil && !m.follows():
		m.replan()
		return m.headFor(nav.At(wanted.Point), 0)
	case !m.follows():
		m.replan()
	}
	return intent{}
}

// cutCorners drops the steps that have been reached, or that a plain straight walk can leave out.
func (m *mind) cutCorners() {
	r := &m.route
	for range 3 {
		if len(r.Steps) == 0 {
			return
		}
		near := m.at.To(r.Steps[0].At)
		if len(r.Steps) == 1 || r.Steps[0].Node == nil {
			if near < arrived/2 || near < arrived && r.Steps[0].Node != nil {
				r.Steps = r.Steps[1:]
			}
			return
		}
		if near >= arrived && (near > lookAhead || r.Steps[1].Node == nil || !m.shortCut(r.Steps[1].At, near)) {
			return
		}
		r.Steps = r.Steps[1:]
	}
}

// shortCut reports whether to go straight to a place. Beside a drop or a harmful floor, it keeps close to the route.
func (m *mind) shortCut(to nav.Vec, near float64) bool {
	if near < 2.5*arrived {
		return m.graph.Walk(m.at, to, 0).Plain()
	}
	p := m.graph.Walk(m.at, to, spare)
	return p.Plain() && !p.Brink && (!p.Harmful || near < 64 && m.graph.Hurts(m.body.Sector))
}

// stride heads for the next step, or waits at the gate before it.
func (m *mind) stride() intent {
	step := m.route.Steps[0]
	p := m.graph.Walk(m.at, step.At, 0)
	if p.Gate.Needs != 0 && m.graph.Moving(p.Gate) {
		m.waiting++
		return m.headFor(step.At, 0)
	}
	if m.waiting = 0; p.Gate.Needs != 0 || !p.Open && m.body.Z <= m.body.Floor {
		m.rethink = min(m.rethink, m.tic+8)
	}
	if len(m.route.Steps) == 1 || p.Brink {
		return m.headFor(step.At, 2)
	}
	return m.headFor(step.At, 4)
}

// headFor runs to a place, slowing so as to pass it at a speed.
func (m *mind) headFor(p nav.Vec, passing float64) intent {
	gap := p.Minus(m.at)
	i := intent{move: gap.Sized(min(topSpeed, passing+gap.Length()/5))}
	if gap.Length() > arrived {
		i.face = gap
	}
	return i
}

// press works the switch or door at the end of the route.
func (m *mind) press() intent {
	r := &m.route
	i := intent{face: r.Aim.Minus(m.at)}
	if len(r.Steps) > 0 {
		i.move = m.headFor(r.Steps[0].At, 0).move
	}
	m.pressing++
	switch {
	case !m.facing(r.Aim, 4) || m.player.UseHeld:
	case r.Control.By == defs.ByShoot:
		if i.buttons = components.Fire; m.pressing > defs.TicRate {
			m.work(r.Control)
		}
	case m.graph.Answers(r.Control):
		// Somebody else was first, and a second press would shut the door again.
		m.work(r.Control)
	default:
		i.buttons = components.Use
		m.work(r.Control)
	}
	return i
}

// work notes that a control has been set off. If it is needed again at once, it did no good.
func (m *mind) work(c *nav.Control) {
	here := place{m.level.ID, c.ID}
	if last, before := m.worked[here]; before && m.tic-last < defs.TicRate && !m.graph.Answers(c) {
		m.broken[c] = m.in(8, 16)
	}
	m.worked[here], m.route.Control, m.route.Steps = m.tic, nil, nil
	m.replan()
}
