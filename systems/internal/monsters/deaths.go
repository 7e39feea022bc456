package monsters

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// mangled is the health below which a dying thing may scream otherwise.
const mangled = -50

type screamArgs struct {
	Sound   defs.SoundID `doc:"A sound in place of its own."`
	Mangled defs.SoundID `doc:"In Doom II, the sound if its health is below -50."`
}

func (m *Monsters) scream(c *steps.Call, a *screamArgs) bool {
	switch t := c.Self; {
	case a.Mangled != 0 && t.Health.Points < mangled && !m.Tables.Edition.HasEpisodes():
		m.Sound(t, a.Mangled)
	case a.Sound != 0:
		m.Sound(t, a.Sound)
	default:
		own := m.KindOf(t).Sounds.Death
		m.call(t, own, m.Tables.Sounds[own].DeathAs)
	}
	return true
}

func (m *Monsters) cryOut(c *steps.Call, _ *steps.NoArgs) bool {
	m.Sound(c.Self, m.KindOf(c.Self).Sounds.Pain)
	return true
}

func (*Monsters) collapse(c *steps.Call, _ *steps.NoArgs) bool {
	c.Self.Flags &^= defs.Solid
	return true
}

func (m *Monsters) lastOfKind(dead *sim.Thing) bool {
	for t := range m.World.Things() {
		if t != dead && t.Kind == dead.Kind && t.Health.Points > 0 {
			return false
		}
	}
	return true
}

func (m *Monsters) bossDeath(c *steps.Call, _ *steps.NoArgs) (done bool) {
	t := c.Self
	for _, boss := range m.Def.Bosses {
		if m.Tables.Kinds[boss.Type].Replacement != t.Kind || m.NearestPlayer(nil) == nil || !m.lastOfKind(t) {
			continue
		}
		m.Run(boss.Steps, steps.Cause{Self: t, Where: &steps.Where{Line: bsp.None, Sector: bsp.None, Tag: boss.Tag}})
		done = true
	}
	return done
}

type lastDoorArgs struct {
	steps.Sectors
	Speed defs.Number `default:"2" doc:"Units a tic."`
}

func (m *Monsters) lastOpensDoor(c *steps.Call, a *lastDoorArgs) bool {
	m.collapse(c, nil)
	sectors, _ := c.Pick(&a.Sectors)
	return m.lastOfKind(c.Self) && m.doors.EachIdle(sectors, func(sector int32) {
		m.doors.Start(sector, components.Open, planes.Speed(c, a.Speed), 0, 0)
	})
}
