package weapons

import (
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// Choose answers a number key. It goes round the slot's weapons, newest first, from the one in hand.
func (w Weapons) Choose(p *components.Player, slot int) {
	count := len(w.Tables.Weapons)
	from := count
	if slices.Contains(w.WeaponOf(p).Slots, slot) {
		from = int(p.Weapon)
	}
	for i := 1; i < count; i++ {
		id := defs.WeaponID((from - i + count) % count)
		weapon := &w.Tables.Weapons[id]
		if id == p.Weapon || !w.usable(p, id) || !slices.Contains(weapon.Slots, slot) {
			continue
		}
		if weapon.Outclassed && from != count && p.Powers[defs.Berserk] == 0 {
			continue
		}
		p.Pending = id
		return
	}
}

func (w Weapons) usable(p *components.Player, id defs.WeaponID) bool {
	return p.Weapons[id] && !w.Tables.Weapons[id].Missing
}

// fallBack changes from a weapon that has run dry to the best that has not (P_CheckAmmo).
func (w Weapons) fallBack(p *components.Player) {
	p.Pending = w.Roles.Fist
	best := 0
	for i := range w.Tables.Weapons {
		claim := &w.Tables.Weapons[i].Fallback
		if claim.Rank > best && w.usable(p, defs.WeaponID(i)) && (claim.Ammo == 0 || p.Ammo[claim.Ammo] > claim.Above) {
			p.Pending, best = defs.WeaponID(i), claim.Rank
		}
	}
	w.PutAway(p)
}
