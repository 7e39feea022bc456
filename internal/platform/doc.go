// Package platform is what the game asks of the machine: a window, its events and a speaker.
//
// It knows no SDL. Package window has the real back ends, and the null ones here do nothing, so
// that the same game runs where there is no screen or sound.
package platform
