package triggers

import (
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

// A watcher is one of the triggers or links that a mod adds to the map.
type watcher struct {
	*defs.Firing
	name           defs.NameID
	lines, sectors []int32
	// One of these two is set.
	trigger *defs.Trigger
	link    *defs.Link
	// state is where its TriggerState was last found.
	state ecs.Ref
}

func (s *Triggers) watch(w *watcher, picked defs.Selection) {
	w.lines = slices.DeleteFunc(slices.Clone(picked.Lines), func(n int32) bool { return uint(n) >= uint(len(s.Lines)) })
	w.sectors = s.Picked(picked)
	for n := range s.Map.Lines {
		if picked.Tag != 0 && s.Map.Lines[n].Tag == picked.Tag {
			w.lines = append(w.lines, int32(n))
		}
	}
	s.watchers = append(s.watchers, w)
	s.WatchesMoves = s.WatchesMoves || w.By != defs.ByNothing && w.By != defs.ByUse && w.By != defs.ByStand
}

// Picked is the sectors that a mod's table picks.
func (s *Triggers) Picked(picked defs.Selection) []int32 {
	sectors := slices.DeleteFunc(slices.Clone(picked.Sectors), func(n int32) bool { return uint(n) >= uint(len(s.Sectors)) })
	if picked.Tag != 0 {
		sectors = append(sectors, s.Tagged(picked.Tag)...)
	}
	return sectors
}

// memory is what a watcher has done so far. It is an entity, so that it is saved.
func (s *Triggers) memory(w *watcher) *components.TriggerState {
	own := func(state *components.TriggerState) bool {
		return state != nil && state.Name == w.name && state.OfLink == (w.link != nil)
	}
	if e := s.Get(w.state); e != nil && own(components.TheTriggerState.Of(e)) {
		return components.TheTriggerState.Of(e)
	}
	for e, state := range components.Each(s.World, components.TheTriggerState) {
		if own(state) {
			w.state = e.Ref()
			return state
		}
	}
	e := s.World.Spawn(s.Layout(ecs.SetOf(components.TheTriggerState.ID())))
	state := components.TheTriggerState.Of(e)
	w.state, *state = e.Ref(), components.TriggerState{Name: w.name, OfLink: w.link != nil}
	return state
}

// offer lets a thing set a watcher off. It reports whether it is one for such a thing, and whether its steps refused.
func (s *Triggers) offer(w *watcher, t *sim.Thing, where steps.Where) (taken, refused bool) {
	if !s.admits(w.Firing, t) || w.Once && s.memory(w).Spent {
		return false, false
	}
	return true, s.unlocks(t, w.Lock, w.By == defs.ByUse) && !s.fire(w, t, where)
}

// fire returns false if the steps refused, which leaves the trigger unspent.
func (s *Triggers) fire(w *watcher, t *sim.Thing, where steps.Where) bool {
	if w.link != nil && !s.Travel(w.link, t) {
		return true
	}
	if w.Once {
		s.memory(w).Spent = true
	}
	if w.trigger != nil {
		if where.Line != bsp.None && where.Tag == 0 {
			// Doom's lines take tag 0 for every sector without a tag. A trigger means only the one behind its line.
			where.Sector, where.Tag = s.Map.Lines[where.Line].Back, -1
		}
		if outcome, _ := s.Run(w.trigger.Steps, steps.Cause{Self: t, Other: t, Where: &where}); outcome.Refused {
			s.memory(w).Spent = false
			return false
		}
	}
	if where.Line != bsp.None && (w.By == defs.ByUse || w.By == defs.ByShoot) {
		s.flip(where.Line, !w.Once)
	}
	return true
}

// Travel asks for a link to be taken after this tic. One that names its carry sectors needs a player in them.
func (s *Triggers) Travel(link *defs.Link, by *sim.Thing) bool {
	aboard := s.Picked(link.Carry.Selection)
	ready := len(aboard) == 0
	for seat := range s.Players {
		body := s.Thing(s.Players[seat].Thing)
		ready = ready || body != nil && slices.Contains(aboard, body.Sector)
	}
	return ready && s.Request(components.Request{Link: link.Name, By: sim.RefOf(by)})
}

func (s *Triggers) onLine(n int32, fromBehind bool) steps.Where {
	return steps.Where{Line: n, Sector: bsp.None, Tag: s.Map.Lines[n].Tag, FromBehind: fromBehind}
}

func (s *Triggers) inSector(n int32) steps.Where {
	return steps.Where{Line: bsp.None, Sector: n, Tag: s.Map.Sectors[n].Tag}
}

// offerLine offers a use or a shot to every watcher of a line, and reports whether one took it, and whether one refused.
func (s *Triggers) offerLine(by defs.By, t *sim.Thing, line int32, fromBehind bool) (taken, refused bool) {
	for _, w := range s.watchers {
		if w.By == by && facing(w.Side, fromBehind) && slices.Contains(w.lines, line) {
			took, refuses := s.offer(w, t, s.onLine(line, fromBehind))
			taken, refused = taken || took, refused || refuses
		}
	}
	return taken, refused
}

// Watch fires the triggers whose condition has turned true, and those that things are standing in.
func (s *Triggers) Watch() {
	for _, w := range s.watchers {
		if w.trigger != nil && w.trigger.When != nil {
			s.watchCondition(w)
		}
	}
	if !s.watchesStanding {
		return
	}
	for t := range s.World.Things() {
		if t.Z == s.Sectors[t.Sector].Floor {
			s.offerSector(defs.ByStand, t, t.Sector)
		}
	}
}

func (s *Triggers) watchCondition(w *watcher) {
	first, state := s.NearestPlayer(nil), s.memory(w)
	was := state.WasTrue
	state.WasTrue = s.Evaluate(w.trigger.When, first) != 0 && (w.If == nil || s.Evaluate(w.If, first) != 0)
	if state.WasTrue && !was && !state.Spent {
		s.fire(w, first, steps.Where{Line: bsp.None, Sector: bsp.None, Tag: w.trigger.Tag})
	}
}
