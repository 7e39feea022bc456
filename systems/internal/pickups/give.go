package pickups

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// Give hands a player all of a gift, and reports whether any of it was of use. A dropped one holds half the ammunition.
func (s *Pickups) Give(p *components.Player, gift *defs.Pickup, dropped bool) bool {
	share := func(n int32) int32 {
		if dropped {
			return n / 2
		}
		return n
	}
	used := [...]bool{
		gift.Health != 0 && (gift.Always || p.Health < gift.HealthLimit) && s.SetHealth(p, min(p.Health+gift.Health, gift.HealthLimit)),
		gift.Armor != 0 && giveArmor(p, gift),
		gift.Backpack && s.giveBackpack(p),
		gift.Ammo != 0 && s.findAmmo(p, gift.Ammo, share(cmp.Or(gift.Rounds, gift.Clips*s.Tables.Ammo[gift.Ammo].Clip))),
		gift.Weapon != 0 && s.giveWeapon(p, gift.Weapon, share(2)),
		gift.Item != 0 && s.GiveItem(p, gift.Item, gift.Count),
		gift.Power != defs.NoPower && s.GivePower(p, gift.Power, gift.Tics),
	}
	return slices.Contains(used[:], true)
}

// SetHealth sets a player's health and the body's. It always returns true.
func (s *Pickups) SetHealth(p *components.Player, health int32) bool {
	p.Health = health
	if body := s.Thing(p.Thing); body != nil {
		body.Health.Points = health
	}
	return true
}

func giveArmor(p *components.Player, gift *defs.Pickup) bool {
	if gift.ArmorLimit == 0 {
		if p.Armor >= gift.Armor {
			return false
		}
		p.Armor, p.ArmorClass = gift.Armor, gift.ArmorClass
		return true
	}
	had := p.Armor
	p.Armor, p.ArmorClass = min(had+gift.Armor, gift.ArmorLimit), cmp.Or(p.ArmorClass, gift.ArmorClass, 1)
	return p.Armor != had
}

func (s *Pickups) giveBackpack(p *components.Player) bool {
	p.Backpack = true
	for ammo := 1; ammo < len(s.Tables.Ammo); ammo++ {
		s.findAmmo(p, defs.AmmoID(ammo), s.Tables.Ammo[ammo].Clip)
	}
	return true
}

// Capacity is how much of an ammunition a player can carry.
func (s *Pickups) Capacity(p *components.Player, ammo defs.AmmoID) int32 {
	if p.Backpack {
		return 2 * s.Tables.Ammo[ammo].Max
	}
	return s.Tables.Ammo[ammo].Max
}

// findAmmo is GiveAmmo for what lies about, which counts double on the easiest skill and the hardest.
func (s *Pickups) findAmmo(p *components.Player, ammo defs.AmmoID, amount int32) bool {
	if s.Options.Skill == components.Baby || s.Options.Skill == components.Nightmare {
		amount *= 2
	}
	return s.GiveAmmo(p, ammo, amount)
}

// GiveAmmo reports whether the player had room. One who had none may change weapon (P_GiveAmmo).
func (s *Pickups) GiveAmmo(p *components.Player, id defs.AmmoID, amount int32) bool {
	had, room := p.Ammo[id], s.Capacity(p, id)
	if id == 0 || had == room {
		return false
	}
	p.Ammo[id] = int32(min(int64(had)+int64(amount), int64(room)))
	if ammo := &s.Tables.Ammo[id]; had == 0 && slices.Contains(ammo.Replaces, p.Weapon) {
		if i := slices.IndexFunc(ammo.BringsUp, func(w defs.WeaponID) bool { return p.Weapons[w] }); i >= 0 {
			p.Pending = ammo.BringsUp[i]
		}
	}
	return true
}

func (s *Pickups) giveWeapon(p *components.Player, weapon defs.WeaponID, clips int32) bool {
	ammo := s.Tables.Weapons[weapon].Ammo
	used := s.findAmmo(p, ammo, clips*s.Tables.Ammo[ammo].Clip)
	if p.Weapons[weapon] {
		return used
	}
	p.Weapons[weapon], p.Pending = true, weapon
	return true
}

// GiveItem reports whether the player had room. A key is always taken.
func (s *Pickups) GiveItem(p *components.Player, id defs.ItemID, count int32) bool {
	item, had := &s.Tables.Items[id], p.Items[id]
	p.Items[id] = int32(min(int64(had)+int64(count), int64(item.Max)))
	if item.Key && had == 0 {
		p.BonusFlash = bonusFlash
	}
	return item.Key || p.Items[id] > had
}

// GivePower reports whether the power was of use (P_GivePower).
func (s *Pickups) GivePower(p *components.Player, power defs.Power, tics int32) bool {
	switch body := s.Thing(p.Thing); power {
	case defs.Berserk:
		if tics = 1; p.Weapon != s.Roles.Fist {
			p.Pending = s.Roles.Fist
		}
	case defs.ComputerMap:
		if tics = 1; p.Powers[power] != 0 {
			return false
		}
	case defs.Invisibility:
		if body != nil {
			body.Flags |= defs.Shadow
		}
	}
	p.Powers[power] = tics
	return true
}
