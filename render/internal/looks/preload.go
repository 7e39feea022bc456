package looks

import (
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
)

// wanted says, for each texture, flat and sprite, whether a map may show it.
type wanted struct{ textures, flats, sprites []bool }

func want[ID ~uint16](set []bool, ids ...ID) {
	for _, id := range ids {
		if int(id) < len(set) {
			set[id] = true
		}
	}
}

func wantCycle[ID ~uint16](set []bool, frames []ID) {
	if slices.ContainsFunc(frames, func(id ID) bool { return set[id] }) {
		want(set, frames...)
	}
}

// Preload lists the art of a world, and returns a function that decodes it without reading the world.
func (l *Looks) Preload(world *components.World, sky defs.TextureID, marks bool) func() {
	w := wanted{make([]bool, len(l.textures)), make([]bool, len(l.flats)), make([]bool, len(l.sprites))}
	want(w.textures, sky)
	for _, side := range world.Sides {
		want(w.textures, side.Upper, side.Middle, side.Lower)
	}
	for _, sector := range world.Sectors {
		want(w.flats, sector.FloorFlat, sector.CeilingFlat)
	}
	for _, a := range l.tables.Animations {
		wantCycle(w.textures, a.Textures)
		wantCycle(w.flats, a.Flats)
	}
	l.wantSprites(w.sprites, world)
	return func() {
		l.decode(w)
		if marks {
			l.stains()
		}
	}
}

// wantSprites wants all but those of monsters that the map does not hold, which are most of the bytes.
func (l *Looks) wantSprites(set []bool, world *components.World) {
	for i := range set {
		set[i] = true
	}
	for i := range l.tables.Kinds {
		kind := &l.tables.Kinds[i]
		if state, _ := l.State(kind.States.Spawn); state != nil && kind.Body.Flags.Any(defs.CountsAsKill) {
			set[state.Sprite] = false
		}
	}
	for thing := range world.Things() {
		if state, _ := l.State(thing.State); state != nil {
			set[state.Sprite] = true
		}
	}
}

func (l *Looks) decode(w wanted) {
	for number, wanted := range w.textures {
		if wanted && number != art.NoTexture {
			l.art.Texture(number)
		}
	}
	for number, wanted := range w.flats {
		if wanted && number != l.sky {
			l.litFlat(number)
		}
	}
	const mostFrames = 29
	for number, wanted := range w.sprites {
		for view := 0; wanted && view < mostFrames*art.Rotations; view++ {
			l.sprites[number].Frame(view/art.Rotations, view%art.Rotations)
		}
	}
}
