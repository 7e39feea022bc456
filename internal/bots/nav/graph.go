package nav

import (
	"iter"
	"math"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

const (
	// cellSize is the grid's spacing.
	cellSize = 32
	// clearance is the room that the graph leaves around a body.
	clearance = 1
	// nodesInCell is the most that one cell holds.
	nodesInCell = 4
)

// Graph is the places of one level where a player can stand, and the steps between them.
type Graph struct {
	level          *systems.Level
	radius         float64
	height         fixed.Unit
	cells          map[cell][]*Node
	obstacles      map[int][]obstacle
	harmful        []bool // by sector special
	lineControls   map[int32][]*Control
	sectorControls map[int32][]*Control
	// For each sector: what works it, all that those can do to it, and the lowest that its floor goes.
	workers [][]*Control
	effects []Effect
	lowest  []fixed.Unit

	// The scratch of sweeps and searches.
	contacts         []contact
	swept            []uint32
	sweeps, searches uint32
	queue            queue
}

type cell struct{ x, y int32 }

func cellOf(p Vec) cell {
	return cell{int32(math.Floor(p.X / cellSize)), int32(math.Floor(p.Y / cellSize))}
}

// Node is a place to stand.
type Node struct {
	At     Vec
	sector int32
	// touched lists the lines that a body overlaps here.
	touched []int32
	linked  bool
	edges   []edge
	// handles are the controls that can be worked from here.
	handles []handle
	visit
}

type edge struct {
	to       *Node
	length   float64
	contacts []contact
	// eventful tells that it crosses a control, so it counts even if it is not the best way to its end.
	eventful bool
}

// New starts a graph of a level. The actions are those that its content was loaded with.
func New(level *systems.Level, actions []defs.Action) *Graph {
	tables := level.Tables
	body := &tables.Kinds[tables.Kinds[tables.Roles.Player].Replacement].Body
	g := &Graph{
		level: level, radius: body.Radius.Float(), height: body.Height, swept: make([]uint32, len(level.Map.Lines)),
		cells: map[cell][]*Node{}, obstacles: map[int][]obstacle{},
	}
	for t := range level.World.Things() {
		if t.Flags.Any(defs.Solid) && !t.Flags.Any(defs.CountsAsKill|defs.Pushable|defs.Stacks) && t.Monster == nil && t.Avatar == nil {
			o := obstacle{t.Ref(), At(t.Point), t.Radius.Float()}
			for block := range g.blocks(o.at, o.at, o.radius) {
				g.obstacles[block] = append(g.obstacles[block], o)
			}
		}
	}
	g.findControls(actions)
	return g
}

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

func (g *Graph) place(at Vec) (*Node, footing) {
	contacts, open := g.sweep(at, at, g.radius+clearance, math.Inf(1))
	if !open {
		return nil, footing{}
	}
	m, node := g.level.Map, &Node{At: at, sector: g.sectorAt(at)}
	f, ceiling := footing{floor: m.Sectors[node.sector].Floor, lowest: g.lowest[node.sector], pad: bsp.None}, m.Sectors[node.sector].Ceiling
	for _, c := range contacts {
		if c.line == bsp.None {
			f.cramped = true
			continue
		}
		line := &m.Lines[c.line]
		node.touched, f.cramped = append(node.touched, c.line), f.cramped || line.Flags&bsp.Blocking != 0
		for _, s := range [...]int32{line.Front, line.Back} {
			f.floor, f.lowest, ceiling = max(f.floor, m.Sectors[s].Floor), max(f.lowest, g.lowest[s]), min(ceiling, m.Sectors[s].Ceiling)
		}
		if c.fromBehind && slices.ContainsFunc(g.lineControls[c.line], func(c *Control) bool { return c.By == defs.ByWalk }) {
			f.pad = node.sector
		}
	}
	f.cramped = f.cramped || ceiling-f.floor < g.height
	return node, f
}

// around yields the nodes of a place's cell and of the eight next to it.
func (g *Graph) around(p Vec) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		c := cellOf(p)
		for i := range int32(9) {
			for _, node := range g.nodesIn(cell{c.x + i%3 - 1, c.y + i/3 - 1}) {
				if !yield(node) {
					return
				}
			}
		}
	}
}

// link finds a node's edges and handles.
func (g *Graph) link(n *Node) {
	n.linked, n.edges, n.handles = true, make([]edge, 0, 8), g.handlesAt(n)
	for other := range g.around(n.At) {
		if other == n {
			continue
		}
		if contacts, open := g.sweep(n.At, other.At, g.radius+clearance, math.Inf(1)); open {
			eventful := slices.ContainsFunc(contacts, func(c contact) bool { return c.crossed && g.lineControls[c.line] != nil })
			n.edges = append(n.edges, edge{other, n.At.To(other.At), append([]contact(nil), contacts...), eventful})
		}
	}
}

// floor is the height at which a body stands at a node.
func (g *Graph) floor(n *Node) fixed.Unit {
	r := room{n.sector, n.sector}
	for _, line := range n.touched {
		r = g.narrow(r, line)
	}
	return g.level.World.Sectors[r.floor].Floor
}
