package levels

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// frozen is a map at one moment. Its state never changes, so any number of snapshots share it.
type frozen struct {
	id    defs.MapID
	world saves.Snapshot
	// sum and lasting are its checksum and its saved form, each made at first need.
	sum     *uint64
	lasting []byte
}

// keptMap is a map that the playthrough remembers.
type keptMap struct {
	*frozen
	// strayKills counts its monsters that have died on other maps since it was left.
	strayKills int32
}

func (g *Game) keptAs(id defs.MapID) *keptMap {
	if i := slices.IndexFunc(g.kept, func(k keptMap) bool { return k.id == id }); i >= 0 {
		return &g.kept[i]
	}
	return nil
}

// credit counts the stray kills, for the first player, as the map comes back into play.
func (k *keptMap) credit(level *systems.Level) {
	level.World.Level.Found.Kills += k.strayKills
	level.World.Players[0].Tally.Kills += k.strayKills
}

// A shell is the memory that one map is played in.
type shell struct {
	build func() (*systems.Level, error)
	built atomic.Bool
	// used tells that it is no longer as authored, and holds what it now equals, if anything.
	used  bool
	holds *frozen
}

// shells holds a level for the active map, the frozen ones and those next door, so
// that no crossing waits for one. It is a cache: nothing in it shows in the game.
type shells struct {
	content *mods.Content
	book    *systems.Rulebook
	play    *components.Playthrough
	byMap   map[defs.MapID]*shell
	active  *systems.Level
}

func newShells(content *mods.Content, book *systems.Rulebook, play *components.Playthrough) *shells {
	return &shells{content: content, book: book, play: play, byMap: map[defs.MapID]*shell{}}
}

func (s *shells) geometry(id defs.MapID) (*bsp.Map, error) {
	return s.content.Map(s.content.Tables.Maps[id].Name)
}

func (s *shells) newShell(id defs.MapID) *shell {
	made := new(shell)
	made.build = sync.OnceValues(func() (*systems.Level, error) {
		geometry, err := s.geometry(id)
		if err != nil {
			return nil, err
		}
		defer made.built.Store(true)
		return s.book.NewLevel(s.content.Tables, geometry, id, s.play), nil
	})
	return made
}

// take is a level of a map in whatever state, for the caller to overwrite.
func (s *shells) take(id defs.MapID) (*systems.Level, error) {
	if s.byMap[id] == nil {
		s.byMap[id] = s.newShell(id)
	}
	s.byMap[id].used, s.byMap[id].holds = true, nil
	return s.byMap[id].build()
}

// blank is a level as its author left it.
func (s *shells) blank(id defs.MapID) (*systems.Level, error) {
	if old := s.byMap[id]; old != nil && old.used {
		delete(s.byMap, id)
	}
	return s.take(id)
}

// thaw is a frozen map, to be played.
func (s *shells) thaw(f *frozen) (*systems.Level, error) {
	ready := s.byMap[f.id] != nil && s.byMap[f.id].holds == f
	level, err := s.take(f.id)
	if ready || err != nil {
		return level, err
	}
	return level, f.restore(level)
}

// view is a frozen map, only to be read.
func (s *shells) view(f *frozen) (*systems.Level, error) {
	if s.active != nil && s.active.ID == f.id {
		level, err := s.newShell(f.id).build()
		if err != nil {
			return nil, err
		}
		return level, f.restore(level)
	}
	level, err := s.thaw(f)
	if err == nil {
		s.byMap[f.id].holds = f
	}
	return level, err
}

func (f *frozen) restore(level *systems.Level) error {
	if err := f.world.Restore(level.World.World); err != nil {
		return fmt.Errorf("%s: %w", level.Def.Name, err)
	}
	level.ClearEvents()
	level.Relink()
	return nil
}

// freeze copies a map that has been left. Its level stays as it is, ready for the way back.
func (s *shells) freeze(level *systems.Level) *frozen {
	f := &frozen{id: level.ID}
	f.world.Take(level.World.World)
	if home := s.byMap[level.ID]; home != nil && home.built.Load() {
		if own, _ := home.build(); own == level {
			home.holds = f
		}
	}
	return f
}

// moveTo lets go of the levels that are of no more use, and starts on those next door.
func (s *shells) moveTo(active *systems.Level, kept []keptMap) {
	s.active = active
	remembered := map[defs.MapID]bool{active.ID: true}
	for _, k := range kept {
		remembered[k.id] = true
	}
	beside := neighbours(active.Def)
	maps.DeleteFunc(s.byMap, func(id defs.MapID, old *shell) bool {
		return !remembered[id] && (old.used || !slices.Contains(beside, id))
	})
	var wanted []*shell
	for _, id := range beside {
		if s.byMap[id] == nil {
			s.byMap[id] = s.newShell(id)
			wanted = append(wanted, s.byMap[id])
		}
	}
	if len(wanted) > 0 {
		go func() {
			for _, next := range wanted {
				_, _ = next.build() // the crossing asks again, and reports the error
			}
		}()
	}
}

func (s *shells) readyBeside(m *defs.Map) []*systems.Level {
	var levels []*systems.Level
	for _, id := range neighbours(m) {
		if next := s.byMap[id]; next != nil && next.built.Load() {
			level, _ := next.build()
			levels = append(levels, level)
		}
	}
	return levels
}

// neighbours lists the maps that are reached with no intermission.
func neighbours(m *defs.Map) []defs.MapID {
	var ids []defs.MapID
	for i := range m.Links {
		if link := &m.Links[i]; link.Kind != defs.Classic && link.To != 0 && !slices.Contains(ids, link.To) {
			ids = append(ids, link.To)
		}
	}
	return ids
}
