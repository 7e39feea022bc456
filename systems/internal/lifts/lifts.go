// Package lifts runs lifts.
package lifts

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/sim"
)

// Lifts runs one map's lifts.
type Lifts struct{ *planes.Planes }

// Turn is one tic of a lift (T_PlatRaise).
func (l Lifts) Turn(e *ecs.Entity) {
	lift, sector := components.TheLift.Of(e), sim.SectorOf(e)
	move := planes.Move{Sector: sector, Way: lift.Way, Speed: lift.Speed, To: lift.Low}
	switch {
	case lift.Stopped:
	case lift.Way == components.Still:
		if lift.Countdown--; lift.Countdown != 0 {
			break
		}
		if l.Sectors[sector].Floor == lift.Low {
			l.send(lift, sector, components.Up)
		} else {
			l.send(lift, sector, components.Down)
		}
	case lift.Way == components.Down:
		if l.MoveFloor(move) == planes.Arrived {
			l.rest(lift, sector)
		}
	default:
		move.To = lift.High
		l.rise(e, lift, move)
	}
}

func (l Lifts) rise(e *ecs.Entity, lift *components.Lift, move planes.Move) {
	result := l.MoveFloor(move)
	if lift.Mode == components.Rises {
		l.Grind(move.Sector)
	}
	switch result {
	case planes.Blocked:
		l.send(lift, move.Sector, components.Down)
	case planes.Arrived:
		if l.rest(lift, move.Sector); lift.Mode != components.Perpetual {
			l.Finish(e)
		}
	}
}

func (l Lifts) send(lift *components.Lift, sector int32, way components.Way) {
	lift.Way = way
	l.SectorSound(sector, l.Roles.LiftStarts)
}

func (l Lifts) rest(lift *components.Lift, sector int32) {
	lift.Way, lift.Countdown = components.Still, lift.Wait
	l.SectorSound(sector, l.Roles.LiftStops)
}
