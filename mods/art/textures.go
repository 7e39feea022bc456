package art

import (
	"fmt"
	"sync/atomic"

	"github.com/landmark/landmark/mods/internal/wad"
)

// NoTexture is the number of the first texture, which Doom takes to mean none and never draws.
const NoTexture = 0

const (
	textureHeader = 22
	placementSize = 10
	// maxTextures is the most that one TEXTURE lump may define.
	maxTextures = 1 << 16
	// placeholderSide is the size given to a texture whose own is unusable.
	placeholderSide = 64
)

type texture struct {
	name          string
	width, height int
	// lump is the TEXTURE lump that defines it, or else the one picture that it is.
	lump *wad.Lump
	// placements says which patches go where, as the TEXTURE lump has it.
	placements []byte
	composed   atomic.Pointer[Picture]
}

// TextureCount returns how many wall textures there are, [NoTexture] included.
func (l *Library) TextureCount() int { return len(l.textures) }

// TextureNumber finds a wall texture (R_CheckTextureNumForName). "" and "-" are
// [NoTexture], and so, with ok false, is a name that is missing.
func (l *Library) TextureNumber(name string) (number int, ok bool) {
	if name == "" || name[0] == '-' {
		return NoTexture, true
	}
	number, ok = l.textureNumbers[wad.Upper(name)]
	return number, ok
}

// TextureName returns the name of a texture.
func (l *Library) TextureName(number int) string { return l.textures[number].name }

// TextureSize returns the size of a texture without composing it.
func (l *Library) TextureSize(number int) (width, height int) {
	return l.textures[number].width, l.textures[number].height
}

// Texture returns a texture's picture. It is never nil, but is a single
// pixel if the library has passed its limit on memory.
func (l *Library) Texture(number int) *Picture {
	t := &l.textures[number]
	if picture := t.composed.Load(); picture != nil {
		return picture
	}
	return keep(&t.composed, l.compose(t))
}

// TextureRange returns the frames of an animation from first to last, or nil if there is no such range.
func (l *Library) TextureRange(first, last string) []int {
	from, hasFirst := l.textureNumbers[wad.Upper(first)]
	to, hasLast := l.textureNumbers[wad.Upper(last)]
	if !hasFirst || !hasLast {
		return nil
	}
	return countUp(from, to)
}

func countUp(from, to int) []int {
	var numbers []int
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// indexTextures numbers textures as Doom does, and then adds those that are single pictures.
func (l *Library) indexTextures() {
	if lump := l.lumps.Find("PNAMES"); lump != nil && len(lump.Data) >= 4 {
		l.patchNames = lump.Data[4:]
	}
	for _, name := range []string{"TEXTURE1", "TEXTURE2"} {
		if lump := l.lumps.Find(name); lump != nil {
			l.readTextureLump(lump)
		}
	}
	if len(l.textures) == 0 {
		l.textures = []texture{{name: "-", width: placeholderSide, height: placeholderSide}}
	}
	l.textureNumbers = make(map[string]int, len(l.textures))
	for number := len(l.textures) - 1; number >= 0; number-- { // backwards, so that the first of a name wins
		l.textureNumbers[l.textures[number].name] = number
	}
	for lump := range l.lumps.In(wad.Textures) {
		l.addPictureTexture(lump)
	}
}

func (l *Library) readTextureLump(lump *wad.Lump) {
	data := lump.Data
	if len(data) < 4 {
		return
	}
	count := long(data)
	if count < 0 || count > min(maxTextures, len(data)/4-1) {
		l.complain(lump, fmt.Errorf("it claims %d textures, which it cannot hold (the limit is %d)", count, maxTextures))
		return
	}
	known := len(l.textures)
	l.textures = append(l.textures, make([]texture, count)...)
	for i := range count {
		t := &l.textures[known+i]
		t.width, t.height = placeholderSide, placeholderSide
		start := long(data[4+4*i:])
		if start < 0 || start > len(data)-textureHeader {
			l.complain(lump, fmt.Errorf("texture %d lies outside the lump", i))
			continue
		}
		header, rest := data[start:], data[start+textureHeader:]
		t.name = wad.Name(string(header[:wad.NameSize]))
		width, height := short(header[12:]), short(header[14:])
		if err := checkSize(width, height); err != nil {
			l.complain(lump, fmt.Errorf("texture %q: %w", t.name, err))
			continue
		}
		patches := min(max(short(header[20:]), 0), len(rest)/placementSize)
		t.width, t.height, t.lump, t.placements = width, height, lump, rest[:patches*placementSize]
	}
}

// addPictureTexture adds a texture, or replaces one in its place so that its animation still runs.
func (l *Library) addPictureTexture(lump *wad.Lump) {
	width, height, err := pictureSize(lump.Data)
	if err != nil {
		l.complain(lump, err)
		return
	}
	number, ok := l.textureNumbers[lump.Name]
	if !ok {
		number = len(l.textures)
		l.textureNumbers[lump.Name] = number
		l.textures = append(l.textures, texture{})
	}
	l.textures[number] = texture{name: lump.Name, width: max(width, 1), height: max(height, 1), lump: lump}
}
