package triggers

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Start runs what each sector's special does as the map starts (P_SpawnSpecials).
func (s *Triggers) Start() {
	for i := range s.Sectors {
		special := s.SectorSpecial(int32(i))
		switch {
		case special == nil:
			continue
		case special.Secret:
			s.Level.Total.Secrets++
		case special.Steps == 0:
			s.Sectors[i].Special = 0
		}
		s.runIn(int32(i), special.Start, nil)
	}
}

// Stand is a player's tic in a sector, which counts only with feet on its floor (P_PlayerInSpecialSector).
func (s *Triggers) Stand(p *components.Player, t *sim.Thing) {
	sector := &s.Sectors[t.Sector]
	special := s.SectorSpecial(t.Sector)
	if special == nil || t.Z != sector.Floor {
		return
	}
	if special.Secret {
		p.Tally.Secrets++
		s.Level.Found.Secrets++
		sector.Special = 0
	}
	s.setOffSector(defs.ByStand, t, t.Sector)
}

func (s *Triggers) setOffSector(by defs.By, t *sim.Thing, sector int32) {
	special := s.SectorSpecial(sector)
	if special == nil || special.By != by || !s.admits(&special.Firing, t) {
		return
	}
	if special.Once {
		s.Sectors[sector].Special = 0
	}
	s.runIn(sector, special.Steps, t)
}

func (s *Triggers) runIn(sector int32, script defs.ScriptID, t *sim.Thing) {
	where := s.inSector(sector)
	s.Run(script, steps.Cause{Self: t, Other: t, Where: &where})
}
