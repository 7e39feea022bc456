package nav

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// What a search counts, in units of distance, beside the distance itself.
const (
	gateCost     = 150
	teleportCost = 200
	soreCost     = 400
	// A step on a harmful floor, and one along a drop, count so many times their length.
	harmFactor  = 10
	brinkFactor = 1.6
	// nearness keeps what is close at hand from being worth any amount more than what is not.
	nearness = 250
	// mostVisits bounds a search, and mostLinks how much of the graph one may build.
	mostVisits = 15000
	mostLinks  = 500
)

// Want is a place that is worth going to.
type Want struct {
	Thing ecs.Ref
	At    fixed.Point
	Worth float64
}

// Query asks for the way to whatever is worth most for its distance.
type Query struct {
	From   Vec
	Player *components.Player
	Wants  []Want
	// Curious is the worth of setting a control off for its own sake. At most it is MostCurious.
	Curious     func(*Control) float64
	MostCurious float64
	// Shuns reports whether a control is not to be counted on.
	Shuns func(*Control) bool
	// Sore lists nodes at which the walker has stuck.
	Sore []*Node
	// Chance picks the place to stroll to if nothing is in reach.
	Chance *rand.Rand
}

// visit is what the latest search to reach a node found.
type visit struct {
	search  uint32
	settled bool
	cost    float64
	from    *Node
	// gate is what stands on the edge from there, and opener what opens it if it is not moving already.
	gate   Gate
	opener *Control
	// Unless it is zero, the edge is a walk toward via, cut short by a teleporter.
	via Vec
	// wanted is the latest search that has a want near by, and sore the latest to avoid the node.
	wanted, sore uint32
}

// approach is the place from which to work a control.
type approach struct {
	search uint32
	node   *Node
	aim    Vec
}

// search is Dijkstra's, with one twist: an edge through a gate waits until something that opens the gate has been reached.
type search struct {
	*Graph
	Query
	waiting map[Gate][]heldEdge
	score   float64
	end     *Node
	want    Want
	control *Control
}

type heldEdge struct {
	from *Node
	edge *edge
}

// Search finds the best route. With nothing in reach it leads somewhere at random, or is empty.
func (g *Graph) Search(q Query) Route {
	g.searches++
	g.queue = g.queue[:0]
	s, most := search{Graph: g, Query: q, waiting: map[Gate][]heldEdge{}}, q.MostCurious
	for _, want := range q.Wants {
		most = max(most, want.Worth)
		for n := range g.around(At(want.At)) {
			n.wanted = g.searches
		}
	}
	for _, n := range q.Sore {
		n.sore = g.searches
	}
	s.spread(nil, q.From, Vec{}, 0)
	visits, links := 0, 0
	for len(g.queue) > 0 && visits < mostVisits && links < mostLinks && (most == 0 || most/(g.queue[0].cost+nearness) > s.score) {
		n := g.queue.pop().node
		if n.settled {
			continue
		}
		if n.settled = true; !n.linked {
			g.link(n)
			links++
		}
		if visits++; s.score == 0 && q.Chance.IntN(visits) == 0 {
			s.end = n
		}
		s.settle(n)
	}
	route := s.route()
	route.Hasty = links == mostLinks
	return route
}

// spread reaches the nodes about a place that is not one.
func (s *search) spread(from *Node, at, via Vec, cost float64) {
	for n := range s.around(at) {
		if s.Walk(at, n.At, 0).Plain() {
			s.reach(n, visit{cost: cost + at.To(n.At), from: from, via: via})
		}
	}
}

func (s *search) reach(n *Node, v visit) {
	if n.sore == s.searches {
		v.cost += soreCost
	}
	if n.search != s.searches || v.cost < n.cost && !n.settled {
		v.search, v.wanted, v.sore = s.searches, n.wanted, n.sore
		n.visit = v
		s.queue.push(queued{v.cost, n})
	}
}

