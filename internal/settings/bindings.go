package settings

import (
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/platform"
)

// MaxKeys is how many keys and buttons one action can have.
const MaxKeys = 4

// Bindings gives each action its keys, with the empty places last.
type Bindings [Actions][MaxKeys]platform.Key

// DefaultBindings is WASD and the mouse, the arrows, and the usual layout of a pad.
func DefaultBindings() Bindings {
	var b Bindings
	for action := range Actions {
		for i, key := range strings.Fields(actions[action].keys) {
			b[action][i] = platform.Key(key)
		}
	}
	return b
}

// Of lists the action's keys.
func (b *Bindings) Of(action Action) []platform.Key {
	keys := b[action][:]
	if end := slices.Index(keys, ""); end >= 0 {
		return keys[:end]
	}
	return keys
}

// Has tells whether the key is bound to the action.
func (b *Bindings) Has(action Action, key platform.Key) bool {
	return slices.Contains(b.Of(action), key)
}

// Find is what the key does in a context, if anything.
func (b *Bindings) Find(context Context, key platform.Key) (Action, bool) {
	for action := range Actions {
		if action.Context() == context && b.Has(action, key) {
			return action, true
		}
	}
	return 0, false
}

// CanBind tells whether the key may have an action. Those that open the menu may not.
func CanBind(key platform.Key) bool {
	return key.Bindable() && key != platform.Escape && key != platform.PadStart
}

// Bind adds a key to the action, and takes it from any other in the same context. An action with
// no room loses its first key. A key that fails CanBind changes nothing.
func (b *Bindings) Bind(action Action, key platform.Key) {
	if !CanBind(key) {
		return
	}
	if other, taken := b.Find(action.Context(), key); taken {
		b.Unbind(other, key)
	}
	if len(b.Of(action)) == MaxKeys {
		b.Unbind(action, b[action][0])
	}
	b[action][len(b.Of(action))] = key
}

// Unbind takes one key from the action.
func (b *Bindings) Unbind(action Action, key platform.Key) {
	if i := slices.Index(b.Of(action), key); i >= 0 {
		copy(b[action][i:], b[action][i+1:])
		b[action][MaxKeys-1] = ""
	}
}

// Clear takes every key from the action.
func (b *Bindings) Clear(action Action) { b[action] = [MaxKeys]platform.Key{} }

// Label lists an action's keys in few letters. Both of a pair, such as the two Shifts, are named once.
func (b *Bindings) Label(action Action) string {
	short := strings.NewReplacer("left ", "L-", "right ", "R-", "keypad ", "num ", "shoulder", "bumper")
	var names []string
	for _, key := range b.Of(action) {
		side, name, _ := strings.Cut(string(key), "_")
		paired := b.Has(action, platform.Key("left_"+name)) && b.Has(action, platform.Key("right_"+name)) && name != "bracket"
		switch {
		case paired && side == "left":
			names = append(names, name)
		case paired && side == "right":
		default:
			names = append(names, short.Replace(key.Label()))
		}
	}
	return strings.Join(names, ", ")
}
