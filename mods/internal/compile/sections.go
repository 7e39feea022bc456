package compile

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/tree"
)

func (c *compiler) defineSounds() {
	c.each("sound", func(id int, n *tree.Node) {
		var sound defs.Sound
		table(c, n, &sound)
		sound.Name, sound.Lump = n.Key, cmp.Or(sound.Lump, n.Key)
		if at := cmp.Or(n.Get("lump"), n); !at.InBase() && !c.Art.HasSound(sound.Lump) {
			c.fail(at, "no lump or file in sounds/ is named %q", sound.Lump)
		}
		c.t.Sounds[id] = sound
	})
	c.t.States = make([]defs.State, classicStates)
	c.t.States[0].Tics = -1
	c.fillPresets()
}

func (c *compiler) defineInventory() {
	t := c.t
	c.each("ammo", func(id int, n *tree.Node) {
		t.Ammo[id].Name = n.Key
		table(c, n, &t.Ammo[id], "dehacked")
	})
	c.each("item", func(id int, n *tree.Node) {
		t.Items[id].Name = n.Key
		table(c, n, &t.Items[id])
	})
	c.each("lock", func(id int, n *tree.Node) {
		t.Locks[id].Name = n.Key
		table(c, n, &t.Locks[id])
	})
	fields := map[defs.NameID]bool{}
	c.lineage("weapon", func(id int, own, whole *tree.Node) {
		weapon := &t.Weapons[id]
		weapon.Name = own.Key
		table(c, whole, weapon, "dehacked", "inherits", "states", "fields")
		s := &weapon.States
		for _, e := range []struct {
			label  string
			state  *defs.StateID
			needed bool
		}{
			{"select", &s.Select, true}, {"deselect", &s.Deselect, true}, {"ready", &s.Ready, true}, {"fire", &s.Fire, true},
			{"altfire", &s.AltFire, false}, {"reload", &s.Reload, false}, {"flash", &s.Flash, false},
		} {
			if _, has := c.owner.labels[e.label]; e.needed && !has && own.Get("inherits") == nil {
				c.fail(own, "a weapon needs a %s state%s", e.label, c.meant("weapon", own.Key))
			}
			c.entry(whole, e.label, e.state)
		}
		c.fitWeapon(whole, weapon)
		weapon.Fields = c.fields(whole.Get("fields"))
		for _, field := range weapon.Fields {
			fields[field.Name] = true
		}
		if len(fields)+len(c.root.Get("thing").Get("player").Get("fields").Entries()) > defs.MaxFields && weapon.Fields != nil {
			c.fail(own, "a player has room for only %d fields, those of all weapons together", defs.MaxFields)
		}
		weapon.Missing = own.InBase() && lacks(c.Edition, own.Key)
	})
}

// fitWeapon works out what a weapon's table leaves unsaid, and checks the rest.
func (c *compiler) fitWeapon(n *tree.Node, weapon *defs.Weapon) {
	perShot := int32(1)
	if n.Get("alt_ammo") == nil {
		weapon.AltAmmo, perShot = weapon.Ammo, weapon.PerShot
	}
	if n.Get("alt_per_shot") == nil {
		weapon.AltPerShot = perShot
	}
	// An heir with other ammunition must not come up for its parent's.
	if claim := n.Get("fallback").Get("ammo"); claim != nil && claim.InBase() && !n.Get("ammo").InBase() {
		weapon.Fallback.Ammo = weapon.Ammo
	}
	if slices.ContainsFunc(weapon.Slots, func(slot int) bool { return slot < 1 || slot > 9 }) {
		c.fail(cmp.Or(n.Get("slots"), n.Get("slot")), "a slot must be from 1 to 9")
	}
	weapon.HUD = c.gauges(n.Get("hud"))
}

// lacks reports whether an edition came before one of the base game's weapons, or was sold without it.
func lacks(edition defs.Edition, weapon string) bool {
	return edition.HasEpisodes() && weapon == "super_shotgun" || edition == defs.Shareware && (weapon == "plasma_rifle" || weapon == "bfg")
}

