package dehacked

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
)

// Of a thing's bits, the first 26 are flags, and the next two its colour (MF_TRANSLATION).
const (
	classicFlags = defs.NotInDeathmatch<<1 - 1
	colourShift  = 26
	firstPortBit = 28
)

// The kinds that give half when dropped, by their IDs.
const clip, chaingun, shotgun, superShotgun = 64, 74, 78, 79

func (r *reader) thing(n int32) block {
	if !r.has(kindRows(), n) {
		return nil
	}
	r.loosen()
	k := &r.t.Kinds[n]
	numbers := map[string]*int32{
		"id #": &k.EditorNumber, "hit points": &k.Health.Points, "reaction time": &k.Monster.Reaction,
		"pain chance": &k.Health.PainChance, "mass": &k.Body.Mass, "missile damage": &k.Missile.Damage,
		"width": (*int32)(&k.Body.Radius), "height": (*int32)(&k.Body.Height),
	}
	states := map[string]*defs.StateID{
		"initial frame": &k.States.Spawn, "first moving frame": &k.States.See, "injury frame": &k.States.Pain,
		"close attack frame": &k.States.Melee, "far attack frame": &k.States.Missile, "death frame": &k.States.Death,
		"exploding frame": &k.States.Gib, "respawn frame": &k.States.Raise,
	}
	sounds := map[string]*defs.SoundID{
		"alert sound": &k.Sounds.See, "attack sound": &k.Sounds.Attack, "pain sound": &k.Sounds.Pain,
		"death sound": &k.Sounds.Death, "action sound": &k.Sounds.Active,
	}
	return func(key, value string) {
		switch {
		case numbers[key] != nil:
			set(r, numbers[key], key, value)
		case states[key] != nil:
			setRow(r, stateRows(), states[key], key, value)
		case sounds[key] != nil:
			setRow(r, soundRows(), sounds[key], key, value)
		case key == "speed":

			if speed, ok := r.number(key, value); ok {
				k.Monster.Speed, k.Missile.Speed = speed, fixed.Unit(speed)
			}
		case key == "bits":
			r.setBits(k, value)
		default:
			r.laterKey("thing", key)
		}
	}
}

// loosen is called once a patch may have made one thing look or act like another. Doom picks things up by
// their sprites, and has one speed, which walking reads as whole units and flying as 16.16.
func (p *Patcher) loosen() {
	for id := 1; id < classicKinds && !p.loose; id++ {
		k := &p.t.Kinds[id]
		k.Pickup.BySprite, k.Pickup.Whole = true, !slices.Contains([]int{clip, chaingun, shotgun, superShotgun}, id)
		k.Monster.Speed = cmp.Or(k.Monster.Speed, int32(k.Missile.Speed))
		k.Missile.Speed = cmp.Or(k.Missile.Speed, fixed.Unit(k.Monster.Speed))
	}
	p.loose = true
}

func (r *reader) setBits(k *defs.Kind, value string) {
	value, _, _ = strings.Cut(value, "#")
	names, bits := bitNames(), uint32(0)
	for _, word := range strings.FieldsFunc(strings.ToUpper(value), func(c rune) bool { return strings.ContainsRune("+|, \t", c) }) {
		if bit := bitOf(strings.TrimPrefix(word, "MF_")); bit >= 0 {
			bits |= 1 << bit
		} else if word[0] > '9' {
			r.Skip("no bit is named %q", word)
		} else if n, ok := r.number("bits", word); ok {
			bits |= uint32(n)
		} else {
			return
		}
	}
	for bit := firstPortBit; bit < len(names); bit++ {
		if port := "MBF"; bits&(1<<bit) != 0 {
			if names[bit] == "TRANSLUCENT" {
				port = "Boom"
			}
			r.Need(port, "the bit "+names[bit])
		}
	}
	gained := defs.Flags(bits) &^ k.Body.Flags
	k.Body.Flags = k.Body.Flags&^classicFlags | defs.Flags(bits)&classicFlags
	k.Body.Colour = uint8(bits >> colourShift & 3)
	if gained.Any(defs.CountsAsKill|defs.Pickable|defs.Projectile) && !slices.Contains(k.Components, "carried") {
		k.Components = append(k.Components, "carried")
	}
}

// bitNames lists BEX's names for the bits, lowest first.
func bitNames() [32]string {
	return [...]string{
		"SPECIAL", "SOLID", "SHOOTABLE", "NOSECTOR", "NOBLOCKMAP", "AMBUSH", "JUSTHIT", "JUSTATTACKED",
		"SPAWNCEILING", "NOGRAVITY", "DROPOFF", "PICKUP", "NOCLIP", "SLIDE", "FLOAT", "TELEPORT",
		"MISSILE", "DROPPED", "SHADOW", "NOBLOOD", "CORPSE", "INFLOAT", "COUNTKILL", "COUNTITEM",
		"SKULLFLY", "NOTDMATCH", "TRANSLATION1", "TRANSLATION2", "TOUCHY", "BOUNCES", "FRIEND", "TRANSLUCENT",
	}
}

func bitOf(name string) int {
	if name == "TRANSLATION" {
		return colourShift
	}
	if older := slices.Index([]string{"UNUSED1", "UNUSED2", "UNUSED3", "UNUSED4"}, name); older >= 0 {
		return colourShift + 1 + older
	}
	names := bitNames()
	return slices.Index(names[:], name)
}

// laterKey tells of a key that Doom's DeHackEd did not have.
func (r *reader) laterKey(what, key string) {
	switch key {
	case "mbf21 bits", "infighting group", "projectile group", "splash group", "rip sound", "fast speed", "melee range",
		"ammo per shot", "args1", "args2", "args3", "args4", "args5", "args6", "args7", "args8":
		r.Need("MBF21", strconv.Quote(key))
	case "dropped item", "blood color":
		r.Need("DEHEXTRA", strconv.Quote(key))
	default:
		r.Skip("a %s has no %q", what, key)
	}
}
