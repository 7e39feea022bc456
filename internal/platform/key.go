package platform

import (
	"slices"
	"strings"
)

// Key names a key, or a button of the mouse or a pad, as the settings file spells it. A key is
// named for its place on a US keyboard, so "w" is above "s" in every layout. Letters, digits,
// "f1" to "f12" and "keypad_0" to "keypad_9" need no constant.
type Key string

// The keys that the game itself refers to.
const (
	Escape      Key = "escape"
	Enter       Key = "enter"
	KeypadEnter Key = "keypad_enter"
	Backspace   Key = "backspace"
	Delete      Key = "delete"
	Tab         Key = "tab"
	Space       Key = "space"
	Grave       Key = "grave"
	Up          Key = "up"
	Down        Key = "down"
	Left        Key = "left"
	Right       Key = "right"
	Home        Key = "home"
	End         Key = "end"
	PageUp      Key = "page_up"
	PageDown    Key = "page_down"
	LeftAlt     Key = "left_alt"
	RightAlt    Key = "right_alt"

	MouseLeft   Key = "mouse_left"
	MouseMiddle Key = "mouse_middle"
	MouseRight  Key = "mouse_right"
	WheelUp     Key = "wheel_up"
	WheelDown   Key = "wheel_down"

	PadA            Key = "pad_a"
	PadB            Key = "pad_b"
	PadX            Key = "pad_x"
	PadY            Key = "pad_y"
	PadStart        Key = "pad_start"
	PadUp           Key = "pad_up"
	PadDown         Key = "pad_down"
	PadLeft         Key = "pad_left"
	PadRight        Key = "pad_right"
	PadLeftTrigger  Key = "pad_left_trigger"
	PadRightTrigger Key = "pad_right_trigger"

	// The left stick, pushed far, for menus. These can't be bound: in a game it is analogue.
	StickUp    Key = "stick_up"
	StickDown  Key = "stick_down"
	StickLeft  Key = "stick_left"
	StickRight Key = "stick_right"
)

// Keyboard names the keys by their USB usage number, which is SDL's scancode.
var Keyboard = [...]Key{
	4: "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
	"n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
	30: "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
	40: Enter, Escape, Backspace, Tab, Space, "minus", "equals", "left_bracket", "right_bracket",
	49: "backslash", "hash", "semicolon", "apostrophe", Grave, "comma", "period", "slash", "caps_lock",
	58: "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
	70: "print_screen", "scroll_lock", "pause", "insert", Home, PageUp, Delete, End, PageDown,
	79: Right, Left, Down, Up, "num_lock",
	84: "keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus", KeypadEnter,
	89: "keypad_1", "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7",
	96: "keypad_8", "keypad_9", "keypad_0", "keypad_period", "angle_bracket", "menu",
	224: "left_ctrl", "left_shift", LeftAlt, "left_super", "right_ctrl", "right_shift", RightAlt, "right_super",
}

// MouseButtons names the mouse's buttons, from the first.
var MouseButtons = [...]Key{MouseLeft, MouseMiddle, MouseRight, "mouse_4", "mouse_5"}

// PadButtons names a pad's buttons in SDL's order, and then its triggers.
var PadButtons = [...]Key{
	PadA, PadB, PadX, PadY, "pad_back", "pad_guide", PadStart, "pad_left_stick", "pad_right_stick",
	"pad_left_shoulder", "pad_right_shoulder", PadUp, PadDown, PadLeft, PadRight,
	PadLeftTrigger, PadRightTrigger,
}

// Bindable tells whether k is a key or button that an action can be put on.
func (k Key) Bindable() bool {
	return k != "" && (slices.Contains(Keyboard[:], k) || k.OnMouse() || k.OnPad())
}

// KeyNames lists those that are Bindable.
func KeyNames() (names []string) {
	for _, key := range slices.Concat(Keyboard[:], MouseButtons[:], []Key{WheelUp, WheelDown}, PadButtons[:]) {
		if key != "" {
			names = append(names, string(key))
		}
	}
	return names
}

// OnMouse tells whether k is a button or the wheel of the mouse.
func (k Key) OnMouse() bool {
	return k == WheelUp || k == WheelDown || slices.Contains(MouseButtons[:], k)
}

// OnPad tells whether k is a button or trigger of a pad.
func (k Key) OnPad() bool { return slices.Contains(PadButtons[:], k) }

// OnStick tells whether k is a push of a pad's left stick.
func (k Key) OnStick() bool {
	return k == StickUp || k == StickDown || k == StickLeft || k == StickRight
}

// Label is the key's name as a menu shows it.
func (k Key) Label() string { return strings.ReplaceAll(string(k), "_", " ") }
