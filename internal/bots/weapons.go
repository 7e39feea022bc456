package bots

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots/deeds"
	"github.com/landmark/landmark/internal/bots/nav"
	"github.com/landmark/landmark/mods/defs"
)

const (
	// blastRoom is how far a bot keeps from its own explosions.
	blastRoom = 176
	// decentPower is that of a weapon to go looking for a fight with.
	decentPower = 50
)

// arm is what a bot knows of a weapon.
type arm struct {
	// power is about its damage in a second, and reach is the furthest that it is fired.
	power, reach float64
	// speed is its missile's, or 0.
	speed  float64
	blasts bool
}

// armsOf judges each weapon by what its fire states do, so a patched or a new one is used as what it is.
func armsOf(tables *defs.Tables, book deeds.Book) []arm {
	arms := make([]arm, len(tables.Weapons))
	for id := range tables.Weapons {
		arm, damage, tics := &arms[id], 0.0, int32(0)
		arm.reach = 1200
		for state := range deeds.Frames(tables, tables.Weapons[id].States.Fire) {
			action, args := book.Read(state.Deed)
			if action == "refire" || action == "weapon_ready" {
				break
			}
			damage, tics = damage+arm.learn(tables, book, action, args), tics+max(state.Tics, 0)
		}
		arm.power = damage * defs.TicRate / float64(max(tics, 1))
	}
	return arms
}

// learn notes how an action is aimed, and gives about the damage that it does.
func (a *arm) learn(tables *defs.Tables, book deeds.Book, action string, args deeds.Arguments) float64 {
	number := func(name string) float64 {
		value, _ := args.Number(name)
		return float64(max(value, 1))
	}
	switch action {
	case "punch", "saw", "melee":
		// It counts for little, since it is seldom in reach.
		a.reach = 56
		return 3
	case "fire_bullets", "hitscan":
		if number("Spread") > 8 {
			a.reach = 600
		}
		return number("Count") * number("Damage") * (number("Dice") + 1) / 2
	case "fire_missile", "shoot":
		kind := &tables.Kinds[args.Kind("Missile")]
		for state := range deeds.Frames(tables, kind.States.Death) {
			action, _ := book.Read(state.Deed)
			a.blasts = a.blasts || action == "blast" || action == "explode"
		}
		a.speed = kind.Missile.Speed.Float()
		return number("Count") * float64(kind.Missile.Damage) * 4.5
	}
	return 0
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
	best, most := p.Weapon, -1.0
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
