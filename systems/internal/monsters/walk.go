package monsters

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/motion"
	"github.com/landmark/landmark/systems/internal/sim"
)

// A course is one of the eight ways that a monster walks, anticlockwise from east.
type course uint8

const (
	east course = iota
	northeast
	north
	northwest
	west
	southwest
	south
	southeast
	nowhere
)

func (c course) heading() fixed.Angle { return fixed.Angle(c) * fixed.Deg45 }

func (c course) opposite() course {
	if c == nowhere {
		return nowhere
	}
	return c ^ west
}

func courseOf(t *sim.Thing) course {
	if t.Monster.Stuck {
		return nowhere
	}
	return course((t.Monster.Course + fixed.Deg45/2) / fixed.Deg45)
}

// diagonal is Doom's rough figure for the cosine of 45 degrees.
const diagonal = 47000

// eastward is how far east a step of one unit goes on each course. Two places back is how far north.
var eastward = [...]fixed.Unit{fixed.One, diagonal, 0, -diagonal, -fixed.One, -diagonal, 0, diagonal}

// ahead is where a monster's next step would take it.
func (m *Monsters) ahead(t *sim.Thing) (x, y fixed.Unit) {
	c, speed := courseOf(t), fixed.Unit(m.KindOf(t).Monster.Speed)
	if own := m.Tuning(t); own != nil {
		speed = fixed.Unit(own.Speed)
	}
	return t.X + speed*eastward[c%8], t.Y + speed*eastward[(c-north)%8]
}

// walk takes one step, and reports whether the monster got anywhere, or opened a door (P_Move).
func (m *Monsters) walk(t *sim.Thing) bool {
	if t.Monster.Stuck {
		return false
	}
	x, y := m.ahead(t)
	switch try := &m.Last; {
	case m.Step(t, x, y):
		if t.Flags &^= defs.Hovering; !t.Flags.Any(defs.Flies) {
			t.Z = t.Floor
		}
	case t.Flags.Any(defs.Flies) && try.Roomy:
		if t.Flags |= defs.Hovering; t.Z < try.Floor {
			t.Z += motion.FlySpeed
		} else {
			t.Z -= motion.FlySpeed
		}
	default:
		return m.tryDoors(t)
	}
	return true
}

func (m *Monsters) tryDoors(t *sim.Thing) (used bool) {
	for line, ok := m.Last.PopSpecial(); ok; line, ok = m.Last.PopSpecial() {
		t.Monster.Stuck = true
		used = m.Use(t, line, false) || used
	}
	return used
}

// setOut walks a step on a course, and keeps to it for a while if that worked (P_TryWalk).
func (m *Monsters) setOut(t *sim.Thing, c course) bool {
	if c == nowhere {
		return false
	}
	if t.Monster.Course, t.Monster.Stuck = c.heading(), false; !m.walk(t) {
		return false
	}
	t.Monster.Steps = m.Random() & 15
	return true
}

// chooseCourse tries the ways toward the target, then the old way, then any, and turns back last of all (P_NewChaseDir).
func (m *Monsters) chooseCourse(t, target *sim.Thing) {
	old := courseOf(t)
	back := old.opposite()
	try := func(c course) bool { return c != back && m.setOut(t, c) }

	dx, dy := target.X-t.X, target.Y-t.Y
	first, second := toward(dx, east), toward(dy, north)
	if first != nowhere && second != nowhere && try(between(first, second)) {
		return
	}
	if m.Random() > 200 || dy.Abs() > dx.Abs() {
		first, second = second, first
	}
	if try(first) || try(second) || try(old) {
		return
	}
	clockwise := m.Random()&1 == 0
	for c := range nowhere {
		if clockwise {
			c = southeast - c
		}
		if try(c) {
			return
		}
	}
	if !m.setOut(t, back) {
		t.Monster.Stuck = true
	}
}

// toward is the course along one axis that closes a gap, unless the gap is small.
func toward(gap fixed.Unit, positive course) course {
	const closeEnough = 10 * fixed.One
	switch {
	case gap > closeEnough:
		return positive
	case gap < -closeEnough:
		return positive.opposite()
	}
	return nowhere
}

func between(across, along course) course {
	if across == east && along == south {
		return southeast
	}
	return (across + along) / 2
}
