package compile

import (
	"slices"
	"strings"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

// maxGenerations is how long a chain of inheritance may be.
const maxGenerations = 64

// lineage calls define for every table of a section, parents first, with all that it inherits laid under it.
func (c *compiler) lineage(section string, define func(id int, own, whole *tree.Node)) {
	wholes := map[string]*tree.Node{}
	var visit func(n *tree.Node, heirs []string) *tree.Node
	visit = func(n *tree.Node, heirs []string) *tree.Node {
		if whole := wholes[n.Key]; whole != nil {
			return whole
		}
		whole := n
		if parent := n.Get("inherits"); parent != nil && c.expect(parent, tree.String) {
			heirs = append(heirs, n.Key)
			switch from := c.root.Get(section).Get(parent.Text); {
			case from == nil || from.Kind != tree.Table || c.ids[section][from.Key] == 0:
				c.failIn(n, parent, "no %s %q to inherit from%s", section, parent.Text, suggest(parent.Text, keysOf(c.ids[section])))
			case slices.Contains(heirs, from.Key):
				c.failIn(n, parent, "it inherits from itself, in a cycle: %s, %s", strings.Join(heirs, ", "), from.Key)
			case len(heirs) > maxGenerations:
				c.failIn(n, parent, "inheritance may go only %d deep", maxGenerations)
			default:
				whole = tree.Merge(visit(from, heirs).Without("editor_number", "dehacked", "replaces"), n)
			}
		}
		wholes[n.Key] = whole
		c.defineStates(section, n, whole)
		define(c.ids[section][n.Key], n, whole)
		c.owner = nil
		return whole
	}
	c.each(section, func(_ int, n *tree.Node) { visit(n, nil) })
}

func (c *compiler) defineThings() {
	kinds := c.t.Kinds
	for id := range kinds {
		kinds[id].Replacement = defs.KindID(id)
	}
	also := []string{"inherits", "replaces", "states", "fields", "carried"}
	for _, t := range c.extensions() {
		also = append(also, t.Name)
	}
	c.lineage("thing", func(id int, own, whole *tree.Node) {
		kind := &kinds[id]
		kind.Name = own.Key
		table(c, whole, kind, also...)
		s := &kind.States
		for label, state := range map[string]*defs.StateID{
			"spawn": &s.Spawn, "see": &s.See, "melee": &s.Melee, "missile": &s.Missile, "pain": &s.Pain,
			"death": &s.Death, "gib": &s.Gib, "raise": &s.Raise, "heal": &s.Heal,
		} {
			c.entry(whole, label, state)
		}
		kind.Fields = c.fields(whole.Get("fields"))
		c.implyFlags(whole, kind)
		c.giveComponents(whole, defs.KindID(id))
		if replaced := own.Get("replaces"); replaced != nil && !replaced.IsFalse() && c.expect(replaced, tree.String) {
			kinds[c.lookUp(replaced, "thing", replaced.Text)].Replacement = defs.KindID(id)
		}
		c.checkKind(whole, kind)
	})
	kinds[0].Replacement = 0
}

func (c *compiler) body(n *tree.Node, body *defs.Body) {
	var flags []string
	if !n.InBase() {
		for _, key := range defs.FlagKeys() {
			flags = append(flags, key.Key)
		}
	} else {
		flags = keyNames(n)
	}
	table(c, n, body, flags...)
}

// implyFlags sets the flags that a thing's tables call for, and then those that its body spells out.
func (c *compiler) implyFlags(n *tree.Node, kind *defs.Kind) {
	has := func(key string) bool { return n.Get(key) != nil && !n.Get(key).IsFalse() }
	flags, body := &kind.Body.Flags, n.Get("body")
	if has("health") {
		*flags |= defs.Shootable
	}
	if has("pickup") || n.Get("on").Get("pickup") != nil && !n.Get("pickup").IsFalse() {
		*flags |= defs.Pickable
	}
	if kind.Missile.Speed != 0 {
		*flags |= defs.Projectile | defs.Weightless | defs.Intangible | defs.Leaps
	}
	if flies := body.Get("flies"); flies != nil && flies.Bool {
		*flags |= defs.Weightless
	}
	for _, key := range defs.FlagKeys() {
		if set := body.Get(key.Key); set != nil && c.expect(set, tree.Bool) {
			if *flags &^= key.Flag; set.Bool {
				*flags |= key.Flag
			}
		}
	}
	if body.IsFalse() {
		*flags = defs.Intangible
	}
	if n.Get("health").IsFalse() {
		*flags &^= defs.Shootable | defs.CountsAsKill
	}
	if n.Get("monster").IsFalse() {
		*flags &^= defs.CountsAsKill
		c.later = append(c.later, func() { kind.States.See = 0 })
	}
}

func (c *compiler) checkKind(n *tree.Node, kind *defs.Kind) {
	const largest = 1024 * fixed.One
	body := n.Get("body")
	if mass := body.Get("mass"); mass != nil && mass.Kind == tree.Number && kind.Body.Mass <= 0 {
		c.fail(mass, "a mass must be more than 0")
	}
	if kind.Body.Radius < 0 || kind.Body.Radius > largest {
		c.fail(body.Get("radius"), "a radius must be from 0 to %d", largest.Int())
	}
	if kind.Body.Height < 0 {
		c.fail(body.Get("height"), "a height must be 0 or more")
	}
	if kind.Body.Colour >= components.MaxPlayers {
		c.fail(body.Get("colour"), "a colour must be from 0 to %d", components.MaxPlayers-1)
	}
	if _, shows := c.owner.labels["spawn"]; !shows && !kind.Body.Flags.Any(defs.Invisible) && n.Get("inherits") == nil {
		c.fail(n, "a thing needs a spawn state, or inherits, or body.invisible")
	}
}

func (c *compiler) fields(n *tree.Node) (fields []defs.Field) {
	if n == nil || n.IsFalse() || !c.expect(n, tree.Table) {
		return nil
	}
	for _, item := range n.Items {
		var field format.Field
		switch {
		case item.IsFalse() || !c.checkName(item, item.Key):
			continue
		case reserved(item.Key):
			c.fail(item, "%q already means something in an expression; give the field another name", item.Key)
		case item.Kind == tree.Table:
			table(c, item, &field)
		default:
			field.Value = c.argument(item)
		}
		if field.Value.Expr != nil {
			c.fail(item, "a field's first value must be a number; set it in on.spawn to work it out")
		}
		fields = append(fields, defs.Field{Name: c.word(item, item.Key), Type: defs.FieldType(field.Travel), Value: field.Value.Value})
	}
	if len(fields) > defs.MaxFields {
		c.fail(n, "there is room for only %d fields", defs.MaxFields)
	}
	return fields
}
