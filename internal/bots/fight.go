package bots

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/internal/bots/nav"
	"github.com/landmark/landmark/mods/defs"
)

// talent is how well bots fight at one skill.
type talent struct {
	// reaction is the tics from seeing a foe to firing.
	reaction int32
	// wobble is how far the aim strays, in units for each of distance, and turn the most that it turns in a tic.
	wobble, turn float64
}

func (m *mind) talent() talent {
	talents := [...]talent{{24, 0.16, 2048}, {18, 0.11, 2560}, {12, 0.07, 3584}, {7, 0.04, 5120}, {3, 0.015, 8192}}
	return talents[min(int(m.options().Skill), len(talents)-1)]
}

const (
	// sightRange is about as far as the game's aim finds a target above or below.
	sightRange = 1400
	// earshot is how near a foe is noticed behind the bot's back.
	earshot = 300
)

// fight is a bot's present foe.
type fight struct {
	foe ecs.Ref
	// ready is when it may first fire, and seen when it last saw the foe.
	ready, seen int32
	// It circles to this side, 1 or -1, and its aim strays so far, until veer.
	side, stray float64
	veer        int32
}

// hostile reports whether a thing is a living enemy.
func (m *mind) hostile(t *components.Thing) bool {
	if t == m.body || t.Health.Points <= 0 || !t.Flags.Any(defs.Shootable) || t.Removed() || m.level.Allied(m.body, t) {
		return false
	}
	if p := m.level.World.PlayerOf(t); p != nil {
		return m.opposes(int(t.Avatar.Seat)) && p.Thing == t.Ref()
	}
	return t.Monster != nil && t.Avatar == nil && m.level.Tables.Kinds[t.Kind].States.See != 0
}

func (m *mind) opposes(seat int) bool {
	return m.deathmatch() && m.options().TeamOf(seat) != m.options().TeamOf(m.seat)
}

// watch is the foe in sight, or nil. It looks about for a nearer one a few times a second.
func (m *mind) watch() *components.Thing {
	foe, least := m.level.World.Thing(m.foe), float64(sightRange)
	if foe != nil && m.hostile(foe) && m.inSight(foe) {
		least = m.at.To(nav.At(foe.Point)) * 0.6
	} else {
		foe = nil
	}
	if (int(m.tic)+m.seat)%4 == 0 {
		for t := range m.level.World.Things() {
			if !t.Flags.Any(defs.Shootable) {
				continue
			}
			if gap := nav.At(t.Point).Minus(m.at); gap.Length() < least && m.hostile(t) && m.notices(t, gap) && m.inSight(t) {
				foe, least = t, gap.Length()
			}
		}
	}
	if foe == nil {
		return nil
	}
	if foe.Ref() != m.foe || m.tic-m.seen > defs.TicRate {
		m.foe, m.ready = foe.Ref(), m.tic+m.talent().reaction
	}
	m.seen = m.tic
	return foe
}

func (m *mind) notices(t *components.Thing, gap nav.Vec) bool {
	return gap.Length() < earshot || gap.Dot(nav.Toward(m.body.Angle)) > 0 || m.player.Attacker == t.Ref() || m.foe == t.Ref()
}

// inSight reports whether a thing can be seen, and is not too far above or below to be aimed at.
func (m *mind) inSight(t *components.Thing) bool {
	distance := m.at.To(nav.At(t.Point))
	return distance < sightRange && (t.Z-m.body.Z).Abs().Float() < 0.6*distance+40 && m.level.Sees(m.body, t)
}

// engage aims and fires. A bot with an errand keeps to its route meanwhile; any other circles its foe.
func (m *mind) engage(foe *components.Thing, i *intent) {
	if m.tic >= m.veer {
		m.side, m.stray, m.veer = float64(2*m.chance.IntN(2)-1), m.chance.NormFloat64()*m.talent().wobble/2, m.in(0.3, 1)
	}
	arm, gap := &m.arms[m.player.Weapon], nav.At(foe.Point).Minus(m.at)
	distance := gap.Length()
	if distance > 4*arm.reach && distance > earshot || m.pressing > 0 && m.route.Control != nil && distance > 128 {
		return
	}
	aim := gap.Plus(gap.Right().Times(m.stray))
	if arm.speed > 0 {
		aim = aim.Plus(m.velocity(foe).Times(min(distance/arm.speed, 20) / 2))
	}
	i.face, i.buttons = aim, 0
	fires := m.tic >= m.ready && distance < arm.reach+foe.Radius.Float() && m.facing(m.at.Plus(aim), foe.Radius.Float()+8+distance/30) && m.clearShot(gap, arm)
	// Some weapons wait for the trigger to be let go.
	if fires && (!m.player.FireHeld || !m.level.Tables.Weapons[m.player.Weapon].SemiAutomatic) {
		i.buttons = components.Fire
	}
	if hunting := m.route.Want.Thing == foe.Ref() || i.move == (nav.Vec{}); hunting && distance < arm.reach/2 && m.waiting == 0 {
		m.circle(gap, arm, i)
	}
}

func (m *mind) circle(gap nav.Vec, arm *arm, i *intent) {
	closer := min(max((gap.Length()-arm.reach/4)/100, -1), 1)
	for range 2 {
		way := gap.Right().Sized(m.side).Plus(gap.Sized(closer))
		if m.safe(way.Sized(64)) {
			i.move = way.Sized(11)

			return
		}
		m.side = -m.side
	}
}

// clearShot reports whether a shot would spare the bot itself and, where they can be hurt, its companions.
func (m *mind) clearShot(gap nav.Vec, arm *arm) bool {
	if arm.blasts && (gap.Length() < blastRoom || !m.graph.Clear(m.at, m.at.Plus(nav.Toward(m.body.Angle).Times(blastRoom/2)))) {
		return false
	}
	for seat := range m.level.World.Players {
		friend := m.level.World.Thing(m.level.World.Players[seat].Thing)
		if friend != nil && friend != m.body && friend.Health.Points > 0 && !m.opposes(seat) && !m.level.Allied(m.body, friend) {
			at := nav.At(friend.Point)
			if distance := m.at.To(at); distance < gap.Length()+64 && m.facing(at, 40+distance/8) || arm.blasts && at.To(m.at.Plus(gap)) < blastRoom {
				return false
			}
		}
	}
	return true
}
