package input

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// weaponChoice serves the next and previous weapon keys. A command can only hold a number key, and
// a key goes round its weapons, so it presses the key until the wanted one comes.
type weaponChoice struct {
	steps    int
	wanted   defs.WeaponID
	patience int // tics
}

const patienceTics = 70

// slot is the number key to press in this tic, or 0.
func (w *weaponChoice) slot(player *components.Player, weapons []defs.Weapon) uint8 {
	coming := cmp.Or(player.Pending, player.Weapon)
	if w.steps != 0 {
		w.wanted = neighbour(cmp.Or(w.wanted, coming), w.steps, player, weapons)
		w.steps, w.patience = 0, patienceTics
	}
	if w.patience--; w.wanted == 0 || w.wanted == coming || w.patience < 0 || int(w.wanted) >= len(weapons) {
		*w = weaponChoice{}
		return 0
	}
	// A weapon's last key is the one that it shares least.
	slots := weapons[w.wanted].Slots
	return uint8(slots[len(slots)-1])
}

// neighbour is the usable weapon so many steps along the number keys, or 0 if there is none.
func neighbour(from defs.WeaponID, steps int, player *components.Player, weapons []defs.Weapon) defs.WeaponID {
	var ring []defs.WeaponID
	for i := 1; i < len(weapons); i++ {
		if id := defs.WeaponID(i); len(weapons[id].Slots) > 0 && (id == from || usable(id, player, weapons)) {
			ring = append(ring, id)
		}
	}
	if len(ring) == 0 {
		return 0
	}
	slices.SortStableFunc(ring, func(a, b defs.WeaponID) int { return weapons[a].Slots[0] - weapons[b].Slots[0] })
	place := (max(slices.Index(ring, from), 0) + steps) % len(ring)
	return ring[(place+len(ring))%len(ring)]
}

func usable(id defs.WeaponID, player *components.Player, weapons []defs.Weapon) bool {
	weapon := &weapons[id]
	if !player.Weapons[id] || weapon.Missing || weapon.Ammo != 0 && player.Ammo[weapon.Ammo] < weapon.PerShot {
		return false
	}
	if !weapon.Outclassed || player.Powers[defs.Berserk] != 0 {
		return true
	}
	for other := 1; other < len(weapons); other++ {
		if other != int(id) && player.Weapons[other] && slices.Contains(weapons[other].Slots, weapon.Slots[0]) {
			return false
		}
	}
	return true
}
