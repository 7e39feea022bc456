package nav

import (
	"iter"
	"math"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

const (
	// cellSize is the grid's spacing.
	cellSize = 32
	// clearance is the room that the graph leaves around a body.
	clearance = 1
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
