package dehacked

import (
	"fmt"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/defs"
)

// The kinds and the weapon that the Misc block changes, by their IDs.
const (
	greenArmor  = 44
	blueArmor   = 45
	healthBonus = 46
	armorBonus  = 47
	soulsphere  = 56
	megasphere  = 63
	bfg         = 7
	bullets     = 1
)

const (
	armorPerClass = 100
	// "Monsters Infight" is a byte of DOOM.EXE, which DeHackEd sets to one of these.
	infightOff, infightOn = 202, 221
)

func (r *reader) weapon(n int32) block {
	if !r.has(numbering{what: "weapon", end: classicWeapons}, n) {
		return nil
	}
	w := &r.t.Weapons[n+1]
	states := map[string]*defs.StateID{
		// DeHackEd has these two names the wrong way round.
		"deselect frame": &w.States.Select, "select frame": &w.States.Deselect,
		"bobbing frame": &w.States.Ready, "shooting frame": &w.States.Fire, "firing frame": &w.States.Flash,
	}
	return func(key, value string) {
		if states[key] != nil {
			setRow(r, stateRows(), states[key], key, value)
		} else if key != "ammo type" {
			r.laterKey("weapon", key)
		} else if ammo, ok := r.number(key, value); ok {
			// Any number past the four means none.
			if w.Ammo = 0; ammo >= 0 && ammo < classicAmmo {
				w.Ammo = defs.AmmoID(ammo + 1)
			}
		}
	}
}

func (r *reader) ammo(n int32) block {
	if !r.has(numbering{what: "ammo", end: classicAmmo}, n) {
		return nil
	}
	return func(key, value string) {
		switch ammo := &r.t.Ammo[n+1]; key {
		case "max ammo":
			set(r, &ammo.Max, key, value)
		case "per ammo":
			set(r, &ammo.Clip, key, value)
		default:
			r.Skip("ammo has no %q", key)
		}
	}
}

func (r *reader) misc(key, value string) {
	rules := &r.t.Rules
	gift := func(kind int) *defs.Pickup { return &r.t.Kinds[kind].Pickup }
	field := map[string]*int32{
		"initial health": &rules.StartHealth, "initial bullets": &r.t.Ammo[bullets].Start,
		"max health": &gift(healthBonus).HealthLimit, "max armor": &gift(armorBonus).ArmorLimit,
		"green armor class": &gift(greenArmor).ArmorClass, "blue armor class": &gift(blueArmor).ArmorClass,
		"max soulsphere": &gift(soulsphere).HealthLimit, "soulsphere health": &gift(soulsphere).Health,
		"megasphere health": &gift(megasphere).Health, "god mode health": &rules.GodHealth,
		"idfa armor": &rules.CheatArmor, "idfa armor class": &rules.CheatArmorClass,
		"idkfa armor": &rules.KeyCheatArmor, "idkfa armor class": &rules.KeyCheatArmorClass,
		"bfg cells/shot": &r.t.Weapons[bfg].PerShot, "monsters infight": new(int32),
	}[key]
	if field == nil {
		r.Skip("Misc has no %q", key)
		return
	}
	n, ok := r.number(key, value)
	if !ok {
		return
	}
	switch *field = n; key {
	case "green armor class":
		gift(greenArmor).Armor = n * armorPerClass
	case "blue armor class":
		gift(blueArmor).Armor = n * armorPerClass
	case "megasphere health":
		gift(megasphere).HealthLimit = n
	case "monsters infight":
		if n != infightOff && n != infightOn {
			r.Skip("monsters infight must be %d for no or %d for yes", infightOff, infightOn)
			return
		}
		rules.MonstersFight = n == infightOn
	}
}

func (r *reader) cheat(key, value string) {
	at := slices.IndexFunc(r.t.Cheats, func(c defs.Cheat) bool { return strings.EqualFold(c.Dehacked, key) })
	if at < 0 {
		r.Skip("no cheat is named %q", key)
		return
	}
	// DeHackEd ends a shortened word with the byte 255.
	if end := strings.IndexFunc(value, func(c rune) bool { return c > '~' }); end >= 0 {
		value = value[:end]
	}
	if value == "" {
		r.Skip("the cheat %q needs a word", key)
		return
	}
	r.t.Cheats[at].Word = strings.ToLower(value)
}

// par follows "par 7 120" or "par 1 7 120": a map, or an episode and a map, and then seconds.
func (r *reader) par(words []string) {
	var numbers []int32
	for _, word := range words {
		if word[0] == '#' {
			break
		}
		n, ok := r.number("each part of a par", word)
		if !ok {
			return
		}
		numbers = append(numbers, n)
	}
	var name string
	switch len(numbers) {
	case 2:
		name = fmt.Sprintf("MAP%02d", numbers[0])
	case 3:
		name = fmt.Sprintf("E%dM%d", numbers[0], numbers[1])
	default:
		r.Skip("a par is a map and seconds, or an episode, a map and seconds")
		return
	}
	for i := range r.t.Maps {
		if m := &r.t.Maps[i]; m.Name == name {
			m.Par = int(numbers[len(numbers)-1])
		}
	}
}
