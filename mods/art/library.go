package art

import (
	"fmt"
	"sync/atomic"

	"github.com/landmark/landmark/mods/internal/wad"
)

// maxDecoded bounds the memory that a library's pictures and sounds take.
const maxDecoded = 512 << 20

// Library is all the art of one set of loaded files.
type Library struct {
	lumps *wad.Directory
	warn  func(error)

	palettes  [Palettes]Palette
	colormaps []byte

	textures       []texture
	textureNumbers map[string]int
	patchNames     []byte
	flats          []flat
	flatNumbers    map[string]int
	sprites        map[string]*Sprite

	// decoded counts the bytes of every picture and sound made so far.
	decoded atomic.Int64

	pictures memo[Picture]
	sounds   memo[Sound]
}

// New indexes the art among lumps; package mods calls it on loading. Damage
// that is found later, on decoding, is told to warn from any goroutine.
func New(lumps *wad.Directory, warn func(error)) (*Library, error) {
	l := &Library{lumps: lumps, warn: warn}
	if err := l.readColors(); err != nil {
		return nil, err
	}
	l.indexTextures()
	l.indexFlats()
	l.indexSprites()
	return l, nil
}

// Picture returns the picture in the named lump, such as TITLEPIC, or nil if
// there is none or it is damaged.
func (l *Library) Picture(name string) *Picture {
	return l.pictures.get(name, func() *Picture {
		lump := l.findPicture(wad.Upper(name))
		if lump == nil {
			return nil
		}
		return l.decode(lump)
	})
}

// findPicture passes over flats, which often share a name with a patch.
func (l *Library) findPicture(name string) *wad.Lump {
	for _, space := range []wad.Space{wad.Global, wad.Sprites, wad.Textures} {
		if lump := l.lumps.Latest(wad.Key{Space: space, Name: name}); lump != nil {
			return lump
		}
	}
	return nil
}

// decode reads a PNG or a patch. If the lump is damaged, it warns and returns nil.
func (l *Library) decode(lump *wad.Lump) *Picture {
	width, height, err := pictureSize(lump.Data)
	if err != nil {
		l.complain(lump, err)
		return nil
	}
	if !l.afford(width * height) {
		return nil
	}
	picture, err := decodePicture(lump.Data, &l.palettes[0])
	if err != nil {
		l.complain(lump, err)
		return nil
	}
	l.afford(len(picture.runs) * runSize)
	return picture
}

// afford reports whether there is room to decode more. A small file can describe terabytes of art.
func (l *Library) afford(size int) bool {
	if l.decoded.Add(int64(size)) <= maxDecoded {
		return true
	}
	l.warn(fmt.Errorf("the pictures and sounds pass the limit of %d MiB once decoded; the rest are left out", maxDecoded>>20))
	return false
}

func (l *Library) complain(lump *wad.Lump, cause error) {
	l.warn(fmt.Errorf("%s: %w", lump.Where(), cause))
}

// keep fills an empty slot. Threads that race to do so all get the winner's picture.
func keep(slot *atomic.Pointer[Picture], picture *Picture) *Picture {
	slot.CompareAndSwap(nil, picture)
	return slot.Load()
}
