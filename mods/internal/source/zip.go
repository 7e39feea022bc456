package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"slices"
	"strings"
)

// readZip reads a mod, or a download with WADs and patches anywhere in it.
// Nothing is unpacked to disk, so a name in it is never a path.
func (s *Source) readZip(name string, archive io.ReaderAt, size int64, wanted filter) error {
	held := int64(0) // bytes of inner zips
	for depth := 1; ; depth++ {
		entries, err := listZip(name, archive, size)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(entries, func(e entry) bool { return roleOf(e.path) != ignored }) {
			return s.readMod(name, entries, wanted)
		}
		// A download may be no more than a text file and the mod's own zip.
		entries = slices.DeleteFunc(entries, func(e entry) bool { return !isZipName(e.path) })
		switch {
		case len(entries) == 0:
			return fmt.Errorf("%s: holds no WAD, patch, TOML file or art", name)
		case len(entries) > 1:
			return fmt.Errorf("%s: holds %d other zips; unpack it, and choose among them", name, len(entries))
		case depth == maxZipDepth:
			return fmt.Errorf("%s: zips are nested too deep; the limit is %d", name, maxZipDepth)
		}
		inner := entries[0]
		held += inner.size
		if err := checkSize(inner.name, held, maxFileSize/2); err != nil {
			return err
		}
		data, err := inner.read()
		if err != nil {
			return err
		}
		name, archive, size = inner.name, bytes.NewReader(data), int64(len(data))
	}
}

func listZip(name string, archive io.ReaderAt, size int64) ([]entry, error) {
	if err := checkSize(name, size, maxFileSize); err != nil {
		return nil, err
	}
	metered := &meter{ReaderAt: archive, left: maxZipIndex}
	reader, err := zip.NewReader(metered, size)
	switch {
	case errors.Is(err, errOverdrawn), err == nil && len(reader.File) > maxEntries:
		return nil, tooManyEntries(name)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, fmt.Errorf("%s: the zip is damaged or cut short: %w", name, err)
	}
	metered.left = math.MaxInt64
	var entries []entry
	for _, file := range reader.File {
		inner := strings.ReplaceAll(file.Name, `\`, "/") // as some Windows tools write them
		if strings.Count(inner, "/") > maxFolderDepth {
			return nil, tooDeep(name)
		}
		isFolder := strings.HasSuffix(inner, "/")
		inner = path.Clean("/" + inner)[1:]
		if isFolder || !file.Mode().IsRegular() || slices.ContainsFunc(strings.Split(inner, "/"), isLitter) {
			continue
		}
		size := int64(min(file.UncompressedSize64, math.MaxInt64/2))
		entries = append(entries, entry{path: inner, name: name + "/" + inner, size: size, open: opener(file)})
	}
	unwrap(entries)
	return entries, nil
}

func opener(file *zip.File) func() (io.ReadCloser, error) {
	const encrypted = 1
	return func() (io.ReadCloser, error) {
		if file.Flags&encrypted != 0 {
			return nil, errors.New("it needs a password; unpack the zip first")
		}
		contents, err := file.Open()
		if errors.Is(err, zip.ErrAlgorithm) {
			return nil, fmt.Errorf("packed by method %d, and only Deflate is read; unpack the zip first", file.Method)
		}
		return contents, err
	}
}

// unwrap drops the folders that every entry is in, as when a mod's folder was zipped and not its contents.
func unwrap(entries []entry) {
	for len(entries) > 0 {
		top, _, inFolder := strings.Cut(entries[0].path, "/")
		_, isArt := artFolders[strings.ToLower(top)]
		if !inFolder || isArt || slices.ContainsFunc(entries, func(e entry) bool { return !strings.HasPrefix(e.path, top+"/") }) {
			return
		}
		for i := range entries {
			entries[i].path = entries[i].path[len(top)+1:]
		}
	}
}

var errOverdrawn = errors.New("read too much")

// meter stops a zip's list of files from being read without end.
type meter struct {
	io.ReaderAt
	left int64
}

func (m *meter) ReadAt(into []byte, offset int64) (int, error) {
	if m.left -= int64(len(into)); m.left < 0 {
		return 0, errOverdrawn
	}
	return m.ReaderAt.ReadAt(into, offset)
}
