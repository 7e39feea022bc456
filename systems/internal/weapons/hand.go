// Package weapons is the weapon in a player's hand: choosing, raising, bobbing and firing it.
package weapons

import (
	"cmp"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Where on Doom's screen a weapon's sprite is when ready and when out of sight, and how fast it goes between.
const (
	top    = 32 * fixed.One
	bottom = 128 * fixed.One
	speed  = 6 * fixed.One
)

// Weapons runs the weapons of one map's players.
type Weapons struct{ *attack.Attack }

// Actions lists what a weapon's steps can do.
func (w Weapons) Actions() []steps.Action {
	return []steps.Action{
		define(w, "weapon_ready", "Bobs the weapon, and lets the player fire, reload or change it (A_WeaponReady).", w.ready),
		define(w, "raise", "Brings the weapon up a little, and enters ready once it is up (A_Raise).", w.raise),
		define(w, "lower", "Takes the weapon down a little, and changes it once it is down (A_Lower).", w.lower),
		define(w, "refire", "Fires again at once if the key is still down (A_ReFire).", w.refire),
		define(w, "check_ammo", "Changes weapon if this one cannot fire (A_CheckReload).", w.check),
		define(w, "flash", "Shows the weapon's muzzle flash (A_GunFlash).", w.flash),
		define(w, "weapon_light", "Lights the player's surroundings, until it is set back to 0 (A_Light1).", w.light),
		define(w, "weapon_sound", "Plays a sound from the player, and may refire.", w.sound),
		define(w, "fire_bullets", "Fires bullets from the weapon, aiming up or down by itself.", w.fireBullets),
		define(w, "fire_missile", "Fires a missile from the weapon, aiming by itself.", w.fireMissile),
		define(w, "punch", "Strikes what is within arm's reach, ten times as hard with berserk (A_Punch).", w.punch),
		define(w, "saw", "Cuts what is within arm's reach, and pulls the player to it (A_Saw).", w.saw),
		steps.Define("bfg_spray", "Sends a fan of rays from the missile's shooter, the way that the missile flew (A_BFGSpray).", w.spray),
	}
}

// A hand is a player's weapon, as an action sees it.
type hand struct {
	call   *steps.Call
	player *components.Player
	body   *sim.Thing
	weapon *defs.Weapon
	// overlay is the weapon or the flash, whichever the action is a state of.
	overlay *components.Overlay
}

// define makes an action that only a player can do.
func define[Args any](w Weapons, name, doc string, run func(hand, *Args)) steps.Action {
	return steps.Define(name, doc, func(c *steps.Call, args *Args) bool {
		p := w.PlayerOf(c.Self)
		if p != nil {
			run(hand{c, p, c.Self, w.WeaponOf(p), cmp.Or(c.Overlay, &p.Gun)}, args)
		}
		return p != nil
	})
}

// Draw brings a player's weapon up from out of sight (P_SetupPsprites).
func (w Weapons) Draw(p *components.Player) {
	p.Gun.State, p.Flash.State, p.Pending = 0, 0, 0
	w.bringUp(p)
}

// Animate is a tic of a player's weapon and flash (P_MovePsprites).
func (w Weapons) Animate(p *components.Player) {
	for _, o := range [...]*components.Overlay{&p.Gun, &p.Flash} {
		if o.State != 0 && o.Tics != -1 {
			if o.Tics--; o.Tics == 0 {
				w.Show(p, o, w.Tables.States[o.State].Next)
			}
		}
	}
	p.Flash.X, p.Flash.Y = p.Gun.X, p.Gun.Y
}

func (w Weapons) bringUp(p *components.Player) {
	p.Weapon, p.Pending, p.Gun.Y = cmp.Or(p.Pending, p.Weapon), 0, bottom
	w.Sound(w.Thing(p.Thing), w.WeaponOf(p).SelectSound)
	w.Show(p, &p.Gun, w.WeaponOf(p).States.Select)
}

func (w Weapons) raise(h hand, _ *steps.NoArgs) {
	if h.overlay.Y -= speed; h.overlay.Y <= top {
		h.overlay.Y = top
		w.Show(h.player, &h.player.Gun, h.weapon.States.Ready)
	}
}

func (w Weapons) lower(h hand, _ *steps.NoArgs) {
	switch h.overlay.Y += speed; {
	case h.overlay.Y < bottom:
	case h.player.Life == components.Dead:
		h.overlay.Y = bottom
	case h.player.Health == 0:
		w.Show(h.player, &h.player.Gun, 0)
	default:
		w.bringUp(h.player)
	}
}

func (w Weapons) ready(h hand, _ *steps.NoArgs) {
	p := h.player
	if h.body.State == w.Roles.PlayerAims || h.body.State == w.Roles.PlayerFires {
		w.Enter(h.body, w.Roles.PlayerStands)
	}
	if h.overlay.State == h.weapon.States.Ready {
		w.Sound(h.body, h.weapon.IdleSound)
	}
	trigger := pulled(h)
	switch {
	case p.Pending != 0 || p.Health == 0:
		w.PutAway(p)
	case trigger.state != 0 && (!p.FireHeld || !h.weapon.SemiAutomatic):
		p.FireHeld = true
		w.fire(h, trigger)
	case p.Command.Buttons&components.Reload != 0 && h.weapon.States.Reload != 0:
		w.Show(p, &p.Gun, h.weapon.States.Reload)
	default:
		p.FireHeld = trigger.state != 0
		sway := fixed.Angle(w.Playthrough.Phase) << 26
		h.overlay.X = fixed.One + p.Bob.Mul(sway.Cos())
		h.overlay.Y = top + p.Bob.Mul((sway % fixed.Deg180).Sin())
	}
}

// A trigger is one of a weapon's two ways to fire.
type trigger struct {
	state defs.StateID
	ammo  defs.AmmoID
	needs int32
}

func primary(weapon *defs.Weapon) trigger {
	return trigger{weapon.States.Fire, weapon.Ammo, weapon.PerShot}
}

func secondary(weapon *defs.Weapon) trigger {
	return trigger{weapon.States.AltFire, weapon.AltAmmo, weapon.AltPerShot}
}

func (t trigger) loaded(p *components.Player) bool { return t.ammo == 0 || p.Ammo[t.ammo] >= t.needs }

// pulled is the trigger whose key is down. A second fire that is out of ammunition is just not there.
func pulled(h hand) trigger {
	switch buttons := h.player.Command.Buttons; {
	case buttons&components.Fire != 0:
		return primary(h.weapon)
	case buttons&components.AltFire != 0 && secondary(h.weapon).loaded(h.player):
		return secondary(h.weapon)
	}
	return trigger{}
}

// fire starts a shot (P_FireWeapon).
func (w Weapons) fire(h hand, t trigger) {
	if !t.loaded(h.player) {
		w.fallBack(h.player)
		return
	}
	w.Enter(h.body, w.Roles.PlayerAims)
	w.Show(h.player, &h.player.Gun, t.state)
	w.MakeNoise(h.body)
}

func (w Weapons) refire(h hand, _ *steps.NoArgs) {
	p := h.player
	if t := pulled(h); t.state != 0 && p.Pending == 0 && p.Health != 0 {
		p.Refire++
		w.fire(h, t)
		return
	}
	p.Refire = 0
	w.check(h, nil)
}

func (w Weapons) check(h hand, _ *steps.NoArgs) {
	if !primary(h.weapon).loaded(h.player) {
		w.fallBack(h.player)
	}
}

type lightArgs struct {
	Level defs.Number `doc:"How much brighter, in steps of 16."`
}

func (Weapons) light(h hand, a *lightArgs) { h.player.ExtraLight = h.call.Int(a.Level) }

type soundArgs struct {
	Sound  defs.SoundID `doc:"The sound."`
	Refire bool         `doc:"Then does refire."`
}

func (w Weapons) sound(h hand, a *soundArgs) {
	if w.Sound(h.body, a.Sound); a.Refire {
		w.refire(h, nil)
	}
}
