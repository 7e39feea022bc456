package defs

// Flags are the bits of a body that the rules test. Doom's have their DeHackEd values.
type Flags uint32

// The flags. FlagKeys says what each does.
const (
	Pickable        Flags = 1 << iota // MF_SPECIAL
	Solid                             // MF_SOLID
	Shootable                         // MF_SHOOTABLE
	Invisible                         // MF_NOSECTOR
	Intangible                        // MF_NOBLOCKMAP
	Ambush                            // MF_AMBUSH
	JustHit                           // MF_JUSTHIT
	JustAttacked                      // MF_JUSTATTACKED
	Hangs                             // MF_SPAWNCEILING
	Weightless                        // MF_NOGRAVITY
	Leaps                             // MF_DROPOFF
	Collects                          // MF_PICKUP
	NoClip                            // MF_NOCLIP
	Slides                            // MF_SLIDE
	Flies                             // MF_FLOAT
	Teleports                         // MF_TELEPORT
	Projectile                        // MF_MISSILE
	Dropped                           // MF_DROPPED
	Shadow                            // MF_SHADOW
	Bloodless                         // MF_NOBLOOD
	Corpse                            // MF_CORPSE
	Hovering                          // MF_INFLOAT
	CountsAsKill                      // MF_COUNTKILL
	CountsAsItem                      // MF_COUNTITEM
	Charging                          // MF_SKULLFLY
	NotInDeathmatch                   // MF_NOTDMATCH
	Pushable
	Stacks
	Friendly
	Stacked
)

// Any reports whether at least one of the given flags is set.
func (f Flags) Any(of Flags) bool { return f&of != 0 }

// FlagKey is a flag as a key of the body table.
type FlagKey struct {
	Flag     Flags
	Key, Doc string
}

// FlagKeys lists the flags, lowest first.
func FlagKeys() []FlagKey {
	return []FlagKey{
		{Pickable, "pickable", "Players pick it up."},
		{Solid, "solid", "It blocks others."},
		{Shootable, "shootable", "It can be hit and hurt."},
		{Invisible, "invisible", "It is never drawn."},
		{Intangible, "intangible", "Nothing runs into it."},
		{Ambush, "ambush", "A noise wakes it only if it can see the maker."},
		{JustHit, "just_hit", "It has flinched, and shoots back at once."},
		{JustAttacked, "just_attacked", "It takes a step before it attacks again."},
		{Hangs, "hangs", "A map places it on the ceiling."},
		{Weightless, "weightless", "It does not fall."},
		{Leaps, "leaps", "It goes over high ledges."},
		{Collects, "collects", "It picks things up."},
		{NoClip, "noclip", "It goes through walls and things."},
		{Slides, "slides", "Doom defines this and never reads it."},
		{Flies, "flies", "It rises and sinks toward its target. In a mod, it also sets weightless."},
		{Teleports, "teleports", "It ignores steps and ledges, and sets off no lines."},
		{Projectile, "projectile", "It bursts on what it hits."},
		{Dropped, "dropped", "A monster left it: it holds half the ammunition, and doors crush it."},
		{Shadow, "shadow", "It is drawn as a blur, and is hard to aim at."},
		{Bloodless, "bloodless", "Bullets strike puffs from it."},
		{Corpse, "corpse", "It slides off steps, and can be raised."},
		{Hovering, "hovering", "It is changing height to get past something."},
		{CountsAsKill, "counts_as_kill", "It counts toward the map's kills."},
		{CountsAsItem, "counts_as_item", "It counts toward the map's items."},
		{Charging, "charging", "It is flying at its target."},
		{NotInDeathmatch, "not_in_deathmatch", "Deathmatch leaves it out."},
		{Pushable, "pushable", "Walking into it moves it."},
		{Stacks, "stacks", "It passes over and under things, and they can stand on it."},
		{Friendly, "friendly", "It follows players and fights their enemies."},
		{Stacked, "stacked", "It is over or under another thing just now."},
	}
}
