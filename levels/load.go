package levels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/levels/internal/refit"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// Open is the game that [Game.Save] wrote. It runs no tic.
//
// The content may have changed since, which is also how mods are reloaded. Things
// then take on what changed in their kinds, and dropped names whatever is gone,
// each as a phrase such as `the thing "imp"`. A map that has been redrawn starts afresh.
func Open(content *mods.Content, book *systems.Rulebook, payload []byte) (g *Game, dropped []string, err error) {
	l := loader{g: newGame(content, book), worlds: map[savedMap]*frozen{}}
	if err := cbor.Unmarshal(payload, &l.in); err != nil {
		return nil, nil, damaged(err)
	}
	if l.in.Version != saveVersion {
		return nil, nil, fmt.Errorf("the playthrough is of version %d, and this Landmark reads version %d", l.in.Version, saveVersion)
	}
	l.codec, l.changes = l.g.lastingCodec(), refit.Compare(l.in.Kinds, content.Tables)
	if err := l.load(); err != nil {
		return nil, nil, err
	}
	return l.g, l.dropped, nil
}

// Load replaces the game with a saved one, as [Open] reads it. If it fails, the game is as it was.
func (g *Game) Load(payload []byte) (dropped []string, err error) {
	loaded, dropped, err := Open(g.content, g.shells.book, payload)
	if err == nil {
		*g = *loaded
	}
	return dropped, err
}

func damaged(cause error) error { return fmt.Errorf("the save is damaged: %w", cause) }

// A loader reads one save into a game of its own.
type loader struct {
	g       *Game
	in      savedGame
	codec   *saves.Codec
	changes *refit.Changes
	worlds  map[savedMap]*frozen
	dropped []string
}

func (l *loader) load() error {
	now, redrawn, err := l.moment(&l.in.Now)
	if err != nil {
		return err
	}
	if l.in.Checkpoint != nil {
		now.checkpoint = l.checkpoint()
	}
	assignPlay(l.g.play, &now.play)
	l.g.history = now.history
	if redrawn != nil {
		l.report(fmt.Sprintf("the state of a map (%v)", redrawn))
		return l.g.startAfresh(redrawn.saved)
	}
	level, err := l.g.shells.thaw(l.worlds[l.in.Now.Active])
	if err != nil {
		return err
	}
	l.g.activate(level)
	level.FollowPlacings()
	return nil
}

// checkpoint is nil if it cannot be used, since the game can go on without it.
func (l *loader) checkpoint() *Snapshot {
	checkpoint, redrawn, err := l.moment(l.in.Checkpoint)
	if redrawn != nil {
		err = redrawn
	}
	if err != nil {
		l.report(fmt.Sprintf("the checkpoint (%v)", err))
		return nil
	}
	return checkpoint
}

func (l *loader) report(dropped ...string) {
	for _, phrase := range dropped {
		if !slices.Contains(l.dropped, phrase) {
			l.dropped = append(l.dropped, phrase)
		}
	}
}

func decode[T any](l *loader, data []byte, value *T) error {
	dropped, err := saves.DecodeValue(l.codec, data, value)
	l.report(dropped...)
	return err
}

// moment reads the playthrough at one tic. If its active map has been redrawn, the snapshot lacks that map's state.
func (l *loader) moment(m *savedMoment) (s *Snapshot, redrawn *redrawnError, err error) {
	s = &Snapshot{tables: l.g.content.Tables, play: components.Playthrough{Flags: m.Flags}}
	if err := cmp.Or(decode(l, m.Counters, &s.play.Counters), decode(l, m.Progress, &s.progress)); err != nil {
		return nil, nil, err
	}
	if err := s.progress.mend(s.play.Options, s.tables); err != nil {
		return nil, nil, damaged(err)
	}
	assignPlay(l.g.play, &s.play)
	m.Active.StrayKills = 0
	switch active, err := l.world(m.Active); {
	case errors.As(err, &redrawn):
		s.active.id = redrawn.saved.ID
	case err != nil:
		return nil, nil, err
	default:
		s.active = *active
	}
	s.progress.Map = s.active.id
	if err := l.keptMaps(m, s); err != nil {
		return nil, nil, err
	}
	return s, redrawn, l.lists(m, s)
}

