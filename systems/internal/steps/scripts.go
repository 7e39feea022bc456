package steps

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Run runs a script until it ends or pauses, and returns how it stood then, with the damage as it left it.
func (r *Runner) Run(script defs.ScriptID, cause Cause) (Outcome, int32) {
	if script == 0 {
		return Outcome{}, cause.Damage
	}
	return r.runFrom(script, 0, cause, false)
}

func (r *Runner) runFrom(script defs.ScriptID, at int, cause Cause, ok bool) (Outcome, int32) {
	c := r.begin(cause.Self)
	if c == nil {
		return Outcome{}, cause.Damage
	}
	defer r.end()
	c.take(cause, ok)
	for list := r.Tables.Scripts[script].Steps; at < len(list) && r.Work(); {
		step := &list[at]
		if step.If != nil && c.Value(step.If).Number == 0 {
			at = step.Else
			continue
		}
		if step.As == nil {
			c.perform(step)
		} else if !c.as(step.As, func() bool { c.perform(step); return true }) {
			c.OK, at = false, step.Else
			continue
		}
		if c.pauses(script, at) {
			break
		}
		at = step.Next
	}
	return c.Outcome, c.Damage
}

// take copies the cause field by field, so that the caller's Where can stay on its stack.
func (c *Call) take(cause Cause, ok bool) {
	c.OK, c.Damage = ok, cause.Damage
	c.Other, c.Overlay = cause.Other, cause.Overlay
	if cause.Where != nil {
		c.where = *cause.Where
		c.Where = &c.where
	}
}

func (c *Call) perform(step *defs.Step) {
	if step.Deed != nil {
		c.OK = c.do(step.Deed)
	}
	if c.Self == nil || c.Self.Removed() {
		return
	}
	state := step.Goto
	if step.GotoByKind != nil {
		state = step.GotoByKind[c.Self.Kind]
	}
	if state != 0 {
		c.Runner.Enter(c.Self, state)
	}
}

// pauses leaves the script in an entity if the step has to wait.
func (c *Call) pauses(script defs.ScriptID, at int) bool {
	r := c.Runner
	step := &r.Tables.Scripts[script].Steps[at]
	var tics int32
	if step.Wait != nil {
		tics = int32(min(max(c.Value(step.Wait).Number>>fixed.Bits, 0), math.MaxInt32/2))
	}
	if tics == 0 && (step.Until == nil || c.Value(step.Until).Number != 0) {
		return false
	}
	if !r.HasRoom() {
		return true
	}
	paused := components.TheScript.Of(r.Spawn(r.Layout(ecs.SetOf(components.TheScript.ID()))))
	*paused = components.Script{
		Script: script, Step: int32(at), Wake: r.Level.Time + tics,
		Self: sim.RefOf(c.Self), Other: sim.RefOf(c.Other), OK: c.OK, Damage: c.Damage,
	}
	if w := c.Where; w != nil {
		paused.OfMap, paused.Line, paused.Sector, paused.Tag = true, w.Line+1, w.Sector+1, w.Tag
	}
	return true
}

// Resume is the turn of a script in mid-wait. A thing's own script outlasts the thing, as a death's may have to.
func (r *Runner) Resume(e *ecs.Entity) {
	paused := components.TheScript.Of(e)
	if r.Level.Time < paused.Wake || !r.Work() {
		return
	}
	cause := Cause{Self: r.Thing(paused.Self), Other: r.Thing(paused.Other), Damage: paused.Damage}
	if paused.OfMap {
		cause.Where = &Where{Line: paused.Line - 1, Sector: paused.Sector - 1, Tag: paused.Tag}
	}
	step := &r.Tables.Scripts[paused.Script].Steps[paused.Step]
	if step.Until != nil && !r.holds(step.Until, cause, paused.OK) {
		return
	}
	r.Remove(e)
	r.runFrom(paused.Script, step.Next, cause, paused.OK)
}

func (r *Runner) holds(e *defs.Expr, cause Cause, ok bool) bool {
	c := r.begin(cause.Self)
	if c == nil {
		return false
	}
	defer r.end()
	c.take(cause, ok)
	return c.Value(e).Number != 0
}
