// Package trace writes one line for each tic, by which two runs of a game can be compared:
//
//	tic random-index actor-count actor-sum sector-sum player-sum
package trace

import (
	"bufio"
	"fmt"
	"io"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

// classicAmmo is how many kinds of ammunition Doom has. They come first in the tables.
const classicAmmo = 4

// Writer gathers lines until Flush.
type Writer struct{ out *bufio.Writer }

// New makes a Writer.
func New(w io.Writer) *Writer { return &Writer{bufio.NewWriterSize(w, 1<<16)} }

// Tic writes the line of the tic that has just run, if it ended with a map in play.
func (w *Writer) Tic(game *levels.Game) {
	if game.Stage() != levels.InMap {
		return
	}
	world, states := game.Level().World, game.Content().Tables.States
	count, things := sumThings(world, states)
	fmt.Fprintf(w.out, "%d %d %d %08x %08x %08x\n",
		world.Playthrough.Tic, world.Playthrough.Random, count, things, sumSectors(world), sumPlayers(world, states))
}

// Flush writes what has gathered, and returns the first error of any write.
func (w *Writer) Flush() error { return w.out.Flush() }

// Sum is the checksum that a demo holds for each tic: of what the trace shows, and of the flags. It depends
// on no table's order and no component's fields, and must never change, so that old demos can be checked.
func Sum(game *levels.Game) uint64 {
	world, states := game.Level().World, game.Content().Tables.States
	count, things := sumThings(world, states)
	rest := add(emptySum, uint32(world.Playthrough.Random), uint32(count), uint32(sumSectors(world)), uint32(sumPlayers(world, states)))
	for name, value := range world.Playthrough.Flags {
		// Adding them up makes their order of no account.
		if value != 0 {
			rest += add(add(emptySum, []rune(name)...), value)
		}
	}
	return uint64(things)<<32 | uint64(rest)
}

type sum uint32

const emptySum sum = 2166136261

func add[N ~int16 | ~int32 | ~uint32](s sum, values ...N) sum {
	for _, value := range values {
		s = (s ^ sum(value)) * 16777619
		s ^= s >> 15
	}
	return s
}

func sumThings(world *components.World, states []defs.State) (count int, s sum) {
	s = emptySum
	for t := range world.Things() {
		count++
		s = add(s, t.X, t.Y, t.Z)
		s = add(s, t.Angle)
		s = add(s, t.Velocity.X, t.Velocity.Y, t.Velocity.Z)
		s = add(s, t.Health.Points, t.Tics, states[t.State].Classic)
	}
	return count, s
}

func sumSectors(world *components.World) sum {
	s := emptySum
	for i := range world.Sectors {
		sector := &world.Sectors[i]
		s = add(add(s, sector.Floor, sector.Ceiling), sector.Light)
	}
	return s
}

func sumPlayers(world *components.World, states []defs.State) sum {
	s := emptySum
	for seat := range world.Players {
		if p := &world.Players[seat]; p.InGame {
			s = add(s, p.Health, p.Armor)
			s = add(s, p.Ammo[1:1+classicAmmo]...)
			s = add(s, states[p.Gun.State].Classic, p.Tally.Kills, p.Tally.Items, p.Tally.Secrets)
		}
	}
	return s
}
