package defs

import "reflect"

// State is one frame of a thing's or a weapon's animation, or a branch between frames.
type State struct {
	// Name is "imp.see.3": what a save knows the state by.
	Name string
	// Classic is the number that DeHackEd and the trace know it by, or -1. An heir's copy keeps it.
	Classic int32
	Sprite  SpriteID
	Frame   uint8
	Bright  bool
	// Hastens halves Tics when monsters are fast.
	Hastens bool
	// Frameless marks a mod's step that has no show of its own.
	Frameless bool
	// Tics is how long it shows: -1 for ever, and 0 to pass straight on.
	Tics int32
	Next StateID
	// Deed runs on entering the state, and is nil if there is nothing to do.
	Deed *Deed
	// If, unless nil, must be true for the state to be entered. Otherwise Else is entered in its place.
	If   *Expr
	Else StateID
	// Lasts, unless nil, stands for Tics.
	Lasts *Expr
	// OffsetX and OffsetY move a weapon's sprite unless OffsetX is 0. Only DeHackEd sets them.
	OffsetX, OffsetY int32
}

// Deed is an action with its arguments.
type Deed struct {
	// Action is a place in the list of actions that the content was loaded with.
	Action int
	// Args points to a struct of the action's Args type.
	Args any
	// As, unless nil, is the thing to run as.
	As *Expr
}

// Script is a list of steps outside a state, flattened so that a pause is one number.
type Script struct {
	// Name is "thing.imp.on.death" or the like: what a save knows the script by.
	Name  string
	Steps []Step
}

// Step is one step of a script. If it passes If, its parts run in the order of the fields.
type Step struct {
	// If, unless nil, must be true. Otherwise the script goes on at step Else.
	If   *Expr
	Else int
	// As, unless nil, is the thing that Deed and Goto apply to. If there is none, the script goes on at step Else.
	As   *Expr
	Deed *Deed
	// Goto, unless 0, is a state to put the thing in.
	Goto StateID
	// GotoByKind, unless nil, stands for Goto: it holds each kind's own state of one name, or 0.
	GotoByKind []StateID
	// Wait and Until, unless nil, pause the script.
	Wait, Until *Expr
	// Next is the step to go on at. It is always a later one, or the script's length to end it.
	Next int
}

// Action is the signature of something that a step can do.
type Action struct {
	Name, Doc string
	// Args is a struct whose fields are the arguments, with tags as this package's own structs have.
	// They may be a Number, Place, Text, bool, string, any ID, a type with Choices, or a list of those.
	Args reflect.Type
	// Needs names the components that a thing gains if it can reach the action.
	Needs []string
}

// Choice is a small number that a mod writes as a word.
type Choice interface {
	// Choices lists the words by value.
	Choices() []string
}
