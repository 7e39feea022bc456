package scripts

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (s Scripts) mapActions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("exit", "Ends the map (G_ExitLevel).", s.exit),
		steps.Define("hazard", "Hurts a player about once a second, as slime does.", s.hazard),
	}
}

type exitArgs struct {
	Secret bool `doc:"By its secret exit."`
}

func (s Scripts) exit(c *steps.Call, a *exitArgs) bool {
	request := components.Request{Exit: defs.NormalExit, By: sim.RefOf(c.Self)}
	if a.Secret {
		request.Exit = defs.SecretExit
	}
	s.Request(request)
	return true
}

type hazardArgs struct {
	Damage defs.Number `default:"5" doc:"How much it hurts."`
	Type   defs.NameID `doc:"The type of the damage."`
	Leak   defs.Number `doc:"How often it gets through a radiation suit, out of 256."`
	Final  bool        `doc:"No suit or god cheat helps, and the map ends when the player is nearly dead."`
}

// nearlyDead is the health at which a final hazard ends the map.
const nearlyDead = 10

func (s Scripts) hazard(c *steps.Call, a *hazardArgs) bool {
	p := s.PlayerOf(c.Self)
	if p == nil {
		return false
	}
	p.God = p.God && !a.Final
	exposed := a.Final || p.Powers[defs.RadiationSuit] == 0 || a.Leak.Given && s.Random() < c.Int(a.Leak)
	if exposed && s.Every(32) {
		s.Damage.Hurt(c.Self, damage.Blow{Amount: c.Int(a.Damage), Type: a.Type})
	}
	if a.Final && p.Health <= nearlyDead {
		s.exit(c, &exitArgs{})
	}
	return exposed
}
