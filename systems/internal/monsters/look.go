package monsters

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// classicSeats is how many seats Doom's monsters look round.
const classicSeats = 4

func (m *Monsters) look(c *steps.Call, _ *steps.NoArgs) bool {
	t := c.Self
	t.Target.Grudge = 0
	kind := m.KindOf(t)
	switch {
	case t.Monster == nil || kind.States.See == 0 && kind.Dehacked == 0:
		return false
	case t.Flags.Any(defs.Friendly):
		if !m.stirs(t) {
			return false
		}
	case m.hears(t) || m.findTarget(t, onlyAhead):
		m.call(t, kind.Sounds.See, m.Tables.Sounds[kind.Sounds.See].SeeAs)
	default:
		return false
	}
	m.Enter(t, kind.States.See)
	return true
}

// hears takes whoever made a noise as the target, and reports whether that is enough to wake the monster.
func (m *Monsters) hears(t *sim.Thing) bool {
	heard := m.Thing(m.Sectors[t.Sector].Noise)
	if heard == nil || !heard.Flags.Any(defs.Shootable) || m.unnoticed(heard) || m.Allied(t, heard) {
		return false
	}
	t.Target.Thing = heard.Ref()
	return !t.Flags.Any(defs.Ambush) || m.Watches(t, heard)
}

func (m *Monsters) unnoticed(t *sim.Thing) bool {
	p := m.PlayerOf(t)
	return p != nil && p.NoTarget
}

// call makes a monster's waking or dying sound, or one of its variants.
func (m *Monsters) call(t *sim.Thing, sound defs.SoundID, variants []defs.SoundID) {
	if len(variants) > 0 {
		sound = variants[int(m.Random())%len(variants)]
	}
	if m.KindOf(t).Monster.Loud {
		t = nil
	}
	m.Sound(t, sound)
}

type field bool

const (
	onlyAhead field = false
	allAround field = true
)

func (m *Monsters) findTarget(t *sim.Thing, view field) bool {
	return hasSide(t) && m.findEnemy(t) || m.findPlayer(t, view)
}

// findPlayer takes a player whom the monster sees as its target. It tries two at
// most, from where it last left off, and never the seat before that one (P_LookForPlayers).
func (m *Monsters) findPlayer(t *sim.Thing, view field) bool {
	if t.Monster == nil {
		return false
	}
	last := m.lastSeat()
	seat := &t.Monster.LastLook
	stop, tries, missed := (*seat-1)&last, 0, -1
	for range 3 * (last + 1) {
		if *seat &= last; m.Players[*seat].InGame {
			if tries++; tries > 2 || *seat == stop {
				return false
			}
			// A lone player comes round twice, and is no easier to see the second time.
			if p := &m.Players[*seat]; missed != int(*seat) && m.notices(t, p, view) {
				t.Target.Thing = p.Thing
				return true
			}
			missed = int(*seat)
		}
		*seat++
	}
	return false
}

// lastSeat is 3, as in Doom, unless a later seat is taken.
func (m *Monsters) lastSeat() uint8 {
	if m.Multiplayer() {
		for seat := classicSeats; seat < len(m.Players); seat++ {
			if m.Players[seat].InGame {
				return components.MaxPlayers - 1
			}
		}
	}
	return classicSeats - 1
}

func (m *Monsters) notices(t *sim.Thing, p *components.Player, view field) bool {
	body := m.Thing(p.Thing)
	if body == nil || p.Health <= 0 || p.NoTarget || m.Allied(t, body) || !m.Watches(t, body) {
		return false
	}
	off := sim.Heading(t, body) - t.Angle
	return view == allAround || off <= fixed.Deg90 || off >= fixed.Deg270 || sim.Distance(t, body) <= attack.MeleeRange
}

func (m *Monsters) faceTarget(c *steps.Call, a *Voice) bool {
	target := m.face(c.Self)
	if target != nil {
		m.Sound(c.Self, a.Sound)
	}
	return target != nil
}

// face turns a monster to its target, less surely if that is a blur, and returns the target or nil.
func (m *Monsters) face(t *sim.Thing) *sim.Thing {
	target := m.TargetOf(t)
	if target != nil {
		m.turnTo(t, target)
	}
	return target
}

func (m *Monsters) turnTo(t, other *sim.Thing) {
	t.Flags &^= defs.Ambush
	if t.Angle = sim.Heading(t, other); other.Flags.Any(defs.Shadow) {
		t.Angle += fixed.Angle(m.Scatter()) << 21
	}
}
