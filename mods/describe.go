package mods

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/internal/source"
	"github.com/landmark/landmark/mods/internal/survey"
	"github.com/landmark/landmark/mods/internal/wad"
)

// DescribeWAD writes, for people to read, what a WAD holds and what it needs
// that Landmark lacks. Given a zip or a folder, it describes all that is in it.
func DescribeWAD(w io.Writer, path string) error {
	s, err := openFile(path, ".wad", source.Open)
	if err != nil {
		return err
	}
	var text strings.Builder
	if s.Manifest.Name != "" {
		fmt.Fprintf(&text, "%s: the mod %s\n", path, printable(strings.TrimSpace(s.Manifest.Name+" "+s.Manifest.Version)))
	}
	for _, file := range s.Files {
		describeFile(&text, file)
	}
	for _, t := range s.Texts {
		language := [...]string{source.TOML: "TOML", source.Dehacked: "a DeHackEd patch", source.Umapinfo: "UMAPINFO"}[t.Format]
		fmt.Fprintf(&text, "%s: %s, %d bytes\n", printable(t.Name), language, len(t.Data))
	}
	_, err = io.WriteString(w, text.String())
	return err
}

func describeFile(w io.Writer, file *wad.File) {
	kind := "an add-on"
	switch {
	case survey.OtherGame(file) != "":
		kind = "not for Doom"
	case survey.IsGame(file):
		kind = "a whole game, played as " + survey.EditionTitle(survey.Edition(file))
	case survey.HasEpisodes(file):
		kind += " for Doom"
	case survey.HasNumberedMaps(file):
		kind += " for Doom II"
	}
	fmt.Fprintf(w, "%s: %s\n  %s\n", printable(file.Name), kind, countLumps(file))

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	if len(file.Maps) > 0 {
		fmt.Fprintln(table, "map\tformat\tthings\tlines\tsectors\t")
	}
	var maps []*wad.Map
	var notes []string
	for i := range file.Maps {
		maps = append(maps, &file.Maps[i])
		notes = append(notes, describeMap(table, &file.Maps[i])...)
	}
	_ = table.Flush() // into memory
	for _, note := range append(notes, survey.Needs(file, maps, nil)...) {
		fmt.Fprintf(w, "  %s\n", printable(note))
	}
}

// describeMap writes a map's row of the table, and returns what is wrong with the map.
func describeMap(table io.Writer, lumps *wad.Map) []string {
	format := "Doom"
	if lumps.Part("TEXTMAP") != nil {
		format = "UDMF"
	} else if lumps.Part("BEHAVIOR") != nil {
		format = "Hexen"
	}
	m, warnings, err := bsp.Read(lumps.Name, mapLumps(lumps))
	if err != nil {
		fmt.Fprintf(table, "%s\t%s\t-\t-\t-\t\n", printable(lumps.Name), format)
		return []string{err.Error()}
	}
	fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%d\t\n", printable(m.Name), format, len(m.Things), len(m.Lines), len(m.Sectors))
	return warnings
}

func countLumps(file *wad.File) string {
	counts := map[string]int{"lumps": len(file.Lumps), "maps": len(file.Maps)}
	for _, lump := range file.Lumps {
		global := lump.Space == wad.Global
		switch {
		case lump.Space == wad.Sprites:
			counts["sprite pictures"]++
		case lump.Space == wad.Flats:
			counts["flats"]++
		case lump.Space == wad.Sounds, global && strings.HasPrefix(lump.Name, "DS"):
			counts["sounds"]++
		case lump.Space == wad.Music, global && strings.HasPrefix(lump.Name, "D_"):
			counts["music"]++
		case global && strings.HasPrefix(lump.Name, "DEMO"):
			counts["demos"]++
		}
	}
	var parts []string
	for _, what := range []string{"lumps", "maps", "sprite pictures", "flats", "sounds", "music", "demos"} {
		if counts[what] > 0 || what == "lumps" {
			parts = append(parts, fmt.Sprintf("%s: %d", what, counts[what]))
		}
	}
	return strings.Join(parts, ", ")
}
