package planes

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
)

// Way is the argument that says which way a plane goes.
type Way uint8

// Toward is whichever way the goal lies. Doom's specials each say up or down instead.
const (
	Toward Way = iota
	Upward
	Downward
)

// Choices names each way.
func (Way) Choices() []string { return []string{"toward", "up", "down"} }

// Between is the way that a plane goes from one height to another.
func (w Way) Between(from, to fixed.Unit) components.Way {
	if w == Upward || w == Toward && to >= from {
		return components.Up
	}
	return components.Down
}
