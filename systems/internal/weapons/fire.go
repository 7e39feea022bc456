package weapons

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (w Weapons) flash(h hand, _ *steps.NoArgs) {
	w.Enter(h.body, w.Roles.PlayerFires)
	w.showFlash(h, 0)
}

// showFlash shows the state so many on from the first of the weapon's flash.
func (w Weapons) showFlash(h hand, later defs.StateID) {
	if id := h.weapon.States.Flash + later; int(id) < len(w.Tables.States) {
		w.Show(h.player, &h.player.Flash, id)
	}
}

type bulletArgs struct {
	attack.Cost
	Sound     defs.SoundID `doc:"The sound of the shot."`
	Count     defs.Number  `default:"1" doc:"How many bullets."`
	Damage    defs.Number  `default:"5" doc:"Each does this times a roll of the die."`
	Dice      defs.Number  `default:"3" doc:"How many sides the die has."`
	Type      defs.NameID  `doc:"The type of the damage."`
	Spread    defs.Number  `default:"5.625" doc:"How many degrees a bullet may stray to either side."`
	Rise      defs.Number  `doc:"How much it may stray up or down, in units for each unit that it flies."`
	TrueFirst bool         `doc:"The first shot of a burst does not stray."`
	SkipsDry  bool         `doc:"With no ammunition left, it only makes the sound."`
	FlashFrom defs.StateID `doc:"It shows the flash's second frame when fired from the state after this one, and so on."`
}

func (w Weapons) fireBullets(h hand, a *bulletArgs) {
	c := h.call
	if w.Sound(h.body, a.Sound); a.SkipsDry && h.weapon.Ammo != 0 && h.player.Ammo[h.weapon.Ammo] == 0 {
		return
	}
	w.Enter(h.body, w.Roles.PlayerFires)
	w.Spend(h.call, h.player, &a.Cost)
	if a.FlashFrom != 0 && w.Tables.States[h.overlay.State].Classic >= 0 {
		w.showFlash(h, defs.StateID(w.Tables.States[h.overlay.State].Classic)-a.FlashFrom)
	} else {
		w.showFlash(h, 0)
	}
	_, slope := w.Assist(h.body)
	for range c.Count(a.Count) {
		b := attack.Bullet{Heading: h.body.Angle, Slope: slope, Reach: attack.BulletRange, Type: a.Type}
		b.Damage = c.Int(a.Damage) * w.Roll(c.Int(a.Dice))
		if !a.TrueFirst || h.player.Refire != 0 {
			b.Heading += c.Scatter(a.Spread)
		}
		if a.Rise.Given {
			b.Slope += fixed.Unit(w.Scatter()) * (c.Unit(a.Rise) >> 8)
		}
		w.Shoot(h.body, b)
	}
}

type missileArgs struct {
	attack.Cost
	Missile defs.KindID `doc:"What it fires."`
	Flashes defs.Number `doc:"It shows one of so many first frames of the flash, at random."`
}

func (w Weapons) fireMissile(h hand, a *missileArgs) {
	w.Spend(h.call, h.player, &a.Cost)
	if a.Flashes.Given {
		w.showFlash(h, defs.StateID(w.Roll(h.call.Int(a.Flashes))-1))
	}
	if a.Missile != 0 && w.HasRoom() {
		heading, slope := w.Assist(h.body)
		w.FireAlong(h.body, a.Missile, heading, slope)
	}
}

type sprayArgs struct {
	Spark  defs.KindID `doc:"What appears on each thing that a ray finds."`
	Rays   defs.Number `default:"40" doc:"How many rays, over a quarter turn."`
	Damage defs.Number `default:"15" doc:"Each does so many rolls of 1 to 8."`
}

func (w Weapons) spray(c *steps.Call, a *sprayArgs) bool {
	shooter, rays := w.TargetOf(c.Self), fixed.Angle(c.Count(a.Rays))
	for i := fixed.Angle(0); shooter != nil && i < rays; i++ {
		w.Aim(shooter, c.Self.Angle-fixed.Deg45+fixed.Deg90/rays*i, attack.AimRange)
		victim := w.Aimed
		if victim == nil {
			continue
		}
		if a.Spark != 0 {
			w.Spawn(a.Spark, victim.X, victim.Y, victim.Z+victim.Height>>2)
		}
		blow := damage.Blow{From: shooter, By: shooter, Type: w.KindOf(c.Self).Missile.DamageType}
		for range c.Count(a.Damage) {
			blow.Amount += w.Roll(8)
		}
		w.Damage.Hurt(victim, blow)
	}
	return shooter != nil
}
