// Package nav finds ways across a map for a player's body. It only reads the game.
//
// A [Graph] lays a grid over the map, and keeps for each step between two places the lines and things
// that a body would touch. That never changes. Whether the step can be taken is worked out at each
// use from the heights of the moment, so doors and lifts need no upkeep. The grid is filled in as
// searches reach it.
package nav
