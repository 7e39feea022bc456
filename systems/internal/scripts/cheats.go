package scripts

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (s Scripts) cheatActions() []steps.Action {
	return []steps.Action{
		steps.Define("toggle_god", "Makes a player proof against damage, or not. It is ok if they now are.", s.toggleGod),
		steps.Define("toggle_noclip", "Lets a player walk through walls, or not. It is ok if they now can.", s.toggleNoClip),
		steps.Define("toggle_power", "Gives a player a power, or ends it. It is ok if they now have it.", s.togglePower),
		steps.Define("arm", "Gives a player every weapon, all the ammunition that they can carry, and armor.", s.arm),
		steps.Define("grant_weapon", "Gives a player a weapon, with no ammunition, and leaves it holstered.", s.grantWeapon),
	}
}

func (s Scripts) toggleGod(c *steps.Call, _ *steps.NoArgs) bool {
	p := s.PlayerOf(c.Self)
	if p == nil {
		return false
	}
	if p.God = !p.God; p.God && p.Life == components.Alive {
		s.Pickups.SetHealth(p, s.Tables.Rules.GodHealth)
	}
	return p.God
}

func (s Scripts) toggleNoClip(c *steps.Call, _ *steps.NoArgs) bool {
	p := s.PlayerOf(c.Self)
	if p != nil {
		p.NoClip = !p.NoClip
	}
	return p != nil && p.NoClip
}

type powerArgs struct {
	Power defs.Power  `doc:"The power."`
	Lasts defs.Number `default:"2100" doc:"For how many tics."`
}

func (s Scripts) togglePower(c *steps.Call, a *powerArgs) bool {
	switch p := s.PlayerOf(c.Self); {
	case p == nil:
	case p.Powers[a.Power] == 0:
		return s.Pickups.GivePower(p, a.Power, c.Int(a.Lasts))
	case a.Power == defs.Berserk || a.Power == defs.ComputerMap:
		p.Powers[a.Power] = 0
	default:
		// It wears off in this tic, in the usual way.
		p.Powers[a.Power] = 1
	}
	return false
}

type armArgs struct {
	Keys bool `doc:"Every key too."`
}

func (s Scripts) arm(c *steps.Call, a *armArgs) bool {
	p := s.PlayerOf(c.Self)
	if p != nil {
		s.Arm(p, a.Keys)
	}
	return p != nil
}

// Arm gives a player every weapon, full ammunition and armor, and perhaps every key.
func (s Scripts) Arm(p *components.Player, keys bool) {
	rules := &s.Tables.Rules
	p.Armor, p.ArmorClass = rules.CheatArmor, rules.CheatArmorClass
	if keys {
		p.Armor, p.ArmorClass = rules.KeyCheatArmor, rules.KeyCheatArmorClass
	}
	for id := 1; id < len(s.Tables.Weapons); id++ {
		p.Weapons[id] = p.Weapons[id] || !s.Tables.Weapons[id].Missing
	}
	for id := 1; id < len(s.Tables.Ammo); id++ {
		p.Ammo[id] = s.Pickups.Capacity(p, defs.AmmoID(id))
	}
	for id := range s.Tables.Items {
		if keys && s.Tables.Items[id].Key {
			p.Items[id] = 1
		}
	}
}

type grantArgs struct {
	Weapon defs.WeaponID `doc:"The weapon."`
}

func (s Scripts) grantWeapon(c *steps.Call, a *grantArgs) bool {
	p := s.PlayerOf(c.Self)
	if p != nil && a.Weapon != 0 {
		p.Weapons[a.Weapon] = true
	}
	return p != nil
}
