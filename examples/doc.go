// Package examples holds mods to play and to copy from, and the tests that play them.
package examples

//go:generate go run ./draw
