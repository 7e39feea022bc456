package compile

import (
	"reflect"
	"unsafe"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/tree"
)

// tune gives every kind its own copy of the format.Tunable numbers, if any step uses them.
func (c *compiler) tune() {
	for id := 1; c.t.Tuned && id < len(c.t.Kinds); id++ {
		kind, name := &c.t.Kinds[id], c.Registry.Types()[components.TheTuning.ID()].Name
		own := &components.Tuning{
			Speed: kind.Monster.Speed, PainChance: kind.Health.PainChance, Mass: kind.Body.Mass,
			MissileSpeed: kind.Missile.Speed, MissileDamage: kind.Missile.Damage,
		}
		kind.Components = append(kind.Components, name)
		kind.Values = append(kind.Values, defs.ComponentValue{Component: name, Bytes: unsafe.Slice((*byte)(unsafe.Pointer(own)), unsafe.Sizeof(*own))})
	}
}

// followReplacements makes each kind spawn as the last of a chain of replacements.
func (c *compiler) followReplacements() {
	kinds := c.t.Kinds
	for id := range kinds {
		last := kinds[id].Replacement
		for hops := 0; kinds[last].Replacement != last; hops++ {
			if last = kinds[last].Replacement; hops == maxGenerations {
				c.fail(c.root.Get("thing").Get(kinds[last].Name).Get("replaces"), "these things replace one another in a cycle")
				return
			}
		}
		kinds[id].Replacement = last
	}
}

// fitPlayer has the rules follow what mods say of the player's own kind.
func (c *compiler) fitPlayer() {
	t := c.t
	kind := &t.Kinds[t.Kinds[t.Roles.Player].Replacement]
	whole, o := c.wholes["thing."+kind.Name], c.owners["thing."+kind.Name]
	if o == nil {
		return
	}
	if points := whole.Get("health").Get("points"); points != nil && !points.InBase() && c.root.Get("rules").Get("start_health").InBase() {
		t.Rules.StartHealth = kind.Health.Points
	}
	for _, role := range []struct {
		key, label string
		state      *defs.StateID
	}{
		{"player_stands", "spawn", &t.Roles.PlayerStands}, {"player_runs", "see", &t.Roles.PlayerRuns},
		{"player_aims", "missile", &t.Roles.PlayerAims}, {"player_fires", "fire", &t.Roles.PlayerFires},
	} {
		if d, has := o.labels[role.label]; has && c.root.Get("roles").Get(role.key).InBase() {
			c.later = append(c.later, func() { *role.state = c.resolve(d) })
		}
	}
	gauges := c.gauges(whole.Get("hud"))
	for id := range t.Weapons {
		t.Weapons[id].HUD = append(t.Weapons[id].HUD, gauges...)
	}
}

// gauges reads a list of fields to show on the HUD.
func (c *compiler) gauges(n *tree.Node) (gauges []defs.Gauge) {
	if n == nil {
		return nil
	}
	c.decodeSlice(n, reflect.ValueOf(&gauges).Elem())
	for _, gauge := range gauges {
		if name := c.t.Names[gauge.Field]; !c.fieldNames[name] {
			c.unknown(n, "field", name, keysOf(c.fieldNames))
		}
	}
	return gauges
}
