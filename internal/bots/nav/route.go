package nav

import (
	"slices"

	"github.com/landmark/landmark/mods/defs"
)

// Route is a way to go. It ends at what is wanted, or at the first control that has to be worked on the way there.
type Route struct {
	Steps []Step
	// Want is zero for a stroll, and for a control that is worked for its own sake.
	Want Want
	// Control, unless nil, is to be worked at the end by facing Aim. One that is walked over has Aim as the last step.
	Control *Control
	Aim     Vec
	// Cost is about how far it is to the want.
	Cost float64
	// Hasty tells that the search ran out of time, and another would see further.
	Hasty bool
}

// Step is a place on a route.
type Step struct {
	At Vec
	// Node is nil for a step over a teleporter or another control.
	Node *Node
}

func (s *search) route() Route {
	if s.end == nil {
		return Route{}
	}
	r, end := Route{Want: s.want, Control: s.control, Cost: s.end.cost}, s.end
	// An opener was reached before its gate was passed, so this comes to an end.
	for n := end; n != nil; n = n.from {
		if n.opener != nil {
			r.Control, end = n.opener, n.opener.found.node
			n = &Node{visit: visit{from: end}}
		}
	}
	for n := end; n != nil; n = n.from {
		if r.Steps = append(r.Steps, Step{n.At, n}); n.via != (Vec{}) {
			r.Steps = append(r.Steps, over(n.from.At, n.via))
		}
	}
	slices.Reverse(r.Steps)
	if r.Control != nil {
		if r.Aim = r.Control.found.aim; !r.Control.Pressed() {
			r.Steps = append(r.Steps, over(end.At, r.Aim))
		}
	}
	return r
}

// over is a step that goes a little past a node, to be sure of crossing the line before it.
func over(from, to Vec) Step { return Step{At: to.Plus(to.Minus(from).Sized(leeway))} }

// Pressed reports whether a control is used or shot, and not walked over or into.
func (c *Control) Pressed() bool { return c.By == defs.ByUse || c.By == defs.ByShoot }
