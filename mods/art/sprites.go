package art

import (
	"maps"
	"slices"
	"sync/atomic"

	"github.com/landmark/landmark/mods/internal/wad"
)

// Rotations is how many sides a sprite can be seen from.
const Rotations = 8

// Sprite is the pictures that share a four-letter name. A nil Sprite has no frames.
type Sprite struct {
	library *Library
	frames  [][Rotations]view
}

// view is one frame seen from one side.
type view struct {
	*spriteLump
	mirrored bool
}

type spriteLump struct {
	lump    *wad.Lump
	decoded atomic.Pointer[Picture]
}

// Sprite finds a sprite such as "TROO", or returns nil.
func (l *Library) Sprite(name string) *Sprite { return l.sprites[wad.Upper(name)] }

// SpriteNames returns the name of every sprite, sorted.
func (l *Library) SpriteNames() []string { return slices.Sorted(maps.Keys(l.sprites)) }

// Has reports whether the sprite has a frame; 0 is A.
func (s *Sprite) Has(frame int) bool {
	return s != nil && frame >= 0 && frame < len(s.frames) && s.frames[frame][0].spriteLump != nil
}

// Rotates reports whether a frame looks different from different sides.
func (s *Sprite) Rotates(frame int) bool {
	if !s.Has(frame) {
		return false
	}
	views := &s.frames[frame]
	for _, v := range views[1:] {
		if v != views[0] {
			return true
		}
	}
	return false
}

// Frame returns a frame's picture from one side, and whether to draw it
// mirrored. Rotation 0 is the front, which lump names call 1. The picture is nil
// if there is no such frame.
func (s *Sprite) Frame(frame, rotation int) (picture *Picture, mirrored bool) {
	if !s.Has(frame) {
		return nil, false
	}
	v := s.frames[frame][rotation&(Rotations-1)]
	if picture = v.decoded.Load(); picture == nil {
		picture = keep(&v.decoded, s.library.decodeSprite(v.lump))
	}
	return picture, v.mirrored
}

func (l *Library) decodeSprite(lump *wad.Lump) *Picture {
	// Old WADs replace sprites without markers around them.
	later := l.lumps.Latest(wad.Key{Space: wad.Sprites, Name: lump.Name}, wad.Key{Space: wad.Global, Name: lump.Name})
	if _, _, err := pictureSize(later.Data); err == nil {
		lump = later
	}
	picture := l.decode(lump)
	if picture == nil {
		empty := newCanvas(1, 1)
		empty.nextColumn()
		return empty.Picture
	}
	if picture.Unplaced {
		picture.Left, picture.Top = picture.Width/2, picture.Height
	}
	return picture
}

// indexSprites reads names such as TROOA2A8: the sprite, a frame and rotation,
// and perhaps another that is the mirror image (R_InitSpriteDefs). A later lump
// takes over only the views that it names.
func (l *Library) indexSprites() {
	l.sprites = map[string]*Sprite{}
	for lump := range l.lumps.In(wad.Sprites) {
		if !wad.IsSpriteName(lump.Name) {
			continue
		}
		sprite := l.sprites[lump.Name[:4]]
		if sprite == nil {
			sprite = &Sprite{library: l}
			l.sprites[lump.Name[:4]] = sprite
		}
		shared := &spriteLump{lump: lump}
		sprite.install(lump.Name[4:6], view{shared, false})
		if len(lump.Name) == wad.NameSize && wad.IsSpriteView(lump.Name[6:]) {
			sprite.install(lump.Name[6:], view{shared, true})
		}
	}
	for _, sprite := range l.sprites {
		for i := range sprite.frames {
			fillRotations(&sprite.frames[i])
		}
	}
}

func (s *Sprite) install(code string, v view) {
	frame := int(code[0] - 'A')
	for len(s.frames) <= frame {
		s.frames = append(s.frames, [Rotations]view{})
	}
	if code[1] != '0' {
		s.frames[frame][code[1]-'1'] = v
		return
	}
	for rotation := range Rotations {
		s.frames[frame][rotation] = v
	}
}

// fillRotations shows the nearest side that was drawn in place of each that was not.
func fillRotations(views *[Rotations]view) {
	drawn := *views
	for i := range views {
		for turn := 1; turn <= Rotations/2 && views[i].spriteLump == nil; turn++ {
			if views[i] = drawn[(i+turn)%Rotations]; views[i].spriteLump == nil {
				views[i] = drawn[(i+Rotations-turn)%Rotations]
			}
		}
	}
}
