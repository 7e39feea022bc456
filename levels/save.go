package levels

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels/internal/refit"
	"github.com/landmark/landmark/levels/internal/rows"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
)

// saveVersion is that of savedGame. The worlds and values inside it describe themselves.
const saveVersion = 1

// savedGame is the payload of a save file, as CBOR.
type savedGame struct {
	Version    int          `cbor:"version"`
	Now        savedMoment  `cbor:"now"`
	Checkpoint *savedMoment `cbor:"checkpoint,omitempty"`
	// Worlds holds each map once, though both moments may have it.
	Worlds [][]byte `cbor:"worlds"`
	// Kinds is how the content stood, so that a load can tell what a mod has changed since.
	Kinds []refit.Kind `cbor:"kinds"`
}

// savedMoment is a playthrough at one tic. Each []byte is from saves.EncodeValue.
type savedMoment struct {
	Counters []byte           `cbor:"counters"`
	Progress []byte           `cbor:"progress"`
	Flags    map[string]int32 `cbor:"flags"`
	Active   savedMap         `cbor:"active"`
	Kept     []savedMap       `cbor:"kept"`
	Globals  [][]byte         `cbor:"globals"`
	Results  [][]byte         `cbor:"results"`
}

type savedMap struct {
	Name string `cbor:"name"`
	// World is a place in savedGame.Worlds.
	World      int   `cbor:"world"`
	StrayKills int32 `cbor:"stray_kills,omitempty"`
	// Redrawn is set only by SaveFor.
	Redrawn bool `cbor:"redrawn,omitempty"`
}

func (g *Game) lastingCodec() *saves.Codec {
	if g.codec == nil {
		g.codec = saves.NewCodec(rows.Names(g.content.Tables))
	}
	return g.codec
}

// Save is the whole playthrough in lasting form, for the payload of a [saves.Save].
// It may be made between any two tics, and changes nothing.
func (g *Game) Save() ([]byte, error) { return g.SaveFor(g.content) }

// SaveFor is a save that is to be opened at once with a newer reading of the content.
// A map that has been edited in any way then starts afresh, so that the edit shows.
func (g *Game) SaveFor(newer *mods.Content) ([]byte, error) {
	g.collect()
	s := saver{g: g, newer: newer, codec: g.lastingCodec(), out: savedGame{Version: saveVersion, Kinds: refit.Kinds(g.content.Tables)}}
	active := s.check(s.codec.EncodeWorld(g.level.World.World))
	s.out.Now = s.moment(&g.history, g.play, active)
	if c := g.checkpoint; c != nil {
		moment := s.moment(&c.history, &c.play, s.frozen(&c.active))
		s.out.Checkpoint = &moment
	}
	if s.err != nil {
		return nil, fmt.Errorf("cannot save: %w", s.err)
	}
	mode, err := cbor.CoreDetEncOptions().EncMode()
	if err != nil {
		return nil, err
	}
	return mode.Marshal(&s.out)
}

// A saver writes one save, and keeps its errors for the end.
type saver struct {
	g     *Game
	newer *mods.Content
	codec *saves.Codec
	out   savedGame
	err   error
}

func (s *saver) check(data []byte, err error) []byte {
	s.err = errors.Join(s.err, err)
	return data
}

func (s *saver) moment(h *history, play *components.Playthrough, active []byte) savedMoment {
	m := savedMoment{
		Counters: s.check(saves.EncodeValue(s.codec, &play.Counters)),
		Progress: s.check(saves.EncodeValue(s.codec, &h.progress)),
		Flags:    play.Flags,
		Active:   s.savedMap(h.progress.Map, active, 0),
	}
	for _, kept := range h.kept {
		m.Kept = append(m.Kept, s.savedMap(kept.id, s.frozen(kept.frozen), kept.strayKills))
	}
	for i := range h.globals {
		m.Globals = append(m.Globals, s.check(saves.EncodeValue(s.codec, &h.globals[i])))
	}
	for i := range h.results {
		m.Results = append(m.Results, s.check(saves.EncodeValue(s.codec, &h.results[i])))
	}
	return m
}

func (s *saver) savedMap(id defs.MapID, world []byte, strayKills int32) savedMap {
	name := s.g.content.Tables.Maps[id].Name
	return savedMap{name, s.add(world), strayKills, redrawnSince(s.g.content, s.newer, name)}
}

func (s *saver) add(world []byte) int {
	if i := slices.IndexFunc(s.out.Worlds, func(known []byte) bool { return bytes.Equal(known, world) }); i >= 0 {
		return i
	}
	s.out.Worlds = append(s.out.Worlds, world)
	return len(s.out.Worlds) - 1
}

// frozen encodes a frozen map once, however many saves it is in.
func (s *saver) frozen(f *frozen) []byte {
	if f.lasting == nil {
		level, err := s.g.shells.view(f)
		if err != nil {
			return s.check(nil, err)
		}
		f.lasting = s.check(s.codec.EncodeWorld(level.World.World))
	}
	return f.lasting
}
