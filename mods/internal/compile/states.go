package compile

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

// classicStates is how many states Doom has. They keep their numbers as IDs, and mods' follow.
const classicStates = 967

// unseen is the sprite that shows nothing, by the name that other engines give it.
const unseen = "TNT1"

// maxStates bounds what inheritance can multiply a mod's states to.
const maxStates = 1 << 18

// A run is one list of states being laid out.
type run struct {
	name  string
	count int
	// next is the ID that the next frame takes if the list keeps Doom's numbers, and otherwise 0.
	inPlace   bool
	classic   int32
	lastShown defs.State
	// open holds the ways out of the states so far that lead to whatever comes next.
	open []func(destination)
}

// list compiles one of an owner's lists of states. inPlace gives the base game's frames their classic numbers as IDs.
func (c *compiler) list(n *tree.Node, label string, inPlace bool) {
	if n.IsFalse() || !c.checkName(n, n.Key) || !c.expect(n, tree.List) {
		return
	}
	o := c.owner
	r := &run{name: strings.TrimPrefix(o.path, "thing.") + "." + label + ".", inPlace: inPlace, classic: -1}
	r.open = append(r.open, func(d destination) { o.labels[label] = d })
	c.secondFire = label == "altfire"
	c.frames(n, r)
	c.secondFire = false
	last := n
	if len(n.Items) > 0 {
		last = n.Items[len(n.Items)-1]
	}
	if len(r.open) > 0 && !ends(n) {
		c.failIn(n, last, `a list of states must end in goto, tics = -1 or { do = "remove" }`)
	}
	r.lead(destination{})
	if d := o.labels[label]; d.label != nil {
		// A list that is only a goto is checked even if nothing enters it.
		c.later = append(c.later, func() { c.resolve(d) })
	}
}

// ends reports whether no way through a list runs off its end.
func ends(list *tree.Node) bool {
	if list == nil || len(list.Items) == 0 {
		return false
	}
	last := list.Items[len(list.Items)-1]
	tics, do := last.Get("tics"), last.Get("do")
	stops := last.Get("goto") != nil || tics != nil && tics.Number == -int64(fixed.One) || do != nil && do.Text == "remove" && last.Get("as") == nil
	if last.Get("if") != nil {
		return (stops || ends(last.Get("then"))) && ends(last.Get("else"))
	}
	return stops
}

func (r *run) lead(d destination) {
	for _, way := range r.open {
		way(d)
	}
	r.open = r.open[:0]
}

func (c *compiler) frames(list *tree.Node, r *run) {
	if list == nil || !c.expect(list, tree.List) {
		return
	}
	for _, n := range list.Items {
		if c.expect(n, tree.Table) && len(c.t.States) < maxStates {
			c.frameStep(n, r)
		}
	}
	if len(c.t.States) >= maxStates {
		c.fail(c.root.Get("thing"), "there is room for only %d states", maxStates)
	}
}

func (c *compiler) frameStep(n *tree.Node, r *run) {
	var keys format.Frame
	deed := step(c, n, &keys)
	if keys.Do == "remove" && len(n.Items) == 1 {
		if r.count == 0 && !n.InBase() {
			// State 0 would mean that there is no such list.
			c.addState(n, defs.State{Frameless: true}, r)
		}
		r.lead(destination{})
		return
	}
	if keys.As != nil && deed == nil && n.Get("do") == nil {
		c.fail(n.Get("as"), "in a state, as needs do beside it, and applies only to that")
	}
	if keys.As != nil && deed != nil {
		deed = &defs.Deed{Action: deed.Action, Args: deed.Args, As: keys.As}
	}
	if keys.Dehacked != 0 && n.InBase() {
		r.classic = keys.Dehacked
	}
	first := defs.StateID(0)
	for _, state := range c.statesOf(n, &keys, deed, r) {
		if first == 0 {
			state.If = keys.If
		}
		first = cmp.Or(first, c.addState(n, state, r))
	}
	c.frames(n.Get("then"), r)
	if keys.Goto != "" {
		r.lead(destination{owner: c.owner, label: n.Get("goto")})
	}
	if keys.If != nil {
		taken := slices.Clone(r.open)
		r.open = append(r.open[:0], c.way(func(id defs.StateID) { c.t.States[first].Else = id }))
		c.frames(n.Get("else"), r)
		r.open = append(r.open, taken...)
	}
}

// statesOf is a state for each frame that a step shows. One that shows nothing keeps the last picture, and a bare goto needs none.
func (c *compiler) statesOf(n *tree.Node, keys *format.Frame, deed *defs.Deed, r *run) []defs.State {
	state := defs.State{Sprite: r.lastShown.Sprite, Frame: r.lastShown.Frame, Bright: keys.Bright, Hastens: keys.Hastens, Deed: deed, Lasts: keys.Tics.Expr}
	if tics := n.Get("tics"); tics != nil && tics.Kind == tree.Number {
		if c.decodeInteger(tics, reflect.ValueOf(&state.Tics).Elem()); state.Tics < -1 {
			c.fail(tics, "this must be 0 or more, or -1 for ever")
		}
	}
	if keys.Show == "" {
		if n.Get("do") == nil && n.Get("if") == nil && !keys.Tics.Given {
			return nil
		}
		if state.Frameless = true; r.lastShown.Name == "" {
			state.Sprite = c.sprite(unseen)
		}
		return []defs.State{state}
	}
	show := n.Get("show")
	sprite, letters, _ := strings.Cut(strings.ToUpper(strings.TrimSpace(keys.Show)), " ")
	if letters = strings.ReplaceAll(letters, " ", ""); len(sprite) != 4 || letters == "" {
		c.fail(show, `this must be a sprite's four letters, a space and its frames, such as "TROO AB"`)
		return []defs.State{state}
	}
	if !keys.Tics.Given {
		c.fail(n, "a step that shows something needs tics")
	}
	states := make([]defs.State, len(letters))
	for i := range states {
		state.Sprite, state.Frame = c.sprite(sprite), letters[i]-'A'
		states[i] = state
		c.checkFrame(show, sprite, letters[i])
	}
	r.lastShown, r.lastShown.Name = state, sprite
	return states
}

func (c *compiler) checkFrame(show *tree.Node, sprite string, letter byte) {
	if show.InBase() || sprite == unseen {
		return
	}
	if pictures := c.Art.Sprite(sprite); pictures == nil {
		c.unknown(show, "sprite", sprite, c.Art.SpriteNames())
	} else if !pictures.Has(int(letter - 'A')) {
		c.fail(show, "the sprite %s has no frame %q", sprite, string(rune(letter)))
	}
}

func (c *compiler) addState(n *tree.Node, state defs.State, r *run) defs.StateID {
	r.count++
	state.Name, state.Classic = r.name+strconv.Itoa(r.count), r.classic
	id := defs.StateID(r.classic)
	if r.classic > 0 {
		r.classic++
	}
	if r.inPlace {
		c.t.States[id] = state
	} else {
		id, c.t.States = defs.StateID(len(c.t.States)), append(c.t.States, state)
		c.homes[id] = n
	}
	r.lead(destination{state: id})
	r.open = append(r.open, c.way(func(next defs.StateID) { c.t.States[id].Next = next }))
	return id
}
