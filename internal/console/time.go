package console

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/input"
	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/internal/spelling"
	"github.com/landmark/landmark/levels"
)

// longestWait is the length of the longest demo.
const longestWait = 1 << 22

var keys = map[string]settings.Action{
	"forward": settings.Forward, "back": settings.Back, "left": settings.StrafeLeft, "right": settings.StrafeRight,
	"turnleft": settings.TurnLeft, "turnright": settings.TurnRight, "run": settings.Run, "use": settings.Use,
	"fire": settings.Fire, "altfire": settings.AltFire, "reload": settings.Reload, "pause": settings.Pause,
	"1": settings.Weapon1, "2": settings.Weapon2, "3": settings.Weapon3, "4": settings.Weapon4, "5": settings.Weapon5,
	"6": settings.Weapon6, "7": settings.Weapon7, "8": settings.Weapon8, "9": settings.Weapon9,
}

func keyNames() []string { return slices.Sorted(maps.Keys(keys)) }

// timeCommands are the only ones that let time pass.
func (c *Console) timeCommands() []Command {
	return []Command{
		{"wait", "TICS", "Runs that many tics with no key down, or with the demo's input", func(args []string) error { return c.hold(nil, args[0]) }, nil},
		{"hold", "KEY+KEY TICS", "Runs that many tics with keys down", func(args []string) error { return c.hold(strings.Split(args[0], "+"), args[1]) }, first(keyNames)},
		{"until", "TIC", "Waits until that tic has run; in a network game, until the host has confirmed it", c.until, nil},
		{"seek", "TIC", "Goes to that tic of a demo, or back to it in a live game", c.seek, nil},
		{"takeover", "", "Stops the demo here, and gives you the controls", func([]string) error { c.session.TakeOver(); return nil }, nil},
	}
}

// holding is the script as a source of commands: a keyboard of its own, on which keys are down for a time.
type holding struct {
	tics int
	seat int
	// keyboard is nil while the seat is left to its bot.
	keyboard *input.Controls
	// until is a tic to wait for, or 0.
	until int
}

// Fill gives the command of the keys that are held, if any time is left.
func (h *holding) Fill(game *levels.Game, commands *components.Commands) {
	if h.tics > 0 && h.keyboard != nil {
		commands[h.seat] = h.keyboard.Command(0, &game.Level().World.Players[h.seat], game.Content().Tables.Weapons)
	}
}

func (h *holding) countDown() { h.tics = max(h.tics-1, 0) }

// Waiting reports whether wait or hold has tics left to run. The end of a demo ends the wait.
func (c *Console) Waiting() bool {
	if c.session.Game() == nil || c.session.DemoOver() {
		c.holding = holding{}
	} else if int(c.session.Confirmed().Playthrough().Tic) >= c.holding.until {
		c.holding.until = 0
	}
	return c.holding.tics > 0 || c.holding.until > 0
}

// Hurry runs the lines at hand with no time passing, for a script that has outlasted its network game.
func (c *Console) Hurry() error {
	for {
		c.holding = holding{}
		if err := c.Advance(); err != nil || !c.Waiting() {
			return err
		}
	}
}

func (c *Console) until(args []string) error {
	tic, err := whole(args[0], 0, longestWait)
	if err == nil {
		_, err = c.Game()
	}
	if err == nil {
		c.holding = holding{until: tic}
	}
	return err
}

func (c *Console) hold(names []string, count string) error {
	// The player's own settings are left out, so that a script plays alike everywhere.
	keyboard := input.New(new(settings.Settings))
	for _, name := range names {
		action, found := keys[strings.ToLower(name)]
		if !found {
			return spelling.Unknown("key", name, keyNames())
		}
		keyboard.Press(action, platform.Event{Kind: platform.KeyDown, Key: platform.Key(name)})
	}
	tics, err := whole(count, 0, longestWait)
	if err != nil {
		return err
	}
	if _, err := c.Game(); err != nil {
		return err
	}
	if len(names) > 0 {
		c.session.TakeOver()
	}
	keyboard.Turbo, keyboard.Coarse = c.Turbo, c.session.Coarse()
	if len(names) == 0 && c.IsBot != nil && c.IsBot(c.seat) {
		keyboard = nil
	}
	c.holding = holding{tics: tics, seat: c.seat, keyboard: keyboard}
	return nil
}

func (c *Console) seek(args []string) error {
	tic, err := whole(args[0], 0, math.MaxInt32)
	if err != nil {
		return err
	}
	if _, err := c.Game(); err != nil {
		return err
	}
	return c.session.Seek(tic)
}
