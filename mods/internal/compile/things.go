package compile

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

func (c *compiler) defineThings() {
	kinds := c.t.Kinds
	for id := range kinds {
		kinds[id].Replacement = defs.KindID(id)
	}
	also := []string{"inherits", "replaces", "states", "fields", "carried", "hud"}
	for _, t := range c.extensions() {
		also = append(also, t.Name)
	}
	numbered := map[int32]*tree.Node{}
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
		c.fitKind(whole, kind)
		c.giveComponents(whole, defs.KindID(id))
		if replaced := own.Get("replaces"); replaced != nil && !replaced.IsFalse() && c.expect(replaced, tree.String) {
			kinds[c.lookUp(replaced, "thing", replaced.Text)].Replacement = defs.KindID(id)
		}
		c.checkKind(whole, kind)
		if number := own.Get("editor_number"); number != nil && !number.InBase() {
			c.checkEditorNumber(number, kind.EditorNumber, numbered)
		}
	})
	kinds[0].Replacement = 0
	c.followReplacements()
}

func (c *compiler) checkEditorNumber(at *tree.Node, number int32, taken map[int32]*tree.Node) {
	const lastStart, deathmatchStart = 4, 11
	switch other := taken[number]; {
	case at.Kind != tree.Number:
	case number <= lastStart || number == deathmatchStart || number > math.MaxInt16:
		c.fail(at, "this must be from %d to %d, and not %d, which is a deathmatch start", lastStart+1, math.MaxInt16, deathmatchStart)
	case other != nil && other.File.Mod == at.File.Mod:
		c.fail(at, "%s has that number already", other.Parent.Path())
	}
	taken[number] = at
}

// fitKind works out what a thing's tables leave unsaid.
func (c *compiler) fitKind(n *tree.Node, kind *defs.Kind) {
	if n.Get("states").Get("pain").IsFalse() {
		kind.Health.PainChance = 0
	}
	if gift := &kind.Pickup; n.Get("pickup").Get("count") != nil && gift.Item == 0 {
		gift.Rounds = gift.Count
	}
}

// fromScratch reports whether a thing descends from none of the base game's.
func (c *compiler) fromScratch(n *tree.Node) bool {
	for range maxGenerations {
		parent := c.root.Get("thing").Get(n.Key).Get("inherits")
		if c.base.Get("thing").Get(n.Key) != nil || parent == nil {
			break
		}
		n = &tree.Node{Key: parent.Text}
	}
	return c.base.Get("thing").Get(n.Key) == nil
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
	if has("monster") && c.fromScratch(n) {
		const usualSpeed = 8
		if *flags |= defs.Solid | defs.Shootable | defs.CountsAsKill; n.Get("monster").Get("speed") == nil {
			kind.Monster.Speed = usualSpeed
		}
	}
	if pushable := body.Get("pushable"); pushable != nil && pushable.Bool {
		*flags |= defs.Solid
	}
	for _, key := range defs.FlagKeys() {
		if set := body.Get(key.Key); set != nil && c.expect(set, tree.Bool) {
			if *flags &^= key.Flag; set.Bool {
				*flags |= key.Flag
			}
		}
	}
	if weightless := body.Get("weightless"); body.Get("flies").IsFalse() && weightless != nil && weightless.InBase() {
		*flags &^= defs.Weightless
	}
	if body.IsFalse() {
		*flags = defs.Intangible
	}
	if n.Get("health").IsFalse() {
		*flags &^= defs.Shootable | defs.CountsAsKill
	}
	if n.Get("pickup").IsFalse() {
		*flags &^= defs.Pickable | defs.CountsAsItem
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
	if points := n.Get("health").Get("points"); points != nil && points.Kind == tree.Number && points.Number <= 0 {
		c.fail(points, "health must be more than 0")
	}
	if kind.Body.Height < 0 {
		c.fail(body.Get("height"), "a height must be 0 or more")
	}
	if kind.Body.Colour >= components.MaxPlayers {
		c.fail(body.Get("colour"), "a colour must be from 0 to %d", components.MaxPlayers-1)
	}
	if _, shows := c.owner.labels["spawn"]; !shows && !kind.Body.Flags.Any(defs.Invisible) && n.Get("inherits") == nil {
		c.fail(n, "a thing needs a spawn state, or inherits, or body.invisible%s", c.meant("thing", n.Key))
	}
}

func (c *compiler) fields(n *tree.Node) (fields []defs.Field) {
	if n == nil || n.IsFalse() || !c.expect(n, tree.Table) {
		return nil
	}
	for _, item := range n.Items {
		var field format.Field
		switch {
		case !c.checkName(item, item.Key):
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
