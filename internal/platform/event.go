package platform

// Kind tells which of an Event's fields mean something.
type Kind uint8

// The kinds of event.
const (
	KeyDown     Kind = iota + 1 // Key, Repeat; Pad for a pad's button; X and Y for the mouse's
	KeyUp                       // as KeyDown; a notch of the wheel is a KeyDown and then a KeyUp
	Text                        // Text, as the keyboard's layout spells it
	MouseMove                   // X, Y, DX, DY
	PadAxis                     // Pad, Axis, Value
	PadAdded                    // Pad, and its name in Text
	PadRemoved                  // Pad
	FocusGained                 // nothing more
	FocusLost                   // nothing more
	Resized                     // nothing more: ask Window.Size
	FileDropped                 // the path in Text
	Quit                        // nothing more
)

// Axis is one direction of a pad's stick.
type Axis uint8

// The sticks' axes. Right and down are positive.
const (
	LeftX Axis = iota
	LeftY
	RightX
	RightY
	Axes // how many there are
)

// MaxPads is how many pads are heard at once.
const MaxPads = 4

// Event is one thing that the player did.
type Event struct {
	Kind   Kind
	Key    Key
	Repeat bool // the key is being held, and was not pressed anew
	Alt    bool // an Alt key is down too
	Text   string
	X, Y   int // the pointer, in the picture's pixels
	DX, DY int // the mouse's motion, in its own counts
	Pad    int // from 0; a pad keeps its number for as long as it is plugged in
	Axis   Axis
	Value  float64 // from -1 to 1
}

// Step is a move in a menu, whichever device made it.
type Step uint8

// The moves in a menu.
const (
	NoStep Step = iota
	StepUp
	StepDown
	StepLeft
	StepRight
	StepAccept
	StepBack  // to the page before
	StepClose // out of the menu
	StepClear // empty the chosen row
)

// Moves tells whether the step is one of the four ways, which repeat while they are held.
func (s Step) Moves() bool { return s >= StepUp && s <= StepRight }

// Step is what the event means in a menu. These keys can't be rebound, so a menu always works.
func (e Event) Step() Step {
	if e.Kind != KeyDown {
		return NoStep
	}
	switch e.Key {
	case Up, PadUp, StickUp, WheelUp:
		return StepUp
	case Down, PadDown, StickDown, WheelDown:
		return StepDown
	case Left, PadLeft, StickLeft:
		return StepLeft
	case Right, PadRight, StickRight:
		return StepRight
	case Enter, KeypadEnter, PadA:
		return StepAccept
	case Backspace, PadB, MouseRight:
		return StepBack
	case Escape, PadStart:
		return StepClose
	case Delete, PadX:
		return StepClear
	}
	return NoStep
}
