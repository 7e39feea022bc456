// Package survey tells which game a WAD is, and names what it needs that Landmark lacks.
package survey

import (
	"fmt"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/wad"
)

// Edition tells id's games apart by their lumps, since people rename the files.
func Edition(iwad *wad.File) defs.Edition {
	switch {
	case HasMap(iwad, "E4M1"):
		return defs.Ultimate
	case HasMap(iwad, "E2M1"), HasMap(iwad, "E3M1"):
		return defs.Registered
	case HasEpisodes(iwad):
		return defs.Shareware
	case IsFreedoom(iwad): // which has both of Final Doom's sets of patches
		return defs.Doom2
	case has(iwad, "REDTNT2"):
		return defs.TNT
	case has(iwad, "CAMO1"):
		return defs.Plutonia
	}
	return defs.Doom2
}

// EditionTitle names an edition for people.
func EditionTitle(edition defs.Edition) string {
	return [...]string{"Doom (shareware)", "Doom", "The Ultimate Doom", "Doom II", "TNT: Evilution", "The Plutonia Experiment"}[edition]
}

// IsFreedoom reports whether a file is Freedoom or FreeDM. Their maps are made
// to play by Doom's rules, and what is in them for other ports is left over.
func IsFreedoom(file *wad.File) bool { return has(file, "FREEDOOM") }

// IsGame reports whether a file can be played by itself. Many add-ons say IWAD in their headers.
func IsGame(file *wad.File) bool {
	return file.IWAD && len(file.Maps) > 0 && has(file, "PLAYPAL") && has(file, "COLORMAP") && has(file, "TEXTURE1")
}

// HasMap reports whether a file has a map.
func HasMap(file *wad.File, name string) bool {
	return slices.ContainsFunc(file.Maps, func(m wad.Map) bool { return m.Name == name })
}

// HasEpisodes reports whether a file has maps named like E1M1, and none like MAP01.
func HasEpisodes(file *wad.File) bool {
	return !HasNumberedMaps(file) && slices.ContainsFunc(file.Maps, func(m wad.Map) bool { return isEpisodeMap(m.Name) })
}

// HasNumberedMaps reports whether a file has maps named like MAP01.
func HasNumberedMaps(file *wad.File) bool {
	return slices.ContainsFunc(file.Maps, func(m wad.Map) bool { return strings.HasPrefix(m.Name, "MAP") })
}

func isEpisodeMap(name string) bool {
	return len(name) >= 4 && name[0] == 'E' && isDigit(name[1]) && name[2] == 'M' && isDigit(name[3])
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func has(file *wad.File, name string) bool { return find(file, name) != nil }

func find(file *wad.File, name string) *wad.Lump {
	for i := len(file.Lumps) - 1; i >= 0; i-- {
		if file.Lumps[i].Name == name {
			return &file.Lumps[i]
		}
	}
	return nil
}

// OtherGame returns "Heretic", "Hexen" or "Strife" if the file has lumps that only that game reads.
func OtherGame(file *wad.File) string {
	for i := range file.Lumps {
		switch name := file.Lumps[i].Name; {
		case name == "ENDSTRF", len(name) == wad.NameSize && strings.HasPrefix(name, "SCRIPT") && isDigit(name[6]) && isDigit(name[7]):
			return "Strife"
		case name == "WINNOWR":
			return "Hexen"
		case strings.HasPrefix(name, "MUS_") && (name == "MUS_TITL" || isEpisodeMap(name[4:])):
			return "Heretic"
		}
	}
	return ""
}

// List joins the first few of names, and counts the rest.
func List(names []string) string {
	const shown = 6
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}
