// Package triggers decides what a line or a sector does when a thing crosses,
// uses, shoots or stands in it, and flips switches.
package triggers

import (
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

// Triggers sets off one map's specials.
type Triggers struct {
	*sim.Sim
	*space.Space
	*things.Things
	// WatchesMoves says that a mod has triggers which need to hear of every step.
	WatchesMoves bool

	scrollers       []int32
	watchers        []*watcher
	watchesStanding bool
}

// New finds the lines that scroll, and the lines and sectors that mods watch.
func New(t *things.Things) *Triggers {
	s := &Triggers{Sim: t.Sim, Space: t.Space, Things: t}
	for i := range t.Lines {
		if special := t.LineSpecial(int32(i)); special != nil && special.Scroll != 0 {
			s.scrollers = append(s.scrollers, int32(i))
		}
	}
	for i := range t.Def.Triggers {
		trigger := &t.Def.Triggers[i]
		s.watch(&watcher{Firing: &trigger.Firing, name: trigger.Name, trigger: trigger}, trigger.Selection)
	}
	for i := range t.Def.Links {
		link := &t.Def.Links[i]
		s.watch(&watcher{Firing: &link.Firing, name: link.Name, link: link}, link.Selection)
	}
	s.watchesStanding = slices.ContainsFunc(s.watchers, func(w *watcher) bool { return w.By == defs.ByStand })
	for _, special := range t.Tables.SectorSpecials {
		if special != nil {
			who := &special.Who
			s.WatchesMoves = s.WatchesMoves || special.By == defs.ByEnter || special.By == defs.ByLeave
			s.watchesStanding = s.watchesStanding || special.By == defs.ByStand && (who.Monsters || who.Others || len(who.Kinds) > 0)
		}
	}
	return s
}

// Cross is a thing's centre passing over a line (P_CrossSpecialLine).
func (s *Triggers) Cross(t *sim.Thing, line int32, fromBehind bool) {
	if s.PlayerOf(t) != nil || !s.KindOf(t).Missile.SparesLines {
		s.setOff(defs.ByWalk, t, line, fromBehind)
	}
}

// Shoot is a bullet meeting a line (P_ShootSpecialLine).
func (s *Triggers) Shoot(shooter *sim.Thing, line int32) {
	if s.Lines[line].Special != 0 || len(s.watchers) > 0 {
		fromBehind := space.Behind(&s.Map.Lines[line], shooter.X, shooter.Y)
		s.offerLine(defs.ByShoot, shooter, line, fromBehind)
		s.setOff(defs.ByShoot, shooter, line, fromBehind)
	}
}

// Use is a player pressing, or a monster bumping, a line. It reports whether the
// line is one for such a user, even if it stayed locked (P_UseSpecialLine).
func (s *Triggers) Use(t *sim.Thing, line int32, fromBehind bool) bool {
	if s.PlayerOf(t) == nil && s.Map.Lines[line].Flags&bsp.Secret != 0 {
		return false
	}
	watched, refused := s.offerLine(defs.ByUse, t, line, fromBehind)
	return refused || s.setOff(defs.ByUse, t, line, fromBehind) || watched
}

// Usable reports whether a line takes a press, so that it goes no further.
func (s *Triggers) Usable(line int32) bool {
	return s.Lines[line].Special != 0 ||
		slices.ContainsFunc(s.watchers, func(w *watcher) bool { return w.By == defs.ByUse && slices.Contains(w.lines, line) })
}

func (s *Triggers) setOff(by defs.By, t *sim.Thing, line int32, fromBehind bool) bool {
	special := s.LineSpecial(line)
	if special == nil || special.By != by || !facing(special.Side, fromBehind) || !s.admits(&special.Firing, t) {
		return false
	}
	if !s.unlocks(t, special.Lock, special.Switch) {
		return true
	}
	where := s.onLine(line, fromBehind)
	outcome, _ := s.Run(special.Steps, steps.Cause{Self: t, Other: t, Where: &where})
	if by == defs.ByUse && !outcome.OK || outcome.Refused {
		return true
	}
	if special.Once {
		s.Lines[line].Special = 0
	}
	if special.Switch {
		s.flip(line, !special.Once)
	}
	return true
}

func facing(side defs.Sides, fromBehind bool) bool {
	return side == defs.BothSides || side == defs.BackSide == fromBehind
}

// admits reports whether a thing is one that may set something off, and its condition holds.
func (s *Triggers) admits(f *defs.Firing, t *sim.Thing) bool {
	return s.names(&f.Who, t) && (f.If == nil || s.Evaluate(f.If, t) != 0)
}

func (s *Triggers) names(who *defs.Who, t *sim.Thing) bool {
	isPlayer := s.PlayerOf(t) != nil
	return isPlayer && who.Players || !isPlayer && (who.Others || who.Monsters && t.Monster != nil) ||
		slices.ContainsFunc(who.Kinds, func(kind defs.KindID) bool { return s.Tables.Kinds[kind].Replacement == t.Kind })
}

// unlocks reports whether a thing has a key to a lock, and tells a player who has none.
func (s *Triggers) unlocks(t *sim.Thing, id defs.LockID, atSwitch bool) bool {
	p, lock := s.PlayerOf(t), &s.Tables.Locks[id]
	if id == 0 || p == nil {
		return id == 0
	}
	if slices.ContainsFunc(lock.Keys, func(key defs.ItemID) bool { return p.Items[key] > 0 }) {
		return true
	}
	if atSwitch {
		s.Say(p, lock.SwitchMessage)
	} else {
		s.Say(p, lock.DoorMessage)
	}
	s.PrivateSound(p, s.Roles.Grunt)
	return false
}

// Scroll moves the textures of the lines that scroll.
func (s *Triggers) Scroll() {
	for _, line := range s.scrollers {
		if special := s.LineSpecial(line); special != nil {
			s.Sides[s.Map.Lines[line].Sides[0]].OffsetX += special.Scroll
		}
	}
}
