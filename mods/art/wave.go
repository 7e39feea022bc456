package art

import (
	"encoding/binary"
	"errors"
	"math"
)

// The encodings that a WAV's "fmt " chunk may name.
const (
	waveInteger    = 1
	waveFloat      = 3
	waveExtensible = 0xfffe
)

// decodeWave reads a WAV, and mixes its channels into one.
func decodeWave(data []byte) (Sound, error) {
	const formatSize, extensibleSize = 16, 26
	format, stored := waveChunk(data, "fmt "), waveChunk(data, "data")
	if len(format) < formatSize || short(format[2:]) < 1 {
		return Sound{}, errors.New("the WAV is damaged: it does not say its format")
	}
	encoding := binary.LittleEndian.Uint16(format)
	if encoding == waveExtensible && len(format) >= extensibleSize {
		encoding = binary.LittleEndian.Uint16(format[24:])
	}
	channels, size := short(format[2:]), (short(format[14:])+7)/8
	read := sampleReader(encoding, size)
	if read == nil {
		return Sound{Encoded: data}, nil
	}
	sound := Sound{Rate: long(format[4:]), Samples: make([]int16, len(stored)/(channels*size))}
	for i := range sound.Samples {
		sum := 0
		for range channels {
			sum += int(read(stored))
			stored = stored[size:]
		}
		sound.Samples[i] = int16(sum / channels)
	}
	return sound, nil
}

// sampleReader returns nil for an encoding that is compressed.
func sampleReader(encoding uint16, size int) func([]byte) int16 {
	scale := func(level float64) int16 { return int16(min(max(level, -1), 1) * math.MaxInt16) }
	switch {
	case encoding == waveInteger && size == 1:
		return func(b []byte) int16 { return widen(b[0]) }
	case encoding == waveInteger && size > 1:
		return func(b []byte) int16 { return int16(short(b[size-2:])) }
	case encoding == waveFloat && size == 4:
		return func(b []byte) int16 { return scale(float64(math.Float32frombits(binary.LittleEndian.Uint32(b)))) }
	case encoding == waveFloat && size == 8:
		return func(b []byte) int16 { return scale(math.Float64frombits(binary.LittleEndian.Uint64(b))) }
	}
	return nil
}

// waveChunk returns the first chunk of a kind. A recorder that streams leaves
// the length unset, so one that is too long means the rest of the file.
func waveChunk(data []byte, kind string) []byte {
	const fileHeader, chunkHeader = 12, 8
	for rest := data[min(fileHeader, len(data)):]; len(rest) >= chunkHeader; {
		body, size := rest[chunkHeader:], long(rest[4:])
		if size < 0 || size > len(body) {
			size = len(body)
		}
		if string(rest[:4]) == kind {
			return body[:size]
		}
		rest = body[min(size+size%2, len(body)):]
	}
	return nil
}
