//go:build cgo

package window

import (
	"errors"
	"fmt"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/landmark/landmark/internal/platform"
)

// SDL is the real machine. Open its window from the main goroutine, which go-sdl2 ties to the main thread.
type SDL struct{}

type window struct {
	handle  *sdl.Window
	screen  screen
	mode    platform.Mode
	before  sdl.Rect // where the window was until it spanned the monitors
	grabbed bool

	queue []platform.Event // one of SDL's events may be several of ours
	next  int
	pads  [platform.MaxPads]pad
}

// OpenWindow opens a window no larger than the desktop.
func (SDL) OpenWindow(mode platform.Mode, pads bool) (platform.Window, error) {
	w := &window{}
	if err := w.open(mode); err != nil {
		w.Close()
		return nil, fmt.Errorf("no window can be opened: %w; -headless needs none", err)
	}
	if pads {
		// A machine with no pad driver has no pads, which needs no message.
		_ = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
	}
	return w, nil
}

func (w *window) open(mode platform.Mode) (err error) {
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	sdl.SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
	sdl.SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return err
	}
	// With no display SDL falls back on a driver that shows nothing, where a game would seem to hang.
	if driver, _ := sdl.GetCurrentVideoDriver(); driver == "offscreen" && sdl.GetHint("SDL_VIDEODRIVER") == "" {
		return errors.New("there is no display")
	}
	width, height := int32(mode.Width), int32(mode.Height)
	if desktop, err := sdl.GetDisplayUsableBounds(0); err == nil && (width > desktop.W || height > desktop.H) {
		fit := fitted(desktop.W, desktop.H, float64(width)/float64(height))
		width, height = fit.W, fit.H
	}
	const centred, flags = sdl.WINDOWPOS_CENTERED, sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI
	if w.handle, err = sdl.CreateWindow("Landmark", centred, centred, width, height, flags); err != nil {
		return err
	}
	if err := w.screen.open(w.handle, mode.VSync); err != nil {
		return err
	}
	w.handle.SetMinimumSize(min(width, 320), min(height, 200))
	w.mode.VSync = mode.VSync
	return w.SetMode(mode)
}

func (w *window) SetMode(mode platform.Mode) error {
	old := w.mode
	w.mode = mode
	if mode.VSync != old.VSync {
		w.screen.setVSync(mode.VSync)
	}
	if mode.Fullscreen == old.Fullscreen && mode.Span == old.Span {
		return nil
	}
	if err := w.handle.SetFullscreen(0); err != nil {
		return err
	}
	if old.Span {
		w.place(w.before, true)
	}
	switch {
	case mode.Span:
		w.before.X, w.before.Y = w.handle.GetPosition()
		w.before.W, w.before.H = w.handle.GetSize()
		w.place(allMonitors(), false)
	case mode.Fullscreen:
		return w.handle.SetFullscreen(sdl.WINDOW_FULLSCREEN_DESKTOP)
	}
	return nil
}

func (w *window) place(at sdl.Rect, framed bool) {
	w.handle.SetBordered(framed)
	// Window managers keep a resizable window on one monitor.
	w.handle.SetResizable(framed)
	w.handle.SetSize(at.W, at.H)
	w.handle.SetPosition(at.X, at.Y)
}

func allMonitors() (all sdl.Rect) {
	count, _ := sdl.GetNumVideoDisplays()
	for i := range count {
		if bounds, err := sdl.GetDisplayBounds(i); err == nil {
			all = all.Union(&bounds)
		}
	}
	return all
}

func (w *window) Size() (width, height int) { return w.screen.size() }

func (w *window) RefreshRate() int {
	display, _ := w.handle.GetDisplayIndex()
	if mode, err := sdl.GetCurrentDisplayMode(display); err == nil && mode.RefreshRate > 0 {
		return int(mode.RefreshRate)
	}
	return 60
}

func (w *window) Lock(width, height int) (platform.Frame, error) { return w.screen.lock(width, height) }

func (w *window) Present(aspect float64) error { return w.screen.present(aspect) }

func (w *window) GrabMouse(grabbed bool) {
	if grabbed != w.grabbed {
		w.grabbed = grabbed
		sdl.SetRelativeMouseMode(grabbed)
	}
}

func (w *window) Close() {
	w.screen.close()
	if w.handle != nil {
		_ = w.handle.Destroy()
	}
	sdl.QuitSubSystem(sdl.INIT_GAMECONTROLLER | sdl.INIT_VIDEO)
}
