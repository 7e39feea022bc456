package levels

import (
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// A global is a thing that exists once, however many maps place it. The list of
// them is shared with snapshots, so it is replaced and never written to.
type global struct {
	Name defs.NameID `save:"name,name"`
	// Map is where it is, or was last.
	Map  defs.MapID `save:"map,name"`
	Dead bool       `save:"dead"`
}

func (g *Game) globalNamed(name defs.NameID) int {
	return slices.IndexFunc(g.globals, func(x global) bool { return x.Name == name })
}

// claimGlobal reports whether a map may spawn its own copy, which then is the one.
func (g *Game) claimGlobal(name defs.NameID, by defs.MapID) bool {
	if name == 0 {
		return true
	}
	if g.globalNamed(name) >= 0 {
		return false
	}
	g.globals = append(slices.Clip(g.globals), global{Name: name, Map: by})
	return true
}

// followGlobals notes those that have crossed to another map.
func (g *Game) followGlobals(arrivals []*components.Thing, to defs.MapID) {
	g.globals = slices.Clone(g.globals)
	for _, t := range arrivals {
		if label := components.TheLabel.Of(&t.Entity); label != nil && label.Global != 0 {
			g.claimGlobal(label.Global, to)
			g.globals[g.globalNamed(label.Global)] = global{label.Global, to, t.Health.Points <= 0}
		}
	}
}

// noteGlobals records which of those on the active map are dead, as it is left. One that was removed counts as dead.
func (g *Game) noteGlobals() {
	if !slices.ContainsFunc(g.globals, func(x global) bool { return x.Map == g.level.ID }) {
		return
	}
	alive := map[defs.NameID]bool{}
	for e, label := range components.Each(g.level.World, components.TheLabel) {
		if t := g.level.World.AsThing(e); t != nil && t.Health.Points > 0 {
			alive[label.Global] = true
		}
	}
	g.globals = slices.Clone(g.globals)
	for i := range g.globals {
		if x := &g.globals[i]; x.Map == g.level.ID {
			x.Dead = !alive[x.Name]
		}
	}
}

// forgetGlobals drops the living ones whose maps a route forgets, so that the map ahead may spawn its own.
func (g *Game) forgetGlobals(r route) {
	g.globals = slices.DeleteFunc(slices.Clone(g.globals), func(x global) bool {
		return !x.Dead && (r.newUnit || x.Map == g.level.ID && !r.keeps)
	})
}
