package compile

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/tree"
)

// extensions lists the components that Go programs have registered.
func (c *compiler) extensions() []*ecs.Type {
	return c.Registry.Types()[components.TheMark.ID()+1:]
}

// giveComponents notes those that a thing's tables give it, or take away.
func (c *compiler) giveComponents(n *tree.Node, id defs.KindID) {
	kind := &c.t.Kinds[id]
	carried := kind.Body.Flags.Any(defs.CountsAsKill | defs.Pickable | defs.Projectile | defs.Pushable | defs.Friendly)
	if said := n.Get("carried"); said != nil {
		carried = said.Kind == tree.Table || c.expect(said, tree.Bool) && said.Bool
	}
	if carried {
		kind.Components = append(kind.Components, "carried")
	}
	if n.Get("monster").IsFalse() || n.Get("states").Get("see").IsFalse() {
		c.inert[id] = append(c.inert[id], "monster")
	}
	for _, t := range c.extensions() {
		switch given := n.Get(t.Name); {
		case given == nil:
		case given.IsFalse():
			c.inert[id] = append(c.inert[id], t.Name)
		default:
			value := reflect.New(t.Go)
			if given.Kind != tree.Bool {
				c.fillComponent(given, value.UnsafePointer(), t.Fields)
			}
			kind.Components = append(kind.Components, t.Name)
			kind.Values = append(kind.Values, defs.ComponentValue{Component: t.Name, Bytes: unsafe.Slice((*byte)(value.UnsafePointer()), t.Go.Size())})
		}
	}
}

// fillComponent sets a component's fields by the names in their save tags.
func (c *compiler) fillComponent(n *tree.Node, component unsafe.Pointer, fields []ecs.Field) {
	if !c.expect(n, tree.Table) {
		return
	}
	for _, item := range n.Items {
		field := c.fieldOf(item, item.Key, fields)
		if field == nil {
			continue
		}
		switch at := unsafe.Add(component, field.Offset); {
		case field.Go == reflect.TypeFor[ecs.Ref]():
			c.fail(item, "a reference can be set only in play, by a step")
		case field.Fields != nil && field.Go.Kind() == reflect.Struct:
			c.fillComponent(item, at, field.Fields)
		case field.Go.Kind() == reflect.Struct:
			c.decode(item, reflect.NewAt(reflect.TypeFor[[3]fixed.Unit](), at).Elem())
		default:
			c.decode(item, reflect.NewAt(field.Go, at).Elem())
		}
	}
}

func (c *compiler) fieldOf(at *tree.Node, name string, fields []ecs.Field) *ecs.Field {
	var known []string
	for i, field := range fields {
		if field.Name == name {
			return &fields[i]
		}
		known = append(known, field.Name)
	}
	c.unknown(at, "key", name, known)
	return nil
}

// giveNeeds adds to each kind the components of every action that it can reach.
func (c *compiler) giveNeeds() {
	reached := make([]defs.KindID, len(c.t.States))
	var ahead []defs.StateID
	for i := 1; i < len(c.t.Kinds); i++ {
		id, kind := defs.KindID(i), &c.t.Kinds[i]
		need := func(deed *defs.Deed) {
			if deed == nil || deed.As != nil {
				return
			}
			for _, name := range c.Actions[deed.Action].Needs {
				if !slices.Contains(kind.Components, name) && !slices.Contains(c.inert[id], name) {
					kind.Components = append(kind.Components, name)
				}
			}
		}
		s, on := &kind.States, &kind.On
		ahead = append(ahead, s.Spawn, s.See, s.Melee, s.Missile, s.Pain, s.Death, s.Gib, s.Raise, s.Heal)
		for _, script := range [...]defs.ScriptID{on.Spawn, on.Hit, on.Hurt, on.Death, on.Touch, on.Use, on.Pickup, on.Arrive} {
			for _, step := range c.t.Scripts[script].Steps {
				if step.As == nil {
					need(step.Deed)
					ahead = append(ahead, step.Goto)
				}
			}
		}
		for len(ahead) > 0 {
			at := ahead[len(ahead)-1]
			if ahead = ahead[:len(ahead)-1]; reached[at] != id {
				reached[at] = id
				need(c.t.States[at].Deed)
				ahead = append(ahead, c.t.States[at].Next, c.t.States[at].Else)
			}
		}
	}
}
