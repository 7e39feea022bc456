// Package scripts holds the general actions that mods, specials and cheats are written with.
package scripts

import (
	"slices"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Scripts does the general actions on one map.
type Scripts struct{ *attack.Attack }

// Actions lists them.
func (s Scripts) Actions() []steps.Action {
	return slices.Concat(s.valueActions(), s.thingActions(), s.combatActions(), s.mapActions(), s.cheatActions(), []steps.Action{
		steps.DefineSelfless("sound", "Plays a sound from the thing.", s.sound),
		steps.DefineSelfless("message", "Shows a message to the thing if it is a player, and otherwise to all.", s.message),
	})
}

type soundArgs struct {
	Sound      defs.SoundID `doc:"The sound."`
	Everywhere bool         `doc:"It is heard alike all over the map."`
}

func (s Scripts) sound(c *steps.Call, a *soundArgs) bool {
	if a.Everywhere {
		s.Sound(nil, a.Sound)
	} else {
		s.Sound(c.Self, a.Sound)
	}
	return true
}

type messageArgs struct {
	Text     defs.Text `doc:"The words."`
	Everyone bool      `doc:"It is shown to all players, whoever runs the step."`
}

func (s Scripts) message(c *steps.Call, a *messageArgs) bool {
	if a.Everyone {
		s.Say(nil, a.Text)
	} else {
		s.Say(s.PlayerOf(c.Self), a.Text)
	}
	return true
}
