//go:build cgo

package window

import (
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/landmark/landmark/internal/platform"
)

type pad struct {
	controller *sdl.GameController
	id         sdl.JoystickID
	pushed     [len(axisKeys)]bool
}

// axisKeys are the keys that an axis presses when it is pushed far to one side.
var axisKeys = [...]struct {
	axis uint8
	side float64
	key  platform.Key
}{
	{sdl.CONTROLLER_AXIS_LEFTX, -1, platform.StickLeft},
	{sdl.CONTROLLER_AXIS_LEFTX, 1, platform.StickRight},
	{sdl.CONTROLLER_AXIS_LEFTY, -1, platform.StickUp},
	{sdl.CONTROLLER_AXIS_LEFTY, 1, platform.StickDown},
	{sdl.CONTROLLER_AXIS_TRIGGERLEFT, 1, platform.PadLeftTrigger},
	{sdl.CONTROLLER_AXIS_TRIGGERRIGHT, 1, platform.PadRightTrigger},
}

// The gap between these keeps a trembling finger from pressing twice.
const pressAt, releaseAt = 0.55, 0.35

// padNumber is the place of the pad that SDL knows by id, or -1.
func (w *window) padNumber(id sdl.JoystickID) int {
	for number := range w.pads {
		if w.pads[number].controller != nil && w.pads[number].id == id {
			return number
		}
	}
	return -1
}

func (w *window) plug(e *sdl.ControllerDeviceEvent) {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		w.openPad(int(e.Which))
	case sdl.CONTROLLERDEVICEREMOVED:
		if number := w.padNumber(e.Which); number >= 0 {
			w.pads[number].controller.Close()
			w.pads[number] = pad{}
			w.add(platform.Event{Kind: platform.PadRemoved, Pad: number})
		}
	}
}

// openPad gives a pad the first free number, so that one plugged in again gets its own back.
func (w *window) openPad(device int) {
	id := sdl.JoystickGetDeviceInstanceID(device)
	if w.padNumber(id) >= 0 {
		return
	}
	for number := range w.pads {
		if w.pads[number].controller != nil {
			continue
		}
		if controller := sdl.GameControllerOpen(device); controller != nil {
			w.pads[number] = pad{controller: controller, id: id}
			w.add(platform.Event{Kind: platform.PadAdded, Pad: number, Text: controller.Name()})
		}
		return
	}
}

func (w *window) padButton(e *sdl.ControllerButtonEvent) {
	if number := w.padNumber(e.Which); number >= 0 && e.Button <= sdl.CONTROLLER_BUTTON_DPAD_RIGHT {
		w.add(platform.Event{Kind: pressed(e.State == sdl.PRESSED), Key: platform.PadButtons[e.Button], Pad: number})
	}
}

func (w *window) padAxis(e *sdl.ControllerAxisEvent) {
	number := w.padNumber(e.Which)
	if number < 0 {
		return
	}
	value := max(float64(e.Value)/math.MaxInt16, -1)
	if axis := platform.Axis(e.Axis); axis < platform.Axes {
		w.add(platform.Event{Kind: platform.PadAxis, Pad: number, Axis: axis, Value: value})
	}
	for i, k := range axisKeys {
		pushed := &w.pads[number].pushed[i]
		if far := value * k.side; k.axis == e.Axis && (*pushed && far < releaseAt || !*pushed && far > pressAt) {
			*pushed = !*pushed
			w.add(platform.Event{Kind: pressed(*pushed), Key: k.key, Pad: number})
		}
	}
}
