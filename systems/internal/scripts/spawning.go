package scripts

import (
	"cmp"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/sim"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/steps"
	"github.com/landmark/landmark/systems/internal/things"
)

// maxCellmates is how many tangible things a step may heap in one square of the blockmap. Each move there meets them all.
const maxCellmates = 128

type spawnArgs struct {
	Type   defs.KindID `doc:"What it makes."`
	Count  defs.Number `default:"1" doc:"How many, evenly round a circle."`
	At     defs.Number `doc:"A position, such as [64, 128], or a thing to start from. By default, this thing."`
	Ahead  defs.Number `doc:"How far out from there."`
	Up     defs.Number `doc:"How far above there."`
	Angle  defs.Number `doc:"Degrees to the left of the way that this thing faces."`
	Speed  defs.Number `doc:"How fast they set out. By default, a missile's own speed."`
	Upward defs.Number `doc:"How fast they rise."`
}

func (s Scripts) spawn(c *steps.Call, a *spawnArgs) (made bool) {
	var from components.Position
	found := c.Self != nil
	if found {
		from = *c.Self.Position
	}
	if a.At.Given {
		from.Point, found = c.Spot(a.At)
	}
	body, count := &s.Tables.Kinds[s.Tables.Kinds[a.Type].Replacement].Body, c.Count(a.Count)
	for i := 0; found && i < count && a.Type != 0 && s.HasRoom(); i++ {
		heading := from.Angle + c.Angle(a.Angle) + fixed.Angle(uint64(i)<<32/uint64(count))
		at := outFrom(from.Point, heading, c.Unit(a.Ahead))
		at.Z += c.Unit(a.Up)
		fits := s.takes(body, &at)
		if !fits && !a.Ahead.Given && body.Flags.Any(defs.Solid) {
			at, fits = s.roomNear(body, at, heading)
		}
		if !fits {
			continue
		}
		t := s.bear(things.Birth{Kind: a.Type, At: at, Angle: heading, Owner: c.Self})
		if made = true; !a.Speed.Given && t.Flags.Any(defs.Projectile) {
			s.Steer(t, heading)
		}
		sim.Push(t, heading, c.Unit(a.Speed))
		t.Velocity.Z += c.Unit(a.Upward)
	}
	return made
}

func outFrom(at fixed.Point, heading fixed.Angle, out fixed.Unit) fixed.Point {
	return fixed.Point{X: at.X + out.Mul(heading.Cos()), Y: at.Y + out.Mul(heading.Sin()), Z: at.Z}
}

// takes reports whether a new body may stand at a place, which it lifts out of the floor.
func (s Scripts) takes(body *defs.Body, at *fixed.Point) bool {
	at.Z = max(at.Z, s.Sectors[s.SectorAt(at.X, at.Y)].Floor)
	mates := s.Cellmates(at.X, at.Y)
	if s.Survey(mates); mates >= maxCellmates && !body.Flags.Any(defs.Intangible) {
		s.Warn("too many things in one place: nothing more is spawned there; look for a thing that spawns without end")
		return false
	}
	if !body.Flags.Any(defs.Solid) {
		return true
	}
	fits, _ := s.RoomAt(&sim.Thing{Body: &components.Body{Flags: body.Flags, Radius: body.Radius, Height: body.Height}}, *at)
	return fits
}

// roomNear tries rings of places about one that is taken, and never one beyond a wall.
func (s Scripts) roomNear(body *defs.Body, middle fixed.Point, heading fixed.Angle) (fixed.Point, bool) {
	const rings, ways, searchCost = 4, 8, 256
	s.Survey(searchCost)
	for ring := range fixed.Unit(rings) {
		for way := range fixed.Angle(ways) {
			at := outFrom(middle, heading+way*fixed.Deg45, (ring+1)*(2*body.Radius+8*fixed.One))
			if s.takes(body, &at) && s.openBetween(middle, at, body.Height) {
				return at, true
			}
		}
	}
	return middle, false
}

func (s Scripts) openBetween(from, to fixed.Point, height fixed.Unit) bool {
	open := true
	s.Trace(s.Ray(from.X, from.Y, to.X, to.Y), space.OnlyLines, func(hit space.Hit) bool {
		line := &s.Map.Lines[hit.Line]
		open = line.Back != bsp.None && s.Opening(line).Height() >= height && bsp.LineFlags(s.Lines[hit.Line].Flags)&bsp.Blocking == 0
		return open
	})
	return open
}

// bear makes a thing, and puts it on its maker's side.
func (s Scripts) bear(b things.Birth) *sim.Thing {
	t := s.Bear(b)
	switch maker := b.Owner; {
	case maker == nil:
	case t.Flags.Any(defs.Projectile):
		if t.Target.Thing = maker.Ref(); s.KindOf(maker).Body.Flags.Any(defs.Projectile) {
			t.Target.Thing = maker.Target.Thing
		}
	case t.Monster != nil && maker.Monster != nil && maker.Avatar == nil:
		if t.Team = cmp.Or(t.Team, maker.Team); maker.Flags.Any(defs.Friendly) {
			t.Flags = t.Flags&^defs.CountsAsKill | defs.Friendly
		}
		s.aimAt(t, s.TargetOf(maker))
	}
	if t.Flags.Any(defs.CountsAsKill) {
		s.Level.Total.Kills++
	}
	if t.Flags.Any(defs.CountsAsItem) {
		s.Level.Total.Items++
	}
	return t
}
