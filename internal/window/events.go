//go:build cgo

package window

import (
	"github.com/veandco/go-sdl2/sdl"

	"github.com/landmark/landmark/internal/platform"
)

func (w *window) Poll() (platform.Event, bool) {
	for w.next == len(w.queue) {
		w.queue, w.next = w.queue[:0], 0
		event := sdl.PollEvent()
		if event == nil {
			return platform.Event{}, false
		}
		w.translate(event)
	}
	w.next++
	return w.queue[w.next-1], true
}

func (w *window) add(e platform.Event) { w.queue = append(w.queue, e) }

func pressed(down bool) platform.Kind {
	if down {
		return platform.KeyDown
	}
	return platform.KeyUp
}

func (w *window) translate(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.KeyboardEvent:
		if code := int(e.Keysym.Scancode); code < len(platform.Keyboard) && platform.Keyboard[code] != "" {
			w.add(platform.Event{
				Kind: pressed(e.State == sdl.PRESSED), Key: platform.Keyboard[code], Repeat: e.Repeat != 0, Alt: e.Keysym.Mod&sdl.KMOD_ALT != 0,
			})
		}
	case *sdl.TextInputEvent:
		w.add(platform.Event{Kind: platform.Text, Text: e.GetText()})
	case *sdl.MouseMotionEvent:
		x, y := w.inPicture(e.X, e.Y)
		w.add(platform.Event{Kind: platform.MouseMove, X: x, Y: y, DX: int(e.XRel), DY: int(e.YRel)})
	case *sdl.MouseButtonEvent:
		if button := int(e.Button) - 1; button >= 0 && button < len(platform.MouseButtons) {
			x, y := w.inPicture(e.X, e.Y)
			w.add(platform.Event{Kind: pressed(e.State == sdl.PRESSED), Key: platform.MouseButtons[button], X: x, Y: y})
		}
	case *sdl.MouseWheelEvent:
		w.wheel(e.Y)
	case *sdl.ControllerDeviceEvent:
		w.plug(e)
	case *sdl.ControllerButtonEvent:
		w.padButton(e)
	case *sdl.ControllerAxisEvent:
		w.padAxis(e)
	case *sdl.WindowEvent:
		w.changed(e.Event)
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			w.add(platform.Event{Kind: platform.FileDropped, Text: e.File})
		}
	case *sdl.RenderEvent:
		w.screen.dropTexture() // the graphics card was reset
	case *sdl.QuitEvent:
		w.add(platform.Event{Kind: platform.Quit})
	}
}

func (w *window) wheel(notches int32) {
	key := platform.WheelUp
	if notches < 0 {
		key, notches = platform.WheelDown, -notches
	}
	for range notches {
		w.add(platform.Event{Kind: platform.KeyDown, Key: key})
		w.add(platform.Event{Kind: platform.KeyUp, Key: key})
	}
}

func (w *window) changed(how uint8) {
	switch how {
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		w.add(platform.Event{Kind: platform.FocusGained})
	case sdl.WINDOWEVENT_FOCUS_LOST:
		w.add(platform.Event{Kind: platform.FocusLost})
	case sdl.WINDOWEVENT_SIZE_CHANGED, sdl.WINDOWEVENT_DISPLAY_CHANGED:
		w.add(platform.Event{Kind: platform.Resized})
	}
}

// inPicture turns a place in the window, whose units may be several pixels, into a pixel of the frame.
func (w *window) inPicture(x, y int32) (int, int) {
	shown := w.screen.shown
	if w.grabbed || shown.Empty() {
		return 0, 0
	}
	units, _ := w.handle.GetSize()
	pixels, _ := w.screen.size()
	density := float64(pixels) / float64(max(units, 1))
	return (int(float64(x)*density) - int(shown.X)) * w.screen.width / int(shown.W),
		(int(float64(y)*density) - int(shown.Y)) * w.screen.height / int(shown.H)
}
