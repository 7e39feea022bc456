// Package dump writes a playthrough as JSON, for scripts and tests. Keys may be added to it, but none changed.
package dump

import (
	"encoding/json"
	"io"
	"maps"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/levels/internal/rows"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// Dump is a playthrough.
type Dump struct {
	Tic     int32            `json:"tic"`
	Map     string           `json:"map"`
	Stage   string           `json:"stage"`
	Flags   map[string]int32 `json:"flags"`
	Players []player         `json:"players"`
	Maps    map[string]level `json:"maps"`

	names map[string][]string
	// firstExtension is the first component that is not the engine's.
	firstExtension int
}

type player struct {
	Seat    int              `json:"seat"`
	Thing   *ecs.Ref         `json:"thing"`
	Health  int32            `json:"health"`
	Armor   int32            `json:"armor"`
	Keys    []string         `json:"keys"`
	Items   map[string]int32 `json:"items"`
	Weapon  string           `json:"weapon"`
	Weapons []string         `json:"weapons"`
	Ammo    map[string]int32 `json:"ammo"`
	Fields  object           `json:"fields"`
	tally
}

type tally struct {
	Kills   int32 `json:"kills"`
	Items   int32 `json:"items_found"`
	Secrets int32 `json:"secrets"`
}

type level struct {
	Time    int32    `json:"time"`
	Found   tally    `json:"found"`
	Total   tally    `json:"total"`
	Things  []thing  `json:"things"`
	Sectors []sector `json:"sectors"`
}

type thing struct {
	ID       ecs.Ref    `json:"id"`
	Type     string     `json:"type"`
	Name     string     `json:"name"`
	Global   string     `json:"global,omitempty"`
	Position [3]float64 `json:"position"`
	Angle    float64    `json:"angle"`
	Velocity [3]float64 `json:"velocity"`
	Health   int32      `json:"health"`
	State    string     `json:"state"`
	Target   *ecs.Ref   `json:"target"`
	Fields   object     `json:"fields"`
	// Components holds those of Go extensions.
	Components object `json:"components,omitempty"`
}

type sector struct {
	Floor   float64 `json:"floor"`
	Ceiling float64 `json:"ceiling"`
	Light   int16   `json:"light"`
}

// New is a dump with the players of the active map, and no map yet.
func New(active *systems.Level, play *components.Playthrough) *Dump {
	d := &Dump{
		Tic: play.Tic, Map: active.Def.Name, Flags: map[string]int32{}, Players: []player{}, Maps: map[string]level{},
		names: rows.Names(active.Tables), firstExtension: len(components.NewRegistry().Types()),
	}
	maps.Copy(d.Flags, play.Flags)
	for seat := range active.World.Players {
		if active.World.Players[seat].InGame {
			d.Players = append(d.Players, playerOf(active, seat))
		}
	}
	return d
}

func playerOf(l *systems.Level, seat int) player {
	p, tables := &l.World.Players[seat], l.Tables
	out := player{
		Seat: seat + 1, Thing: present(l, p.Thing), Health: p.Health, Armor: p.Armor, Keys: []string{}, Items: map[string]int32{},
		Weapon: tables.Weapons[p.Weapon].Name, Weapons: []string{}, Ammo: map[string]int32{}, Fields: fieldsOf(l, &p.Fields), tally: tally(p.Tally),
	}
	for id, item := range tables.Items {
		if count := p.Items[id]; count > 0 && item.Key {
			out.Keys = append(out.Keys, item.Name)
		} else if count > 0 {
			out.Items[item.Name] = count
		}
	}
	for id := range tables.Weapons {
		if p.Weapons[id] {
			out.Weapons = append(out.Weapons, tables.Weapons[id].Name)
		}
	}
	for id := 1; id < len(tables.Ammo); id++ {
		out.Ammo[tables.Ammo[id].Name] = p.Ammo[id]
	}
	return out
}

// Add adds a map. strayKills are those of its monsters that it does not yet know of.
func (d *Dump) Add(l *systems.Level, strayKills int32) {
	state := l.World.Level
	out := level{Time: state.Time, Found: tally(state.Found), Total: tally(state.Total), Things: []thing{}}
	out.Found.Kills += strayKills
	for t := range l.World.Things() {
		out.Things = append(out.Things, d.thingOf(l, t))
	}
	for _, s := range l.World.Sectors {
		out.Sectors = append(out.Sectors, sector{s.Floor.Float(), s.Ceiling.Float(), s.Light})
	}
	d.Maps[l.Def.Name] = out
}

func (d *Dump) thingOf(l *systems.Level, t *components.Thing) thing {
	out := thing{
		ID: t.Ref(), Type: l.Tables.Kinds[t.Kind].Name, Position: triple(t.X, t.Y, t.Z), Angle: degrees(t.Angle),
		Velocity: triple(t.Velocity.X, t.Velocity.Y, t.Velocity.Z), Health: t.Health.Points,
		State: l.Tables.States[t.State].Name, Target: present(l, t.Target.Thing), Components: object{},
	}
	if label := components.TheLabel.Of(&t.Entity); label != nil {
		out.Name, out.Global = l.Tables.Names[label.Name], l.Tables.Names[label.Global]
	}
	fields := components.TheFields.Of(&t.Entity)
	if p := l.World.PlayerOf(t); p != nil {
		fields = &p.Fields
	}
	out.Fields = fieldsOf(l, fields)
	for _, component := range t.Layout().Types {
		if int(component.ID) >= d.firstExtension {
			out.Components[component.Name] = d.componentOf(l, &t.Entity, component)
		}
	}
	return out
}

func fieldsOf(l *systems.Level, fields *components.Fields) object {
	out := object{}
	for i := 0; fields != nil && i < len(fields.Values) && fields.Values[i].Name != 0; i++ {
		f := &fields.Values[i]
		name := l.Tables.Names[f.Name]
		switch f.Type {
		case defs.PositionField:
			out[name] = triple(f.Position.X, f.Position.Y, f.Position.Z)
		case defs.DirectionField:
			out[name] = triple(f.Direction.X, f.Direction.Y, f.Direction.Z)
		case defs.HeightField:
			out[name] = f.Height.Float()
		case defs.HeadingField:
			out[name] = degrees(f.Heading)
		case defs.DeadlineField:
			out[name] = f.Deadline
		case defs.RefField:
			out[name] = present(l, f.Thing)
		case defs.LocalField:
			out[name] = number(f.Local)
		default:
			out[name] = number(f.Number)
		}
	}
	return out
}

// Write writes the dump.
func (d *Dump) Write(w io.Writer) error {
	out := json.NewEncoder(w)
	out.SetIndent("", " ")
	return out.Encode(d)
}
