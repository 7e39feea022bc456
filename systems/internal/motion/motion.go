// Package motion moves things by their velocity: across the floor, along walls, up and down.
package motion

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/sim"
)

const (
	maxSpeed = 30 * fixed.One
	// friction is the share of its speed that a thing on the floor keeps each tic.
	friction fixed.Unit = 0xe800
	// Below stopSpeed a thing halts.
	stopSpeed = fixed.One / 16
	// runFrames is how many states a running player has.
	runFrames = 4
)

// Motion moves one map's things.
type Motion struct{ *collide.Collide }

// AtRest reports whether neither Move nor Fall has anything to do for a thing.
func AtRest(t *sim.Thing) bool {
	v := t.Velocity
	return v.X|v.Y|v.Z|(t.Z^t.Floor) == 0 && !t.Flags.Any(defs.Charging|defs.Stacked)
}

// Move is a thing's turn at moving across the map (P_XYMovement).
func (m Motion) Move(t *sim.Thing) {
	v := t.Velocity
	if v.X|v.Y == 0 {
		if t.Flags.Any(defs.Charging) {
			m.EndCharge(t)
		}
		return
	}
	v.X, v.Y = min(max(v.X, -maxSpeed), maxSpeed), min(max(v.Y, -maxSpeed), maxSpeed)
	for restX, restY := v.X, v.Y; restX|restY != 0; {
		x, y := t.X+restX, t.Y+restY
		// Doom halves only positive momentum here; demos depend on it.
		if restX > maxSpeed/2 || restY > maxSpeed/2 {
			x, y = t.X+restX/2, t.Y+restY/2
			restX, restY = restX>>1, restY>>1
		} else {
			restX, restY = 0, 0
		}
		if !m.Step(t, x, y) && !m.bump(t) {
			return
		}
	}
	m.slow(t)
}

// bump answers a blocked step, and reports whether the thing is still there.
func (m Motion) bump(t *sim.Thing) bool {
	switch line := m.Last.CeilingLine; {
	case m.PlayerOf(t) != nil:
		m.slide(t)
	case !t.Flags.Any(defs.Projectile):
		t.Velocity.X, t.Velocity.Y = 0, 0
	case line != bsp.None && m.UnderSky(m.Map.Lines[line].Back):
		m.Remove(t)
		return false
	default:
		m.StainAhead(components.Scorch, t.Point, t.Angle, t.Radius+2*maxSpeed)
		m.Explode(t)
	}
	return true
}

func (m Motion) slow(t *sim.Thing) {
	v, p := t.Velocity, m.PlayerOf(t)
	speed := max(v.X.Abs(), v.Y.Abs())
	slidingOffStep := t.Flags.Any(defs.Corpse) && speed > fixed.One/4 && t.Floor != m.Sectors[t.Sector].Floor
	if t.Flags.Any(defs.Projectile|defs.Charging) || t.Z > t.Floor || slidingOffStep {
		return
	}
	if speed >= stopSpeed || p != nil && p.Command.Forward|p.Command.Side != 0 {
		v.X, v.Y = v.X.Mul(friction), v.Y.Mul(friction)
		return
	}
	if p != nil {
		// A voodoo doll that halts stops the player's own legs; demos depend on it.
		if body := m.Thing(p.Thing); body != nil && body.State-m.Roles.PlayerRuns < runFrames {
			m.Enter(body, m.Roles.PlayerStands)
		}
	}
	v.X, v.Y = 0, 0
}
