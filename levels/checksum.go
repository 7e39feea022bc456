package levels

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/saves"
)

// Checksum sums all that the game's future depends on, the checkpoint aside. It is
// the same on every machine that has the same Shape and content, and through a save.
func (g *Game) Checksum() uint64 {
	g.collect()
	var sum uint64
	add := func(part uint64) { sum = (sum ^ part) * 0x9e3779b97f4a7c15; sum ^= sum >> 32 }
	add(saves.HashValue(g.hasher, &g.play.Counters))
	add(saves.HashValue(g.hasher, &g.progress))
	add(g.hasher.World(g.level.World.World))
	for _, name := range slices.Sorted(maps.Keys(g.play.Flags)) {
		if value := g.play.Flags[name]; value != 0 {
			add(xxh3.HashStringSeed(name, uint64(value)))
		}
	}
	for i := range g.globals {
		add(saves.HashValue(g.hasher, &g.globals[i]))
	}
	for _, kept := range g.kept {
		add(g.sumOf(kept.frozen))
		add(uint64(kept.strayKills))
	}
	return sum
}

func (g *Game) sumOf(f *frozen) uint64 {
	if f.sum == nil {
		f.sum = new(uint64)
		// A map that has been played can be read again, so this does not fail.
		if level, err := g.shells.view(f); err == nil {
			*f.sum = g.hasher.World(level.World.World)
		}
	}
	return *f.sum
}

// Shape is a checksum of the names, sizes and order of all the fields that Checksum sums.
func (g *Game) Shape() uint64 {
	var text []byte
	for _, t := range []reflect.Type{reflect.TypeOf(g.play.Counters), reflect.TypeOf(g.progress), reflect.TypeFor[global]()} {
		fields, _ := ecs.FieldsOf(t) // These are saved, so their tags are sound.
		text = appendShape(text, fields)
	}
	for _, component := range g.level.World.Registry().Types() {
		text = appendShape(text, component.Fields)
	}
	return xxh3.Hash(text)
}

func appendShape(text []byte, fields []ecs.Field) []byte {
	for _, field := range fields {
		if field.Policy != ecs.Unsaved {
			text = appendShape(fmt.Appendf(text, "%s %d ", field.Name, field.Go.Size()), field.Fields)
		}
	}
	return append(text, ';')
}
