package defs

import "reflect"

// Number is an argument that a mod may give as a number or as an expression.
// Values are 16.16 in 64 bits, so that a count of tics or a flag does not overflow.
type Number struct {
	// Given is false if the argument was left out and has no default.
	Given bool
	Value int64
	// Expr, unless nil, stands for Value. It may also yield a position or a thing.
	Expr *Expr
}

// Place is an argument that names something to write to: an Expr whose Op is
// OpField, OpComponent, OpHealth, OpTarget, OpOwner, OpFlag or OpDamage. Its Expr is nil if it was left out.
type Place struct{ Expr *Expr }

// Expr is a compiled expression. It yields a number, a position or a thing.
type Expr struct {
	Op   Op
	Args []*Expr
	// Value is OpNumber's value, in 16.16.
	Value int64
	// Flag is OpFlag's name.
	Flag string
	// Name is the field of OpField, the placed thing of OpNamed and the word of OpName.
	Name NameID
	// Kind is what OpCount counts. OpHas reads whichever of Ammo, Weapon and Item is not 0.
	Kind   KindID
	Ammo   AmmoID
	Weapon WeaponID
	Item   ItemID
	Member Member
}

// Member is a field of a component, as in body.radius.
type Member struct {
	Component uint8
	Offset    uintptr
	// Go is the field's type: an integer, bool, fixed.Unit, fixed.Angle, fixed.Point, fixed.Vector or ecs.Ref.
	Go reflect.Type
	// Bit, unless 0, picks one of the body's flags, as in body.flies.
	Bit Flags
}

// Op is what an Expr does with its Args.
type Op uint8

// The operations. Those from OpField to OpSees read the thing in Args[0].
const (
	OpNumber Op = iota
	OpName      // a quoted word such as a team's, as the number of its NameID
	OpFlag
	OpTime
	OpOK
	OpDamage // in the events hit, hurt and death
	OpCount

	OpSelf
	OpOther
	OpNamed

	OpField
	OpComponent
	OpTarget
	OpOwner
	OpPlayer // the nearest living player
	OpHealth
	OpHere
	OpDistance // to the thing's target
	OpHas      // the count in the thing's inventory if it is a player, or else in other's or the nearest player's
	OpSees     // whether Args[0] sees Args[1]

	OpNegate
	OpNot
	OpAbs
	OpAdd
	OpSubtract
	OpMultiply
	OpDivide
	OpRemainder
	OpEqual
	OpUnequal
	OpLess
	OpAtMost
	OpGreater
	OpAtLeast
	OpAnd
	OpOr
	OpMin
	OpMax
	OpRandom

	OpPoint // a position from x, y and perhaps z; without z, on the floor
	OpX     // of a position or a thing, as are the next two
	OpY
	OpZ
	OpGap // the distance between two positions or things
)
