// Package sim holds what every rule works on: the world, the map, the tables,
// random numbers and the tic's events. It has no rules of its own.
package sim

import (
	"cmp"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
)

// Thing is short for the type that nearly every rule takes.
type Thing = components.Thing

// Sim is one map in play.
type Sim struct {
	*components.World
	Map     *bsp.Map
	MapID   defs.MapID
	Def     *defs.Map
	Tables  *defs.Tables
	Roles   *defs.Roles
	Options *components.Options
	Events  []components.Event
	// StrayKills holds the home map of each monster that followed the players here and died.
	StrayKills []defs.MapID

	// warned holds when each warning was last given. No rule reads it.
	warned map[string]int32
	tagged map[int32][]int32
	// numbers counts the sectors, so that one can be handed out as a list.
	numbers []int32
	sky     defs.FlatID
	hasSky  bool
}

// New is a map as its author left it, with nothing spawned.
func New(registry *ecs.Registry, tables *defs.Tables, geometry *bsp.Map, id defs.MapID, playthrough *components.Playthrough) *Sim {
	s := &Sim{
		World:   components.NewWorld(registry, playthrough, len(geometry.Sectors), len(geometry.Sides), len(geometry.Lines)),
		Map:     geometry,
		MapID:   id,
		Def:     &tables.Maps[id],
		Tables:  tables,
		Roles:   &tables.Roles,
		Options: &playthrough.Options,
		tagged:  map[int32][]int32{},
		warned:  map[string]int32{},
	}
	s.sky, s.hasSky = tables.FlatIDs["F_SKY1"]
	for i := range geometry.Sectors {
		authored := &geometry.Sectors[i]
		s.Sectors[i] = components.Sector{
			Floor: authored.Floor, Ceiling: authored.Ceiling, Light: authored.Light, Special: authored.Special,
			FloorFlat: tables.FlatIDs[authored.FloorFlat], CeilingFlat: tables.FlatIDs[authored.CeilingFlat],
		}
		s.numbers = append(s.numbers, int32(i))
		s.tagged[authored.Tag] = append(s.tagged[authored.Tag], int32(i))
	}
	texture := func(name string) defs.TextureID {
		if name == "" {
			return 0
		}
		return tables.TextureIDs[name]
	}
	for i := range geometry.Sides {
		authored := &geometry.Sides[i]
		s.Sides[i] = components.Side{
			OffsetX: authored.OffsetX, OffsetY: authored.OffsetY,
			Upper: texture(authored.Upper), Middle: texture(authored.Middle), Lower: texture(authored.Lower),
		}
	}
	for i := range geometry.Lines {
		s.Lines[i] = components.Line{Special: geometry.Lines[i].Special, Flags: uint16(geometry.Lines[i].Flags)}
	}
	return s
}

// KindOf is the table row of a thing's kind.
func (s *Sim) KindOf(t *Thing) *defs.Kind { return &s.Tables.Kinds[t.Kind] }

// Tuning is the numbers that a mod has given one thing in place of its kind's, or nil.
func (s *Sim) Tuning(t *Thing) *components.Tuning {
	if !s.Tables.Tuned {
		return nil
	}
	return components.TheTuning.Of(&t.Entity)
}

// Mass is how hard a thing is to push. It is never 0.
func (s *Sim) Mass(t *Thing) int32 {
	if own := s.Tuning(t); own != nil {
		return cmp.Or(own.Mass, 1)
	}
	return cmp.Or(s.KindOf(t).Body.Mass, 1)
}

// TargetOf is a thing's target, or nil if it has none on this map.
func (s *Sim) TargetOf(t *Thing) *Thing { return s.Thing(t.Target.Thing) }

// RefOf is a thing's identity, or nothing for nil.
func RefOf(t *Thing) ecs.Ref {
	if t == nil {
		return 0
	}
	return t.Ref()
}

// Seat is a player's number, from 0.
func (s *Sim) Seat(p *components.Player) int {
	for seat := range s.Players {
		if &s.Players[seat] == p {
			return seat
		}
	}
	return components.Everyone
}

// Multiplayer reports whether the game follows the rules of a network game (netgame).
func (s *Sim) Multiplayer() bool { return s.Options.Mode != components.Solo && !s.Options.Offline }

// Deathmatch reports whether either deathmatch is on.
func (s *Sim) Deathmatch() bool { return s.Options.Mode >= components.Deathmatch }

// Fast reports whether monsters are fast.
func (s *Sim) Fast() bool { return s.Options.Fast || s.Options.Skill == components.Nightmare }

// Respawning reports whether dead monsters come back.
func (s *Sim) Respawning() bool { return s.Options.Respawn || s.Options.Skill == components.Nightmare }

// Every reports whether the map's clock is at a multiple of period, which is a power of two.
func (s *Sim) Every(period int32) bool { return s.Level.Time&(period-1) == 0 }

// SetFlag sets one of the playthrough's flags.
func (s *Sim) SetFlag(name string, value int32) {
	if s.Playthrough.Flags == nil {
		s.Playthrough.Flags = map[string]int32{}
	}
	s.Playthrough.Flags[name] = value
}

// Heading is the way from one thing to another.
func Heading(from, to *Thing) fixed.Angle { return fixed.Heading(to.X-from.X, to.Y-from.Y) }

// Distance is roughly how far apart two things are, heights aside.
func Distance(from, to *Thing) fixed.Unit { return fixed.Distance(to.X-from.X, to.Y-from.Y) }

// Push adds to a thing's velocity along a heading (P_Thrust).
func Push(t *Thing, heading fixed.Angle, speed fixed.Unit) {
	t.Velocity.X += speed.Mul(heading.Cos())
	t.Velocity.Y += speed.Mul(heading.Sin())
}

// Launch sets a thing's velocity along a heading, and leaves its climb alone.
func Launch(t *Thing, heading fixed.Angle, speed fixed.Unit) {
	t.Velocity.X, t.Velocity.Y = 0, 0
	Push(t, heading, speed)
}
