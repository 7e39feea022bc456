package scripts

import (
	"cmp"
	"math"
	"reflect"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/steps"
)

func (s Scripts) valueActions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("set", "Sets a field, a part of a component, or a flag. It is ok if there is such a thing and field.", s.set),
		steps.DefineSelfless("give", "Gives something to the thing if it is a player, or else to other or the nearest. It is ok if there was room.", s.give),
		steps.DefineSelfless("take", "Takes something from that same player. It is ok, and takes anything, only if they had enough.", s.take),
	}
}

type setArgs struct {
	Field defs.Place  `doc:"What to set: a field such as rage or owner.rage, health, damage, target, angle, or a part of a component such as body.flies."`
	Flag  string      `doc:"A flag to set instead."`
	To    defs.Number `doc:"The new value."`
}

func (s Scripts) set(c *steps.Call, a *setArgs) bool {
	value, place := c.Argument(a.To), a.Field.Expr
	whole := int32(min(max(value.Number>>fixed.Bits, math.MinInt32), math.MaxInt32))
	switch {
	case place == nil:
		if a.Flag != "" {
			s.SetFlag(a.Flag, whole)
		}
		return a.Flag != ""
	case place.Op == defs.OpDamage:
		c.Damage = whole
		return true
	case place.Op == defs.OpFlag:
		s.SetFlag(place.Flag, whole)
		return true
	}
	switch t := c.Value(place.Args[0]).Thing; {
	case t == nil:
		return false
	case place.Op == defs.OpHealth:
		s.setHealth(t, whole)
	case place.Op == defs.OpTarget:
		s.aimAt(t, value.Thing)
	case place.Op == defs.OpOwner:
		t.Target.Owner = sim.RefOf(value.Thing)
	case place.Op == defs.OpComponent:
		return s.setMember(t, &place.Member, value)
	case s.Field(t, place.Name) == nil:
		return false
	default:
		steps.WriteField(s.Field(t, place.Name), value)
	}
	return true
}

func (s Scripts) setHealth(t *sim.Thing, health int32) {
	switch p := s.PlayerOf(t); {
	case t.Health.Points <= 0:
	case health <= 0:
		s.Damage.Kill(t, nil)
	case p != nil:
		s.Pickups.SetHealth(p, health)
	default:
		t.Health.Points = health
	}
}

// maxRadius keeps a thing's square within a sane number of cells.
const maxRadius = 1024 * fixed.One

// setMember writes to a component, and then mends whatever the engine needs to stay true.
func (s Scripts) setMember(t *sim.Thing, m *defs.Member, value steps.Value) bool {
	if m.Bit == 0 && m.Go.Implements(reflect.TypeFor[ecs.Named]()) && !s.names(m, value) {
		return false
	}
	was, health := *t.Body, t.Health.Points
	if !s.WriteMember(t, m, value) {
		return false
	}
	t.Sector, t.Cell, t.Linked = was.Sector, was.Cell, was.Linked
	t.Radius, t.Colour = min(max(t.Radius, 0), maxRadius), t.Colour%components.MaxPlayers
	if m.Bit == defs.Flies {
		t.Flags &^= defs.Weightless
		if t.Flags.Any(defs.Flies) {
			t.Flags |= defs.Weightless
		}
	}
	switch ecs.ID(m.Component) {
	case components.TheHealth.ID():
		health, t.Health.Points = t.Health.Points, health
		s.setHealth(t, health)
	case components.TheTuning.ID():
		if m.Go == reflect.TypeFor[fixed.Unit]() && t.Flags.Any(defs.Projectile) {
			s.Steer(t, t.Angle)
		}
	case components.ThePosition.ID(), components.TheBody.ID():
		s.Move(t, t.X, t.Y, s.SectorAt(t.X, t.Y))
		s.Resettle(t)
	}
	return true
}

// names reports whether a value may stand in a field that names content. Only a made-up word, such as a team, can be set.
func (s Scripts) names(m *defs.Member, value steps.Value) bool {
	return m.Go == reflect.TypeFor[defs.NameID]() && uint64(value.Number>>fixed.Bits) < uint64(len(s.Tables.Names))
}

// Goods is the arguments that name something of a player's.
type Goods struct {
	Ammo   defs.AmmoID   `doc:"An ammunition."`
	Item   defs.ItemID   `doc:"A key or other item."`
	Weapon defs.WeaponID `doc:"A weapon."`
	Count  defs.Number   `default:"1" doc:"How much ammunition, or how many items."`
}

type giveArgs struct {
	Goods
	Armor defs.Number `doc:"Armor to add, up to 200."`
	Power defs.Power  `doc:"A power."`
	Lasts defs.Number `default:"1050" doc:"For how many tics."`
}

const maxArmor = 200

func (s Scripts) give(c *steps.Call, a *giveArgs) bool {
	p, count := c.Player(c.Self), max(c.Int(a.Count), 0)
	if p == nil {
		return false
	}
	gift := defs.Pickup{
		Item: a.Item, Count: count, Armor: max(c.Int(a.Armor), 0), ArmorLimit: max(maxArmor, p.Armor), Power: a.Power, Tics: max(c.Int(a.Lasts), 1),
	}
	used := s.Pickups.GiveAmmo(p, a.Ammo, count)
	if a.Weapon != 0 && !p.Weapons[a.Weapon] {
		p.Weapons[a.Weapon], p.Pending, used = true, a.Weapon, true
	}
	return s.Pickups.Give(p, &gift, false) || used
}

func (s Scripts) take(c *steps.Call, a *Goods) bool {
	p, count := c.Player(c.Self), max(c.Int(a.Count), 0)
	if p == nil || a.Ammo != 0 && p.Ammo[a.Ammo] < count || a.Item != 0 && p.Items[a.Item] < count || a.Weapon != 0 && !p.Weapons[a.Weapon] {
		return false
	}
	if a.Ammo != 0 {
		p.Ammo[a.Ammo] -= count
	}
	if a.Item != 0 {
		p.Items[a.Item] -= count
	}
	if p.Weapons[a.Weapon] = false; a.Weapon != 0 && cmp.Or(p.Pending, p.Weapon) == a.Weapon {
		p.Pending = s.Roles.Fist
	}
	return true
}
