package bots

import (
	"cmp"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots/nav"
	"github.com/landmark/landmark/mods/defs"
)

const (
	// blastRoom is how far a bot keeps from its own explosions.
	blastRoom = 176
	// decentPower is that of a weapon to go looking for a fight with.
	decentPower = 45
)

// arm is what a bot knows of a weapon.
type arm struct {
	// power ranks it, and reach is the furthest that it is fired.
	power, reach float64
	// speed is its missile's, or 0.
	speed  float64
	blasts bool
}

// armsOf judges each weapon by the actions of its fire states, so a patched or a new one is used as what it is.
func armsOf(tables *defs.Tables, actions []defs.Action) []arm {
	known := map[string]arm{
		"punch":              {power: 5, reach: 56},
		"saw":                {power: 20, reach: 56},
		"melee":              {power: 15, reach: 56},
		"fire_pistol":        {power: 25, reach: 1000},
		"fire_shotgun":       {power: 50, reach: 1000},
		"fire_chaingun":      {power: 55, reach: 1400},
		"hitscan":            {power: 60, reach: 1200},
		"shoot":              {power: 60, reach: 1000, speed: 20, blasts: true},
		"fire_rocket":        {power: 70, reach: 1200, speed: 20, blasts: true},
		"fire_super_shotgun": {power: 80, reach: 600},
		"fire_plasma":        {power: 85, reach: 1000, speed: 25},
		"fire_bfg":           {power: 90, reach: 800, speed: 25},
	}
	arms := make([]arm, len(tables.Weapons))
	for id := range tables.Weapons {
		weapon := &tables.Weapons[id]
		arms[id] = arm{power: 10, reach: 800}
		for state, left := weapon.States.Fire, 32; state != 0 && state != weapon.States.Ready && left > 0; state, left = tables.States[state].Next, left-1 {
			if deed := tables.States[state].Deed; deed != nil {
				arms[id] = cmp.Or(known[actions[deed.Action].Name], arms[id])
			}
		}
	}
	return arms
}

// chooseWeapon is the number key to press, or 0.
func (m *mind) chooseWeapon(foe *components.Thing) uint8 {
	p, distance := m.player, 300.0
	if p.Pending != 0 || (int(m.tic)+m.seat)%16 != 0 {
		return 0
	}
	if foe != nil {
		distance = m.at.To(nav.At(foe.Point))
	}
	best, most := p.Weapon, 0.0
	for id := range m.arms {
		weapon, arm := &m.level.Tables.Weapons[id], &m.arms[id]
		if !p.Weapons[id] || weapon.Missing || len(weapon.Slots) == 0 || weapon.Ammo != 0 && p.Ammo[weapon.Ammo] < weapon.PerShot {
			continue
		}
		power := arm.power
		if distance > arm.reach || arm.blasts && distance < blastRoom {
			power /= 3
		}
		// Changing takes a second, which is long in a fight.
		if defs.WeaponID(id) == p.Weapon && foe != nil {
			power *= 1.5
		}
		if power > most {
			best, most = defs.WeaponID(id), power
		}
	}
	if best == p.Weapon {
		return 0
	}
	return uint8(m.level.Tables.Weapons[best].Slots[0])
}
