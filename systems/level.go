package systems

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/ceilings"
	"github.com/landmark/landmark/systems/internal/collide"
	"github.com/landmark/landmark/systems/internal/doors"
	"github.com/landmark/landmark/systems/internal/floors"
	"github.com/landmark/landmark/systems/internal/lifts"
	"github.com/landmark/landmark/systems/internal/lights"
	"github.com/landmark/landmark/systems/internal/monsters"
	"github.com/landmark/landmark/systems/internal/motion"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/players"
	"github.com/landmark/landmark/systems/internal/scripts"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/teleport"
	"github.com/landmark/landmark/systems/internal/things"
	"github.com/landmark/landmark/systems/internal/triggers"
	"github.com/landmark/landmark/systems/internal/weapons"
)

// Level is one map in play, with the rules wired to it.
type Level struct {
	World  *components.World
	Map    *bsp.Map
	Def    *defs.Map
	ID     defs.MapID
	Tables *defs.Tables

	book  *Rulebook
	plans []plan

	// The rules, lowest first. Each may call only those above it in this list.
	sim      *sim.Sim
	space    *space.Space
	steps    *steps.Runner
	things   *things.Things
	triggers *triggers.Triggers
	collide  *collide.Collide
	doors    doors.Doors
	lifts    lifts.Lifts
	floors   floors.Floors
	ceilings ceilings.Ceilings
	lights   lights.Lights
	teleport teleport.Teleport
	attack   *attack.Attack
	motion   motion.Motion
	weapons  weapons.Weapons
	monsters *monsters.Monsters
	scripts  scripts.Scripts
	players  *players.Players
}

// NewLevel is a map as its author left it, with nothing spawned. It changes
// nothing in the playthrough, so it may run beside a game in play.
func (b *Rulebook) NewLevel(tables *defs.Tables, geometry *bsp.Map, id defs.MapID, playthrough *components.Playthrough) *Level {
	s := sim.New(b.registry, tables, geometry, id, playthrough)
	l := &Level{World: s.World, Map: geometry, Def: s.Def, ID: id, Tables: tables, book: b, sim: s}
	l.space = space.New(s)
	l.steps = steps.New(l.space)
	l.things = things.New(l.steps)
	l.triggers = triggers.New(l.things)
	l.collide = collide.New(l.triggers)
	movers := planes.New(l.collide)
	l.doors, l.lifts = doors.Doors{Planes: movers}, lifts.Lifts{Planes: movers}
	l.floors, l.ceilings = floors.Floors{Planes: movers}, ceilings.Ceilings{Planes: movers}
	l.lights, l.teleport = lights.Lights{Sim: s}, teleport.Teleport{Collide: l.collide}
	l.attack, l.motion = &attack.Attack{Sim: s, Space: l.space, Things: l.things, Collide: l.collide}, motion.Motion{Collide: l.collide}
	l.weapons, l.scripts = weapons.Weapons{Attack: l.attack}, scripts.Scripts{Attack: l.attack}
	l.monsters = monsters.New(l.attack, l.doors)
	l.players = players.New(l.collide, l.weapons)
	l.steps.Actions, l.steps.Enter = l.actions(), l.things.Enter
	return l
}

// Events is what has happened since ClearEvents.
func (l *Level) Events() []components.Event { return l.sim.Events }

// StrayKills is the home map of each monster from elsewhere that has died here since ClearEvents.
func (l *Level) StrayKills() []defs.MapID { return l.sim.StrayKills }

// ClearEvents forgets the events and stray kills.
func (l *Level) ClearEvents() {
	l.sim.Events, l.sim.StrayKills = l.sim.Events[:0], l.sim.StrayKills[:0]
}

// Enter runs the map's enter event, and the triggers whose condition turned true while the players were away.
func (l *Level) Enter() {
	l.FollowPlacings()
	first := l.steps.NearestPlayer(nil)
	l.steps.Run(l.Def.On.Enter, steps.Cause{Self: first, Other: first, Where: &steps.Where{Line: bsp.None, Sector: bsp.None}})
	l.triggers.Watch()
}

// Revive gives a new body to each dead player who has asked for one. It does
// nothing in a game of one, where the caller starts the map again.
func (l *Level) Revive() {
	if l.sim.Multiplayer() {
		l.players.Revive()
	}
}

// Finish takes from every player what does not go through one of Doom's exits: keys and powers.
func (l *Level) Finish() { l.players.Finish() }
