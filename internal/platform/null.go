package platform

import "errors"

// Null is a machine whose window nobody sees and whose speaker nobody hears.
type Null struct{}

// OpenWindow returns a NullWindow.
func (Null) OpenWindow(mode Mode, _ bool) (Window, error) { return &NullWindow{Mode: mode}, nil }

// OpenSpeaker returns a NullSpeaker.
func (Null) OpenSpeaker(func([]int16)) (Speaker, error) { return NullSpeaker{}, nil }

// NullWindow keeps its last frame in memory, and has only the events that it is given.
type NullWindow struct {
	Mode    Mode
	Events  []Event
	Frame   Frame
	Shown   int // how many frames
	Grabbed bool
}

// Poll takes the first of Events.
func (w *NullWindow) Poll() (Event, bool) {
	if len(w.Events) == 0 {
		return Event{}, false
	}
	first := w.Events[0]
	w.Events = w.Events[1:]
	return first, true
}

// Size is the size in Mode.
func (w *NullWindow) Size() (width, height int) { return w.Mode.Width, w.Mode.Height }

// RefreshRate is the commonest one.
func (w *NullWindow) RefreshRate() int { return 60 }

// Lock lends Frame.
func (w *NullWindow) Lock(width, height int) (Frame, error) {
	if w.Frame.Width != width || w.Frame.Height != height {
		w.Frame = Frame{Pixels: make([]uint32, width*height), Width: width, Height: height, Pitch: width}
	}
	return w.Frame, nil
}

// Present counts the frame.
func (w *NullWindow) Present(float64) error {
	w.Shown++
	return nil
}

// SetMode notes the mode, and keeps the size.
func (w *NullWindow) SetMode(mode Mode) error {
	mode.Width, mode.Height = w.Size()
	w.Mode = mode
	return nil
}

// GrabMouse sets Grabbed.
func (w *NullWindow) GrabMouse(grabbed bool) { w.Grabbed = grabbed }

// Close does nothing.
func (w *NullWindow) Close() {}

// NullSpeaker plays nothing.
type NullSpeaker struct{}

// Decode knows no format.
func (NullSpeaker) Decode([]byte) ([]int16, error) { return nil, errors.ErrUnsupported }

// PlayMusic does nothing.
func (NullSpeaker) PlayMusic([]byte, bool) error { return nil }

// PauseMusic does nothing.
func (NullSpeaker) PauseMusic(bool) {}

// SetMusicVolume does nothing.
func (NullSpeaker) SetMusicVolume(float64) {}

// Close does nothing.
func (NullSpeaker) Close() {}