// keptMaps forgets a map that is gone or has been redrawn, since the game can go on without it.
func (l *loader) keptMaps(m *savedMoment, s *Snapshot) error {
	seen := map[defs.MapID]bool{s.active.id: true}
	for _, saved := range m.Kept {
		id, err := l.g.mapNamed(saved.Name)
		if err != nil {
			l.report(fmt.Sprintf("the map %q", saved.Name))
			continue
		}
		if seen[id] {
			return damaged(fmt.Errorf("it holds %s twice", saved.Name))
		}
		seen[id] = true
		if f, err := l.world(savedMap{Name: saved.Name, World: saved.World, Redrawn: saved.Redrawn}); err != nil {
			l.report(fmt.Sprintf("the state of a map (%v)", err))
		} else {
			s.kept = append(s.kept, keptMap{f, saved.StrayKills})
		}
	}
	return nil
}

func (l *loader) lists(m *savedMoment, s *Snapshot) error {
	for _, data := range m.Globals {
		var x global
		if err := decode(l, data, &x); err != nil {
			return err
		}
		remembered := x.Map == s.active.id || slices.ContainsFunc(s.kept, func(k keptMap) bool { return k.id == x.Map })
		if x.Name != 0 && (x.Dead || remembered) {
			s.globals = append(s.globals, x)
		}
	}
	for _, data := range m.Results {
		var r Result
		if err := decode(l, data, &r); err != nil {
			return err
		}
		if r.Map != 0 {
			s.results = append(s.results, r)
		}
	}
	return nil
}

// world reads one map, and fits it to today's content.
func (l *loader) world(saved savedMap) (*frozen, error) {
	if known := l.worlds[saved]; known != nil {
		return known, nil
	}
	if saved.World < 0 || saved.World >= len(l.in.Worlds) {
		return nil, damaged(fmt.Errorf("it lacks the map %q", saved.Name))
	}
	id, err := l.g.mapNamed(saved.Name)
	if err != nil {
		return nil, err
	}
	level, err := l.g.shells.blank(id)
	if err != nil {
		return nil, err
	}
	redrawn := saved.Redrawn
	l.codec.Mend = func(gap saves.Gap) bool {
		redrawn = redrawn || showsRedrawing(gap)
		return l.changes.Mend(level, gap)
	}
	dropped, err := l.codec.DecodeWorld(l.in.Worlds[saved.World], level.World.World, ecs.Ref(l.g.play.LastIdentity))
	l.codec.Mend = nil
	if err == nil && redrawn {
		refit.Rearm(level)
		return nil, &redrawnError{level}
	}
	l.report(dropped...)
	if err == nil {
		l.report(l.changes.Apply(level)...)
		dropped, err = level.Rebuild()
		l.report(dropped...)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", level.Def.Name, err)
	}
	l.worlds[saved] = l.g.shells.freeze(level)
	return l.worlds[saved], nil
}

// mend refuses numbers that no game could have saved, and fits an ending to today's cast.
func (p *progress) mend(options components.Options, tables *defs.Tables) error {
	f := &p.Finale
	switch {
	case options.Skill > components.Nightmare || options.Mode > components.AltDeath:
		return errors.New("it has no such skill or mode")
	case p.Stage > InFinale || p.Intermission.Step > Leaving || f.Ending > defs.CastEnding || f.Tic < 0:
		return errors.New("it has no such stage")
	case f.Ended && f.Ending == defs.CastEnding && (f.Cast.Member < 0 || int(f.Cast.Member) >= len(tables.Roles.Cast)):
		f.Ending, f.Cast = defs.PictureEnding, Cast{}
	}
	return nil
}
