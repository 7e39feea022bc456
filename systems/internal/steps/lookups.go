package steps

import (
	"cmp"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// living counts the things of a kind that are not dead.
func (r *Runner) living(kind defs.KindID) (count int32) {
	r.Survey(len(r.Queue()))
	replacement := r.Tables.Kinds[kind].Replacement
	for t := range r.Things() {
		if (t.Kind == kind || t.Kind == replacement) && t.Health.Points > 0 {
			count++
		}
	}
	return count
}

func (r *Runner) named(name defs.NameID) *sim.Thing {
	r.Survey(len(r.Queue()))
	for e, label := range components.Each(r.World, components.TheLabel) {
		if label.Name == name || label.Global == name {
			return r.AsThing(e)
		}
	}
	return nil
}

// NearestPlayer is the body of the living player nearest to a thing, or with nil the first. It is nil if all are dead.
func (r *Runner) NearestPlayer(to *sim.Thing) (nearest *sim.Thing) {
	for i := range r.Players {
		p := &r.Players[i]
		body := r.Thing(p.Thing)
		if !p.InGame || p.Health <= 0 || body == nil {
			continue
		}
		if nearest == nil || to != nil && sim.Distance(to, body) < sim.Distance(to, nearest) {
			nearest = body
		}
	}
	return nearest
}

// Player is whose inventory a step means: the thing's own, or else other's, or else the nearest player's. It may be nil.
func (c *Call) Player(t *sim.Thing) *components.Player {
	r := c.Runner
	if p := cmp.Or(r.PlayerOf(t), r.PlayerOf(c.Other)); p != nil {
		return p
	}
	return r.PlayerOf(r.NearestPlayer(t))
}

func holding(p *components.Player, e *defs.Expr) int32 {
	switch {
	case p == nil:
		return 0
	case e.Ammo != 0:
		return p.Ammo[e.Ammo]
	case e.Item != 0:
		return p.Items[e.Item]
	case p.Weapons[e.Weapon]:
		return 1
	}
	return 0
}
