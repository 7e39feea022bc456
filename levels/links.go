package levels

import (
	"errors"
	"fmt"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels/internal/crossing"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// A route is one change of map.
type route struct {
	to defs.MapID
	// keeps tells that the map left is remembered, and newUnit that no map is.
	keeps, newUnit bool
}

func (g *Game) leavesUnit(to defs.MapID) bool {
	return g.content.Tables.Maps[to].Unit != g.level.Def.Unit
}

// ChangeLevel goes to a map at once, between tics. With no landmark it is a classic
// exit, less the intermission; with one, a seamless link. An error changes nothing.
func (g *Game) ChangeLevel(mapName, landmark string) error {
	id, err := g.mapNamed(mapName)
	if err != nil {
		return err
	}
	g.collect()
	if landmark != "" {
		if g.progress.Stage != InMap {
			return fmt.Errorf("cannot cross to %s by a landmark: no map is in play", mapName)
		}
		return g.follow(&defs.Link{To: id, Landmark: landmark, Kind: defs.Seamless})
	}
	players := slices.Clone(g.level.World.Players)
	g.level.Finish()
	if err := g.exitTo(id); err != nil {
		copy(g.level.World.Players, players)
		return err
	}
	g.progress.Leads = id
	return nil
}

// follow takes a hub or seamless link, wholly or not at all.
func (g *Game) follow(link *defs.Link) error {
	from := g.level
	if !crossing.Manned(from, link) {
		return nil
	}
	r := route{to: link.To, keeps: true, newUnit: g.leavesUnit(link.To)}
	trip, err := g.prepare(link, r)
	if err != nil {
		return fmt.Errorf("cannot leave %s: %w", from.Def.Name, err)
	}
	g.note(trip.Cross()...)
	if link.Kind == defs.Hub {
		g.play.Phase = trip.To.World.Level.Time
	}
	if r.newUnit {
		g.dropKeys(trip.To)
	}
	g.followGlobals(trip.Arrivals, link.To)
	g.noteGlobals()
	g.settle(r)
	g.progress.Linked = true
	g.level = trip.To
	for _, t := range trip.Arrivals {
		trip.To.Arrived(t)
	}
	g.enter(Arrival{From: from, To: trip.To, Kind: link.Kind, Frame: trip.Frame})
	return nil
}

// prepare does all of a crossing that can fail.
func (g *Game) prepare(link *defs.Link, r route) (*crossing.Trip, error) {
	if link.To == g.level.ID {
		return nil, errors.New("a hub or seamless link must lead to another map")
	}
	far, err := g.shells.geometry(link.To)
	if err != nil {
		return nil, err
	}
	trip := &crossing.Trip{From: g.level, Link: link}
	if trip.Frame, err = crossing.FrameOf(link, g.level.Def, g.level.Map, &g.content.Tables.Maps[link.To], far); err != nil {
		return nil, err
	}
	if trip.Twins, err = g.twins(r); err != nil {
		return nil, err
	}
	if kept := g.keptAs(link.To); kept != nil && !r.newUnit {
		if trip.To, err = g.shells.thaw(kept.frozen); err == nil {
			kept.credit(trip.To)
		}
		return trip, err
	}
	seats := make([]components.Player, components.MaxPlayers)
	for seat := range seats {
		seats[seat].InGame = g.level.World.Players[seat].InGame
	}
	phase := g.play.Phase
	if r.newUnit {
		g.noteGlobals()
		g.forgetGlobals(r)
	}
	trip.To, err = g.populate(link.To, seats, true)
	g.play.Phase = phase
	return trip, err
}

// twins finds, for each shared sector of the map ahead, the twin that the players saw
// last. There is none if that was the sector itself.
func (g *Game) twins(r route) ([]crossing.Twin, error) {
	var twins []crossing.Twin
	for _, shared := range g.content.Tables.Maps[r.to].Shared {
		level, sector, err := g.lastSeen(shared.Name, r)
		if err != nil {
			return nil, err
		}
		if level != nil {
			twins = append(twins, crossing.Twin{Name: shared.Name, Of: level, From: sector, To: shared.Sector})
		}
	}
	return twins, nil
}

func (g *Game) lastSeen(name string, r route) (*systems.Level, int32, error) {
	if sector, shares := sharedSector(g.level.Def, name); shares && g.level.ID != r.to {
		return g.level, sector, nil
	}
	for _, kept := range slices.Backward(g.kept) {
		sector, shares := sharedSector(&g.content.Tables.Maps[kept.id], name)
		if shares && (kept.id == r.to || r.newUnit) {
			break
		}
		if shares {
			level, err := g.shells.view(kept.frozen)
			return level, sector, err
		}
	}
	return nil, 0, nil
}

func sharedSector(m *defs.Map, name string) (sector int32, shares bool) {
	for _, shared := range m.Shared {
		if shared.Name == name {
			return shared.Sector, true
		}
	}
	return 0, false
}

func (g *Game) dropKeys(level *systems.Level) {
	for id, item := range g.content.Tables.Items {
		for seat := 0; item.Key && seat < len(level.World.Players); seat++ {
			level.World.Players[seat].Items[id] = 0
		}
	}
}

// settle freezes or forgets the active map, once the players have left it.
func (g *Game) settle(r route) {
	g.collect()
	g.kept = slices.DeleteFunc(g.kept, func(k keptMap) bool { return r.newUnit || k.id == r.to })
	if r.keeps && !r.newUnit {
		g.kept = append(g.kept, keptMap{frozen: g.shells.freeze(g.level)})
	}
}
