package nav

import (
	"math"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
)

const (
	// nodesInCell is the most that one cell holds.
	nodesInCell = 4
	// leeway is how far a body may be off a node.
	leeway = 3
)

// footing tells apart the places of one cell that are not as good as one another: the top and the foot of a ledge, say.
type footing struct {
	// floor is the height as authored, and lowest that with every lift down.
	floor, lowest fixed.Unit
	cramped       bool
	// pad is the sector if a teleporter or the like bounds it, or else bsp.None.
	pad int32
}

func (f footing) like(other footing) bool {
	return (f.floor-other.floor).Abs() <= maxStep && (f.lowest-other.lowest).Abs() <= maxStep && f.cramped == other.cramped && f.pad == other.pad
}

// nodesIn finds a cell's nodes: for each footing, the place nearest to its middle that is clear of walls.
func (g *Graph) nodesIn(c cell) []*Node {
	nodes, known := g.cells[c]
	if known {
		return nodes
	}
	corner := Vec{float64(c.x * cellSize), float64(c.y * cellSize)}
	middle := corner.Plus(Vec{cellSize / 2, cellSize / 2})
	near, open := g.sweep(middle, middle, g.radius+cellSize/2, math.Inf(1))
	empty := open && len(near) == 0
	var found []footing
	for _, offset := range [...]Vec{
		{16, 16}, {12, 12}, {20, 20}, {12, 20}, {20, 12}, {4, 12}, {28, 20}, {12, 28}, {20, 4},
		{4, 20}, {28, 12}, {12, 4}, {20, 28}, {4, 4}, {28, 28}, {4, 28}, {28, 4},
	} {
		node, f := g.place(corner.Plus(offset))
		if node != nil && !slices.ContainsFunc(found, f.like) {
			nodes, found = append(nodes, node), append(found, f)
		}
		if empty || len(nodes) == nodesInCell {
			break
		}
	}
	g.cells[c] = nodes
	return nodes
}

// place makes a node, unless it is in a wall or so near an edge that a body a little off it would stand otherwise.
func (g *Graph) place(at Vec) (*Node, footing) {
	contacts, open := g.sweep(at, at, g.radius+clearance, math.Inf(1))
	if !open {
		return nil, footing{}
	}
	node := &Node{At: at, sector: g.sectorAt(at)}
	for _, c := range contacts {
		if c.line == bsp.None {
			continue
		}
		if node.touched = append(node.touched, c.line); g.walked(c.line) && overLine(at, Vec{}, leeway, &g.level.Map.Lines[c.line]).met() {
			return nil, footing{}
		}
	}
	f := g.footing(node.sector, contacts)
	if len(contacts) > 0 {
		if firmly, _ := g.sweep(at, at, g.radius-leeway, math.Inf(1)); !f.like(g.footing(node.sector, firmly)) {
			return nil, footing{}
		}
	}
	return node, f
}

func (g *Graph) footing(sector int32, contacts []contact) footing {
	m := g.level.Map
	f, ceiling := footing{floor: m.Sectors[sector].Floor, lowest: g.lowest[sector], pad: bsp.None}, m.Sectors[sector].Ceiling
	for _, c := range contacts {
		if c.line == bsp.None {
			f.cramped = true
			continue
		}
		line := &m.Lines[c.line]
		f.cramped = f.cramped || line.Flags&bsp.Blocking != 0
		for _, s := range [...]int32{line.Front, line.Back} {
			f.floor, f.lowest, ceiling = max(f.floor, m.Sectors[s].Floor), max(f.lowest, g.lowest[s]), min(ceiling, m.Sectors[s].Ceiling)
		}
		if c.fromBehind && g.walked(c.line) {
			f.pad = sector
		}
	}
	f.cramped = f.cramped || ceiling-f.floor < g.height
	return f
}

// walked reports whether crossing a line does something.
func (g *Graph) walked(line int32) bool {
	return slices.ContainsFunc(g.lineControls[line], func(c *Control) bool { return c.By == defs.ByWalk })
}
