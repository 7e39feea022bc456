package art

import (
	"fmt"
	"strings"

	"github.com/landmark/landmark/mods/internal/wad"
)

// CheckPatches warns now of the patches that a texture lacks, without composing it.
func (l *Library) CheckPatches(number int) {
	t := &l.textures[number]
	for rest := t.placements; len(rest) > 0; rest = rest[placementSize:] {
		if _, err := l.patchName(rest); err != nil {
			l.complain(t.lump, fmt.Errorf("texture %q: %w", t.name, err))
		}
	}
}

// Check decodes every texture, flat, sprite, sound and PNG, so that any damage is warned of now.
func (l *Library) Check() {
	for number := NoTexture + 1; number < len(l.textures); number++ {
		l.Texture(number)
	}
	for number := range l.flats {
		l.Flat(number)
	}
	for _, name := range l.SpriteNames() {
		sprite := l.sprites[name]
		for view := range len(sprite.frames) * Rotations {
			sprite.Frame(view/Rotations, view%Rotations)
		}
	}
	for lump := range l.lumps.In(wad.Sounds) {
		l.Sound(lump.Name)
	}
	for lump := range l.lumps.In(wad.Global) {
		if isPNG(lump.Data) {
			l.Picture(lump.Name)
		} else if _, _, err := patchSize(lump.Data); err != nil && strings.HasPrefix(lump.Name, "DS") {
			l.Sound(lump.Name)
		}
	}
}
