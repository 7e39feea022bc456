package compile

import (
	"math"
	"reflect"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

// A plan is a struct's keys, worked out once.
type plan struct {
	keys     map[string]format.Key
	defaults []keyDefault
}

type keyDefault struct {
	key   format.Key
	value *tree.Node
}

func (c *compiler) planOf(t reflect.Type) *plan {
	if p := c.plans[t]; p != nil {
		return p
	}
	p := &plan{keys: map[string]format.Key{}}
	for _, key := range format.Keys(t) {
		switch p.keys[key.Name] = key; {
		case key.Default != "":
			p.defaults = append(p.defaults, keyDefault{key, tree.Literal(key.Default)})
		case key.Type.Kind() == reflect.Struct && len(c.planOf(key.Type).defaults) > 0:
			p.defaults = append(p.defaults, keyDefault{key, &tree.Node{}})
		}
	}
	c.plans[t] = p
	return p
}

// table fills a struct from a table and the struct's defaults. The keys in also are the caller's to read.
func table[T any](c *compiler, n *tree.Node, into *T, also ...string) {
	c.fill(n, reflect.ValueOf(into).Elem(), also)
}

func (c *compiler) fill(n *tree.Node, v reflect.Value, also []string) {
	p := c.planOf(v.Type())
	for _, d := range p.defaults {
		if n.Get(d.key.Name) == nil {
			c.decode(d.value, v.FieldByIndex(d.key.Index))
		}
	}
	if n == nil || n.IsFalse() || !c.expect(n, tree.Table) {
		return
	}
	for _, item := range n.Items {
		key, known := p.keys[item.Key]
		if several, ok := p.keys[item.Key+"s"]; !known && ok && format.HasSingular(several.Name) {
			key, known = several, true
		}
		// A weapon's own slot stands in for the slots that it inherits.
		if known && item.Key == "slots" && n.Get("slot") != nil {
			continue
		}
		if known {
			c.decode(item, v.FieldByIndex(key.Index))
		} else if !slices.Contains(also, item.Key) {
			c.unknown(item, "key", item.Key, append(keysOf(p.keys), also...))
		}
	}
}

// decode fills one field.
func (c *compiler) decode(n *tree.Node, v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case *defs.Number:
		*p = c.argument(n)
	case **defs.Expr:
		*p = c.expression(n)
	case *defs.Place:
		p.Expr = c.place(n)
	case *defs.ScriptID:
		*p = c.script(n)
	case *defs.StateID:
		if c.expect(n, tree.String) {
			c.leadTo(n, func(id defs.StateID) { *p = id })
		}
	case *defs.Who:
		*p = c.who(n)
	case *defs.Body:
		c.body(n, p)
	case *defs.Carry:
		if p.None = n.Kind == tree.String && n.Text == "none"; !p.None {
			table(c, n, p)
		}
	case *fixed.Unit:
		if c.inRange(n, math.MinInt32, math.MaxInt32) {
			*p = fixed.Unit(n.Number)
		}
	case *fixed.Angle:
		if c.expect(n, tree.Number) {
			*p = fixed.Degrees(fixed.Unit(n.Number % (360 << fixed.Bits)))
		}
	case defs.Choice:
		if !c.expect(n, tree.String) {
		} else if i := slices.Index(p.Choices(), n.Text); i >= 0 {
			setInteger(v, int64(i))
		} else {
			c.unknown(n, "choice", n.Text, p.Choices())
		}
	case ecs.Named:
		if !n.IsFalse() && c.expect(n, tree.String) {
			setInteger(v, int64(c.lookUp(n, p.Table(), n.Text)))
		}
	default:
		c.decodePlain(n, v)
	}
}

func (c *compiler) decodePlain(n *tree.Node, v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(c.expect(n, tree.Bool) && n.Bool)
	case reflect.String:
		if !n.IsFalse() && c.expect(n, tree.String) {
			v.SetString(n.Text)
		}
	case reflect.Struct:
		c.fill(n, v, nil)
	case reflect.Slice:
		c.decodeSlice(n, v)
	case reflect.Array:
		if c.expect(n, tree.List) && len(n.Items) != v.Len() {
			c.fail(n, "this must be a list of %d", v.Len())
		}
		for i, item := range n.Items[:min(len(n.Items), v.Len())] {
			c.decode(item, v.Index(i))
		}
	case reflect.Map:
		c.expect(n, tree.Table)
		v.Set(reflect.MakeMap(v.Type()))
		for _, item := range n.Entries() {
			value := reflect.New(v.Type().Elem()).Elem()
			c.decode(item, value)
			v.SetMapIndex(reflect.ValueOf(c.word(item, item.Key)), value)
		}
	default:
		c.decodeInteger(n, v)
	}
}

func (c *compiler) decodeInteger(n *tree.Node, v reflect.Value) {
	if !v.CanInt() && !v.CanUint() {
		c.fail(n, "a mod cannot set a %s", v.Type())
		return
	}
	bits := min(v.Type().Bits(), 32)
	low, high := int64(0), int64(1)<<bits-1
	if v.CanInt() {
		low, high = -1<<(bits-1), high>>1
	}
	switch {
	case !c.inRange(n, low<<fixed.Bits, high<<fixed.Bits):
	case n.Number%int64(fixed.One) != 0:
		c.fail(n, "this must be a whole number")
	default:
		setInteger(v, n.Number>>fixed.Bits)
	}
}

func (c *compiler) inRange(n *tree.Node, low, high int64) bool {
	if !c.expect(n, tree.Number) {
		return false
	}
	if n.Number < low || n.Number > high {
		c.fail(n, "this must be from %d to %d", low>>fixed.Bits, high>>fixed.Bits)
	}
	return n.Number >= low && n.Number <= high
}

func setInteger(v reflect.Value, n int64) {
	if v.CanInt() {
		v.SetInt(n)
	} else {
		v.SetUint(uint64(n))
	}
}

// decodeSlice fills a list, for which a single value may stand, or named tables.
func (c *compiler) decodeSlice(n *tree.Node, v reflect.Value) {
	items, named := n.Items, format.IsNamedTables(v.Type())
	switch {
	case n.IsFalse() || named && !c.expect(n, tree.Table):
		return
	case named:
		items = slices.DeleteFunc(slices.Clone(items), (*tree.Node).IsFalse)
	case n.Kind != tree.List:
		items = []*tree.Node{n}
	}
	first := v.Len()
	v.Grow(len(items))
	v.SetLen(first + len(items))
	for i, item := range items {
		if named && c.checkName(item, item.Key) {
			c.decode(&tree.Node{Kind: tree.String, Text: item.Key}, v.Index(first+i).FieldByName("Name"))
		}
		c.decode(item, v.Index(first+i))
	}
}

func (c *compiler) who(n *tree.Node) (who defs.Who) {
	var words []string
	c.decode(n, reflect.ValueOf(&words).Elem())
	for _, word := range words {
		switch word {
		case "player", "players":
			who.Players = true
		case "monster", "monsters":
			who.Monsters = true
		case "others":
			who.Others = true
		default:
			who.Kinds = append(who.Kinds, defs.KindID(c.lookUp(n, "thing", word)))
		}
	}
	return who
}
