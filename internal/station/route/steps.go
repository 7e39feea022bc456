package route

import (
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// step is one thing to do at a point of the site plan. Its function reports whether it is done.
type step struct {
	x, y int
	do   func(p *Player, at fixed.Point) bool
}

// through walks to each point in turn.
func through(points ...int) (steps []step) {
	for at := range slices.Chunk(points, 2) {
		steps = append(steps, step{at[0], at[1], func(p *Player, at fixed.Point) bool { return p.walk(at, arrived) }})
	}
	return steps
}

// press turns to a switch or a door that is within reach, and uses it.
func press(x, y int) []step {
	return []step{{x, y, func(p *Player, at fixed.Point) bool {
		if !p.face(at) || p.seat.UseHeld || !p.walk(at, 48*fixed.One) {
			p.walk(at, 48*fixed.One)
			return false
		}
		p.command.Buttons |= components.Use
		return true
	}}}
}

// await stands at a point until something is so.
func await(x, y int, so func(*Player) bool) []step {
	return []step{{x, y, func(p *Player, at fixed.Point) bool {
		p.steer(at)
		return so(p)
	}}}
}

func flagged(name string) func(*Player) bool {
	return func(p *Player) bool { return p.level.Flag(name) != 0 }
}

func standingAt(height int) func(*Player) bool {
	return func(p *Player) bool { return p.body.Z == fixed.Whole(height) }
}

// shove pushes the power cell south or west, until it is as far as a point or has locked in its socket.
func shove(heading fixed.Angle, x, y int) []step {
	return []step{{x, y, func(p *Player, to fixed.Point) bool {
		cell := p.thing("power_cell")
		if cell == nil || !cell.Flags.Any(defs.Pushable) {
			return cell != nil
		}
		// ahead is how far a place lies beyond the cell, and aside how far to the left of it.
		ahead := func(at fixed.Point) fixed.Unit {
			return (at.X - cell.X).Mul(heading.Cos()) + (at.Y - cell.Y).Mul(heading.Sin())
		}
		aside := (p.body.Y - cell.Y).Mul(heading.Cos()) - (p.body.X - cell.X).Mul(heading.Sin())
		const coasting = 10
		if speed := fixed.Distance(cell.Velocity.X, cell.Velocity.Y); ahead(to) < speed*coasting+fixed.One {
			p.steer(p.body.Point)
			return speed == 0
		}
		gap := 40 * fixed.One
		if aside.Abs() < 12*fixed.One {
			gap = 24 * fixed.One
		} else if ahead(p.body.Point) > -37*fixed.One {
			// It must get clear of the cell's side before it goes round behind.
			p.steer(fixed.Point{X: p.body.X - 12*heading.Cos(), Y: p.body.Y - 12*heading.Sin()})
			return false
		}
		p.face(cell.Point)
		p.steer(fixed.Point{X: cell.X - gap.Mul(heading.Cos()), Y: cell.Y - gap.Mul(heading.Sin())})
		return false
	}}}
}

func (p *Player) thing(kind string) *components.Thing {
	id, _ := p.level.KindNamed(kind)
	for t := range p.level.World.Things() {
		if t.Kind == id {
			return t
		}
	}
	return nil
}
