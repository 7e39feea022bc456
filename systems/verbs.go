package systems

import (
	"iter"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/attack"
	"github.com/landmark/landmark/systems/internal/damage"
	"github.com/landmark/landmark/systems/internal/space"
	"github.com/landmark/landmark/systems/internal/things"
)

// OnFloor is a height to spawn at that stands for wherever the floor is.
const OnFloor = things.OnFloor

// KindNamed is the kind of thing that mods know by a name.
func (l *Level) KindNamed(name string) (defs.KindID, bool) {
	i := slices.IndexFunc(l.Tables.Kinds, func(k defs.Kind) bool { return k.Name == name })
	return defs.KindID(max(i, 0)), i > 0
}

// SoundNamed is the sound that mods know by a name.
func (l *Level) SoundNamed(name string) (defs.SoundID, bool) {
	i := slices.IndexFunc(l.Tables.Sounds, func(s defs.Sound) bool { return s.Name == name })
	return defs.SoundID(max(i, 0)), i > 0
}

// Spawn makes a thing, whether or not it has room. It takes its first turn in the same tic if turns are not over.
// The result is nil if the kind is 0, which is none, or the map is full.
func (l *Level) Spawn(kind defs.KindID, at fixed.Point) *components.Thing {
	if kind == 0 || !l.steps.HasRoom() {
		return nil
	}
	t := l.things.Spawn(kind, at.X, at.Y, at.Z)
	if t.Flags.Any(defs.CountsAsKill) {
		l.World.Level.Total.Kills++
	}
	return t
}

// Remove takes a thing out of the game. A player stays.
func (l *Level) Remove(t *components.Thing) {
	if p := l.World.PlayerOf(t); p == nil || p.Thing != t.Ref() {
		l.things.Remove(t)
	}
}

// SetState puts a thing in a state and runs its action. State 0, which a kind has in place of those it lacks, does nothing.
func (l *Level) SetState(t *components.Thing, state defs.StateID) {
	if state != 0 && !t.Removed() {
		l.things.Enter(t, state)
	}
}

// Move steps a thing to a place near by if it fits there, touching what it meets and setting off lines.
func (l *Level) Move(t *components.Thing, x, y fixed.Unit) bool {
	return !t.Removed() && l.collide.Step(t, x, y)
}

// Place puts a thing on the floor somewhere, at rest, whatever is there. It crosses no line.
func (l *Level) Place(t *components.Thing, x, y fixed.Unit) {
	if !t.Removed() {
		l.collide.Place(t, x, y)
	}
}

// Damage hurts a thing, and pushes it away from the source, which is to blame and may be nil.
func (l *Level) Damage(victim, source *components.Thing, amount int32) {
	if amount > 0 && !victim.Removed() {
		l.collide.Damage.Hurt(victim, damage.Blow{From: source, By: source, Amount: amount})
	}
}

// Heal gives health to a living thing, up to what its kind starts with, and reports whether it took any.
func (l *Level) Heal(t *components.Thing, amount int32) bool {
	amount = min(amount, l.sim.KindOf(t).Health.Points-t.Health.Points)
	if amount <= 0 || t.Health.Points <= 0 {
		return false
	}
	t.Health.Points += amount
	if p := l.World.PlayerOf(t); p != nil && p.Thing == t.Ref() {
		p.Health = t.Health.Points
	}
	return true
}

// Kill ends a living thing, whatever protects it.
func (l *Level) Kill(t *components.Thing) { l.collide.Damage.Kill(t, nil) }

// Sees reports whether one thing has a line of sight to another, whichever way it faces.
func (l *Level) Sees(looker, target *components.Thing) bool { return l.space.Sees(looker, target) }

// Nearby yields the things whose middles are within radius of a place, heights
// aside, in an order that is the same on every run. Intangible ones, such as missiles, are left out.
func (l *Level) Nearby(at fixed.Point, radius fixed.Unit) iter.Seq[*components.Thing] {
	return func(yield func(*components.Thing) bool) {
		var found []*components.Thing
		x, y, reach := int64(at.X), int64(at.Y), int64(radius)
		l.space.ByColumns(l.cellsAround(x, y, reach), func(t *components.Thing) bool {
			if dx, dy := int64(t.X)-x, int64(t.Y)-y; max(dx, -dx, dy, -dy) <= reach && dx*dx+dy*dy <= reach*reach {
				found = append(found, t)
			}
			return true
		})
		for _, t := range found {
			if !t.Removed() && !yield(t) {
				return
			}
		}
	}
}

// cellsAround works in 64 bits, since an extension's reach may be wider than any of Doom's.
func (l *Level) cellsAround(x, y, reach int64) space.Block {
	grid := &l.Map.Blockmap
	x, y = x-int64(grid.Origin.X), y-int64(grid.Origin.Y)
	return space.Block{
		Left: max(int((x-reach)>>bsp.CellShift), 0), Right: min(int((x+reach)>>bsp.CellShift), grid.Columns-1),
		Bottom: max(int((y-reach)>>bsp.CellShift), 0), Top: min(int((y+reach)>>bsp.CellShift), grid.Rows-1),
	}
}

// Aim is the first thing, of any sort, straight ahead of another and in its sight, or nil. It changes nothing.
func (l *Level) Aim(from *components.Thing) (found *components.Thing) {
	reach := attack.BulletRange
	ray := l.space.Ray(from.X, from.Y, from.X+reach.Mul(from.Angle.Cos()), from.Y+reach.Mul(from.Angle.Sin()))
	l.space.Trace(ray, space.LinesAndThings, func(hit space.Hit) bool {
		if hit.Thing != nil && hit.Thing != from && l.Sees(from, hit.Thing) {
			found = hit.Thing
		}
		return found == nil
	})
	return found
}

// Sound plays a sound from a thing, or with nil everywhere.
func (l *Level) Sound(from *components.Thing, sound defs.SoundID) { l.sim.Sound(from, sound) }

// Say shows a message to a seat, or to components.Everyone.
func (l *Level) Say(seat int, text string) {
	var p *components.Player
	if seat >= 0 && seat < len(l.World.Players) {
		p = &l.World.Players[seat]
	}
	l.sim.Say(p, defs.Text(text))
}

// Flag is one of the playthrough's flags, which is 0 until it is set.
func (l *Level) Flag(name string) int32 { return l.World.Playthrough.Flags[name] }

// SetFlag sets one of the playthrough's flags.
func (l *Level) SetFlag(name string, value int32) { l.sim.SetFlag(name, value) }

// Random is a number from low to high, both included, from the game's own sequence.
func (l *Level) Random(low, high int32) int32 { return int32(l.sim.Between(int64(low), int64(high))) }

// GiveAll gives a seat every weapon and key, and all the ammunition and armor that it can carry.
func (l *Level) GiveAll(seat int) { l.scripts.Arm(&l.World.Players[seat], true) }

// Lure is what a thing's kind says that it is worth to a player to go to it. It changes nothing.
func (l *Level) Lure(t, player *components.Thing) (worth int64, declared bool) {
	lure := l.Tables.Kinds[t.Kind].Lure
	if lure == nil {
		return 0, false
	}
	return l.steps.Peek(lure, t, player) >> fixed.Bits, true
}

// Allied reports whether two things are on one side, so that they neither hunt nor hurt each other.
func (l *Level) Allied(a, b *components.Thing) bool { return l.sim.Allied(a, b) }
