package art

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
)

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	// leastAlpha is the faintest pixel that is drawn; there is nothing between clear and opaque.
	leastAlpha = 128
)

func isPNG(data []byte) bool { return bytes.HasPrefix(data, []byte(pngSignature)) }

func pngSize(data []byte) (width, height int, err error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return 0, 0, fmt.Errorf("the PNG is damaged: %w", err)
	}
	return config.Width, config.Height, checkSize(config.Width, config.Height)
}

// decodePNG fits a PNG to the palette.
func decodePNG(data []byte, palette *Palette) (*Picture, error) {
	width, height, err := pngSize(data)
	if err != nil {
		return nil, err
	}
	source, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the PNG is damaged: %w", err)
	}
	c := newCanvas(width, height)
	var placed bool
	c.Left, c.Top, placed = pngOffsets(data)
	c.Unplaced = !placed
	at := fitter(source, palette)
	for x := range width {
		for y := range height {
			if pixel, opaque := at(x, y); opaque {
				c.column[y], c.opaque[y] = pixel, 1
			}
		}
		c.nextColumn()
	}
	return c.Picture, nil
}

// fitter returns a reader of source's pixels as values of palette.
func fitter(source image.Image, palette *Palette) func(x, y int) (pixel byte, opaque bool) {
	// Most pictures have few colours, and searching the palette is the slow part.
	const cacheBits = 12
	var cache [1 << cacheBits]struct {
		key   uint32
		pixel byte
	}
	indexed, _ := source.(*image.Paletted)
	return func(x, y int) (byte, bool) {
		c, _ := color.NRGBAModel.Convert(source.At(x, y)).(color.NRGBA)
		if c.A < leastAlpha {
			return 0, false
		}
		if indexed != nil {
			// The palette has some colours twice, so a picture painted in it keeps its own choice.
			if own := indexed.ColorIndexAt(x, y); palette[own] == color.RGBA(c) {
				return own, true
			}
		}
		key := 1<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
		entry := &cache[key*0x9e3779b1>>(32-cacheBits)]
		if entry.key != key {
			entry.key, entry.pixel = key, palette.Nearest(c.R, c.G, c.B)
		}
		return entry.pixel, true
	}
}

// pngOffsets reads the grAb chunk, where SLADE and its kin keep a picture's origin.
func pngOffsets(data []byte) (left, top int, ok bool) {
	const frame = 12 // a chunk's length, type and checksum
	offset := func(stored []byte) int {
		return int(min(max(int32(binary.BigEndian.Uint32(stored)), math.MinInt16), math.MaxInt16))
	}
	for rest := data[len(pngSignature):]; len(rest) >= frame; {
		size := int64(binary.BigEndian.Uint32(rest))
		if size > int64(len(rest)-frame) {
			break
		}
		if string(rest[4:8]) == "grAb" && size == 8 {
			return offset(rest[8:]), offset(rest[12:]), true
		}
		rest = rest[frame+size:]
	}
	return 0, 0, false
}
