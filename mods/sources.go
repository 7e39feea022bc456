package mods

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/internal/locate"
)

// SourceKind is the field of [Options] that a source was loaded through.
type SourceKind string

// The kinds of source. Their values are stored in saves.
const (
	IWADSource   SourceKind = "iwad"
	FileSource   SourceKind = "file"
	ModSource    SourceKind = "mod"
	MemorySource SourceKind = "memory"
	PatchSource  SourceKind = "patch"
)

// Source is one file or mod, as a save, a demo or a network game records it.
type Source struct {
	Kind SourceKind
	// Name is a mod's own name, or a file's without its folder.
	Name string
	// Path is absolute, or empty for a mod that is built in or in memory.
	Path string
	// Hash is the same wherever the same content is, in a folder or in a zip.
	Hash string
}

// Sources lists what was loaded, in order and with the IWAD first. The first
// call reads all of it to work out the hashes.
func (c *Content) Sources() []Source {
	c.hashing.Do(func() {
		for _, s := range c.sources {
			c.hashed = append(c.hashed, Source{Kind: s.kind, Name: s.Name, Path: s.Path, Hash: s.Hash()})
		}
	})
	return slices.Clone(c.hashed)
}

// For returns options that load sources in place of the files and mods that o
// names. Each is looked for among those, then at its recorded path, and then by
// name in the usual folders. The error names every one that is not found. Hashes are not compared.
func (o Options) For(sources []Source) (Options, error) {
	given := slices.Concat([]string{o.IWAD}, o.Files, o.Mods, o.Patches)
	o.IWAD, o.Files, o.Mods, o.Patches = "", nil, nil, nil
	var missing []error
	for _, s := range sources {
		if s.Kind == MemorySource {
			continue
		}
		where, found := o.findSource(s, given)
		switch {
		case !found:
			missing = append(missing, fmt.Errorf("%s is needed, and was not found; name it on the command line", printable(s.Name)))
		case s.Kind == IWADSource:
			o.IWAD = where
		case s.Kind == PatchSource:
			o.Patches = append(o.Patches, where)
		case s.Kind == ModSource || o.isMod(where):
			o.Mods = append(o.Mods, where)
		default:
			o.Files = append(o.Files, where)
		}
	}
	return o, errors.Join(missing...)
}

func (o Options) findSource(s Source, given []string) (where string, found bool) {
	if _, builtIn := o.BuiltIn[s.Name]; builtIn && s.Path == "" {
		return s.Name, true
	}
	// The path may be another system's.
	base := s.Path[strings.LastIndexAny(s.Path, `/\`)+1:]
	candidates := slices.DeleteFunc(slices.Clone(given), func(path string) bool { return !strings.EqualFold(filepath.Base(path), base) })
	if slices.ContainsFunc(candidates, func(path string) bool { return isPath(path, s.Path) }) {
		return s.Path, true // and not another of the same name
	}
	for _, path := range append(candidates, s.Path) {
		if _, err := os.Stat(path); err == nil {
			return path, true
		}
	}
	if o.isMod(s.Name) {
		return s.Name, true
	}
	if base == "" {
		return "", false
	}
	return locate.File(base, "")
}

func isPath(path, absolute string) bool {
	full, err := filepath.Abs(path)
	return err == nil && full == absolute
}

// isMod reports whether name is that of a built-in or installed mod.
func (o Options) isMod(name string) bool {
	return filepath.Base(name) == name && slices.ContainsFunc(o.FindMods(), func(m Mod) bool { return m.Name == name })
}