func (c *compiler) defineSpecials() {
	c.t.LineSpecials = specials(c, "line_special", func(s *defs.LineSpecial, n *tree.Node) int {
		s.Name = n.Key
		c.checkBy(n, s.By, defs.ByWalk, defs.ByShoot)
		return s.Number
	})
	c.t.SectorSpecials = specials(c, "sector_special", func(s *defs.SectorSpecial, n *tree.Node) int {
		s.Name = n.Key
		c.checkBy(n, s.By, defs.ByEnter, defs.ByStand)
		return s.Number
	})
}

func (c *compiler) checkBy(n *tree.Node, by, first, last defs.By) {
	if by != defs.ByNothing && (by < first || by > last) || by == defs.ByNothing && n.Get("steps") != nil && n.Get("by") == nil {
		c.fail(cmp.Or(n.Get("by"), n), "by must be one of %s", strings.Join(by.Choices()[first:last+1], ", "))
	}
}

// specials lists a section's tables by number. A mod's takes the number from the base game's.
func specials[Special any](c *compiler, section string, finish func(*Special, *tree.Node) (number int)) (all []*Special) {
	taken := map[int]*tree.Node{}
	for _, n := range c.root.Get(section).Entries() {
		if n.IsFalse() || !c.checkName(n, n.Key) || !c.expect(n, tree.Table) {
			continue
		}
		special := new(Special)
		table(c, n, special)
		switch number, at := finish(special, n), cmp.Or(n.Get("number"), n); {
		case number < 1 || number > math.MaxUint16:
			c.fail(at, "a special needs a number from 1 to %d", math.MaxUint16)
		case taken[number] == nil || taken[number].InBase():
			all = append(all, make([]*Special, max(number+1-len(all), 0))...)
			all[number], taken[number] = special, at
		case !at.InBase():
			c.fail(at, "%s has that number already", taken[number].Parent.Path())
		}
	}
	return all
}

func (c *compiler) defineRules() {
	t := c.t
	table(c, c.root.Get("rules"), &t.Rules)
	table(c, c.root.Get("roles"), &t.Roles)
	for _, role := range c.root.Get("roles").Entries() {
		if role.IsFalse() {
			c.fail(role, "the engine cannot do without this")
		}
	}
	if weapons := c.root.Get("rules").Get("start_weapons"); len(t.Rules.StartWeapons) == 0 {
		c.fail(weapons, "a player needs a weapon to start with")
	}
	c.checkTeams(c.root.Get("rules").Get("teams"))
	c.decodeSlice(c.root.Get("cheat"), reflect.ValueOf(&t.Cheats).Elem())
	if len(t.Cheats) > math.MaxUint8 {
		c.fail(c.root.Get("cheat"), "there is room for only %d cheats", math.MaxUint8)
	}
	t.Texts = map[string]string{}
	for _, text := range c.root.Get("text").Entries() {
		if c.expect(text, tree.String) {
			t.Texts[text.Key] = text.Text
		}
	}
}

// notePickupSprites remembers what each of Doom's pickups looks like before a patch changes it.
func (c *compiler) notePickupSprites() {
	t := c.t
	t.PickupSprites = make([]defs.KindID, len(t.Sprites))
	for id := range t.Kinds {
		if kind := &t.Kinds[id]; kind.Dehacked != 0 && kind.Body.Flags.Any(defs.Pickable) {
			t.PickupSprites[t.States[kind.States.Spawn].Sprite] = defs.KindID(id)
		}
	}
}

// conclude works out what follows from the tables as patched.
func (c *compiler) conclude() {
	t := c.t
	c.giveNeeds()
	c.tune()
	t.EditorNumbers = map[int32]defs.KindID{}
	for id := range t.Kinds {
		kind := &t.Kinds[id]
		// Of two of Doom's the first counts, and a mod's takes the number from Doom's.
		if kind.EditorNumber > 0 && (t.EditorNumbers[kind.EditorNumber] == 0 || kind.Dehacked == 0) {
			t.EditorNumbers[kind.EditorNumber] = defs.KindID(id)
		}
	}
	for i := 1; i < len(t.Maps); i++ {
		m := &t.Maps[i]
		m.Backdrop = t.Say(defs.Text(m.Backdrop))
		if title := t.Say(m.Title); title == "" || title[0] == '$' {
			m.Title = defs.Text(m.Name)
		}
	}
}
