// Package steps runs the steps of a state, a line or an event. It holds the
// table of actions, and calling one is the only way that a lower package reaches a higher.
package steps

import (
	"reflect"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
)

// The limits that keep a mod from hanging the game.
const (
	// maxDepth is how deeply actions and events may set off one another.
	maxDepth = 64
	// A tic may do baseWork steps, and workPerEntity more for each entity that it starts with.
	baseWork      = 200_000
	workPerEntity = 32
	// searchedPerStep is how many things or lines a search may pass for the work of one step.
	searchedPerStep = 4
	// A map may hold baseRoom things, movers and waiting scripts, and roomEach more for each thing and sector that its author drew.
	baseRoom = 10_000
	roomEach = 8
)

// Action is something that a step can do.
type Action struct {
	defs.Action
	// Run reports whether it did anything.
	Run func(c *Call, args any) bool
	// selfless actions work in a script that no thing set off.
	selfless bool
}

// NoArgs is the arguments of an action that has none.
type NoArgs struct{}

// Define makes an action that a thing does. needs names components that such a thing must have.
func Define[Args any](name, doc string, run func(*Call, *Args) bool, needs ...string) Action {
	return Action{
		Action: defs.Action{Name: name, Doc: doc, Args: reflect.TypeFor[Args](), Needs: needs},
		Run:    func(c *Call, args any) bool { return run(c, args.(*Args)) },
	}
}

// DefineSelfless makes an action that needs no thing to do it, so that Call.Self may be nil.
func DefineSelfless[Args any](name, doc string, run func(*Call, *Args) bool) Action {
	action := Define(name, doc, run)
	action.selfless = true
	return action
}

// Cause is who runs steps, and what set them off.
type Cause struct {
	Self, Other *sim.Thing
	// Overlay is the weapon or flash whose state is running, or nil.
	Overlay *components.Overlay
	// Where is nil unless a line, a sector or the map set the steps off.
	Where *Where
	// Damage is what the events hit, hurt and death are about.
	Damage int32
}

// Where is the part of a map that set steps off.
type Where struct {
	// Line and Sector may be bsp.None.
	Line, Sector int32
	Tag          int32
	FromBehind   bool
}

// Call is steps in progress. It is good only until the action that is given it returns.
type Call struct {
	Cause
	Outcome
	Runner *Runner
	where  Where
}

// Outcome is how steps ended.
type Outcome struct {
	// OK says that the last action did something.
	OK bool
	// Refused cancels a pickup or a use.
	Refused bool
}

// Runner runs one map's steps.
type Runner struct {
	*sim.Sim
	*space.Space
	Actions []Action
	// Enter puts a thing in a state, for goto. Like the actions, it is handed in from above.
	Enter func(*sim.Thing, defs.StateID)

	calls [maxDepth]Call
	depth int
	work  int
}

// New is a runner with no actions yet.
func New(s *space.Space) *Runner {
	r := &Runner{Sim: s.Sim, Space: s}
	for i := range r.calls {
		r.calls[i].Runner = r
	}
	r.Rest()
	return r
}

// Rest starts a tic's allowance of work afresh.
func (r *Runner) Rest() { r.work = baseWork + workPerEntity*len(r.Queue()) }

// Work counts a step, and reports whether the tic still has room for it.
func (r *Runner) Work() bool {
	r.work--
	return r.work >= 0 || r.overworked()
}

// Survey counts a search of so many things or lines as work. The step that searches is finished all the same.
func (r *Runner) Survey(passed int) { r.spend(passed / searchedPerStep) }

func (r *Runner) spend(steps int) { r.work = max(r.work-steps, min(r.work, 0)) }

func (r *Runner) overworked() bool {
	if r.work == -1 {
		r.Warn("too many steps in one tic: the rest were skipped; look for a loop of states or events that takes no time")
	}
	return false
}

// HasRoom reports whether a mod may add another entity.
func (r *Runner) HasRoom() bool {
	if r.Count() < baseRoom+roomEach*(len(r.Map.Things)+len(r.Map.Sectors)) {
		return true
	}
	r.Warn("the map is full: nothing more is spawned; look for a thing that spawns without end")
	return false
}

// begin opens a call, or returns nil if they are nested too deeply. Calls live in the runner so that none is allocated.
func (r *Runner) begin(self *sim.Thing) *Call {
	if r.depth == maxDepth {
		r.Warn("events set off one another too deeply: the innermost were skipped")
		return nil
	}
	c := &r.calls[r.depth]
	r.depth++
	c.Cause, c.Outcome = Cause{Self: self}, Outcome{}
	return c
}

func (r *Runner) end() { r.depth-- }

// Do runs a state's action for a thing, or with an overlay for a player's weapon.
func (r *Runner) Do(deed *defs.Deed, self *sim.Thing, overlay *components.Overlay) {
	if c := r.begin(self); c != nil {
		c.Overlay, c.OK = overlay, self.OK
		self.OK = c.do(deed)
		r.end()
	}
}

// Evaluate works out a state's or a trigger's expression, as a 16.16 number.
func (r *Runner) Evaluate(e *defs.Expr, self *sim.Thing) int64 {
	c := r.begin(self)
	if c == nil {
		return 0
	}
	c.OK = self != nil && self.OK
	value := c.Value(e)
	r.end()
	return value.Number
}

// Peek works out an expression about two things between tics, and leaves the game as it was.
func (r *Runner) Peek(e *defs.Expr, self, other *sim.Thing) int64 {
	random, work := r.Playthrough.Random, r.work
	c := Call{Runner: r, Cause: Cause{Self: self, Other: other}}
	value := c.Value(e)
	r.Playthrough.Random, r.work = random, work
	return value.Number
}

func (c *Call) do(deed *defs.Deed) bool {
	if deed.As != nil {
		return c.as(deed.As, func() bool { return c.act(deed) })
	}
	return c.act(deed)
}

func (c *Call) act(deed *defs.Deed) bool {
	action := &c.Runner.Actions[deed.Action]
	return (c.Self != nil || action.selfless) && action.Run(c, deed.Args)
}

// as runs something as another thing, to which the one that asked is other.
func (c *Call) as(who *defs.Expr, run func() bool) bool {
	actor := c.Value(who).Thing
	if actor == nil {
		return false
	}
	self, other, overlay := c.Self, c.Other, c.Overlay
	if actor != self {
		c.Self, c.Other, c.Overlay = actor, self, nil
	}
	ok := run()
	c.Self, c.Other, c.Overlay = self, other, overlay
	return ok
}
