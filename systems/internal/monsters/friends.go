package monsters

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
)

// How monsters with a side of their own, friendly or on a team, find their enemies and keep up.
const (
	enemyRange = 1024 * fixed.One
	// A friend stops within heel of its player, and sets out again beyond leash.
	heel  = 112 * fixed.One
	leash = 176 * fixed.One
	// A friend who is out of sight and further off than lostRange finds its own way.
	lostRange = 640 * fixed.One
)

func hasSide(t *sim.Thing) bool { return t.Team != 0 || t.Flags.Any(defs.Friendly) }

// findEnemy takes the nearest monster of another side that is in sight as the target.
func (m *Monsters) findEnemy(t *sim.Thing) bool {
	var nearest *sim.Thing
	reach := enemyRange
	m.ByColumns(m.Covering(space.Square(t.X, t.Y, reach), 0), func(other *sim.Thing) bool {
		if other != t && other.Monster != nil && other.Flags.Any(defs.Shootable) && sim.Distance(t, other) < reach &&
			(t.Flags.Any(defs.Friendly) || hasSide(other)) && !m.Allied(t, other) && m.Sees(t, other) {
			nearest, reach = other, sim.Distance(t, other)
		}
		return true
	})
	if nearest != nil {
		t.Target.Thing = nearest.Ref()
	}
	return nearest != nil
}

// stirs reports whether a friend at rest has an enemy to fight or a player to catch up with.
func (m *Monsters) stirs(t *sim.Thing) bool {
	leader := m.NearestPlayer(t)
	if m.findEnemy(t) {
		return true
	}
	t.Target.Thing = sim.RefOf(leader)
	return leader != nil && sim.Distance(t, leader) > leash && (t.Monster.Follows || m.Sees(t, leader))
}

// follow is a friend's step. It reports false if the friend has an enemy, to be chased in the usual way.
func (m *Monsters) follow(t, target *sim.Thing) bool {
	t.Monster.Follows = true
	leader := m.NearestPlayer(t)
	if leader != nil && sim.Distance(t, leader) > lostRange && !m.Sees(t, leader) && m.catchUp(t, leader) {
		target = nil
	}
	if target != nil && target.Flags.Any(defs.Shootable) && !m.Allied(t, target) && (t.Target.Grudge > 0 || m.Sees(t, target)) {
		return false
	}
	if m.findEnemy(t) {
		return true
	}
	t.Target.Thing = sim.RefOf(leader)
	if leader == nil || sim.Distance(t, leader) < heel {
		m.Enter(t, m.KindOf(t).States.Spawn)
	} else if t.Monster.Steps = min(t.Monster.Steps, 4) - 1; t.Monster.Steps < 0 || !m.walk(t) {
		m.chooseCourse(t, leader)
	}
	return true
}

// catchUp puts a lost friend behind its player's back, since a monster's wits cannot find a way round.
func (m *Monsters) catchUp(t, leader *sim.Thing) bool {
	for _, turn := range [...]fixed.Angle{fixed.Deg180, fixed.Deg180 - fixed.Deg45, fixed.Deg180 + fixed.Deg45} {
		heading, was := leader.Angle+turn, *t.Position
		at := fixed.Point{X: leader.X + heel.Mul(heading.Cos()), Y: leader.Y + heel.Mul(heading.Sin()), Z: leader.Z}
		floor, _, _ := m.Span(at.X, at.Y, t.Radius)
		if fits, _ := m.RoomAt(t, at); !fits || floor < leader.Z-collide.MaxStep {
			continue
		}
		m.Place(t, at.X, at.Y)
		if m.Sees(t, leader) {
			return true
		}
		m.Place(t, was.X, was.Y)
	}
	return false
}
