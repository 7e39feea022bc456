package crossing

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// Twin pairs a shared sector of the map ahead, To, with the one that has its latest state: From, on the map Of.
type Twin struct {
	Name     string
	Of       *systems.Level
	From, To int32
}

// Merge gives each shared sector its twin's light and heights, and stops what was
// moving it. Things that stand in it go up or down too. It returns the console's lines.
func Merge(twins []Twin, to *systems.Level) (notes []string) {
	for _, twin := range twins {
		latest, sector := twin.Of.World.Sectors[twin.From], &to.World.Sectors[twin.To]
		near, far := &twin.Of.Map.Sectors[twin.From], &to.Map.Sectors[twin.To]
		floor, ceiling := latest.Floor-near.Floor+far.Floor, latest.Ceiling-near.Ceiling+far.Ceiling
		moved := floor != sector.Floor || ceiling != sector.Ceiling
		sector.Floor, sector.Ceiling, sector.Light, sector.Mover = floor, ceiling, latest.Light, 0
		for e, in := range components.Each(to.World, components.TheInSector) {
			if in.Sector == twin.To {
				to.World.Remove(e)
			}
		}
		if moved {
			resettle(to, twin.To)
		}
		notes = append(notes, "Merging "+twin.Name)
	}
	return notes
}

// resettle keeps the things in and around a sector on its floor and under its ceiling. It hurts none.
func resettle(level *systems.Level, sector int32) {
	box := level.Map.Lines[0].Box
	for i, line := range level.Map.Sectors[sector].Lines {
		b := level.Map.Lines[line].Box
		if i == 0 {
			box = b
		}
		box.Left, box.Right, box.Bottom, box.Top = min(box.Left, b.Left), max(box.Right, b.Right), min(box.Bottom, b.Bottom), max(box.Top, b.Top)
	}
	for t := range level.World.Things() {
		if t.X+t.Radius < box.Left || t.X-t.Radius > box.Right || t.Y+t.Radius < box.Bottom || t.Y-t.Radius > box.Top {
			continue
		}
		standing := t.Z <= t.Floor
		level.Lift(t)
		level.Land(t)
		if t.Z = max(min(t.Z, t.Ceiling-t.Height), t.Floor); standing {
			t.Z = t.Floor
		}
	}
}

// Restart sets each shared sector going as its twin was: a door or a lift in mid-motion, or a
// wavering light. Those are copies with identities of their own, so the twin's map stays whole.
func Restart(twins []Twin, to *systems.Level) {
	for _, twin := range twins {
		frame := saves.Frame{
			From: fixed.Point{Z: twin.Of.Map.Sectors[twin.From].Floor},
			To:   fixed.Point{Z: to.Map.Sectors[twin.To].Floor},
			Tics: to.World.Level.Time - twin.Of.World.Level.Time,
		}
		for e, in := range components.Each(twin.Of.World, components.TheInSector) {
			if in.Sector != twin.From {
				continue
			}
			mover := duplicate(frame, e, to.World.World)
			components.TheInSector.Of(mover).Sector = twin.To
			if twin.Of.World.Sectors[twin.From].Mover == e.Ref() {
				to.World.Sectors[twin.To].Mover = mover.Ref()
			}
		}
	}
}

func duplicate(frame saves.Frame, e *ecs.Entity, to *ecs.World) *ecs.Entity {
	converted := frame.Carry(e, to)
	made := to.Spawn(converted.Layout())
	for _, t := range made.Layout().Types {
		copy(made.Bytes(t), converted.Bytes(t))
	}
	to.Release(converted)
	return made
}
