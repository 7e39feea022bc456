package compile

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

// A verb is what a step may do: one of the engine's actions, or a preset of one.
type verb struct {
	action int
	// preset holds the arguments that it fills in, or is nil.
	preset *tree.Node
	// plain is the deed of a step that gives no arguments. Such steps share it.
	plain *defs.Deed
}

// defineVerbs learns the actions and their presets, and returns DeHackEd's code pointers.
func (c *compiler) defineVerbs() map[string]*defs.Deed {
	c.verbs = map[string]*verb{}
	for i, action := range c.Actions {
		c.verbs[action.Name] = &verb{action: i}
	}
	engine := maps.Clone(c.verbs)
	pointers := map[string]*defs.Deed{}
	for _, n := range c.root.Get("action").Entries() {
		if c.Actions == nil || !c.checkName(n, n.Key) || !c.expect(n, tree.Table) {
			continue
		}
		var preset format.Preset
		arguments := n.Without("do", "doc", "dehacked")
		table(c, n, &preset, keyNames(arguments)...)
		action := engine[preset.Do]
		if action == nil {
			c.unknown(cmp.Or(n.Get("do"), n), "action", preset.Do, keysOf(engine))
			continue
		}
		v := &verb{action: action.action, preset: arguments, plain: &defs.Deed{Action: action.action}}
		if c.verbs[n.Key] = v; preset.Dehacked != "" {
			pointers[strings.ToLower(preset.Dehacked)] = v.plain
		}
	}
	return pointers
}

// fillPresets reads the presets' arguments, once sounds can be found by their lumps.
func (c *compiler) fillPresets() {
	for _, n := range c.root.Get("action").Entries() {
		if v := c.verbs[n.Key]; v != nil && v.preset != nil {
			v.plain.Args = c.arguments(v, v.preset, nil)
		}
	}
}

func keyNames(n *tree.Node) []string {
	names := make([]string, len(n.Items))
	for i, item := range n.Items {
		names[i] = item.Key
	}
	return names
}

func (c *compiler) arguments(v *verb, n *tree.Node, also []string) any {
	args := reflect.New(c.Actions[v.action].Args)
	c.fill(n, args.Elem(), also)
	return args.Interface()
}

// step reads a step's own keys into keys, and returns its action with the rest as arguments, or nil if it has none.
func step[Keys any](c *compiler, n *tree.Node, keys *Keys) *defs.Deed {
	own := c.planOf(reflect.TypeFor[Keys]()).keys
	rest := *n
	rest.Items = nil
	for _, item := range n.Items {
		if key, isOwn := own[item.Key]; isOwn {
			c.decode(item, reflect.ValueOf(keys).Elem().FieldByIndex(key.Index))
		} else if hint := misplaced(item.Key); hint != "" {
			c.fail(item, "%s", hint)
		} else if item.Key != "then" && item.Key != "else" {
			rest.Items = append(rest.Items, item)
		}
	}
	if branch := cmp.Or(n.Get("then"), n.Get("else")); branch != nil && n.Get("if") == nil {
		c.fail(branch, "this needs an if beside it")
	}
	do := n.Get("do")
	if do == nil {
		if len(rest.Items) > 0 {
			table(c, &rest, &struct{}{}, keysOf(own)...)
		}
		return nil
	}
	v := c.verbs[do.Text]
	switch {
	case do.Kind != tree.String || c.Actions == nil:
		return nil
	case v == nil:
		c.unknown(do, "action", do.Text, keysOf(c.verbs))
		return nil
	case c.secondFire && n.Get("alt") == nil && c.planOf(c.Actions[v.action].Args).keys["alt"].Name != "":
		rest = *tree.Merge(&tree.Node{Items: []*tree.Node{{Key: "alt", Kind: tree.Bool, Bool: true}}}, &rest)
	case len(rest.Items) == 0 && v.plain != nil:
		return v.plain
	}
	deed := &defs.Deed{Action: v.action, Args: c.arguments(v, tree.Merge(v.preset, &rest), keysOf(own))}
	c.checkArguments(n, c.Actions[v.action].Name, tree.Merge(v.preset, &rest))
	return deed
}

// misplaced explains a key that belongs to the other sort of step.
func misplaced(key string) string {
	switch key {
	case "wait", "until":
		return "a state cannot pause this way; give a frame tics, or loop with if and goto"
	case "show", "tics":
		return "only a state has frames; here, pause with wait, or enter a state with goto"
	}
	return ""
}

// checkArguments catches a step that lacks the one argument without which it could do nothing.
func (c *compiler) checkArguments(n *tree.Node, action string, given *tree.Node) {
	var needs []string
	switch action {
	case "set":
		if needs = []string{"field", "flag"}; given.Get("to") == nil {
			c.fail(n, "set needs to, the new value")
		}
		if name := given.Get("flag"); name != nil && name.Kind == tree.String {
			c.checkName(name, name.Text)
		}
	case "shoot":
		needs = []string{"missile"}
	case "spawn":
		needs = []string{"type"}
	case "travel":
		needs = []string{"link"}
	case "sound":
		needs = []string{"sound"}
	case "message":
		needs = []string{"text"}
	case "give":
		needs = []string{"ammo", "item", "weapon", "armor", "power"}
	case "take":
		needs = []string{"ammo", "item", "weapon"}
	case "light":
		if style := given.Get("style"); style != nil && strings.Trim(style.Text, "abcdefghijklmnopqrstuvwxyz") != "" {
			c.fail(style, "a style is made of the letters a to z")
		}
	}
	if needs != nil && !slices.ContainsFunc(needs, func(key string) bool { return given.Get(key) != nil }) {
		c.fail(n, "%s needs %s", action, strings.Join(needs, " or "))
	}
}
