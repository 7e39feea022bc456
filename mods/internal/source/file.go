package source

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/landmark/landmark/mods/internal/wad"
)

// Mapping a file saves reading it, but is fatal if an editor then shortens it.
// So the WADs that people work on are read, and only games and giants are mapped.
const (
	leastMappedIWAD = 4 << 20
	leastMappedPWAD = 32 << 20
)

func (s *Source) readWAD(name string, file *os.File, info fs.FileInfo) error {
	head := peek(file)
	if err := wad.CheckStart(name, head); err != nil {
		return err
	}
	if err := checkSize(name, info.Size(), maxFileSize); err != nil {
		return err
	}
	var data []byte
	if info.Size() >= leastMappedPWAD || info.Size() >= leastMappedIWAD && bytes.HasPrefix(head, []byte("IWAD")) {
		data = mapFile(file, info)
	}
	if data == nil {
		var err error
		if data, err = readAll(name, file, info.Size()); err != nil {
			return err
		}
	}
	s.contents = append(s.contents, content{data: data})
	return s.addWAD(name, data)
}

func (s *Source) readPatch(name string, file *os.File, info fs.FileInfo) error {
	if wad.Is(peek(file)) {
		return fmt.Errorf("%s: a WAD, not a DeHackEd patch; load it with -file", name)
	}
	if err := checkSize(name, info.Size(), maxTextSize); err != nil {
		return err
	}
	data, err := readAll(name, file, info.Size())
	if err != nil {
		return err
	}
	s.contents = append(s.contents, content{data: data})
	return s.addText(Dehacked, name, data)
}

// readLump takes a file as one lump of its own name, as Doom's -file does.
func (s *Source) readLump(name string, file *os.File, info fs.FileInfo) error {
	if err := checkSize(name, info.Size(), maxLooseSize); err != nil {
		return err
	}
	data, err := readAll(name, file, info.Size())
	if err != nil {
		return err
	}
	s.contents = append(s.contents, content{data: data})
	return s.addFile(&wad.File{Name: name, Lumps: []wad.Lump{{Name: lumpName(filepath.Base(name)), Data: data, File: name}}})
}

func (s *Source) addWAD(name string, data []byte) error {
	file, err := wad.Parse(name, data)
	if err != nil {
		return err
	}
	return s.addFile(file)
}

// addFile adds lumps, and the texts among them.
func (s *Source) addFile(file *wad.File) error {
	s.Files = append(s.Files, file)
	size := 0
	for i := range file.Lumps {
		lump := &file.Lumps[i]
		format := Dehacked
		switch {
		case lump.Space != wad.Global || len(lump.Data) == 0:
			continue
		case lump.Name == "UMAPINFO":
			format = Umapinfo
		case lump.Name != "DEHACKED":
			continue
		}
		// Entries can share their data, so a small WAD could hold a vast amount of text.
		size += len(lump.Data)
		if err := checkSize(lump.Where(), int64(size), maxTextSize); err != nil {
			return err
		}
		if err := s.addText(format, lump.File+":"+lump.Name, lump.Data); err != nil {
			return err
		}
	}
	return nil
}

// readAll reads a file whose size is known. Asking for one byte more makes a zip check its checksum.
func readAll(name string, from io.Reader, size int64) ([]byte, error) {
	data := make([]byte, size+1)
	filled := 0
	for filled < len(data) {
		n, err := from.Read(data[filled:])
		filled += n
		if err == io.EOF {
			break
		}
		if err != nil {
			return nil, Failure(name, err)
		}
	}
	if filled == len(data) {
		return nil, fmt.Errorf("%s: it grew while it was being read", name)
	}
	return data[:filled], nil
}