func (s *search) settle(n *Node) {
	for i := 0; n.wanted == s.searches && i < len(s.Wants); i++ {
		if want := s.Wants[i]; want.Worth/(n.cost+nearness) > s.score && s.touches(n, want.At) {
			s.score, s.end, s.want, s.control = want.Worth/(n.cost+nearness), n, want, nil
		}
	}
	for _, h := range n.handles {
		s.find(h.control, n, h.aim)
	}
	for i := range n.edges {
		s.follow(n, &n.edges[i])
	}
}

// touches reports whether a body at a node is all but on a thing, and at a height to pick it up.
func (s *search) touches(n *Node, p fixed.Point) bool {
	gap := At(p).Minus(n.At)
	if max(math.Abs(gap.X), math.Abs(gap.Y)) > cellSize {
		return false
	}
	above := p.Z - s.floor(n)
	return above >= -8*fixed.One && above <= s.height
}

func (s *search) follow(n *Node, e *edge) {
	if !e.eventful && e.to.search == s.searches && (e.to.settled || e.to.cost <= n.cost+e.length) {
		return
	}
	cost := e.length
	if s.Hurts(e.to.sector) {
		cost *= harmFactor
	}
	if len(e.contacts) == 0 {
		s.reach(e.to, visit{cost: n.cost + cost, from: n})
		return
	}
	p := s.judge(e.contacts)
	if !p.Open {
		return
	}
	if p.Brink {
		cost *= brinkFactor
	}
	v := visit{cost: n.cost + cost, from: n, gate: p.Gate}
	if p.Gate.Needs != 0 && !s.open(&v, e) {
		s.waiting[p.Gate] = append(s.waiting[p.Gate], heldEdge{n, e})
		return
	}
	for i := range e.contacts {
		if c := &e.contacts[i]; c.crossed && p.Gate.Needs == 0 {
			for _, control := range s.lineControls[c.line] {
				if control.By == defs.ByWalk && control.worksFrom(c.fromBehind) {
					s.find(control, n, e.to.At)
				}
			}
		}
	}
	switch {
	case p.Sends == nil && !slices.ContainsFunc(s.sectorControls[e.to.sector], func(c *Control) bool { return c.Leaves && e.to.sector != n.sector }):
		s.reach(e.to, v)
	case p.Sends == nil:
		for _, control := range s.sectorControls[e.to.sector] {
			s.find(control, n, e.to.At)
		}
	case p.Sends.Teleports && p.Gate.Needs == 0:
		s.spread(n, p.Sends.Arrival, e.to.At, v.cost+teleportCost)
	}
}

// open picks the nearest way of opening a visit's gate among those reached so far, and adds what that costs.
func (s *search) open(v *visit, e *edge) bool {
	if v.from.gate != v.gate {
		v.cost += gateCost
	}
	if s.Moving(v.gate) {
		return true
	}
	least := math.Inf(1)
	for _, c := range s.workers[v.gate.Sector] {
		if c.found.search == s.searches && slices.Contains(c.gates, v.gate) {
			if cost := c.found.node.cost + c.found.aim.To(e.to.At); cost < least {
				least, v.opener = cost, c
			}
		}
	}
	v.cost = max(v.cost, least)
	return v.opener != nil
}

// find notes the first way to a control, and goes on through the gates that were waiting for it.
func (s *search) find(c *Control, n *Node, aim Vec) {
	if c.found.search == s.searches || s.spent(c) || !s.unlocks(c.Lock) || s.Shuns(c) {
		return
	}
	c.found = approach{s.searches, n, aim}
	if score := s.Curious(c) / (n.cost + nearness); score > s.score {
		s.score, s.end, s.want, s.control = score, n, Want{}, c
	}
	for _, gate := range c.gates {
		held := s.waiting[gate]
		delete(s.waiting, gate)
		for _, h := range held {
			s.follow(h.from, h.edge)
		}
	}
}

func (s *search) unlocks(lock defs.LockID) bool {
	return lock == 0 || slices.ContainsFunc(s.level.Tables.Locks[lock].Keys, func(key defs.ItemID) bool { return s.Player.Items[key] > 0 })
}
