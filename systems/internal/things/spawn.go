// Package things spawns and removes things, and takes them and players' weapons from state to state.
package things

import (
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Heights to spawn at that stand for wherever the floor or the ceiling is.
const (
	OnFloor   = fixed.Min
	OnCeiling = fixed.Max
)

// Things holds the layouts that one map's things are spawned in.
type Things struct {
	*sim.Sim
	*space.Space
	*steps.Runner
	layouts []*ecs.Layout
}

// New has spawned nothing yet.
func New(r *steps.Runner) *Things {
	return &Things{Sim: r.Sim, Space: r.Space, Runner: r, layouts: make([]*ecs.Layout, len(r.Tables.Kinds))}
}

// ComponentsOf is all that a kind's things have.
func ComponentsOf(tables *defs.Tables, registry *ecs.Registry, id defs.KindID) ecs.Set {
	kind, set := &tables.Kinds[id], components.ThingSet()
	for _, name := range kind.Components {
		if t := registry.Named(name); t != nil {
			set = set.With(t.ID)
		}
	}
	if kind.Body.Flags.Any(defs.CountsAsKill) {
		set = set.With(components.TheMonster.ID())
	}
	if kind.Body.Flags.Any(defs.CountsAsKill | defs.CountsAsItem | defs.Pickable) {
		set = set.With(components.TheOrigin.ID())
	}
	if id == tables.Kinds[tables.Roles.Player].Replacement {
		set = set.With(components.TheAvatar.ID())
	}
	if len(kind.Fields) > 0 {
		set = set.With(components.TheFields.ID())
	}
	return set
}

// Birth is all that is known of a thing before its spawn event runs.
type Birth struct {
	Kind  defs.KindID
	At    fixed.Point
	Angle fixed.Angle
	Owner *sim.Thing
	Label components.Label
}

// Spawn makes a thing of a kind, or of the one that replaces it (P_SpawnMobj).
func (s *Things) Spawn(kind defs.KindID, x, y, z fixed.Unit) *sim.Thing {
	return s.Bear(Birth{Kind: kind, At: fixed.Point{X: x, Y: y, Z: z}})
}

// Bear is Spawn with more said.
func (s *Things) Bear(b Birth) *sim.Thing {
	id := s.Tables.Kinds[b.Kind].Replacement
	kind := &s.Tables.Kinds[id]
	t := s.AsThing(s.World.Spawn(s.layout(id, b.Label != components.Label{})))
	s.furnish(t, kind, b.Label)
	*t.Position = components.Position{Point: b.At, Angle: b.Angle}
	*t.Body = components.Body{
		Kind: id, Flags: kind.Body.Flags, Radius: kind.Body.Radius, Height: kind.Body.Height,
		Team: kind.Body.Team, Colour: kind.Body.Colour,
	}
	if t.Flags.Any(defs.Friendly) {
		t.Flags &^= defs.CountsAsKill
	}
	t.Health.Points, t.Target.Owner = kind.Health.Points, sim.RefOf(b.Owner)
	if s.Options.Skill != components.Nightmare {
		t.Target.Reaction = kind.Monster.Reaction
	}
	// Every thing draws this number, though only monsters use it; demos depend on it.
	if firstLook := s.Random() % 4; t.Monster != nil {
		t.Monster.LastLook = uint8(firstLook)
	}
	t.State, t.Tics = kind.States.Spawn, s.duration(&s.Tables.States[kind.States.Spawn], t)

	s.Link(t, s.SectorAt(t.X, t.Y))
	t.Floor, t.Ceiling = s.Sectors[t.Sector].Floor, s.Sectors[t.Sector].Ceiling
	switch t.Z {
	case OnFloor:
		t.Z = t.Floor
	case OnCeiling:
		t.Z = t.Ceiling - t.Height
	}
	s.start(t, kind, b.Owner)
	return t
}

// start runs what a mod has a new thing do. A first frame that takes no time
// would last for ever, as it does in Doom, so a mod's is passed at once.
func (s *Things) start(t *sim.Thing, kind *defs.Kind, owner *sim.Thing) {
	// A player's event waits until the body has its seat.
	if kind.On.Spawn != 0 && t.Avatar == nil {
		s.Run(kind.On.Spawn, steps.Cause{Self: t, Other: owner})
	}
	switch first := &s.Tables.States[t.State]; {
	case first.Classic >= 0 || t.State != kind.States.Spawn || t.Removed():
	case first.If != nil && s.Evaluate(first.If, t) == 0:
		s.Enter(t, first.Else)
	case t.Tics != 0:
	case first.Frameless && first.Deed != nil:
		// A step that shows nothing is no frame, so its action is not skipped.
		if s.Do(first.Deed, t, nil); t.Tics == 0 && !t.Removed() {
			s.Enter(t, first.Next)
		}
	default:
		s.Enter(t, first.Next)
	}
}

func (s *Things) layout(id defs.KindID, labelled bool) *ecs.Layout {
	if s.layouts[id] == nil {
		s.layouts[id] = s.Layout(ComponentsOf(s.Tables, s.Registry(), id))
	}
	if labelled {
		return s.Layout(s.layouts[id].Set.With(components.TheLabel.ID()))
	}
	return s.layouts[id]
}

// furnish fills the components that not every thing has.
func (s *Things) furnish(t *sim.Thing, kind *defs.Kind, label components.Label) {
	for _, value := range kind.Values {
		copy(t.Bytes(s.Registry().Named(value.Component)), value.Bytes)
	}
	if fields := components.TheFields.Of(&t.Entity); fields != nil {
		Refit(fields, kind.Fields)
	}
	if named := components.TheLabel.Of(&t.Entity); named != nil {
		*named = label
	}
	if t.Avatar != nil {
		t.Avatar.Vacant = true
	}
}

// Refit makes fields those that a mod declares. Any that it had already keep their values; it returns the others.
func Refit(fields *components.Fields, declared []defs.Field) (dropped []defs.NameID) {
	// Travel leaves numbers in the unused places. Clearing them would make a load change the checksum.
	same := func(f components.Field, d defs.Field) bool { return f.Name == d.Name && f.Type == d.Type }
	if n := min(len(declared), defs.MaxFields); slices.EqualFunc(fields.Values[:n], declared[:n], same) &&
		!slices.ContainsFunc(fields.Values[n:], func(f components.Field) bool { return f.Name != 0 }) {
		return nil
	}
	old := *fields
	*fields = components.Fields{}
	for i, d := range declared[:min(len(declared), defs.MaxFields)] {
		kept := slices.IndexFunc(old.Values[:], func(f components.Field) bool { return same(f, d) })
		if kept >= 0 {
			fields.Values[i], old.Values[kept].Name = old.Values[kept], 0
			continue
		}
		fields.Values[i] = components.Field{Name: d.Name, Type: d.Type}
		steps.WriteField(&fields.Values[i], steps.Value{Number: d.Value})
	}
	for i := range old.Values {
		if name := old.Values[i].Name; name != 0 {
			dropped = append(dropped, name)
		}
	}
	return dropped
}

// Remove takes a thing out of the game (P_RemoveMobj).
func (s *Things) Remove(t *sim.Thing) {
	if t.Removed() {
		return
	}
	s.queueReturn(t)
	s.Unlink(t)
	s.Silence(t)
	s.World.Remove(&t.Entity)
}

// Fog flashes where something teleports.
func (s *Things) Fog(x, y, z fixed.Unit) {
	s.Sound(s.Spawn(s.Roles.TeleportFog, x, y, z), s.Roles.Teleport)
}
