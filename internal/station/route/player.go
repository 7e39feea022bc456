// Package route plays the campaign from start to end with nothing but a player's commands.
// It records the campaign's demo, and serves any test that needs links crossed.
package route

import (
	"fmt"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

const (
	strafing = 40
	// fastestTurn is in a command's units: a sixteenth of a turn.
	fastestTurn = 4096
	// arrived is how near a waypoint counts as there.
	arrived = 24 * fixed.One
	// patience is how many tics a player stands blocked before stepping aside.
	patience = 45
)

// Player is a source of commands for one seat.
type Player struct {
	Seat int
	// Temper varies how it dodges, so that a run that ends badly can be tried another way.
	Temper int

	// next is the step of the tour that it is on, and spent how many tics it has given that.
	next, spent int
	tic         int
	was         fixed.Point
	blocked     int
	fight       fight

	// These hold for one call of Fill.
	level   *systems.Level
	seat    *components.Player
	body    *components.Thing
	command *components.Command
}

// Done reports whether the whole tour has been played.
func (p *Player) Done() bool { return p.next == len(tour) }

// Stuck reports whether one step of the tour has taken over two minutes.
func (p *Player) Stuck() bool { return p.spent > 120*defs.TicRate }

// Step counts the steps of the tour that are behind it. A copy of a Player goes on from where the original was.
func (p *Player) Step() int { return p.next }

// String tells how far it has come.
func (p *Player) String() string {
	if p.Done() {
		return "at the end of the tour"
	}
	return fmt.Sprintf("on step %d, to (%d, %d), at (%d, %d)", p.next, tour[p.next].x, tour[p.next].y, p.was.X.Int(), p.was.Y.Int())
}

// Fill writes the seat's command for the next tic. Call it once a tic.
func (p *Player) Fill(game *levels.Game, commands *components.Commands) {
	p.level, p.command = game.Level(), &commands[p.Seat]
	p.seat = &p.level.World.Players[p.Seat]
	p.body, *p.command = p.level.World.Thing(p.seat.Thing), components.Command{}
	p.tic++
	p.spent++
	if game.Finale() != nil {
		p.next = len(tour)
	}
	if p.Done() || p.body == nil || p.seat.Health <= 0 {
		return
	}
	if !p.fightBack() {
		if step := tour[p.next]; step.do(p, p.onMap(step.x, step.y)) {
			p.next, p.spent, p.blocked = p.next+1, 0, 0
		}
	}
	p.was = p.body.Point
}

// onMap is where a point of the site plan lies on the present map, which may be turned.
func (p *Player) onMap(x, y int) fixed.Point {
	for range p.level.Def.North / fixed.Deg90 {
		x, y = -y, x
	}
	return fixed.Point{X: fixed.Whole(x), Y: fixed.Whole(y)}
}

// walk heads for a place, opens what stands in the way, and reports whether it has come within reach.
func (p *Player) walk(to fixed.Point, reach fixed.Unit) bool {
	if distance(p.body.Point, to) < reach {
		return true
	}
	p.face(to)
	p.steer(to)
	if p.blocked++; distance(p.body.Point, p.was) > fixed.One/2 && p.blocked < patience {
		p.blocked = 0
	}
	switch {
	case p.blocked == 2:
		p.command.Buttons |= components.Use
	case p.blocked > patience+12:
		p.blocked = 0
	case p.blocked > patience:
		p.command.Forward, p.command.Side = -10, int8(strafing*(1-p.spent/150%2*2))
	}
	return false
}

// steer moves toward a place whichever way the player faces, and brakes in time.
func (p *Player) steer(to fixed.Point) {
	const coasting = 5
	dx, dy := to.X-p.body.X-coasting*p.body.Velocity.X, to.Y-p.body.Y-coasting*p.body.Velocity.Y
	bearing := fixed.Heading(dx, dy) - p.body.Angle - fixed.Angle(p.command.Turn)<<16
	effort := min(fixed.Distance(dx, dy).Int()*2, strafing)
	p.command.Forward = int8((bearing.Cos() * fixed.Unit(effort)).Int())
	p.command.Side = int8(-(bearing.Sin() * fixed.Unit(effort)).Int())
}

// face turns toward a place, and reports whether one tic is enough.
func (p *Player) face(to fixed.Point) bool {
	turn := int32(fixed.Heading(to.X-p.body.X, to.Y-p.body.Y)-p.body.Angle) >> 16
	p.command.Turn = int16(min(max(turn, -fastestTurn), fastestTurn))
	return int32(p.command.Turn) == turn
}

func distance(a, b fixed.Point) fixed.Unit { return fixed.Distance(a.X-b.X, a.Y-b.Y) }
