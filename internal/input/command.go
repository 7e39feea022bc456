package input

import (
	"math"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/mods/defs"
)

// pace holds Doom's speeds, in a command's units.
type pace struct{ forward, side, turn float64 }

var walking, running = pace{25, 24, 640}, pace{50, 40, 1280}

const (
	// A key turns slowly for its first tics, so that a tap can aim.
	slowTurn, slowTurnTics = 320, 6
	unitsPerDegree         = 65536.0 / 360
	coarseUnit             = 256
)

var buttons = [...]struct {
	action settings.Action
	button components.Buttons
}{
	{settings.Fire, components.Fire},
	{settings.Use, components.Use},
	{settings.AltFire, components.AltFire},
	{settings.Reload, components.Reload},
}

// Command takes all that a player has done since the last tic (G_BuildTiccmd). The player and the
// weapons serve to find the next weapon.
func (c *Controls) Command(seat int, player *components.Player, weapons []defs.Weapon) components.Command {
	s := &c.seats[seat]
	command := c.movement(seat)
	for _, b := range buttons {
		if c.active(seat, b.action) {
			command.Buttons |= b.button
		}
	}
	if s.tapped[settings.Pause] {
		command.Buttons |= components.Pause
	}
	command.Slot = s.weapons.slot(player, weapons)
	for key := settings.Weapon1; key <= settings.Weapon9; key++ {
		if s.tapped[key] {
			command.Slot, s.weapons = uint8(key-settings.Weapon1)+1, weaponChoice{}
		}
	}
	command.Cheat = s.cheat
	s.tapped, s.cheat = [settings.Actions]bool{}, 0
	return command
}

// Cheat puts a cheat, by its place in the tables, into the first player's next command.
func (c *Controls) Cheat(place int) { c.seats[0].cheat = uint8(place + 1) }

func (c *Controls) active(seat int, action settings.Action) bool {
	return c.seats[seat].tapped[action] || c.holds(seat, action)
}

// balance is 1, 0 or -1, by which of two opposite actions is active.
func (c *Controls) balance(seat int, positive, negative settings.Action) (sum float64) {
	if c.active(seat, positive) {
		sum++
	}
	if c.active(seat, negative) {
		sum--
	}
	return sum
}

func (c *Controls) movement(seat int) components.Command {
	s := &c.seats[seat]
	speed := walking
	if c.settings.AlwaysRun != c.active(seat, settings.Run) {
		speed = running
	}
	x, y := c.stick(seat, platform.LeftX, platform.LeftY)
	forward := (c.balance(seat, settings.Forward, settings.Back) - y) * speed.forward
	side := (c.balance(seat, settings.StrafeRight, settings.StrafeLeft)+x)*speed.side + s.sidestep
	s.sidestep = 0

	left := c.balance(seat, settings.TurnLeft, settings.TurnRight)
	if s.turningFor++; left == 0 {
		s.turningFor = 0
	}
	switch {
	case c.active(seat, settings.Strafe):
		side, left = side-left*speed.side, 0
	case s.turningFor < slowTurnTics:
		speed.turn = slowTurn
	}
	s.keyTurn = left * speed.turn / unitsPerDegree
	return components.Command{Forward: c.thrust(forward), Side: c.thrust(side), Turn: s.takeTurn(c.Coarse)}
}

// thrust keeps keys that add up within the speed of running.
func (c *Controls) thrust(speed float64) int8 {
	speed = math.Round(min(max(speed, -running.forward), running.forward))
	return int8(min(max(int(speed)*c.Turbo/100, -math.MaxInt8), math.MaxInt8))
}

// takeTurn moves as much of the gathered turning as a command can hold out of the seat.
func (s *seat) takeTurn(coarse bool) int16 {
	unit := 1.0
	if coarse {
		unit = coarseUnit
	}
	wanted := math.Remainder(s.yaw+s.keyTurn, 360) * unitsPerDegree
	turn := math.Round(wanted/unit) * unit
	s.yaw = (wanted - turn) / unitsPerDegree
	return int16(int32(turn))
}
