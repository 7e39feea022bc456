package compile

import (
	"cmp"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

// script compiles a list of steps outside a state.
func (c *compiler) script(n *tree.Node) defs.ScriptID {
	if n.IsFalse() || !c.expect(n, tree.List) || len(n.Items) == 0 {
		return 0
	}
	id, name := len(c.t.Scripts), n.Path()
	if c.owner != nil && !strings.HasPrefix(name, c.owner.path+".") {
		name = c.owner.path + "." + name
	}
	c.t.Scripts = append(c.t.Scripts, defs.Script{Name: name})
	f := flattener{compiler: c, id: id}
	f.flatten(n, nil)
	for _, at := range f.last {
		f.steps[at].Next = len(f.steps)
	}
	c.t.Scripts[id].Steps = f.steps
	return defs.ScriptID(id)
}

// A flattener lays nested steps out in one list.
type flattener struct {
	*compiler
	id    int
	steps []defs.Step
	// last holds the steps after which the script ends.
	last []int
}

func (f *flattener) add(s defs.Step) int {
	s.Next = len(f.steps) + 1
	f.steps = append(f.steps, s)
	return s.Next - 1
}

// flatten adds a list, whose steps run as actor unless that is nil. It reports whether the list always refuses.
func (f *flattener) flatten(list *tree.Node, actor *defs.Expr) (refuses bool) {
	if list == nil || !f.expect(list, tree.List) {
		return false
	}
	for _, n := range list.Items {
		if !f.expect(n, tree.Table) {
			continue
		}
		var keys format.Pause
		deed := step(f.compiler, n, &keys)
		as := cmp.Or(seenBy(actor, keys.As), actor)
		at := f.add(defs.Step{If: seenBy(actor, keys.If), As: as, Deed: deed, Wait: seenBy(actor, keys.Wait), Until: seenBy(actor, keys.Until)})
		if keys.Goto != "" {
			f.jump(n.Get("goto"), at)
		}
		refuses = refuses || keys.Do == "refuse" && keys.If == nil
		f.branch(n.Get("then"), as, keys.Do == "refuse" && keys.If != nil)
		f.steps[at].Else = len(f.steps)
		if otherwise := n.Get("else"); otherwise != nil {
			skip := f.add(defs.Step{})
			f.steps[at].Else = len(f.steps)
			f.branch(otherwise, as, false)
			f.steps[skip].Next = len(f.steps)
		}
	}
	return refuses
}

// branch adds what hangs on an if. If that refuses, the script ends with it.
func (f *flattener) branch(list *tree.Node, actor *defs.Expr, refused bool) {
	if f.flatten(list, actor) || refused {
		f.last = append(f.last, f.add(defs.Step{}))
	}
}

// jump links a step's goto. A bare name means a state of whichever thing runs the step.
func (f *flattener) jump(label *tree.Node, at int) {
	c, id := f.compiler, f.id
	if strings.Contains(label.Text, ".") || c.owner != nil && f.steps[at].As == nil {
		c.leadTo(label, func(state defs.StateID) { c.t.Scripts[id].Steps[at].Goto = state })
		return
	}
	c.later = append(c.later, func() { c.t.Scripts[id].Steps[at].GotoByKind = c.statesNamed(label) })
}

// seenBy rewrites an expression to mean what it would if actor were self, and self other.
func seenBy(actor, e *defs.Expr) *defs.Expr {
	switch {
	case actor == nil || e == nil:
		return e
	case e.Op == defs.OpSelf:
		return actor
	case e.Op == defs.OpOther:
		return apply(defs.OpSelf)
	}
	rewritten := *e
	rewritten.Args = nil
	for _, arg := range e.Args {
		rewritten.Args = append(rewritten.Args, seenBy(actor, arg))
	}
	return &rewritten
}
