// Package input turns the keyboard, the mouse and pads into a command for each player at this machine.
//
// The actions and their keys are in package settings. Events come at any time and frames at any
// rate; each tic takes what has gathered since the last.
package input

import (
	"math"
	"slices"

	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
)

// MaxSeats is how many can play at one machine.
const MaxSeats = 4

const (
	degreesPerCount = 0.11 // of the mouse, at a sensitivity of 100%
	stickTurning    = 240  // degrees a second
	stickLooking    = 110
	keyLooking      = 80
	// MaxPitch is how far a player can look up or down, in degrees.
	MaxPitch = 32
)

// Controls is the state of every key and stick.
type Controls struct {
	// Players is how many share the devices, from 1 to MaxSeats.
	Players int
	// Turbo is the speed of walking, in percent.
	Turbo int
	// Coarse rounds turning to what Doom's demos can hold. The rest is kept for the next tic.
	Coarse bool

	settings *settings.Settings
	seats    [MaxSeats]seat
	held     []press
	pads     [platform.MaxPads]pad
}

// press is a key that is down.
type press struct {
	key    platform.Key
	pad    int // or keyboard
	action settings.Action
}

const keyboard = -1

type pad struct {
	plugged bool
	axes    [platform.Axes]float64
}

type seat struct {
	tapped     [settings.Actions]bool // since the last tic, so that no tap is too short to count
	yaw, pitch float64                // in degrees; yaw is the turning that no command has had yet
	sidestep   float64                // of the mouse, while the strafe key is down
	turningFor int                    // tics
	keyTurn    float64                // the degrees that keys put into the last command
	cheat      uint8
	weapons    weaponChoice
}

// New makes the controls of one player. It reads the settings anew at each use.
func New(chosen *settings.Settings) *Controls {
	return &Controls{Players: 1, Turbo: 100, settings: chosen}
}

// SeatOf tells whose device an event came from, counted among the players at this machine.
func (c *Controls) SeatOf(e platform.Event) int { return c.owner(deviceOf(e)) }

func deviceOf(e platform.Event) int {
	if e.Key.OnPad() {
		return e.Pad
	}
	return keyboard
}

// owner deals out the devices. The first player has the keyboard, and a pad too if there is one for
// everybody. A lone player has them all.
func (c *Controls) owner(device int) int {
	if device == keyboard {
		return 0
	}
	if c.pads[c.Players-1].plugged {
		return device % c.Players
	}
	return (device + 1) % c.Players
}

// Track follows pads and the release of keys. It needs every event, also those that a menu takes.
func (c *Controls) Track(e platform.Event) {
	switch e.Kind {
	case platform.KeyUp:
		c.held = slices.DeleteFunc(c.held, func(p press) bool { return p.key == e.Key && p.pad == deviceOf(e) })
	case platform.PadAxis:
		c.pads[e.Pad].axes[e.Axis] = e.Value
	case platform.PadAdded, platform.PadRemoved:
		c.pads[e.Pad] = pad{plugged: e.Kind == platform.PadAdded}
		c.held = slices.DeleteFunc(c.held, func(p press) bool { return p.pad == e.Pad })
	case platform.FocusLost:
		c.Release()
	default:
	}
}

// Press starts an action, which lasts until the event's key comes up.
func (c *Controls) Press(action settings.Action, e platform.Event) {
	if e.Repeat {
		return
	}
	c.held = append(c.held, press{e.Key, deviceOf(e), action})
	s := &c.seats[c.SeatOf(e)]
	s.tapped[action] = true
	switch action {
	case settings.NextWeapon:
		s.weapons.steps++
	case settings.PreviousWeapon:
		s.weapons.steps--
	case settings.LookAhead:
		s.pitch = 0
	default:
	}
}

// Release lets go of every key, and forgets what no tic has taken.
func (c *Controls) Release() {
	c.held = c.held[:0]
	for i := range c.seats {
		c.seats[i] = seat{pitch: c.seats[i].pitch}
	}
}

// Held tells whether anybody holds a key of the action.
func (c *Controls) Held(action settings.Action) bool {
	return slices.ContainsFunc(c.held, func(p press) bool { return p.action == action })
}

func (c *Controls) holds(seat int, action settings.Action) bool {
	return slices.ContainsFunc(c.held, func(p press) bool { return p.action == action && c.owner(p.pad) == seat })
}

// MoveMouse turns the first player at once.
func (c *Controls) MoveMouse(dx, dy int) {
	degrees := degreesPerCount * float64(c.settings.MouseSensitivity) / 100
	if c.holds(0, settings.Strafe) {
		c.seats[0].sidestep += float64(dx) * degrees * 10
	} else {
		c.seats[0].yaw -= float64(dx) * degrees
	}
	c.look(0, -float64(dy)*degrees)
}

// Advance turns the players by their sticks, for the time of one frame.
func (c *Controls) Advance(seconds float64) {
	speed := float64(c.settings.PadSensitivity) / 100 * seconds
	for i := range c.seats {
		// Squaring leaves most of a stick's travel for fine aim.
		x, y := c.stick(i, platform.RightX, platform.RightY)
		c.seats[i].yaw -= x * math.Abs(x) * stickTurning * speed
		c.look(i, -y*math.Abs(y)*stickLooking*speed)
		if c.holds(i, settings.LookUp) {
			c.seats[i].tilt(keyLooking * seconds)
		}
		if c.holds(i, settings.LookDown) {
			c.seats[i].tilt(-keyLooking * seconds)
		}
	}
}

func (c *Controls) look(seat int, degrees float64) {
	if c.settings.InvertLook {
		degrees = -degrees
	}
	if c.settings.Look {
		c.seats[seat].tilt(degrees)
	}
}

func (s *seat) tilt(degrees float64) { s.pitch = min(max(s.pitch+degrees, -MaxPitch), MaxPitch) }

// stick is the push on one of a player's sticks, measured from the edge of its dead zone.
func (c *Controls) stick(seat int, across, down platform.Axis) (x, y float64) {
	dead := float64(c.settings.PadDeadZone) / 100
	for number := range c.pads {
		axes := &c.pads[number].axes
		if push := math.Hypot(axes[across], axes[down]); push > dead && c.owner(number) == seat {
			scale := (push - dead) / (1 - dead) / push
			x, y = x+axes[across]*scale, y+axes[down]*scale
		}
	}
	return min(max(x, -1), 1), min(max(y, -1), 1)
}

// Aim is what a frame adds to a player's view, in degrees to the left and up. The mouse and the stick
// show at once. Keys turn only in tics, so their part is drawn lag of a tic behind, like all motion.
func (c *Controls) Aim(seat int, lag float64) (yaw, pitch float64) {
	s := &c.seats[seat]
	return s.yaw - lag*s.keyTurn, s.pitch
}

// Level makes every player look straight ahead.
func (c *Controls) Level() {
	for i := range c.seats {
		c.seats[i].pitch = 0
	}
}
