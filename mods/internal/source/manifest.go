package source

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"github.com/BurntSushi/toml"
)

// Manifest is a mod's [mod] table.
type Manifest struct {
	Name     string   `toml:"name"`
	Version  string   `toml:"version"`
	Title    string   `toml:"title"`
	Requires []string `toml:"requires"`
	IWAD     string   `toml:"iwad"`
	Start    string   `toml:"start"`
	// RequiresAt is the file and line of Requires, for messages.
	RequiresAt string `toml:"-"`
}

var (
	// modKey spares parsing, twice, the files that have no [mod] table.
	modKey      = regexp.MustCompile(`(?m)^[ \t\[]*["']?mod["']?[ \t]*[\].=]`)
	requiresKey = regexp.MustCompile(`(?m)^[^#\n]*\brequires\b`)
)

// readManifest finds what the order of loading depends on. It passes over
// mistakes, which the compiler reports along with all the others.
func (s *Source) readManifest() {
	for _, text := range s.Texts {
		if text.Format != TOML || !bytes.Contains(text.Data, []byte("mod")) || !modKey.Match(text.Data) {
			continue
		}
		document := struct {
			Mod Manifest `toml:"mod"`
		}{s.Manifest}
		document.Mod.Requires = slices.Clone(document.Mod.Requires) // the decoder writes over a list in place
		if toml.Unmarshal(text.Data, &document) != nil {
			continue
		}
		if !slices.Equal(document.Mod.Requires, s.Manifest.Requires) {
			document.Mod.RequiresAt = text.Name
			if at := requiresKey.FindIndex(text.Data); at != nil {
				document.Mod.RequiresAt = fmt.Sprintf("%s:%d", text.Name, lineAt(text.Data, at[0]))
			}
		}
		s.Manifest = document.Mod
	}
	if s.Manifest.Name != "" {
		s.Name = s.Manifest.Name
	}
	for i := range s.Texts {
		s.Texts[i].Mod = s.Name
	}
}
