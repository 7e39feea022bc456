package source

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/internal/wad"
)

// entry is a file in a zip or folder, not yet read.
type entry struct {
	// path is from the top of the mod, with slashes.
	path string
	// name is what messages call it.
	name string
	size int64
	open func() (io.ReadCloser, error)
}

func (e entry) read() ([]byte, error) {
	file, err := e.open()
	if err != nil {
		return nil, Failure(e.name, err)
	}
	defer file.Close()
	if roleOf(e.path) != wadFile {
		return readAll(e.name, file, e.size)
	}
	buffered := bufio.NewReader(file)
	start, err := buffered.Peek(len("PWAD"))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, Failure(e.name, err)
	}
	if err := wad.CheckStart(e.name, start); err != nil {
		return nil, err
	}
	return readAll(e.name, buffered, e.size)
}

// filter says which of a mod's files to read.
type filter func(role) bool

func everything(r role) bool { return r != ignored }
func onlyTOML(r role) bool   { return r == tomlFile }

// readMod reads the files of a zip or folder in name order, and reports every one that it cannot.
func (s *Source) readMod(name string, entries []entry, wanted filter) error {
	entries = slices.DeleteFunc(entries, func(e entry) bool { return !wanted(roleOf(e.path)) })
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.path), strings.ToLower(b.path)), cmp.Compare(a.path, b.path))
	})
	if err := checkSizes(name, entries); err != nil {
		return err
	}
	loose := &wad.File{Name: name}
	var problems []error
	lumps := 0
	for _, e := range entries {
		known := len(s.Files)
		problems = append(problems, s.readEntry(e, loose))
		for _, file := range s.Files[known:] {
			lumps += len(file.Lumps)
		}
		if lumps > wad.MaxLumps {
			return fmt.Errorf("%s: too many lumps; the limit is %d", name, wad.MaxLumps)
		}
	}
	// Loose files come last, so that they replace what the mod's own WADs hold.
	if len(loose.Lumps) > 0 {
		problems = append(problems, s.addFile(loose))
	}
	s.readManifest()
	if len(s.Manifest.Requires) > maxRequires {
		return fmt.Errorf("%s: mod.requires: too many mods; the limit is %d", s.Manifest.RequiresAt, maxRequires)
	}
	return errors.Join(problems...)
}

func checkSizes(name string, entries []entry) error {
	var total, text int64
	for _, e := range entries {
		limit := int64(maxFileSize)
		switch roleOf(e.path) {
		case tomlFile:
			limit, text = maxTOMLSize, text+e.size
		case patchFile:
			limit, text = maxTextSize, text+e.size
		case lumpFile:
			limit = maxLooseSize
		default:
		}
		if err := checkSize(e.name, e.size, limit); err != nil {
			return err
		}
		total += e.size
	}
	return cmp.Or(checkSize(name+", unpacked", total, maxModSize), checkSize(name+", in TOML and patches", text, maxTextSize))
}

func (s *Source) readEntry(e entry, loose *wad.File) error {
	data, err := e.read()
	if err != nil {
		return err
	}
	s.contents = append(s.contents, content{e.path, data})
	switch roleOf(e.path) {
	case wadFile:
		return s.addWAD(e.name, data)
	case tomlFile:
		return s.addText(TOML, e.name, data)
	case patchFile:
		return s.addText(Dehacked, e.name, data)
	default:
		loose.Lumps = append(loose.Lumps, s.looseLump(e, data))
		return nil
	}
}

func (s *Source) looseLump(e entry, data []byte) wad.Lump {
	lump := wad.Lump{Name: lumpName(path.Base(e.path)), Data: data, File: e.name}
	lump.Space, _ = spaceOf(e.path)
	if lump.Space == wad.Sprites {
		// One frame's letter is a backslash, which no file's name can hold.
		lump.Name = strings.ReplaceAll(lump.Name, "^", `\`)
		if !wad.IsSpriteName(lump.Name) {
			s.Warnings = append(s.Warnings, e.name+
				": not used: name a sprite with four letters, a frame and a rotation, as in TROOA1.png or BAL1A0.png")
		}
	}
	return lump
}
