// Package envelope is the container of Landmark's saves and demos: a magic word, a
// version, a header that can be read alone, and a compressed body, each checksummed.
package envelope

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/fxamacker/cbor/v2"
	"github.com/klauspost/compress/zstd"
	"github.com/zeebo/xxh3"
)

// The limits, in bytes. MaxBody holds before and after compression.
const (
	MaxHeader = 4 << 20
	MaxBody   = 256 << 20
)

const sumSize = 8

// Kind is one sort of file.
type Kind struct {
	// Noun is what messages call it.
	Noun  string
	Magic string
	// Version is the one that is written, and the latest that is read.
	Version uint32
}

// sizes follows the magic word.
type sizes struct{ Version, Header, Body uint32 }

// Starts reports whether data begins as this sort of file does.
func (k Kind) Starts(data []byte) bool { return bytes.HasPrefix(data, []byte(k.Magic)) }

// Seal makes a file of a header, which is any struct, and a body.
func (k Kind) Seal(header any, body []byte) ([]byte, error) {
	head, err := cbor.Marshal(header)
	if err != nil {
		return nil, err
	}
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(1<<18), zstd.WithEncoderCRC(false))
	if err != nil {
		return nil, err
	}
	packed := packer.EncodeAll(body, nil)
	if len(head) > MaxHeader || max(len(body), len(packed)) > MaxBody {
		return nil, k.tooLarge()
	}
	file, err := binary.Append([]byte(k.Magic), binary.LittleEndian, sizes{k.Version, uint32(len(head)), uint32(len(packed))})
	if err != nil {
		return nil, err
	}
	file = append(file, head...)
	file = binary.LittleEndian.AppendUint64(file, xxh3.Hash(file))
	return binary.LittleEndian.AppendUint64(append(file, packed...), xxh3.Hash(packed)), nil
}

// Opened is a file whose header has been read.
type Opened struct {
	Version int
	kind    Kind
	rest    io.Reader
	body    uint32
}

// Open reads and checks a file's header, and no more of it.
func (k Kind) Open(r io.Reader, header any) (*Opened, error) {
	start, err := io.ReadAll(io.LimitReader(r, int64(len(k.Magic)+binary.Size(sizes{}))))
	if err != nil {
		return nil, err
	}
	if !k.Starts(start) {
		return nil, fmt.Errorf("not a Landmark %s", k.Noun)
	}
	var size sizes
	if _, err := binary.Decode(start[len(k.Magic):], binary.LittleEndian, &size); err != nil {
		return nil, k.cutShort()
	}
	if size.Version == 0 || size.Version > k.Version {
		return nil, fmt.Errorf("the %s is of format version %d, and this Landmark reads up to %d", k.Noun, size.Version, k.Version)
	}
	if size.Header > MaxHeader || size.Body > MaxBody {
		return nil, k.tooLarge()
	}
	head, err := k.readChecked(r, start, size.Header)
	if err != nil {
		return nil, err
	}
	if err := Unmarshal(head, header); err != nil {
		return nil, k.Damaged(err)
	}
	return &Opened{int(size.Version), k, r, size.Body}, nil
}

// Body reads and checks the rest of the file.
func (o *Opened) Body() ([]byte, error) {
	packed, err := o.kind.readChecked(o.rest, nil, o.body)
	if err != nil {
		return nil, err
	}
	unpacker, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(MaxBody))
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	body, err := unpacker.DecodeAll(packed, nil)
	if err != nil {
		return nil, o.kind.Damaged(err)
	}
	return body, nil
}

// readChecked reads a part and the checksum after it, which covers before as well.
func (k Kind) readChecked(r io.Reader, before []byte, size uint32) ([]byte, error) {
	// The buffer grows as bytes arrive, so a false size costs nothing.
	buffer := bytes.NewBuffer(before)
	if _, err := io.CopyN(buffer, r, int64(size)+sumSize); errors.Is(err, io.EOF) {
		return nil, k.cutShort()
	} else if err != nil {
		return nil, err
	}
	covered := buffer.Next(buffer.Len() - sumSize)
	if xxh3.Hash(covered) != binary.LittleEndian.Uint64(buffer.Bytes()) {
		return nil, k.Damaged(errors.New("its checksum is wrong"))
	}
	return covered[len(before):], nil
}

// Unmarshal reads CBOR. Names of files and lumps need not be UTF-8, so strings are taken as they come.
func Unmarshal(data []byte, into any) error {
	mode, err := cbor.DecOptions{UTF8: cbor.UTF8DecodeInvalid, MaxNestedLevels: 256}.DecMode()
	if err != nil {
		return err
	}
	return mode.Unmarshal(data, into)
}

// Damaged words the refusal of a file.
func (k Kind) Damaged(cause error) error { return fmt.Errorf("the %s is damaged: %w", k.Noun, cause) }

func (k Kind) cutShort() error { return k.Damaged(errors.New("it is cut short")) }

func (k Kind) tooLarge() error {
	return fmt.Errorf("the %s is past the limit of %d MB, or its header past %d MB", k.Noun, MaxBody>>20, MaxHeader>>20)
}
