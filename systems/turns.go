package systems

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems/internal/motion"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/things"
)

type (
	turn      = func(*ecs.Entity)
	thingTurn = func(*components.Thing)
)

// A turnSystem is one part of an entity's turn. It is bound to a level's rules once, not looked up at each turn.
type turnSystem struct {
	name  string
	needs ecs.Set
	bind  func(*Level) turnPart
}

// isPlain tells the systems that together do nothing to a thing at rest but count its frames.
func (s turnSystem) isPlain() bool {
	return s.name == "move" || s.name == "fall" || s.name == "respawn" || s.name == "animate"
}

// A turnPart has one of its two functions.
type turnPart struct {
	entity turn
	thing  thingTurn
}

func forThings(name string, bind func(*Level) thingTurn, more ...ecs.ID) turnSystem {
	return turnSystem{name: name, needs: components.ThingSet().With(more...), bind: func(l *Level) turnPart { return turnPart{thing: bind(l)} }}
}

func forEach[T any](name string, c ecs.Component[T], bind func(*Level) turn) turnSystem {
	return turnSystem{name: name, needs: ecs.SetOf(c.ID()), bind: func(l *Level) turnPart { return turnPart{entity: bind(l)} }}
}

// A plan is the turn of every entity that has one set of components.
type plan struct {
	parts []turnPart
	// plain says that they are things on which only the plain systems run.
	plain bool
}

func (l *Level) planNewLayouts() {
	for _, layout := range l.World.Layouts()[len(l.plans):] {
		p := plan{plain: layout.Set.Covers(components.ThingSet())}
		for _, system := range l.book.turns {
			if layout.Set.Covers(system.needs) {
				p.parts = append(p.parts, system.bind(l))
				p.plain = p.plain && system.isPlain()
			}
		}
		l.plans = append(l.plans, p)
	}
}

// crowd is about how many entities the processor's own cache holds.
const crowd = 2500

// takeTurns gives every entity its turn, those that are spawned meanwhile too (P_RunThinkers).
func (l *Level) takeTurns() {
	for done := 0; done < len(l.World.Queue()); {
		waiting := l.World.Queue()[done:]
		if len(l.World.Queue()) > crowd {
			l.space.Foresee(waiting)
			waiting = waiting[:min(len(waiting), space.Batch)]
		}
		l.planNewLayouts()
		l.giveTurns(waiting)
		done += len(waiting)
	}
}

func (l *Level) giveTurns(queue []*ecs.Entity) {
	plans, respawning := l.plans, l.sim.Respawning()
	for _, e := range queue {
		if e.Removed() {
			continue
		}
		p, t := &plans[e.LayoutIndex()], l.World.AsThing(e)
		// Most things are at rest, and have only their frames to count.
		if p.plain && motion.AtRest(t) && (!respawning || t.Tics != -1) {
			if things.FrameEnds(t) {
				l.things.NextFrame(t)
			}
			continue
		}
		for _, part := range p.parts {
			if part.thing != nil {
				part.thing(t)
			} else {
				part.entity(e)
			}
			if e.Removed() {
				break
			}
		}
	}
}
