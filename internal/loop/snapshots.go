package loop

import (
	"math"
	"slices"

	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

const (
	snapshotEvery = 2 * defs.TicRate
	// snapshotBudget is the most bytes that a tape's snapshots hold.
	snapshotBudget = 90 << 20
	// rewindReach is how far back a live game keeps its snapshots closest together.
	rewindReach = 5 * 60 * defs.TicRate
)

// snapshots are the places on a tape from which the commands can be run again.
type snapshots struct {
	kept []snapshot // in order of tic
	size int
	// spare is the last one dropped, whose memory the next can use.
	spare *levels.Snapshot
}

type snapshot struct {
	*levels.Snapshot
	at int
	// crowd counts the entities, which is about what a tic near it costs.
	crowd int
	// vital holds an edit: no earlier snapshot leads past it.
	vital bool
}

func (s *snapshots) empty() bool { return len(s.kept) == 0 }

func (s *snapshots) find(at int) (place int, found bool) {
	return slices.BinarySearchFunc(s.kept, at, func(k snapshot, at int) int { return k.at - at })
}

// before is the latest snapshot that is not after a tic, or nil.
func (s *snapshots) before(at int) *snapshot {
	if later, _ := s.find(at + 1); later > 0 {
		return &s.kept[later-1]
	}
	return nil
}

// take adds a snapshot, unless there is one at that tic and the game has not changed since.
func (s *snapshots) take(game *levels.Game, at int, changed, vital bool) {
	place, found := s.find(at)
	if found && !changed {
		return
	}
	if found {
		s.drop(place)
	}
	taken := snapshot{Snapshot: s.spare, at: at, crowd: len(game.Level().World.Queue()), vital: vital}
	if s.spare = nil; taken.Snapshot == nil {
		taken.Snapshot = new(levels.Snapshot)
	}
	game.Snapshot(taken.Snapshot)
	s.kept = slices.Insert(s.kept, place, taken)
	s.size += taken.Size()
}

func (s *snapshots) drop(place int) {
	s.spare = s.kept[place].Snapshot
	s.size -= s.spare.Size()
	s.kept = slices.Delete(s.kept, place, place+1)
}

// cut drops those after a tic.
func (s *snapshots) cut(at int) {
	for !s.empty() && s.kept[len(s.kept)-1].at > at {
		s.drop(len(s.kept) - 1)
	}
}

// thin drops snapshots until the rest fit the budget.
func (s *snapshots) thin(now int, playing bool) {
	for s.size > snapshotBudget && len(s.kept) > 2 {
		place := 0
		if !playing {
			place = s.leastMissed(now - rewindReach)
		}
		if place == 0 {
			place = s.leastMissed(math.MaxInt)
		}
		s.drop(place)
	}
}

// leastMissed is the snapshot before a tic whose loss leaves the gap that is quickest to run
// through. If none can be spared it is the first, whose loss shortens the tape.
func (s *snapshots) leastMissed(before int) (place int) {
	least := math.MaxInt
	for i := 1; i+1 < len(s.kept) && s.kept[i].at < before; i++ {
		if cost := (s.kept[i+1].at - s.kept[i-1].at) * s.kept[i].crowd; cost < least && !s.kept[i].vital {
			place, least = i, cost
		}
	}
	return place
}
