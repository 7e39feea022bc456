package levels

import (
	"errors"
	"maps"
	"unsafe"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// Snapshot is a whole game at one tic, for rewind, seeking and rollback. It copies
// only the active map, and shares the frozen ones. The zero Snapshot is ready
// to use, and taking another into it reuses its memory.
type Snapshot struct {
	history
	play   components.Playthrough
	active frozen
	tables *defs.Tables
}

// Size is about how many bytes the snapshot holds, less what it shares.
func (s *Snapshot) Size() int {
	return int(unsafe.Sizeof(*s)) + s.active.world.Size() + cap(s.kept)*int(unsafe.Sizeof(keptMap{}))
}

// Snapshot copies the game into s. Call it between tics.
func (g *Game) Snapshot(s *Snapshot) {
	g.collect()
	s.tables = g.content.Tables
	s.assign(&g.history)
	assignPlay(&s.play, g.play)
	s.active = frozen{id: g.level.ID, world: s.active.world}
	s.active.world.Take(g.level.World.World)
}

// Restore takes the game back, or forward, to a snapshot of a game of the same content and rulebook.
func (g *Game) Restore(s *Snapshot) error {
	if s.tables != g.content.Tables {
		return errors.New("the snapshot was not taken with this content")
	}
	level := g.level
	if level.ID != s.active.id {
		var err error
		if level, err = g.shells.take(s.active.id); err != nil {
			return err
		}
	}
	assignPlay(g.play, &s.play)
	g.assign(&s.history)
	err := s.active.restore(level)
	if level != g.level {
		g.activate(level)
	}
	return err
}

// assign copies all that is ever changed in place, and shares the rest.
func (h *history) assign(from *history) {
	kept := h.kept[:0]
	kept = append(kept, from.kept...)
	*h = *from
	h.kept = kept
}

func assignPlay(to, from *components.Playthrough) {
	if to.Counters = from.Counters; to.Flags == nil {
		to.Flags = map[string]int32{}
	}
	clear(to.Flags)
	maps.Copy(to.Flags, from.Flags)
}

// Checkpoint makes the present the place that a lone player's death returns to, once a
// hub or seamless link has been used. Every arrival does so. Call it as the player saves,
// unless a demo or another machine is to follow the game, since they would not know of it.
func (g *Game) Checkpoint() {
	p := &g.progress
	if !p.Linked || p.DoomDemo || p.Stage != InMap || g.play.Options.Mode != components.Solo || g.lonePlayer().Life != components.Alive {
		return
	}
	g.checkpoint = nil
	s := new(Snapshot)
	g.Snapshot(s)
	g.checkpoint = s
}

// returnToCheckpoint restores all but the count of tics, which a demo goes by.
func (g *Game) returnToCheckpoint() error {
	from, checkpoint, tic := g.level, g.checkpoint, g.play.Tic
	err := g.Restore(checkpoint)
	g.checkpoint, g.play.Tic, g.progress.Paused = checkpoint, tic, false
	g.news.arrival = &Arrival{From: from, To: g.level, Kind: defs.Classic, Restarted: true, Before: len(g.news.events)}
	return err
}
