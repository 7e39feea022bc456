package looks

import (
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
)

// wanted says, for each texture, flat and state, whether a map may show it.
type wanted struct{ textures, flats, states []bool }

func want[ID ~uint16 | ~uint32](set []bool, ids ...ID) {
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
	w := wanted{make([]bool, len(l.textures)), make([]bool, len(l.flats)), make([]bool, len(l.tables.States))}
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
	for thing := range world.Things() {
		want(w.states, thing.State)
	}
	return func() {
		l.decode(w)
		if marks {
			l.stains()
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
	for id, wanted := range w.states {
		if _, sprite := l.State(defs.StateID(id)); wanted {
			for view := range mostFrames * art.Rotations {
				sprite.Frame(view/art.Rotations, view%art.Rotations)
			}
		}
	}
}
