package doors

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems/internal/planes"
	"github.com/landmark/landmark/systems/internal/steps"
)

// Actions lists what steps can do to doors.
func (d Doors) Actions() []steps.Action {
	return []steps.Action{
		steps.DefineSelfless("door", "Moves sectors as doors (EV_DoDoor).", d.door),
		steps.Define("door_behind", "Works the door behind the line that was used. Using it again turns it round (EV_VerticalDoor).", d.doorBehind),
		steps.DefineSelfless("close_later", "Closes a sector as a door after a time, as Doom's sector special 10 does.", d.closeLater),
	}
}

// Motion is how a door moves.
type Motion struct {
	Mode  components.DoorMode `doc:"What it does."`
	Speed defs.Number         `default:"2" doc:"Units a tic."`
	Stay  defs.Number         `default:"150" doc:"How many tics it stays before it goes back."`
}

type doorArgs struct {
	steps.Sectors
	Motion
	Delay defs.Number `doc:"How many tics pass before it starts."`
}

func (d Doors) door(c *steps.Call, a *doorArgs) bool {
	sectors, _ := c.Pick(&a.Sectors)
	return d.EachIdle(sectors, func(sector int32) {
		d.Start(sector, a.Mode, planes.Speed(c, a.Speed), max(c.Int(a.Stay), 1), c.Int(a.Delay))
	})
}

func (d Doors) doorBehind(c *steps.Call, a *Motion) bool {
	line := c.Line()
	if line == nil || line.Back == bsp.None {
		return false
	}
	// A door that only opens is started even in a busy sector; demos depend on it.
	if mover := d.Get(d.Sectors[line.Back].Mover); mover != nil && a.Mode == components.OpenAndClose {
		turnRound(mover, d.PlayerOf(c.Self) != nil)
	} else if c.Runner.HasRoom() {
		d.Start(line.Back, a.Mode, planes.Speed(c, a.Speed), max(c.Int(a.Stay), 1), 0)
	}
	return true
}

// turnRound reopens a closing door, and lets a player close any other.
func turnRound(mover *ecs.Entity, byPlayer bool) {
	if door := components.TheDoor.Of(mover); door != nil {
		if door.Way == components.Down {
			door.Way = components.Up
		} else if byPlayer {
			door.Way = components.Down
		}
	}
	// Doom takes a lift for a door too, and its wait for the door's way; demos depend on it.
	if lift := components.TheLift.Of(mover); lift != nil {
		if lift.Wait == int32(components.Down) {
			lift.Wait = int32(components.Up)
		} else if byPlayer {
			lift.Wait = int32(components.Down)
		}
	}
}

type closeLaterArgs struct {
	steps.Sectors
	Speed defs.Number `default:"2" doc:"Units a tic."`
	Delay defs.Number `default:"1050" doc:"How many tics pass before it starts."`
}

// closeLater leaves the door's top at 0, as Doom does, so that is where it goes if something is under it.
func (d Doors) closeLater(c *steps.Call, a *closeLaterArgs) bool {
	sectors, _ := c.Pick(&a.Sectors)
	return d.EachIdle(sectors, func(sector int32) {
		*planes.Start(d.Planes, components.TheDoor, sector) = components.Door{
			Speed: planes.Speed(c, a.Speed), Then: components.Down, Countdown: max(c.Int(a.Delay), 1),
		}
	})
}
