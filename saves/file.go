package saves

import (
	"bytes"
	"io"
	"os"

	"github.com/landmark/landmark/saves/internal/envelope"
)

var saveFile = envelope.Kind{Noun: "save", Magic: "LANDSAVE", Version: 1}

// Content is one of the files that a game was played with.
type Content struct {
	// Role is how it was loaded, such as "iwad".
	Role string `cbor:"role"`
	Name string `cbor:"name"`
	// Path is where it was on the machine that played.
	Path string `cbor:"path"`
	Hash string `cbor:"hash"`
}

// Header is what a menu shows of a save, and what must be known before loading it.
type Header struct {
	// Version is that of the format that was read. Writing ignores it.
	Version int    `cbor:"-"`
	Map     string `cbor:"map"`
	Comment string `cbor:"comment"`
	// Thumbnail is a PNG, or empty.
	Thumbnail []byte    `cbor:"thumbnail"`
	Content   []Content `cbor:"content"`
	// Explored has, for each map by name, a bit for each line that the automap shows.
	Explored map[string][]byte `cbor:"explored,omitempty"`
	// InDemo marks a save made during a demo, after DemoTic of its tics had run.
	InDemo  bool `cbor:"in_demo"`
	DemoTic int  `cbor:"demo_tic"`
	// DemoSum tells which demo that was, by a checksum of those tics' commands.
	DemoSum uint64 `cbor:"demo_sum,omitempty"`
}

// Save is a save file.
type Save struct {
	Header
	// Payload is the playthrough, made of what a [Codec] writes.
	Payload []byte
}

// IsSave reports whether a file that starts with these bytes is a save. It needs 8.
func IsSave(start []byte) bool { return saveFile.Starts(start) }

// Encode is the bytes of the file.
func (s *Save) Encode() ([]byte, error) { return saveFile.Seal(s.Header, s.Payload) }

// Write writes the file, making its folder if need be. A failure, or the end
// of the process, leaves the file that was there whole.
func (s *Save) Write(path string) error { return writeFile(path, s.Encode) }

// DecodeSave reads a save from memory, and refuses one that is cut or altered.
func DecodeSave(data []byte) (*Save, error) { return readSave(bytes.NewReader(data)) }

// ReadSave reads a save file, and refuses one that is cut or altered.
func ReadSave(path string) (*Save, error) { return readFile(path, readSave) }

// ReadHeader reads and checks only the start of a save file.
func ReadHeader(path string) (*Header, error) {
	return readFile(path, func(r io.Reader) (*Header, error) {
		header, _, err := readHeader(r)
		return header, err
	})
}

func readHeader(r io.Reader) (*Header, *envelope.Opened, error) {
	var header Header
	file, err := saveFile.Open(r, &header)
	if err != nil {
		return nil, nil, err
	}
	header.Version = file.Version
	return &header, file, nil
}

func readSave(r io.Reader) (*Save, error) {
	header, file, err := readHeader(r)
	if err != nil {
		return nil, err
	}
	payload, err := file.Body()
	if err != nil {
		return nil, err
	}
	return &Save{*header, payload}, nil
}

func readFile[T any](path string, read func(io.Reader) (*T, error)) (*T, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, envelope.InFile(path, err)
	}
	defer func() { _ = file.Close() }()
	value, err := read(file)
	if err != nil {
		return nil, envelope.InFile(path, err)
	}
	return value, nil
}

func writeFile(path string, encode func() ([]byte, error)) error {
	data, err := encode()
	if err != nil {
		return envelope.InFile(path, err)
	}
	return envelope.Write(path, data)
}
