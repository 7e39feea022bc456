package levels

import (
	"fmt"
	"maps"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels/internal/crossing"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// finishMap takes a classic exit as far as the intermission or the finale (G_DoCompleted).
func (g *Game) finishMap(request components.Request) error {
	def, link := g.level.Def, linkOf(g.level.Def, request)
	switch {
	case link != nil && link.Kind != defs.Classic:
		return g.follow(link)
	case link == nil && request.Link != 0:
		return fmt.Errorf("%s has no link %q", def.Name, g.content.Tables.Names[request.Link])
	}
	next, finale := g.beyond(request.Exit)
	if link != nil {
		next, finale.Ending = link.To, defs.NoEnding
	}
	if next != 0 {
		if _, err := g.shells.geometry(next); err != nil {
			return fmt.Errorf("cannot leave %s: %w", def.Name, err)
		}
	}
	g.level.Finish()
	g.collect()
	g.progress.Leads, g.progress.Finale = next, finale
	g.progress.VisitedSecret = g.progress.VisitedSecret || g.isSecret(g.level.ID)
	if !def.NoIntermission {
		g.startIntermission()
		return nil
	}
	if g.startFinale() {
		return nil
	}
	return g.proceed()
}

// beyond is the map that one of the active map's own exits leads to, and the finale on the way.
func (g *Game) beyond(exit defs.Exit) (next defs.MapID, finale Finale) {
	def := g.level.Def
	next, finale = def.Next, Finale{Map: g.level.ID, Ending: def.Ending, Exit: exit}
	switch {
	case def.Ending != defs.NoEnding:
		return 0, finale
	case exit == defs.SecretExit && def.SecretNext != 0:
		return def.SecretNext, finale
	case exit == defs.SecretExit && g.progress.DoomDemo && g.content.HasMap("MAP31") && !g.isSecret(g.level.ID):
		// Doom II goes where the last exit led, or else to its first map; demos depend on it.
		if next = g.progress.Leads; next == 0 {
			next, _ = g.mapNamed("MAP01")
		}
	}
	if next == 0 {
		finale.Ending = defs.PictureEnding
	}
	return next, finale
}

// isSecret reports whether a secret exit leads to a map.
func (g *Game) isSecret(id defs.MapID) bool {
	return slices.ContainsFunc(g.content.Tables.Maps, func(m defs.Map) bool { return m.SecretNext == id && m.Next != id })
}

// proceed goes on to where the latest exit leads (G_DoWorldDone), or failing that back to the map just left.
func (g *Game) proceed() error {
	g.progress.Stage = InMap
	return g.exitTo(g.progress.Leads)
}

// exitTo puts the players at a map's start, and forgets the map that they leave.
func (g *Game) exitTo(id defs.MapID) error {
	if id == 0 {
		return fmt.Errorf("cannot leave %s: the map that its exit led to is gone", g.level.Def.Name)
	}
	from, before := g.level, g.globals
	route := route{to: id, newUnit: g.leavesUnit(id)}
	g.noteGlobals()
	g.forgetGlobals(route)
	to, err := g.atStart(route)
	if err != nil {
		g.globals = before
		return fmt.Errorf("cannot leave %s: %w", from.Def.Name, err)
	}
	g.settle(route)
	g.enter(Arrival{From: from, To: to, Kind: defs.Classic})
	return nil
}

// atStart is the map that a classic exit leads to, with the players at its start.
func (g *Game) atStart(r route) (*systems.Level, error) {
	twins, err := g.twins(r)
	if err != nil {
		return nil, err
	}
	players, kept := slices.Clone(g.level.World.Players), g.keptAs(r.to)
	for seat := range players {
		players[seat].Thing, players[seat].Attacker = 0, 0
	}
	if kept == nil || r.newUnit {
		to, err := g.populate(r.to, players, false)
		if err == nil {
			g.note(crossing.Merge(twins, to)...)
			crossing.Restart(twins, to)
		}
		return to, err
	}
	to, err := g.shells.thaw(kept.frozen)
	if err != nil {
		return nil, err
	}
	g.note(crossing.Merge(twins, to)...)
	crossing.Restart(twins, to)
	kept.credit(to)
	g.play.Phase = to.World.Level.Time
	return to, crossing.Admit(players, to)
}

// restart follows a lone player's death: with the checkpoint, or with the map afresh.
func (g *Game) restart() error {
	from := g.level
	if g.checkpoint != nil {
		return g.returnToCheckpoint()
	}
	before := g.globals
	g.forgetGlobals(route{to: from.ID})
	to, err := g.populate(from.ID, slices.Clone(from.World.Players), false)
	if err != nil {
		g.globals, g.lonePlayer().Life = before, components.Dead
		return err
	}
	g.enter(Arrival{From: from, To: to, Kind: defs.Classic, Restarted: true})
	return nil
}

// populate is a map as at a first visit (P_SetupLevel). If it fails, it has changed nothing.
// If the players are arriving by a link, they bring their own bodies.
func (g *Game) populate(id defs.MapID, players []components.Player, arriving bool) (*systems.Level, error) {
	level, err := g.shells.blank(id)
	if err != nil {
		return nil, err
	}
	counters, flags, globals := g.play.Counters, maps.Clone(g.play.Flags), g.globals
	copy(level.World.Players, players)
	g.play.Phase = 0
	err = level.Populate(systems.Start{Arriving: arriving, Skip: func(name defs.NameID) bool { return !g.claimGlobal(name, id) }})
	if err != nil {
		g.play.Counters, g.play.Flags, g.globals = counters, flags, globals
		return nil, err
	}
	return level, nil
}

// enter makes a map the active one. Every arrival ends here.
func (g *Game) enter(arrival Arrival) {
	arrival.Before = len(g.news.events)
	g.news.arrival = &arrival
	g.activate(arrival.To)
	g.progress.Stage, g.progress.Paused, g.progress.Due = InMap, false, false
	g.progress.Intermission, g.progress.Finale = Intermission{}, Finale{}
	g.level.Enter()
	g.collect()
	g.Checkpoint()
}

func (g *Game) activate(level *systems.Level) {
	g.level, g.progress.Map = level, level.ID
	g.shells.moveTo(level, g.kept)
}
