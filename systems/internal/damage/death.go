package damage

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

// Kill ends a living thing, whatever protects it.
func (d *Damage) Kill(t, by *sim.Thing) {
	if t.Health.Points <= 0 || t.Removed() {
		return
	}
	if p := d.PlayerOf(t); p != nil {
		p.Health = 0
	}
	amount := t.Health.Points
	t.Health.Points = 0
	d.kill(t, Blow{By: by, Amount: amount})
}

// kill makes a corpse of a thing whose health has run out (P_KillMobj).
func (d *Damage) kill(t *sim.Thing, b Blow) {
	kind := d.KindOf(t)
	t.Flags = t.Flags&^(defs.Shootable|defs.Flies|defs.Charging) | defs.Corpse | defs.Leaps
	if !kind.Monster.DiesAloft {
		t.Flags &^= defs.Weightless
	}
	t.Height >>= 2
	d.score(t, b.By)
	if p := d.PlayerOf(t); p != nil {
		t.Flags &^= defs.Solid
		p.Life = components.Dead
		d.PutAway(p)
	}
	if t.Health.Points < -kind.Health.Points && kind.States.Gib != 0 {
		d.Enter(t, kind.States.Gib)
	} else {
		d.Enter(t, kind.States.Death)
	}
	d.Stagger(t, 3)
	if kind.Monster.Drops != 0 {
		d.Spawn(kind.Monster.Drops, t.X, t.Y, things.OnFloor).Flags |= defs.Dropped
	}
	d.Run(kind.On.Death, steps.Cause{Self: t, Other: b.By, Damage: b.Amount})
}

// score counts a kill or a frag. Alone, the player gets every kill, whoever made it.
func (d *Damage) score(t, by *sim.Thing) {
	killer := d.PlayerOf(by)
	if victim := d.PlayerOf(t); victim != nil {
		if killer != nil {
			killer.Frags[d.Seat(victim)]++
		} else if by == nil {
			victim.Frags[d.Seat(victim)]++
		}
	}
	if !t.Flags.Any(defs.CountsAsKill) {
		return
	}
	if origin := components.TheOrigin.Of(&t.Entity); origin != nil && origin.Home != 0 && origin.Home != d.MapID {
		d.StrayKills = append(d.StrayKills, origin.Home)
		return
	}
	d.Level.Found.Kills++
	if killer == nil && !d.Multiplayer() {
		killer = &d.Players[0]
	}
	if killer != nil {
		killer.Tally.Kills++
	}
}
