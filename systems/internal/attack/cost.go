package attack

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Cost is the arguments that say what a shot from a player's weapon spends.
type Cost struct {
	Uses   defs.Number   `doc:"How much of the weapon's ammunition it spends. By default, the weapon's per_shot."`
	UsesAs defs.WeaponID `doc:"It spends that weapon's per_shot instead."`
	Alt    bool          `doc:"It spends the second fire's ammunition. In the list altfire, this is the default."`
}

// Spend takes a shot's cost from a player.
func (a *Attack) Spend(c *steps.Call, p *components.Player, cost *Cost) {
	if ammo, amount := a.Price(c, p, cost); ammo != 0 {
		p.Ammo[ammo] -= amount
	}
}

// Price is what a shot from the weapon in a player's hand costs. The ammunition is 0 if it is free.
func (a *Attack) Price(c *steps.Call, p *components.Player, cost *Cost) (defs.AmmoID, int32) {
	weapon := a.WeaponOf(p)
	ammo, amount := weapon.Ammo, weapon.PerShot
	switch {
	case cost.Alt:
		ammo, amount = weapon.AltAmmo, weapon.AltPerShot
	case cost.UsesAs != 0:
		amount = a.Tables.Weapons[cost.UsesAs].PerShot
	}
	if cost.Uses.Given {
		amount = c.Int(cost.Uses)
	}
	return ammo, amount
}
