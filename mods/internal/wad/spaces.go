package wad

import "strings"

// Space is a namespace: lumps of one name in different spaces do not replace one another.
type Space uint8

// The spaces. In a WAD, markers such as F_START set them; in a mod, folders do.
const (
	Global Space = iota
	Sprites
	Flats
	Textures
	Sounds
	Music
	// Structure holds markers and the parts of maps, which are never looked up by name.
	Structure
)

// FlatSize is the length of a flat in Doom's own format.
const FlatSize = 64 * 64

// markerSpaces has the first halves of the markers' names. Tools mix the single and double forms freely.
var markerSpaces = map[string]Space{
	"S": Sprites, "SS": Sprites,
	"F": Flats, "FF": Flats,
	"P": Global, "PP": Global,
	"TX": Textures,
}

// findSpaces sorts lumps by the markers around them. Markers do not nest, so
// one that is repeated or never closed does no harm.
func (f *File) findSpaces() {
	current, lastMarker := Global, -1
	for i := range f.Lumps {
		lump := &f.Lumps[i]
		if lump.Space == Structure {
			current, lastMarker = Global, i
			continue
		}
		prefix, edge, _ := strings.Cut(lump.Name, "_")
		if edge != "START" && edge != "END" {
			lump.Space = current
			if lump.Name == "" || current != Global && len(lump.Data) == 0 {
				lump.Space = Structure
			}
			continue
		}
		space, known := markerSpaces[prefix]
		switch {
		case !known && len(lump.Data) > 0: // music such as D_END
			lump.Space = current
			continue
		case !known: // a subdivision such as F1_START
			lump.Space = Structure
			continue
		case edge == "START":
			current = space
		case space == Flats && current != Flats:
			claimFlats(f.Lumps[lastMarker+1 : i])
		case space == current:
			current = Global
		}
		lump.Space, lastMarker = Structure, i
	}
}

// claimFlats serves WADs that close with F_END and rely on the IWAD's F_START.
func claimFlats(lumps []Lump) {
	for i := range lumps {
		if lumps[i].Space == Global && len(lumps[i].Data) == FlatSize {
			lumps[i].Space = Flats
		}
	}
}

// IsSpriteName reports whether name has four letters for a sprite, and then a view.
func IsSpriteName(name string) bool {
	return len(name) >= 6 && len(name) <= NameSize && IsSpriteView(name[4:6])
}

// IsSpriteView reports whether code is a frame's letter and a rotation's digit.
func IsSpriteView(code string) bool {
	return code[0] >= 'A' && code[0] <= ']' && code[1] >= '0' && code[1] <= '8'
}
