// Package looks turns the numbers in components into the art that shows them.
// A number out of range gives something harmless, never a panic.
package looks

import (
	"sync"
	"sync/atomic"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render/internal/kernel"
)

// Looks is the art of one set of content, as it stands at one moment of its animations.
type Looks struct {
	*Shades

	art    *art.Library
	tables *defs.Tables
	sky    int
	// textures and flats give the frame that each one shows now.
	textures []defs.TextureID
	flats    []defs.FlatID
	lit      []atomic.Pointer[kernel.LitFlat]
	sprites  []*art.Sprite
	stains   func() *stains
}

// New decodes nothing.
func New(library *art.Library, tables *defs.Tables) *Looks {
	l := &Looks{
		Shades: newShades(library), art: library, tables: tables, sky: -1,
		textures: countUp[defs.TextureID](library.TextureCount()),
		flats:    countUp[defs.FlatID](library.FlatCount()),
		lit:      make([]atomic.Pointer[kernel.LitFlat], library.FlatCount()),
		stains:   sync.OnceValue(func() *stains { return newStains(library.Palette(0)) }),
	}
	if number, ok := library.FlatNumber("F_SKY1"); ok {
		l.sky = number
	}
	for _, name := range tables.Sprites {
		l.sprites = append(l.sprites, library.Sprite(name))
	}
	return l
}

func countUp[ID ~uint16](count int) []ID {
	ids := make([]ID, count)
	for i := range ids {
		ids[i] = ID(i)
	}
	return ids
}

// Animate sets the moment. Doom animates before it advances its clock, so the picture is a tic behind.
func (l *Looks) Animate(phase int32) {
	for i := range l.tables.Animations {
		a := &l.tables.Animations[i]
		turns := max(int(phase)-1, 0) / max(a.Tics, 1)
		cycle(l.textures, a.Textures, turns)
		cycle(l.flats, a.Flats, turns+1) // Doom counts the marker F1_START as a flat
	}
}

// cycle counts from each frame's own number, not from its place in the cycle, as Doom does.
func cycle[ID ~uint16](shown, frames []ID, turns int) {
	for i, frame := range frames {
		shown[frame] = frames[(turns+int(frames[0])+i)%len(frames)]
	}
}

// Texture is nil for none.
func (l *Looks) Texture(id defs.TextureID) *art.Picture {
	if id == art.NoTexture || int(id) >= len(l.textures) {
		return nil
	}
	return l.art.Texture(int(l.textures[id]))
}

// IsSky reports whether a flat stands for the sky.
func (l *Looks) IsSky(id defs.FlatID) bool { return int(id) == l.sky }

// Flat is nil for the sky.
func (l *Looks) Flat(id defs.FlatID) *kernel.LitFlat {
	if l.IsSky(id) {
		return nil
	}
	return l.litFlat(int(l.flats[min(int(id), len(l.flats)-1)]))
}

func (l *Looks) litFlat(number int) *kernel.LitFlat {
	if lit := l.lit[number].Load(); lit != nil {
		return lit
	}
	lit, texels := new(kernel.LitFlat), l.art.Flat(number).Pixels[:kernel.FlatSize]
	for row := range kernel.FlatShades {
		shade, pixels := l.Shade(row), lit[row*kernel.FlatSize:][:kernel.FlatSize]
		for i, texel := range texels {
			pixels[i] = shade[texel]
		}
	}
	l.lit[number].Store(lit)
	return lit
}

// Brightest is the most light that an effect ever gives. In a style, a is dark and m is High.
func (l *Looks) Brightest(light *components.Light) int16 {
	if light.Effect != components.Styled || int(light.Style) >= len(l.tables.Names) {
		return max(light.Low, light.High)
	}
	brightest := 'a'
	for _, letter := range l.tables.Names[light.Style] {
		brightest = max(brightest, min(letter, 'z'))
	}
	return int16(min(int32(light.High)*(brightest-'a')/('m'-'a'), 255))
}

// State is a state and its sprite. Both are nil if there is nothing to show.
func (l *Looks) State(id defs.StateID) (*defs.State, *art.Sprite) {
	if id == 0 || int(id) >= len(l.tables.States) {
		return nil, nil
	}
	state := &l.tables.States[id]
	if int(state.Sprite) >= len(l.sprites) || !l.sprites[state.Sprite].Has(int(state.Frame)) {
		return nil, nil
	}
	return state, l.sprites[state.Sprite]
}
