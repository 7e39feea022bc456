package motion

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

const (
	// EyeHeight is how far above the feet a standing player sees from.
	EyeHeight = 41 * fixed.One
	// FlySpeed is how fast a flying monster changes height.
	FlySpeed = 4 * fixed.One
	gravity  = fixed.One
	// A player who lands faster than hardLanding grunts and bends at the knees.
	hardLanding = 8 * gravity
)

// Fall is a thing's turn at moving up and down (P_ZMovement).
func (m Motion) Fall(t *sim.Thing) {
	v := t.Velocity
	if t.Flags.Any(defs.Stacked) || t.Flags.Any(defs.Stacks) && t.Z != t.Floor {
		m.Resettle(t)
	}
	if t.Z == t.Floor && v.Z == 0 {
		return
	}
	if p := m.PlayerOf(t); p != nil && t.Z < t.Floor {
		// The eyes follow smoothly up a step.
		p.EyeHeight -= t.Floor - t.Z
		p.EyeRise = (EyeHeight - p.EyeHeight) >> 3
	}
	t.Z += v.Z
	if t.Flags&(defs.Flies|defs.Charging|defs.Hovering) == defs.Flies {
		m.closeIn(t)
	}
	switch {
	case t.Z <= t.Floor:
		if m.land(t); m.bursts(t) {
			return
		}
	case t.Flags.Any(defs.Weightless):
	case v.Z == 0:
		v.Z = -2 * gravity
	default:
		v.Z -= gravity
	}
	if t.Z+t.Height > t.Ceiling {
		v.Z, t.Z = min(v.Z, 0), t.Ceiling-t.Height
		bounce(t)
		m.bursts(t)
	}
}

// closeIn takes a flying monster toward the height of a target that is near.
func (m Motion) closeIn(t *sim.Thing) {
	target := m.TargetOf(t)
	if target == nil {
		return
	}
	distance, above := sim.Distance(t, target), target.Z+t.Height>>1-t.Z
	if above < 0 && distance < -above*3 {
		t.Z -= FlySpeed
	} else if above > 0 && distance < above*3 {
		t.Z += FlySpeed
	}
}

func (m Motion) land(t *sim.Thing) {
	// Before Ultimate Doom, a lost soul was stopped first and so had nothing to bounce with; demos depend on it.
	bouncesFirst := m.Tables.Edition == defs.Ultimate || m.Tables.Edition >= defs.TNT
	if bouncesFirst {
		bounce(t)
	}
	if p := m.PlayerOf(t); p != nil && t.Velocity.Z < -hardLanding {
		p.EyeRise = t.Velocity.Z >> 3
		m.Sound(t, m.Roles.Grunt)
	}
	if t.Velocity.Z, t.Z = max(t.Velocity.Z, 0), t.Floor; !bouncesFirst {
		bounce(t)
	}
}

func bounce(t *sim.Thing) {
	if t.Flags.Any(defs.Charging) {
		t.Velocity.Z = -t.Velocity.Z
	}
}

func (m Motion) bursts(t *sim.Thing) bool {
	if t.Flags&(defs.Projectile|defs.NoClip) != defs.Projectile {
		return false
	}
	m.Explode(t)
	return true
}
