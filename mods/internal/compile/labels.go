package compile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

// An owner is a thing or a weapon, with the names of its lists of states.
type owner struct {
	// path is "thing.imp" or "weapon.pistol".
	path   string
	labels map[string]destination
	// lists holds what each name last stood for, even if a mod has since taken it away.
	lists map[string]*tree.Node
}

// A destination is a state, or a goto that will lead to one.
type destination struct {
	state defs.StateID
	owner *owner
	label *tree.Node
}

// way is a link that is set once its destination is known.
func (c *compiler) way(set func(defs.StateID)) func(destination) {
	return func(d destination) {
		if d.label == nil {
			set(d.state)
		} else {
			c.later = append(c.later, func() { set(c.resolve(d)) })
		}
	}
}

// leadTo calls set with the state that a value names, once all are known.
func (c *compiler) leadTo(label *tree.Node, set func(defs.StateID)) {
	c.way(set)(destination{owner: c.owner, label: label})
}

func (c *compiler) resolve(d destination) defs.StateID {
	const maxHops = 64
	for hops := 0; d.label != nil; hops++ {
		if hops == maxHops {
			c.fail(d.label, "these gotos loop and take no time; put a frame between them")
			return 0
		}
		d = c.follow(d)
	}
	return d.state
}

// follow takes one goto. A thing and a weapon may share a name, so the one of the asker's own sort is tried first.
func (c *compiler) follow(d destination) destination {
	name, label, dotted := strings.Cut(d.label.Text, ".")
	owners := []*owner{c.owners["thing."+name], c.owners["weapon."+name]}
	switch {
	case !dotted && d.owner == nil:
		c.fail(d.label, `say whose state this is, as in "imp.%s"`, name)
		return destination{}
	case !dotted:
		owners, label = []*owner{d.owner}, name
	case d.owner != nil && strings.HasPrefix(d.owner.path, "weapon."):
		slices.Reverse(owners)
	}
	for _, o := range owners {
		if o != nil {
			if next, found := o.labels[label]; found {
				return next
			}
		}
	}
	if o := cmp.Or(owners...); o != nil {
		c.unknown(d.label, "state", label, keysOf(o.labels))
	} else {
		c.unknown(d.label, "thing", name, keysOf(c.ids["thing"]))
	}
	return destination{}
}

// statesNamed lists each kind's state of one name, for a step that any thing may run.
func (c *compiler) statesNamed(label *tree.Node) []defs.StateID {
	if c.byKind[label.Text] != nil {
		return c.byKind[label.Text]
	}
	states, found := make([]defs.StateID, len(c.t.Kinds)), false
	for id := range states {
		if o := c.owners["thing."+c.t.Kinds[id].Name]; o != nil {
			d, has := o.labels[label.Text]
			states[id], found = c.resolve(d), found || has
		}
	}
	if c.byKind[label.Text] = states; !found {
		c.unknown(label, "state", label.Text, format.ThingEntries())
	}
	return states
}

// defineStates compiles an owner's states. An heir in the base game that changes none shares its parent's, as in Doom.
func (c *compiler) defineStates(section string, own, whole *tree.Node) {
	path := section + "." + own.Key
	c.owner = &owner{path, map[string]destination{}, map[string]*tree.Node{}}
	c.owners[path] = c.owner
	if name := own.Get("inherits"); name != nil && c.owners[section+"."+name.Text] != nil {
		parent := c.owners[section+"."+name.Text]
		if maps.Copy(c.owner.lists, parent.lists); name.InBase() && own.Get("states") == nil {
			c.owner.labels = parent.labels
			return
		}
	}
	states, original := whole.Get("states"), c.base.Get(section).Get(own.Key).Get("states")
	if states != nil && !states.IsFalse() {
		c.expect(states, tree.Table)
	}
	for _, list := range states.Entries() {
		if !list.IsFalse() {
			c.owner.lists[list.Key] = list
		} else if original.Get(list.Key) != nil {
			c.owner.lists[list.Key] = original.Get(list.Key)
			continue
		}
		// The engine no longer enters a list that an heir took away, but its other lists may lead there.
		if kept := c.owner.lists[list.Key]; kept != nil {
			c.list(kept, list.Key, list == original.Get(list.Key))
		}
	}
	// A list that a mod replaced is still made, since patches and the engine know its states by number.
	for _, list := range original.Entries() {
		if list != states.Get(list.Key) {
			c.list(list, "base_"+list.Key, true)
		}
	}
	for _, list := range original.Entries() {
		if _, kept := c.owner.labels[list.Key]; !kept {
			c.owner.labels[list.Key] = c.owner.labels["base_"+list.Key]
		}
	}
}

// entry sets one of the states that the engine enters, if the owner has it.
func (c *compiler) entry(whole *tree.Node, label string, into *defs.StateID) {
	if d, has := c.owner.labels[label]; has && !whole.Get("states").Get(label).IsFalse() {
		c.way(func(id defs.StateID) { *into = id })(d)
	}
}
