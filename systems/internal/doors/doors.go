// Package doors opens and closes doors.
package doors

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/sim"
)

const (
	// lintel is how far below its lowest neighbour's ceiling an open door stops.
	lintel = 4 * fixed.One
	// A door of fastSpeed or more has its own sounds.
	fastSpeed = 8 * fixed.One
)

// Doors runs one map's doors.
type Doors struct{ *planes.Planes }

// Turn is one tic of a door (T_VerticalDoor).
func (d Doors) Turn(e *ecs.Entity) {
	door, sector := components.TheDoor.Of(e), sim.SectorOf(e)
	move := planes.Move{Sector: sector, Way: door.Way, Speed: door.Speed, To: door.Top}
	switch door.Way {
	case components.Still:
		if door.Countdown--; door.Countdown == 0 {
			d.send(door, sector, door.Then)
		}
	case components.Up:
		if d.MoveCeiling(move) == planes.Arrived {
			d.opened(e, door)
		}
	case components.Down:
		move.To = d.Sectors[sector].Floor
		result := d.MoveCeiling(move)
		if result == planes.Arrived {
			d.closed(e, door)
		} else if result == planes.Blocked && door.Mode != components.Close {
			door.Way = components.Up
			d.SectorSound(sector, d.Roles.DoorOpens)
		}
	}
}

// A door that a player sent against its mode never finishes, in opened or in closed; demos depend on it.
func (d Doors) opened(e *ecs.Entity, door *components.Door) {
	switch door.Mode {
	case components.OpenAndClose:
		door.Way, door.Then, door.Countdown = components.Still, components.Down, door.Wait
	case components.Open, components.CloseAndOpen:
		d.Finish(e)
	}
}

func (d Doors) closed(e *ecs.Entity, door *components.Door) {
	switch door.Mode {
	case components.CloseAndOpen:
		door.Way, door.Then, door.Countdown = components.Still, components.Up, door.Wait
	case components.OpenAndClose, components.Close:
		d.Finish(e)
	}
}

// send starts a door on its way, with its sound.
func (d Doors) send(door *components.Door, sector int32, way components.Way) {
	door.Way = way
	opens, closes := d.Roles.DoorOpens, d.Roles.DoorCloses
	if door.Speed >= fastSpeed {
		opens, closes = d.Roles.FastDoorOpens, d.Roles.FastDoorCloses
	}
	if way == components.Down {
		d.SectorSound(sector, closes)
	} else if door.Top != d.Sectors[sector].Ceiling {
		d.SectorSound(sector, opens)
	}
}

// Start sets a sector going as a door, after delay tics.
func (d Doors) Start(sector int32, mode components.DoorMode, speed fixed.Unit, wait, delay int32) *components.Door {
	door := planes.Start(d.Planes, components.TheDoor, sector)
	*door = components.Door{Mode: mode, Speed: speed, Wait: wait, Top: d.Height(sector, planes.LowestCeiling) - lintel, Then: components.Up}
	if mode == components.Close || mode == components.CloseAndOpen {
		door.Then = components.Down
	}
	if mode == components.CloseAndOpen {
		door.Top = d.Sectors[sector].Ceiling
	}
	if door.Countdown = delay; delay <= 0 {
		d.send(door, sector, door.Then)
	}
	return door
}
