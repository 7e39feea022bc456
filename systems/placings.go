package systems

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// The things that mods' [map.NAME.thing] tables add to a map.

func placingOf(placed *defs.Placed) components.Placing {
	return components.Placing{Name: placed.Name, Kind: placed.Type, At: fixed.Point{X: placed.At[0], Y: placed.At[1]}, Angle: placed.Angle}
}

// placeAll spawns them on a new map. skip, unless nil, reports whether a global one lives or died elsewhere.
func (l *Level) placeAll(skip func(global defs.NameID) bool) {
	for i := range l.Def.Things {
		if placed := &l.Def.Things[i]; placed.Global == 0 || skip == nil || !skip(placed.Global) {
			l.place(placed)
		}
	}
}

func (l *Level) place(placed *defs.Placed) {
	placing := placingOf(placed)
	origin := components.Origin{At: placing.At, Angle: placed.Angle, Ambush: placed.Ambush}
	if t := l.spawnCounted(placed.Type, origin, components.Label{Name: placed.Name, Global: placed.Global}); placed.Global == 0 {
		placing.Thing = sim.RefOf(t)
	}
	*components.ThePlacing.Of(l.World.Spawn(l.World.Layout(ecs.SetOf(components.ThePlacing.ID())))) = placing
}

// FollowPlacings brings the map up to date with mods that were edited after it was first
// entered: a thing whose table is new appears, and one whose table has changed or gone is made
// afresh or removed. Global things are left alone, since they may be anywhere.
func (l *Level) FollowPlacings() {
	wanted := map[components.Placing]bool{}
	global := map[defs.NameID]bool{}
	for i := range l.Def.Things {
		placed := &l.Def.Things[i]
		wanted[placingOf(placed)], global[placed.Name] = placed.Global == 0, placed.Global != 0
	}
	for e, placing := range components.Each(l.World, components.ThePlacing) {
		table := *placing
		if table.Thing = 0; !wanted[table] && !global[table.Name] {
			l.unplace(l.World.Thing(placing.Thing))
			l.World.Remove(e)
		}
		delete(wanted, table)
	}
	for i := range l.Def.Things {
		if placed := &l.Def.Things[i]; wanted[placingOf(placed)] {
			l.place(placed)
		}
	}
}

func (l *Level) unplace(t *components.Thing) {
	if t == nil || t.Removed() {
		return
	}
	if t.Flags.Any(defs.CountsAsKill) && t.Health.Points > 0 {
		l.World.Level.Total.Kills--
	}
	l.things.Remove(t)
}
