// Package wad reads and writes WAD files, and finds lumps by name among many of them.
package wad

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
)

// MaxLumps is the most lumps that one WAD, or one mod, may hold.
const MaxLumps = 250_000

// NameSize is the room for a name in a WAD, in bytes.
const NameSize = 8

// maxShared bounds the sum of the lumps' sizes, which passes the file's where they share their data.
const maxShared = 2 * MaxSize

const (
	headerSize = 12
	entrySize  = 16
)

// Lump is a named piece of content. Nothing writes to its Data.
type Lump struct {
	// Name is in upper case. That of a mod's loose file may be longer than NameSize.
	Name  string
	Data  []byte
	Space Space
	// File is the WAD or the loose file that it came from, as messages name it.
	File string
}

// Where names the lump for a message.
func (l *Lump) Where() string { return l.File + ": " + l.Name }

// File is one WAD, or the loose files of one mod.
type File struct {
	Name  string
	IWAD  bool
	Lumps []Lump
	Maps  []Map
}

// Is reports whether data begins as a WAD does.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte("IWAD")) || bytes.HasPrefix(data, []byte("PWAD"))
}

// CheckStart refuses a file that is no WAD by its first bytes, before the rest are read.
func CheckStart(name string, start []byte) error {
	if !Is(start) {
		return fmt.Errorf("%s: not a WAD: it does not begin with IWAD or PWAD", name)
	}
	return nil
}

// Parse reads a WAD's directory. The lumps share data's memory.
func Parse(name string, data []byte) (*File, error) {
	if err := CheckStart(name, data); err != nil {
		return nil, err
	}
	if len(data) < headerSize {
		return nil, fmt.Errorf("%s: the WAD is cut short, inside its header", name)
	}
	count, start := number(data[4:]), number(data[8:])
	if count > MaxLumps {
		return nil, fmt.Errorf("%s: %d lumps; the limit is %d", name, count, MaxLumps)
	}
	file := &File{Name: name, IWAD: data[0] == 'I', Lumps: make([]Lump, count)}
	if count == 0 {
		return file, nil
	}
	end := start + count*entrySize
	if end > int64(len(data)) {
		return nil, fmt.Errorf("%s: the WAD is cut short: its directory ends at byte %d, but the file has %d", name, end, len(data))
	}
	entries := data[start:end]
	text := string(entries) // one allocation for every name
	total := int64(0)
	for i := range file.Lumps {
		at := i * entrySize
		lump := Lump{Name: Name(text[at+8 : at+entrySize]), File: name}
		// Tools leave anything in the offset of an empty lump.
		if from, size := number(entries[at:]), number(entries[at+4:]); size > 0 {
			if from+size > int64(len(data)) {
				return nil, fmt.Errorf("%s: the WAD is cut short: lump %d (%q) ends at byte %d, but the file has %d",
					name, i, lump.Name, from+size, len(data))
			}
			if total += size; total > maxShared {
				return nil, fmt.Errorf("%s: its lumps add up to more than the limit of %d MiB", name, maxShared>>20)
			}
			lump.Data = data[from : from+size : from+size]
		}
		file.Lumps[i] = lump
	}
	file.findMaps()
	file.findSpaces()
	return file, nil
}

// Name cleans a stored name: whatever follows a NUL is junk, and case means nothing.
func Name(stored string) string {
	if end := strings.IndexByte(stored, 0); end >= 0 {
		stored = stored[:end]
	}
	return Upper(stored)
}

// Upper raises ASCII letters only, since a WAD's names are bytes and not UTF-8.
func Upper(name string) string {
	for i := range len(name) {
		if !isLower(name[i]) {
			continue
		}
		raised := []byte(name)
		for j, c := range raised {
			if isLower(c) {
				raised[j] -= 'a' - 'A'
			}
		}
		return string(raised)
	}
	return name
}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func number(data []byte) int64 { return int64(binary.LittleEndian.Uint32(data)) }
