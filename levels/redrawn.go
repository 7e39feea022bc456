package levels

import (
	"reflect"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// redrawnError tells that a save's state no longer fits its map.
type redrawnError struct {
	// saved holds the players and their bodies. Its sectors, sides and lines mean nothing.
	saved *systems.Level
}

func (e *redrawnError) Error() string { return e.saved.Def.Name + " has been redrawn" }

// showsRedrawing reports whether a gap is a change in the count of what a map editor draws.
func showsRedrawing(gap saves.Gap) bool {
	return gap.Resized && slices.Contains([]string{"sector", "side", "line"}, gap.Component)
}

func redrawnSince(older, newer *mods.Content, name string) bool {
	if older == newer {
		return false
	}
	was, _ := older.Map(name)
	is, _ := newer.Map(name) // If it is gone or broken, loading says so.
	return was != nil && is != nil && (!slices.Equal(was.Things, is.Things) || !slices.Equal(was.Lines, is.Lines) ||
		!slices.Equal(was.Sides, is.Sides) || !reflect.DeepEqual(was.Sectors, is.Sectors))
}

// startAfresh enters a redrawn map as at a first visit. The players keep what they carry, and their places if there is room.
func (g *Game) startAfresh(saved *systems.Level) error {
	players := slices.Clone(saved.World.Players)
	for seat := range players {
		players[seat].Attacker = 0
	}
	g.globals = slices.DeleteFunc(g.globals, func(x global) bool { return !x.Dead && x.Map == saved.ID })
	level, err := g.populate(saved.ID, players, false)
	if err != nil {
		return err
	}
	for seat, p := range saved.World.Players {
		if was, body := saved.World.Thing(p.Thing), level.World.Thing(level.World.Players[seat].Thing); was != nil && body != nil {
			putBack(level, body, was.Position)
		}
	}
	if _, err := level.Rebuild(); err != nil {
		return err
	}
	g.activate(level)
	if g.progress.Stage == InMap {
		level.Enter()
		g.Checkpoint()
	}
	return nil
}

func putBack(level *systems.Level, body *components.Thing, was *components.Position) {
	at := fixed.Point{X: was.X, Y: was.Y, Z: level.World.Sectors[level.Map.SectorAt(was.X, was.Y)].Floor}
	level.Lift(body)
	if fits, _ := level.Fits(*body.Body, at); fits {
		body.Angle = was.Angle
	} else {
		at = body.Point
	}
	level.Land(body)
	level.Place(body, at.X, at.Y)
}
