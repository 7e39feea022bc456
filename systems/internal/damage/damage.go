// Package damage hurts and kills things.
package damage

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

const (
	// Lethal is what a telefrag does. No armor or power stops it.
	Lethal = 10000
	// unstoppable is the least damage that gets through to a god.
	unstoppable = 1000
	// grudgeSteps is how long a monster stays after whoever hurt it.
	grudgeSteps = 100
	maxFlash    = 100
)

// Damage hurts one map's things.
type Damage struct{ *things.Things }

// Blow is one hit.
type Blow struct {
	// From is what struck, and pushes the victim away. By is who is to blame. Either may be nil.
	From, By *sim.Thing
	Amount   int32
	Type     defs.NameID
}

// Hurt deals a blow, and has the victim flinch, turn on its attacker or die (P_DamageMobj).
func (d *Damage) Hurt(t *sim.Thing, b Blow) {
	kind, p := d.KindOf(t), d.PlayerOf(t)
	if !t.Flags.Any(defs.Shootable) || t.Health.Points <= 0 || !d.modify(t, kind, &b) {
		return
	}
	if t.Flags.Any(defs.Charging) {
		*t.Velocity = components.Velocity{}
	}
	if p != nil && d.Options.Skill == components.Baby {
		b.Amount >>= 1
	}
	d.knockBack(t, &b)
	if p != nil && !d.woundPlayer(p, t, &b) {
		return
	}
	if t.Health.Points -= b.Amount; t.Health.Points <= 0 {
		d.kill(t, b)
		return
	}
	painChance := kind.Health.PainChance
	if own := d.Tuning(t); own != nil {
		painChance = own.PainChance
	}
	if d.Random() < painChance && !t.Flags.Any(defs.Charging) {
		t.Flags |= defs.JustHit
		d.enterIfDefined(t, kind, kind.States.Pain)
	}
	t.Target.Reaction = 0
	d.provoke(t, kind, b.By)
	d.Run(kind.On.Hurt, steps.Cause{Self: t, Other: b.By, Damage: b.Amount})
}

// enterIfDefined skips a state that a mod's thing lacks. One of Doom's is removed by that, which DeHackEd patches use.
func (d *Damage) enterIfDefined(t *sim.Thing, kind *defs.Kind, state defs.StateID) {
	if state != 0 || kind.Dehacked != 0 {
		d.Enter(t, state)
	}
}

// modify applies what only mods have: teams, resistances and the hit event. It reports whether a blow is left.
func (d *Damage) modify(t *sim.Thing, kind *defs.Kind, b *Blow) bool {
	if b.By != nil && b.By != t && d.Allied(t, b.By) && b.Amount < Lethal {
		return false
	}
	share, resisted := kind.Health.Resists[b.Type]
	if resisted {
		b.Amount -= int32(fixed.Unit(b.Amount).Mul(share))
	}
	if kind.On.Hit == 0 {
		return !resisted || b.Amount > 0
	}
	_, b.Amount = d.Run(kind.On.Hit, steps.Cause{Self: t, Other: b.By, Damage: b.Amount})
	return b.Amount > 0 && t.Health.Points > 0 && !t.Removed()
}

func (d *Damage) knockBack(t *sim.Thing, b *Blow) {
	if attacker := d.PlayerOf(b.By); b.From == nil || t.Flags.Any(defs.NoClip) || attacker != nil && d.WeaponOf(attacker).Gentle {
		return
	}
	away := sim.Heading(b.From, t)
	// The product overflows in a telefrag; demos depend on it.
	push := fixed.Unit(b.Amount * int32(fixed.One/8) * 100 / d.Mass(t))
	if b.Amount < 40 && b.Amount > t.Health.Points && t.Z-b.From.Z > 64*fixed.One && d.Random()&1 != 0 {
		// Killed by a light blow from below, it may topple toward the attacker.
		away, push = away+fixed.Deg180, push*4
	}
	sim.Push(t, away, push)
}

// woundPlayer takes the armor's share off a blow and the rest off the seat's health. It reports whether the blow lands.
func (d *Damage) woundPlayer(p *components.Player, t *sim.Thing, b *Blow) bool {
	if special := d.SectorSpecial(t.Sector); special != nil && special.Merciful {
		b.Amount = min(b.Amount, t.Health.Points-1)
	}
	if b.Amount < unstoppable && (p.God || p.Powers[defs.Invulnerability] != 0) {
		return false
	}
	if p.ArmorClass != 0 {
		absorbed := b.Amount / 2
		if p.ArmorClass == 1 {
			absorbed = b.Amount / 3
		}
		if absorbed >= p.Armor {
			absorbed, p.ArmorClass = p.Armor, 0
		}
		p.Armor -= absorbed
		b.Amount -= absorbed
	}
	p.Health = max(p.Health-b.Amount, 0)
	p.Attacker = sim.RefOf(b.By)
	p.DamageFlash = min(p.DamageFlash+b.Amount, maxFlash)
	return true
}

func (d *Damage) provoke(t *sim.Thing, kind *defs.Kind, by *sim.Thing) {
	if by == nil || by == t || t.Target.Grudge != 0 && !kind.Monster.Aloof || d.KindOf(by).Monster.Aloof {
		return
	}
	t.Target.Thing, t.Target.Grudge = by.Ref(), grudgeSteps
	if t.State == kind.States.Spawn && kind.States.See != 0 {
		d.Enter(t, kind.States.See)
	}
}
