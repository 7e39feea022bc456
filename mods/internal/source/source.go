// Package source opens the things that content comes in (WADs, patches, zips and
// folders) and gives their lumps and texts. It reads nothing outside what it is given.
package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/landmark/landmark/mods/internal/wad"
)

// Source is what one file or folder holds.
type Source struct {
	// Name is the mod's own name, or else the file's or folder's.
	Name string
	// Path is absolute, or empty for a mod that is not on disk.
	Path     string
	Manifest Manifest
	Files    []*wad.File
	Texts    []Text
	// Folders are the mod's own folder and those within it.
	Folders  []string
	Warnings []string

	// contents is every byte that was read, for the hash.
	contents []content
	// keys counts those of the TOML so far.
	keys int
}

type content struct {
	path string
	data []byte
}

// Open reads a WAD, DeHackEd patch, zip or folder.
func Open(path string) (*Source, error) { return open(path, everything) }

// OpenManifest reads only enough of a zip or folder to fill in its Name and Manifest.
func OpenManifest(path string) (*Source, error) { return open(path, onlyTOML) }

// OpenPatch reads a DeHackEd patch, whatever it is called.
func OpenPatch(path string) (*Source, error) {
	s, file, info, err := begin(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return s, s.readPatch(path, file, info)
}

// OpenWAD reads a WAD, and nothing else.
func OpenWAD(path string) (*Source, error) {
	s, file, info, err := begin(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return s, s.readWAD(path, file, info)
}

func open(path string, wanted filter) (*Source, error) {
	s, file, info, err := begin(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info.IsDir() {
		return s, s.readFolder(path, wanted)
	}
	head := peek(file)
	extension := strings.ToLower(filepath.Ext(path))
	switch {
	case wad.Is(head):
		return s, s.readWAD(path, file, info)
	case bytes.HasPrefix(head, []byte("PK")), isZipName(path):
		s.Name = strings.TrimSuffix(s.Name, filepath.Ext(s.Name))
		return s, s.readZip(path, file, info.Size(), wanted)
	case extension == ".deh", extension == ".bex", bytes.HasPrefix(head, []byte("Patch File")):
		return s, s.readPatch(path, file, info)
	case extension == ".lmp":
		return s, s.readLump(path, file, info)
	case extension == ".toml":
		return nil, fmt.Errorf("%s: a mod is a folder or a zip; name the folder that holds this file", path)
	}
	return nil, fmt.Errorf("%s: not a WAD, a zip, a DeHackEd patch or a mod's folder", path)
}

// begin opens a file or folder. It refuses pipes and devices, which might never end.
func begin(path string) (*Source, *os.File, fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, nil, Failure(path, err)
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return nil, nil, nil, fmt.Errorf("%s: not a file or a folder", path)
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, nil, nil, Failure(path, err)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, nil, Failure(path, err)
	}
	return &Source{Name: filepath.Base(absolute), Path: absolute}, file, info, nil
}

// peek returns as much of the start of a file as tells its kind. A failure shows when the rest is read.
func peek(file io.ReaderAt) []byte {
	head := make([]byte, 16)
	n, _ := file.ReadAt(head, 0)
	return head[:n]
}

// Failure says which file an error of the system's is about, once.
func Failure(name string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Hash sums up what was read. A mod has the same hash as a folder and as a zip, wherever it is.
func (s *Source) Hash() string {
	var sums []byte
	for _, c := range s.contents {
		sum := xxh3.Hash128(c.data).Bytes()
		sums = append(binary.LittleEndian.AppendUint64(sums, xxh3.HashString(c.path)), sum[:]...)
	}
	return fmt.Sprintf("%x", xxh3.Hash128(sums).Bytes())
}
