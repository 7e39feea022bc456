package survey

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/wad"
)

// Needs says, a line for each, what a file needs that Landmark lacks. Numbers
// that tables define are not held against it, and tables may be nil.
func Needs(file *wad.File, maps []*wad.Map, tables *defs.Tables) []string {
	if IsFreedoom(file) {
		return nil
	}
	if game := OtherGame(file); game != "" {
		return []string{fmt.Sprintf("%s: made for %s, which Landmark does not play", file.Name, game)}
	}
	if tables == nil {
		tables = &defs.Tables{}
	}
	var byNeed [needCount][]string
	for _, m := range maps {
		c := census{tables: tables}
		c.take(m)
		for n, example := range c.found {
			if example != "" {
				byNeed[n] = append(byNeed[n], fmt.Sprintf("%s (%s)", m.Name, example))
			}
		}
	}
	lines := lumpNeeds(file)
	for n, where := range byNeed {
		if len(where) > 0 {
			lines = append(lines, fmt.Sprintf("%s: %s: %s", file.Name, needPhrases[n], List(where)))
		}
	}
	return lines
}

// foreignLumps are those that other ports act on, and what a player misses without them.
var foreignLumps = []struct {
	names []string
	loss  string
}{
	{[]string{"ZSCRIPT", "DECORATE", "LOADACS"}, "needs ZDoom's scripts, which Landmark does not run"},
	{[]string{"ANIMATED", "SWITCHES"}, "needs Boom's tables of animations and switches, which Landmark ignores"},
	{[]string{"TEXTURES", "ANIMDEFS"}, "has textures or animations in ZDoom's format, which Landmark ignores"},
	{[]string{"ZMAPINFO", "EMAPINFO", "MAPINFO"}, "has map names and order only for ZDoom or Eternity, and Landmark reads UMAPINFO"},
}

func lumpNeeds(file *wad.File) []string {
	var lines []string
	for _, foreign := range foreignLumps {
		// A WAD that carries these in several ports' forms loses nothing.
		if slices.Contains(foreign.names, "MAPINFO") && (has(file, "UMAPINFO") || has(file, "DEHACKED")) {
			continue
		}
		present := slices.DeleteFunc(slices.Clone(foreign.names), func(name string) bool {
			lump := find(file, name)
			return lump == nil || lump.Space != wad.Global || len(lump.Data) == 0
		})
		if len(present) > 0 {
			lines = append(lines, fmt.Sprintf("%s: %s (%s)", file.Name, foreign.loss, List(present)))
		}
	}
	if lump := find(file, "COMPLVL"); lump != nil {
		level := strings.ToLower(string(bytes.TrimSpace(lump.Data[:min(len(lump.Data), wad.NameSize)])))
		if port, known := map[string]string{"boom": "Boom", "mbf": "MBF", "mbf21": "MBF21"}[level]; known {
			lines = append(lines, fmt.Sprintf("%s: asks for %s's rules, and Landmark plays by Doom's (COMPLVL)", file.Name, port))
		}
	}
	return lines
}
