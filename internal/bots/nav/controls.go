package nav

import (
	"math"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/defs"
)

// Effect is a set of the ways in which a sector can be moved.
type Effect uint8

// A ceiling Opens. A floor Lowers or Raises.
const (
	Opens Effect = 1 << iota
	Lowers
	Raises
)

// Control is a line or a sector that does something when a player sets it off: a special, a trigger or a link.
type Control struct {
	*defs.Firing
	// ID is the same in every graph of the map.
	ID ControlID
	// Leaves tells that it leads off the map, and Teleports that it leads to Arrival.
	Leaves, Teleports bool
	Arrival           Vec

	line int32
	// special, unless 0, is what the line has until it is spent.
	special uint16
	gates   []Gate
	// found is the latest search's best way to it.
	found approach
}

// ControlID tells a control from the others of its map.
type ControlID struct{ line, sector int32 }

// handle is a control that can be worked from a node, by facing or walking to aim.
type handle struct {
	control *Control
	aim     Vec
}

// useReach is how near a bot goes to what it presses. The game allows 64.
const useReach = 52

func (g *Graph) findControls(actions []defs.Action) {
	m, tables := g.level.Map, g.level.Tables
	g.lineControls, g.sectorControls = map[int32][]*Control{}, map[int32][]*Control{}
	g.workers, g.effects = make([][]*Control, len(m.Sectors)), make([]Effect, len(m.Sectors))
	for _, sector := range m.Sectors {
		g.lowest = append(g.lowest, sector.Floor)
	}
	r := reader{g, actions}
	for _, special := range tables.SectorSpecials {
		g.harmful = append(g.harmful, special != nil && special.By == defs.ByStand && r.harms(special.Steps))
	}
	for n, line := range g.level.World.Lines {
		if int(line.Special) >= len(tables.LineSpecials) {
			continue
		}
		if special := tables.LineSpecials[line.Special]; special != nil && special.Who.Players && special.Steps != 0 {
			c := &Control{Firing: &special.Firing, ID: ControlID{int32(n), bsp.None}, line: int32(n), special: line.Special}
			r.read(c, special.Steps, m.Lines[n].Tag)
			g.lineControls[c.line] = append(g.lineControls[c.line], c)
		}
	}
	for i := range g.level.Def.Triggers {
		trigger := &g.level.Def.Triggers[i]
		g.watch(&trigger.Firing, trigger.Selection, func(c *Control, tag int32) { r.read(c, trigger.Steps, tag) })
	}
	for i := range g.level.Def.Links {
		link := &g.level.Def.Links[i]
		g.watch(&link.Firing, link.Selection, func(c *Control, _ int32) { c.Leaves = true })
	}
}

// watch adds a control for each line or sector that a mod's table picks.
func (g *Graph) watch(firing *defs.Firing, picked defs.Selection, describe func(c *Control, tag int32)) {
	switch {
	case !firing.Who.Players:
	case firing.By == defs.ByEnter || firing.By == defs.ByStand:
		for _, n := range g.level.Picked(picked) {
			c := &Control{Firing: firing, ID: ControlID{bsp.None, n}, line: bsp.None}
			describe(c, g.level.Map.Sectors[n].Tag)
			g.sectorControls[n] = append(g.sectorControls[n], c)
		}
	case firing.By != defs.ByNothing && firing.By != defs.ByLeave:
		for n, line := range g.level.Map.Lines {
			if picked.Tag != 0 && line.Tag == picked.Tag || slices.Contains(picked.Lines, int32(n)) {
				c := Control{Firing: firing, ID: ControlID{int32(n), bsp.None}, line: int32(n)}
				describe(&c, line.Tag)
				g.lineControls[c.line] = append(g.lineControls[c.line], &c)
			}
		}
	}
}

func (g *Graph) spent(c *Control) bool {
	return c.special != 0 && g.level.World.Lines[c.line].Special != c.special
}

// Answers reports whether something that a control works is on the move.
func (g *Graph) Answers(c *Control) bool { return slices.ContainsFunc(c.gates, g.Moving) }

func (c *Control) worksFrom(fromBehind bool) bool {
	// Nobody teleports from behind, so that one can step off a pad.
	return (c.Side == defs.BothSides || c.Side == defs.BackSide == fromBehind) && (!c.Teleports || !fromBehind)
}

// sender is the teleporter or the way out that crossing a line sets off, or nil.
func (g *Graph) sender(crossing *contact) *Control {
	for _, c := range g.lineControls[crossing.line] {
		if c.By == defs.ByWalk && (c.Teleports || c.Leaves) && c.worksFrom(crossing.fromBehind) && !g.spent(c) {
			return c
		}
	}
	return nil
}

// handlesAt lists the controls that can be pressed, shot or stood in at a node. Those that are walked over belong to edges.
func (g *Graph) handlesAt(n *Node) (handles []handle) {
	for _, c := range g.sectorControls[n.sector] {
		handles = append(handles, handle{c, n.At})
	}
	for block := range g.blocks(n.At, n.At, useReach) {
		for _, number := range g.level.Map.Blockmap.Cell(block) {
			for _, c := range g.lineControls[number] {
				line := &g.level.Map.Lines[number]
				if aim := nearestOn(line, n.At); c.By != defs.ByWalk && c.worksFrom(behind(line, n.At)) && g.reaches(n.At, aim, number) {
					handles = append(handles, handle{c, aim})
				}
			}
		}
	}
	return handles
}

// nearestOn is the point of a line that is nearest to a place, and not at its very ends.
func nearestOn(line *bsp.Line, p Vec) Vec {
	a, along := vertex(line.From), vertex(line.To).Minus(vertex(line.From))
	length := along.Length()
	inset := min(12, length/2)
	return a.Plus(along.Sized(min(max(p.Minus(a).Dot(along.Sized(1)), inset), length-inset)))
}

// reaches reports whether a press gets to a point on a line, past no wall or other special.
func (g *Graph) reaches(from, aim Vec, line int32) bool {
	if distance := from.To(aim); distance > useReach || distance < 8 {
		return false
	}
	contacts, open := g.sweep(from, aim.Plus(from.Minus(aim).Sized(3)), 0.5, math.Inf(1))
	return open && !slices.ContainsFunc(contacts, func(c contact) bool {
		return c.line != bsp.None && c.line != line && g.level.World.Lines[c.line].Special != 0
	})
}
