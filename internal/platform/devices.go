package platform

// Frame is the memory of the picture being drawn: rows from the top, of 0xAARRGGBB pixels whose
// alpha is ignored. It starts with any content, and may be slow to read.
type Frame struct {
	Pixels        []uint32
	Width, Height int
	Pitch         int // pixels from one row to the next
}

// Mode is how a window shows itself.
type Mode struct {
	Width, Height int // of the window when it fills no screen
	Fullscreen    bool
	Span          bool // cover every monitor
	VSync         bool
}

// Window shows frames and hears the player. Only the goroutine that opened it may use it.
type Window interface {
	// Poll takes the next event, if there is one.
	Poll() (Event, bool)
	// Size is the space for the picture, in the screen's true pixels.
	Size() (width, height int)
	// RefreshRate is the monitor's frames a second.
	RefreshRate() int
	// Lock lends the memory of the next frame, until Present.
	Lock(width, height int) (Frame, error)
	// Present shows the locked frame as large as fits, at the given ratio of width to height.
	Present(aspect float64) error
	// SetMode changes all but the size, which is the player's once the window is open.
	SetMode(Mode) error
	// GrabMouse hides the pointer and keeps it in the window, or frees it.
	GrabMouse(bool)
	Close()
}

// SampleRate is the speaker's frames a second. A frame is a left sample and a right one.
const SampleRate = 44100

// Speaker plays music, and over it the effects that the game mixes.
type Speaker interface {
	// Decode turns a WAV, OGG or FLAC file into the speaker's frames.
	Decode(file []byte) ([]int16, error)
	// PlayMusic starts a MIDI, OGG, MP3, FLAC or tracker file in place of what is playing. With no
	// file it stops the music.
	PlayMusic(file []byte, loop bool) error
	PauseMusic(paused bool)
	// SetMusicVolume takes a number from 0 to 1.
	SetMusicVolume(volume float64)
	Close()
}

// Machine opens devices.
type Machine interface {
	// OpenWindow opens the window; with pads, gamepads are heard through it too.
	OpenWindow(mode Mode, pads bool) (Window, error)
	// OpenSpeaker starts sound. From then on another thread calls mix, to add effects to the frames
	// of music that it is given.
	OpenSpeaker(mix func(frames []int16)) (Speaker, error)
}
