// Package monsters is what monsters do: look, chase, attack, die, and the tricks of the few that have their own.
package monsters

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/doors"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/teleport"
	"github.com/landmark/landmark/systems/internal/things"
)

// Monsters runs one map's monsters.
type Monsters struct {
	*sim.Sim
	*space.Space
	*things.Things
	*collide.Collide
	*attack.Attack
	doors doors.Doors
}

// New has monsters attack through a, and open doors through d.
func New(a *attack.Attack, d doors.Doors) *Monsters {
	return &Monsters{Sim: a.Sim, Space: a.Space, Things: a.Things, Collide: a.Collide, Attack: a, doors: d}
}

// Actions lists what a monster's steps can do.
func (m *Monsters) Actions() []steps.Action {
	const monster, tracer = "monster", "tracer"
	return []steps.Action{
		steps.Define("look", "Waits to see or hear a player, and then enters see (A_Look).", m.look, monster),
		steps.Define("chase", "Takes a step toward the target, or enters melee or missile (A_Chase).", m.chase, monster),
		steps.Define("face_target", "Turns to the target (A_FaceTarget).", m.faceTarget),
		steps.Define("keep_firing", "Faces the target, and mostly enters see if it is dead or hidden (A_CPosRefire).", m.keepFiring),
		steps.Define("monster_attack", "Strikes the target if it is within reach, and otherwise fires a missile at it.", m.attack),
		steps.Define("monster_bullets", "Fires bullets at the target.", m.bullets),
		steps.Define("fire_pair", "Fires two missiles at the target, each turned aside as it leaves (A_FatAttack1).", m.firePair),
		steps.Define("fire_homing", "Fires a missile that has the target as its tracer (A_SkelMissile).", m.fireHoming),
		steps.Define("home", "Every fourth tic, steers a missile toward its tracer (A_Tracer).", m.home, tracer),
		steps.Define("charge", "Flies at the target, and hurts what it hits (A_SkullAttack).", m.charge),
		steps.Define("spit_charger", "Makes a monster that charges at the target (A_PainAttack).", m.spitCharger),
		steps.Define("burst_chargers", "Collapses, and makes three monsters that charge at the target (A_PainDie).", m.burstChargers),
		steps.Define("chase_and_raise", "Raises a corpse that is in the way and enters heal, or else chases (A_VileChase).", m.chaseAndRaise, monster),
		steps.Define("kindle", "Puts a fire on the target (A_VileTarget).", m.kindle, tracer),
		steps.Define("follow_victim", "Keeps a fire before its victim while its maker can see them (A_Fire).", m.followVictim, tracer),
		steps.Define("immolate", "Hurts the target, throws it up, and sets off the fire (A_VileAttack).", m.immolate, tracer),
		steps.Define("scream", "Makes the thing's dying sound (A_Scream).", m.scream),
		steps.Define("cry_out", "Makes the thing's sound of pain (A_Pain).", m.cryOut),
		steps.Define("collapse", "Lets others walk over the thing (A_Fall).", m.collapse),
		steps.Define("explode", "Hurts all around, less with distance. A missile's shooter is to blame (A_Explode).", m.explode),
		steps.Define("boss_death", "Does what the map has for the last death of this kind (A_BossDeath).", m.bossDeath),
		steps.Define("last_opens_door", "Collapses, and opens doors if it was the last of its kind (A_KeenDie).", m.lastOpensDoor),
		steps.Define("spit_cube", "Fires a cube at the next of the map's spots (A_BrainSpit).", m.spitCube),
		steps.Define("first_spot", "Makes the map's first spot the next for a cube (A_BrainAwake).", m.firstSpot),
		steps.Define("hatch", "Once the cube has reached its spot, turns it into a monster there (A_SpawnFly).", m.hatch),
		steps.Define("fireworks", "Makes explosions along the wall behind the boss brain (A_BrainScream).", m.fireworks),
	}
}

// Voice is the argument of an action that may make a sound as well.
type Voice struct {
	Sound defs.SoundID `doc:"A sound to make as well."`
}

// nightmareDelay is how long a corpse lies before it may come back.
const nightmareDelay = 12 * defs.TicRate

// Respawn is a dead monster's turn in a game where they come back (P_NightmareRespawn).
func (m *Monsters) Respawn(t *sim.Thing) {
	if t.Tics != -1 || !t.Flags.Any(defs.CountsAsKill) || !m.Respawning() || !m.KindOf(t).Body.Flags.Any(defs.CountsAsKill) {
		return
	}
	if t.Monster.Steps++; t.Monster.Steps < nightmareDelay || !m.Every(32) || m.Random() > 4 {
		return
	}
	// One that no map placed comes back at the map's zero, as in Doom.
	origin := *components.TheOrigin.Of(&t.Entity)
	place := origin
	if origin.Home != 0 && origin.Home != m.MapID {
		place.At, place.Angle = t.Point, t.Angle
	}
	if !m.Clear(t, place.At.X, place.At.Y) {
		return
	}
	m.Fog(t.X, t.Y, m.Sectors[t.Sector].Floor)
	m.Fog(place.At.X, place.At.Y, things.OnFloor)
	var label components.Label
	if named := components.TheLabel.Of(&t.Entity); named != nil {
		label = *named
	}
	reborn := m.SpawnAt(t.Kind, place, label)
	if remembered := components.TheOrigin.Of(&reborn.Entity); remembered != nil {
		*remembered = origin
	}
	reborn.Target.Reaction = teleport.FreezeTics
	m.Remove(t)
}
