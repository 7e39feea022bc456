package weapons

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/sim"
)

type meleeArgs struct {
	Damage defs.Number  `default:"2" doc:"It does this times a roll of 1 to 10."`
	Type   defs.NameID  `doc:"The type of the damage."`
	Hit    defs.SoundID `doc:"Heard when it hits."`
	Miss   defs.SoundID `doc:"Heard when it misses."`
}

// swing strikes a little to one side at random, and returns what it was aimed at.
func (w Weapons) swing(h hand, a *meleeArgs, strength int32, reach fixed.Unit) *sim.Thing {
	b := attack.Bullet{Reach: reach, Damage: w.Roll(10) * h.call.Int(a.Damage) * strength, Type: a.Type}
	b.Heading = h.body.Angle + fixed.Angle(w.Scatter())<<18
	b.Slope = w.Aim(h.body, b.Heading, reach)
	if w.Shoot(h.body, b); w.Aimed == nil {
		w.Sound(h.body, a.Miss)
	} else {
		w.Sound(h.body, a.Hit)
	}
	return w.Aimed
}

func (w Weapons) punch(h hand, a *meleeArgs) {
	strength := int32(1)
	if h.player.Powers[defs.Berserk] != 0 {
		strength = 10
	}
	if victim := w.swing(h, a, strength, attack.MeleeRange); victim != nil {
		h.body.Angle = sim.Heading(h.body, victim)
	}
}

// The saw jerks its holder by sawJerk, or from further off to within sawGrip of the victim.
const (
	sawJerk = fixed.Deg90 / 20
	sawGrip = fixed.Deg90 / 21
)

func (w Weapons) saw(h hand, a *meleeArgs) {
	// The least bit more than arm's reach gives its puffs their spark.
	victim := w.swing(h, a, 1, attack.MeleeRange+1)
	if victim == nil {
		return
	}
	toward := sim.Heading(h.body, victim)
	switch off := toward - h.body.Angle; {
	case off > fixed.Deg180 && -off > sawJerk:
		h.body.Angle = toward + sawGrip
	case off > fixed.Deg180:
		h.body.Angle -= sawJerk
	case off > sawJerk:
		h.body.Angle = toward - sawGrip
	default:
		h.body.Angle += sawJerk
	}
	h.body.Flags |= defs.JustAttacked
}
