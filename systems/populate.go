package systems

import (
	"fmt"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/players"
	"github.com/landmark/landmark/systems/internal/things"
)

// Start says how a map is first entered.
type Start struct {
	// Arriving says that the players bring their bodies from another map.
	Arriving bool
	// Skip, unless nil, reports whether a global thing lives or died elsewhere.
	Skip func(global defs.NameID) bool
}

// Populate spawns the map's things, a body for each seat that is in the game,
// and what its specials start with (P_SetupLevel). It fails if a player has no start.
func (l *Level) Populate(start Start) error {
	l.steps.Rest()
	for seat := range l.World.Players {
		if p := &l.World.Players[seat]; !start.Arriving {
			p.Thing, p.Tally, p.Frags = 0, components.Tally{}, [components.MaxPlayers]int32{}
			if p.Life == components.Dead {
				p.Life = components.Reborn
			}
		}
	}
	for i := range l.Map.Things {
		l.spawnAuthored(&l.Map.Things[i], start.Arriving)
	}
	for seat := range l.World.Players {
		if p := &l.World.Players[seat]; p.InGame && p.Thing == 0 && !start.Arriving {
			if err := l.Admit(seat); err != nil {
				return err
			}
		}
	}
	l.triggers.Start()
	l.players.OpenMatch()
	l.placeAll(start.Skip)
	return nil
}

// Admit gives a seat a body at one of the map's starts.
func (l *Level) Admit(seat int) error {
	if !l.players.Admit(seat) {
		return fmt.Errorf("%s has no start for player %d", l.Map.Name, seat+1)
	}
	return nil
}

// spawnAuthored makes what a map editor placed, if it belongs in this game (P_SpawnMapThing).
func (l *Level) spawnAuthored(spot *bsp.Thing, arriving bool) {
	if seat, isStart := players.StartSeat(spot.Number); isStart {
		switch {
		case !l.World.Players[seat].InGame || l.sim.Deathmatch():
		case !arriving:
			l.players.SpawnAtStart(seat, spot)
		case !l.players.IsOwnStart(spot):
			l.players.SpawnDoll(seat, spot)
		}
		return
	}
	skill := [...]bsp.ThingFlags{bsp.Easy, bsp.Easy, bsp.Medium, bsp.Hard, bsp.Hard}[min(l.sim.Options.Skill, components.Nightmare)]
	kind := l.Tables.EditorNumbers[spot.Number]
	if kind == 0 || spot.Flags&skill == 0 || spot.Flags&l.absence() != 0 {
		return
	}
	origin := components.Origin{At: fixed.Point{X: spot.X, Y: spot.Y}, Angle: things.Facing(spot.Degrees), Ambush: spot.Flags&bsp.Ambush != 0}
	l.spawnCounted(kind, origin, components.Label{})
}

// absence is the flag that keeps a map's thing out of this sort of game.
func (l *Level) absence() bsp.ThingFlags {
	switch {
	case !l.sim.Multiplayer():
		return bsp.MultiplayerOnly
	case l.sim.Deathmatch():
		return bsp.NotInDeathmatch
	}
	return bsp.NotInCoop
}

func (l *Level) spawnCounted(id defs.KindID, origin components.Origin, label components.Label) *components.Thing {
	kind := &l.Tables.Kinds[l.Tables.Kinds[id].Replacement]
	flags, total := kind.Body.Flags, &l.World.Level.Total
	if flags.Any(defs.NotInDeathmatch) && l.sim.Deathmatch() || l.sim.Options.NoMonsters && (flags.Any(defs.CountsAsKill) || kind.Monster.Optional) {
		return nil
	}
	origin.Home = l.ID
	// Each has an allowance of its own, since a map may hold more things than a tic has steps.
	l.steps.Rest()
	t := l.things.SpawnAt(id, origin, label)
	if t.Tics > 0 {
		t.Tics = l.sim.Roll(t.Tics)
	}
	if t.Flags.Any(defs.CountsAsKill) {
		total.Kills++
	}
	if flags.Any(defs.CountsAsItem) {
		total.Items++
	}
	return t
}
