package crossing

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

const (
	// A player with no room is tried on a grid this fine around the landmark, so many steps each way.
	searchStep  = 8 * fixed.One
	searchSteps = 48
	// highestStep is the most that a player can walk up.
	highestStep = 24 * fixed.One
)

// fits reports whether a traveller has room where the frame puts it, or else why not.
func (t *Trip) fits(x *traveller) (bool, string) {
	fits, reason := t.To.Fits(*x.there.Body, x.there.Point)
	if fits || x.there.Flags.Any(defs.Solid) {
		return fits, reason
	}
	// Mappers set items half into walls. One that already lies so needs room only for its middle.
	if fitted, _ := t.From.Fits(*x.here.Body, x.here.Point); fitted {
		return false, reason
	}
	middle := *x.there.Body
	middle.Radius, middle.Height = 0, 0
	return t.To.Fits(middle, x.there.Point)
}

// landPlayers lands first those who have room, so that nobody takes another's place.
func (t *Trip) landPlayers(travellers []traveller) {
	var leader *thing
	away := func(body *thing) fixed.Unit { return fixed.Distance(body.X-t.Frame.To.X, body.Y-t.Frame.To.Y) }
	for i := range travellers {
		if x := &travellers[i]; x.seat != nil && t.Link.Kind == defs.Seamless {
			if x.landed, _ = t.fits(x); x.landed {
				t.To.Land(x.there)
			}
			if x.landed && (leader == nil || away(x.there) < away(leader)) {
				leader = x.there
			}
		}
	}
	for i := range travellers {
		if x := &travellers[i]; x.seat != nil && !x.landed {
			t.setDown(x, leader)
		}
	}
}

// setDown puts a player at rest on the nearest free place by the landmark. It faces the way that the
// leader, if any, is going: otherwise the key that it holds may run it straight back over the line, and everybody with it.
func (t *Trip) setDown(x *traveller, leader *thing) {
	body := x.there
	switch {
	case t.Link.Kind == defs.Hub:
		landmark, _ := landmarkOf(t.To.Def, t.Link.Landmark) // The frame was made from it.
		body.Angle = landmark.Angle
	case leader != nil && leader.Velocity.X|leader.Velocity.Y != 0:
		body.Angle = fixed.Heading(leader.Velocity.X, leader.Velocity.Y)
	}
	body.Point, *body.Velocity = t.freePlace(*body.Body), components.Velocity{}
	body.Jumps++
	t.To.Land(body)
	body.Z = body.Floor
	x.seat.EyeZ, x.landed = body.Z+x.seat.EyeHeight, true
}

// catchUp finds a follower a place behind a player's back, where nobody sees it appear, or else by the landmark.
func (t *Trip) catchUp(x *traveller) (bool, string) {
	friend := x.there
	*friend.Velocity = components.Velocity{}
	friend.Jumps++
	for _, leader := range bodies(t.To) {
		gap := (leader.Radius + friend.Radius) * 3 / 2
		friend.Point = t.standing(leader.X-gap.Mul(leader.Angle.Cos()), leader.Y-gap.Mul(leader.Angle.Sin()))
		walled := func(wall *bsp.Line) bool { return divides(wall, leader.Point, friend.Point) }
		if fits, _ := t.To.Fits(*friend.Body, friend.Point); fits && !slices.ContainsFunc(t.wallsNear(leader.Point, gap), walled) {
			return true, ""
		}
	}
	friend.Point = t.freePlace(*friend.Body)
	return t.To.Fits(*friend.Body, friend.Point)
}

// freePlace prefers one that can be walked to from the landmark. With none at all, it is the landmark.
func (t *Trip) freePlace(body components.Body) fixed.Point {
	landmark := t.standing(t.Frame.To.X, t.Frame.To.Y)
	if fits, _ := t.To.Fits(body, landmark); fits {
		return landmark
	}
	walls := t.wallsNear(landmark, searchSteps*searchStep)
	var cutOff []fixed.Point
	for offset := range nearestFirst {
		at := t.standing(landmark.X+offset.X, landmark.Y+offset.Y)
		if fits, _ := t.To.Fits(body, at); !fits {
			continue
		}
		if !slices.ContainsFunc(walls, func(wall *bsp.Line) bool { return divides(wall, landmark, at) }) {
			return at
		}
		cutOff = append(cutOff, at)
	}
	return append(cutOff, landmark)[0]
}

func (t *Trip) standing(x, y fixed.Unit) fixed.Point {
	return fixed.Point{X: x, Y: y, Z: t.To.World.Sectors[t.To.Map.SectorAt(x, y)].Floor}
}

// nearestFirst yields the search's grid, one ring of distance at a time, so that an early find costs little.
func nearestFirst(yield func(bsp.Vertex) bool) {
	for ring := 1; ring <= searchSteps; ring++ {
		var steps [][2]int
		for y := -ring; y <= ring; y++ {
			for x := -ring; x <= ring; x++ {
				if square := x*x + y*y; square > (ring-1)*(ring-1) && square <= ring*ring {
					steps = append(steps, [2]int{x, y})
				}
			}
		}
		slices.SortStableFunc(steps, func(a, b [2]int) int { return cmp.Compare(a[0]*a[0]+a[1]*a[1], b[0]*b[0]+b[1]*b[1]) })
		for _, step := range steps {
			if !yield(bsp.Vertex{X: fixed.Unit(step[0]) * searchStep, Y: fixed.Unit(step[1]) * searchStep}) {
				return
			}
		}
	}
}

// wallsNear lists the lines around a place that a player cannot walk over both ways.
func (t *Trip) wallsNear(at fixed.Point, reach fixed.Unit) []*bsp.Line {
	var walls []*bsp.Line
	for i := range t.To.Map.Lines {
		line := &t.To.Map.Lines[i]
		if line.Box.Left > at.X+reach || line.Box.Right < at.X-reach || line.Box.Bottom > at.Y+reach || line.Box.Top < at.Y-reach {
			continue
		}
		if line.Back == bsp.None || bsp.LineFlags(t.To.World.Lines[i].Flags)&bsp.Blocking != 0 {
			walls = append(walls, line)
			continue
		}
		front, back := &t.To.World.Sectors[line.Front], &t.To.World.Sectors[line.Back]
		if (front.Floor-back.Floor).Abs() > highestStep || min(front.Ceiling, back.Ceiling)-max(front.Floor, back.Floor) < landmarkHeight {
			walls = append(walls, line)
		}
	}
	return walls
}

// divides reports whether a line stands between two places.
func divides(line *bsp.Line, a, b fixed.Point) bool {
	from, to := bsp.Vertex{X: a.X, Y: a.Y}, bsp.Vertex{X: b.X, Y: b.Y}
	return leftOf(line.From, line.To, from) != leftOf(line.From, line.To, to) && leftOf(from, to, line.From) != leftOf(from, to, line.To)
}

func leftOf(from, to, p bsp.Vertex) bool {
	fromX, fromY := from.X.Int(), from.Y.Int()
	return (to.X.Int()-fromX)*(p.Y.Int()-fromY) > (to.Y.Int()-fromY)*(p.X.Int()-fromX)
}
