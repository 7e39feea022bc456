// Package window is the platform on SDL2 and SDL2_mixer, and the only package that imports them.
//
// Without cgo it is empty. Each part of SDL starts when it is first asked for, so a game with no
// sound or pads does not wait for their drivers.
package window
