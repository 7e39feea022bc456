package bots

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/bots/nav"
	"github.com/landmark/landmark/mods/defs"
)

// What things are worth to a bot. It goes for whatever is worth most for its distance.
const (
	newWeaponWorth = 90
	keyWorth       = 150
	powerWorth     = 50
	preyWorth      = 30
	monsterWorth   = 6
	leaderWorth    = 100
	controlWorth   = 4
	// loyalty is how much more the present goal counts, so that a bot does not dither.
	loyalty = 1.5

	// A follower closes up on a leader who is further than heel, and takes only items within leash of them.
	heel  = 160
	leash = 320
	// leastStay keeps a bot that has crossed a link from turning straight back.
	leastStay = 20 * defs.TicRate
)

// wants lists what the bot might go for.
func (m *mind) wants() (wants []nav.Want) {
	leader := m.leader()
	for t := range m.level.World.Things() {
		var worth float64
		switch lure, declared := m.level.Lure(t, m.body); {
		case t == leader:
			if m.at.To(nav.At(t.Point)) > heel || !m.level.Sees(m.body, t) {
				worth = leaderWorth * min(m.at.To(nav.At(t.Point))/leash, 4)
			}
		case leader != nil && nav.At(leader.Point).To(nav.At(t.Point)) > leash:
		case m.shunned[t.Ref()] > m.tic:
		case declared:
			worth = float64(lure)
		case t.Flags.Any(defs.Pickable):
			worth = m.useOf(t)
		case leader == nil && m.hostile(t):
			worth = m.appetiteFor(t)
		}
		if t.Ref() == m.route.Want.Thing {
			worth *= loyalty
		}
		if at := t.Point; worth > 0 {
			if !t.Flags.Any(defs.Pickable) || !t.Flags.Any(defs.Weightless) {
				at.Z = t.Floor
			}
			wants = append(wants, nav.Want{Thing: t.Ref(), At: at, Worth: worth})
		}
	}
	return wants
}

func (m *mind) appetiteFor(t *components.Thing) float64 {
	switch {
	case t.Avatar == nil:
		return monsterWorth
	case m.arms[m.player.Weapon].power < decentPower || m.player.Health < 40:
		return preyWorth / 4
	}
	return preyWorth
}

// useOf is what an item is worth to the bot as it now is.
func (m *mind) useOf(item *components.Thing) (worth float64) {
	tables, p := m.level.Tables, m.player
	gift := &tables.Kinds[item.Kind].Pickup
	room := func(id defs.AmmoID) float64 {
		return max(1-float64(p.Ammo[id])/float64(max(tables.Ammo[id].Max, 1)), 0)
	}
	if gift.Health > 0 {
		worth += float64(max(min(gift.Health, gift.HealthLimit-p.Health), 0)) * 50 / float64(max(p.Health, 20))
	}
	if gift.ArmorLimit > 0 {
		worth += float64(max(min(gift.Armor, gift.ArmorLimit-p.Armor), 0))
	} else {
		worth += float64(max(gift.Armor-p.Armor, 0)) / 3
	}
	if gift.Ammo != 0 && m.fires(gift.Ammo) {
		worth += 20 * room(gift.Ammo) * room(gift.Ammo) * min(float64(gift.Clips), 2) / 2
	}
	stays := m.options().Mode != components.Solo && m.options().Mode != components.AltDeath && !item.Flags.Any(defs.Dropped)
	switch ammo := tables.Weapons[gift.Weapon].Ammo; {
	case gift.Weapon == 0:
	case !p.Weapons[gift.Weapon] && m.arms[gift.Weapon].power > m.arms[p.Weapon].power:
		worth += newWeaponWorth
	case !p.Weapons[gift.Weapon]:
		worth += newWeaponWorth / 4
	case ammo != 0 && !stays:
		worth += 15 * room(ammo)
	}
	if gift.Item != 0 && p.Items[gift.Item] == 0 && tables.Items[gift.Item].Key {
		worth += keyWorth
	}
	if gift.Power != defs.NoPower && p.Powers[gift.Power] == 0 || gift.Backpack && !p.Backpack {
		worth += powerWorth
	}
	// What a person could use, and would then be gone, is left for them.
	if !m.deathmatch() && m.people() > 0 && (gift.Power != defs.NoPower || gift.Armor > 0 || gift.Health > 0 && p.Health > 50) {
		return 0
	}
	return worth
}

func (m *mind) fires(ammo defs.AmmoID) bool {
	for id := range m.level.Tables.Weapons {
		if m.player.Weapons[id] && m.level.Tables.Weapons[id].Ammo == ammo {
			return true
		}
	}
	return false
}

// curiosity is what it is worth to set a control off and see what comes of it. Only a bot that leads in co-op ever leaves the map.
func (m *mind) curiosity(c *nav.Control) float64 {
	last, tried := m.worked[place{m.level.ID, c.ID}]
	worth := m.mostCurious()
	switch {
	case c.Teleports || c.Leaves && (m.deathmatch() || m.tic-m.arrived < leastStay):
		return 0
	case tried:
		return worth * min(float64(m.tic-last)/(30*60*defs.TicRate), 0.1)
	}
	return worth
}

func (m *mind) mostCurious() float64 {
	switch {
	case m.follows():
		return 0
	case m.deathmatch():
		return controlWorth / 20.0
	}
	// The longer a map goes on, the less there is to gain by sweeping it clean.
	minutes := min(float64(m.level.World.Level.Time)/(60*defs.TicRate), 4)
	return controlWorth * (1 + minutes*minutes)
}
