// Package sketch draws small maps in code, for tests and examples.
//
// Draw rooms, and they are joined wherever they touch. A room may lie inside
// another, as a platform or a pool does, but their edges may not cross. Pick a
// line by its ends to give it a special, and place things by editor number.
// The result is a map to play, or a WAD that editors and other engines open.
//
// Lengths are whole map units, with y to the north. The default art is Freedoom 2's.
package sketch
