package art

import (
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/landmark/landmark/mods/internal/wad"
)

// FlatSide is the width and height of every flat. A PNG of another size is scaled to it.
const FlatSide = 64

type flat struct {
	// lump is nil for the placeholder.
	lump    *wad.Lump
	decoded atomic.Pointer[Picture]
}

// FlatCount returns how many flats there are. The last one stands in for any that is missing.
func (l *Library) FlatCount() int { return len(l.flats) }

// FlatNumber finds a floor or ceiling (R_FlatNumForName). If it is missing, ok
// is false and the number is that of a placeholder, which can be drawn.
func (l *Library) FlatNumber(name string) (number int, ok bool) {
	if number, ok = l.flatNumbers[wad.Upper(name)]; ok {
		return number, true
	}
	return len(l.flats) - 1, false
}

// FlatName returns the name of a flat, or "-" for the placeholder.
func (l *Library) FlatName(number int) string {
	if lump := l.flats[number].lump; lump != nil {
		return lump.Name
	}
	return "-"
}

// Flat returns a flat's picture, column by column like any other. It is never nil.
func (l *Library) Flat(number int) *Picture {
	f := &l.flats[number]
	if picture := f.decoded.Load(); picture != nil {
		return picture
	}
	return keep(&f.decoded, l.decodeFlat(f.lump))
}

// FlatRange returns the frames of an animation from first to last, or nil if
// there is no such range. A file that has both ends may put more frames between them.
func (l *Library) FlatRange(first, last string) []int {
	from, hasFirst := l.FlatNumber(first)
	to, hasLast := l.FlatNumber(last)
	if !hasFirst || !hasLast {
		return nil
	}
	frames := countUp(from, to)
	for _, file := range l.lumps.Files[1:] {
		var own []int
		for i := range file.Lumps {
			if file.Lumps[i].Space == wad.Flats {
				own = append(own, l.flatNumbers[file.Lumps[i].Name])
			}
		}
		start, end := slices.Index(own, from), slices.Index(own, to)
		if start >= 0 && end >= start && end-start+1 >= len(frames) {
			frames = own[start : end+1]
		}
	}
	return frames
}

// indexFlats gives a replacement the number of the flat that it replaces, which keeps animations whole.
func (l *Library) indexFlats() {
	l.flatNumbers = map[string]int{}
	for lump := range l.lumps.In(wad.Flats) {
		if number, ok := l.flatNumbers[lump.Name]; ok {
			l.flats[number].lump = lump
			continue
		}
		l.flatNumbers[lump.Name] = len(l.flats)
		l.flats = append(l.flats, flat{lump: lump})
	}
	l.flats = append(l.flats, flat{})
}

func (l *Library) decodeFlat(lump *wad.Lump) *Picture {
	switch {
	case lump == nil:
	case isPNG(lump.Data):
		if source := l.decode(lump); source != nil {
			return solid(FlatSide, FlatSide, func(x, y int) byte {
				return source.Column(x * source.Width / FlatSide)[y*source.Height/FlatSide]
			})
		}
	case len(lump.Data) >= wad.FlatSize:
		return solid(FlatSide, FlatSide, func(x, y int) byte { return lump.Data[y*FlatSide+x] })
	case lump.Name != "F_SKY1": // which is never drawn, and so is often a stub
		l.complain(lump, fmt.Errorf("a flat is a PNG or has %d bytes, and this has %d", wad.FlatSize, len(lump.Data)))
	}
	return l.placeholder(FlatSide, FlatSide)
}
