package source

import (
	"path"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/internal/wad"
)

// role is what a file in a mod is for.
type role uint8

const (
	ignored role = iota
	wadFile
	tomlFile
	patchFile
	lumpFile
)

var (
	artFolders = map[string]wad.Space{
		"sprites": wad.Sprites, "textures": wad.Textures, "flats": wad.Flats,
		"sounds": wad.Sounds, "music": wad.Music,
		"graphics": wad.Global, "patches": wad.Global,
	}
	// Other files, such as an artist's layered originals, may lie beside these.
	pictureTypes = []string{".png", ".lmp", ""}
	audioTypes   = []string{".wav", ".ogg", ".flac", ".mp3", ".mid", ".midi", ".mus", ".mod", ".xm", ".it", ".s3m", ".lmp", ""}
	// topLumps may stand at the top of a mod with any extension. Most are read only to say that they are not supported.
	topLumps = []string{
		"DEHACKED", "UMAPINFO", "PLAYPAL", "COLORMAP", "TEXTURE1", "TEXTURE2", "PNAMES",
		"ANIMATED", "SWITCHES", "COMPLVL", "DECORATE", "ZSCRIPT", "LOADACS", "MAPINFO", "ZMAPINFO", "EMAPINFO", "ANIMDEFS", "TEXTURES",
	}
)

func roleOf(file string) role {
	extension := strings.ToLower(path.Ext(file))
	switch extension {
	case ".wad":
		return wadFile
	case ".toml":
		return tomlFile
	case ".deh", ".bex":
		return patchFile
	case ".exe", ".bak":
		return ignored
	}
	var isLump bool
	switch space, isArt := spaceOf(file); {
	case !isArt:
		isLump = extension == ".lmp" || !strings.Contains(file, "/") && slices.Contains(topLumps, lumpName(file))
	case space == wad.Sounds || space == wad.Music:
		isLump = slices.Contains(audioTypes, extension)
	default:
		isLump = slices.Contains(pictureTypes, extension)
	}
	if isLump {
		return lumpFile
	}
	return ignored
}

// spaceOf goes by the first of a file's folders that is one for art.
func spaceOf(file string) (space wad.Space, isArt bool) {
	for folder := range strings.SplitSeq(path.Dir(file), "/") {
		if space, isArt = artFolders[strings.ToLower(folder)]; isArt {
			return space, true
		}
	}
	return wad.Global, false
}

func lumpName(base string) string { return wad.Upper(strings.TrimSuffix(base, path.Ext(base))) }

// isLitter picks out what systems and editors leave about: .git, ._mod.toml, __MACOSX, mod.toml~.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || name == "__MACOSX"
}

func isZipName(name string) bool {
	extension := path.Ext(name)
	return strings.EqualFold(extension, ".zip") || strings.EqualFold(extension, ".pk3")
}
