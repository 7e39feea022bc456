// Package netplay plays one game on several machines.
//
// The host's clock is the game's. At each tic it takes the commands that have reached it, guesses
// the rest, runs the tic and tells everybody: it waits for nobody and never goes back. Each guest
// runs just far enough ahead for its commands to arrive in time. It guesses the others', and
// the session rolls back when the host's word differs.
//
// Neither [Host] nor [Guest] blocks or reads a clock. Only [Cable] and [Switchboard] have goroutines.
package netplay

import (
	"errors"
	"time"

	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

// Tic is how long one lasts.
const Tic = time.Second / defs.TicRate

const (
	// repeats is how many datagrams carry each tic. What they all lose goes on the stream.
	repeats = 3
	// checkEvery is how many frames there are to a checksum.
	checkEvery = 7
	// history is how many frames a guest may fall behind.
	history = 120 * defs.TicRate
	// mostAhead is how many tics a guest may predict.
	mostAhead = defs.TicRate
	// silence is how long a machine may say nothing.
	silence = 15 * time.Second

	longestName, longestLine = 20, 400
)

// LongestChat is how many letters a line of chat may have.
const LongestChat = 160

// Peer is this machine's part in a network game. Only the session's goroutine may use it.
type Peer interface {
	// Step does the next thing that is due by now, and runs one tic at most. Call it until it has done nothing.
	// Any error ends the game; ErrOver is the good end.
	Step(now time.Duration) (ran bool, err error)
	// Started reports whether there is a game, and it no longer waits for machines to come.
	Started() bool
	// Part is how much of the next tic has passed, from 0 to 1.
	Part(now time.Duration) float64
	// Chat sends a line to everybody.
	Chat(line string)
	// Close says goodbye, and leaves the session alone with the game.
	Close()
}

// ErrOver tells that the host has ended the game, and every tic of it has run.
var ErrOver = errors.New("the host has ended the game")

// Options are what a host and a guest both have.
type Options struct {
	// Version must be the same on every machine.
	Version        string
	Name, Password string
	// Players is how many sit at this machine, and Bots how many more the host gives commands for.
	Players, Bots int
	// Nodes is how many machines the host waits for, itself included.
	Nodes int
	// Tell shows a line to the player, and Named hears who has each seat.
	Tell  func(line string)
	Named func(wire.Names)
}

// Line is a connection that never blocks.
type Line interface {
	// Send is reliable and in order, and Post is neither.
	Send(message []byte)
	Post(message []byte)
	// Poll gives the next message of either sort, or nil. An error tells that no more will come.
	Poll() ([]byte, error)
	// Close delivers what was sent, and then hangs up.
	Close()
	// Peer names the other machine, alike for all of its lines. Binding is what the password's proof is tied to.
	Peer() string
	Binding() []byte
}

// Door is where a host's callers wait.
type Door interface {
	// Next gives a new caller, or nil.
	Next() Line
}

func checksum(game *levels.Game) uint32 { return uint32(game.Checksum()) | 1 }
