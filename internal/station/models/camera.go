package models

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
)

// camera looks at a model's origin.
type camera struct {
	// round is how many degrees to the model's left it stands, and above how many over the level.
	round, above float64
	distance     float64
	// scale is pixels to a unit at the origin, and frame the pixels to draw, counted from there.
	scale float64
	frame image.Rectangle
}

func (c camera) shoot(m model) *image.NRGBA {
	sinRound, cosRound := math.Sincos(c.round * math.Pi / 180)
	sinAbove, cosAbove := math.Sincos(c.above * math.Pi / 180)
	back := vec{cosRound * cosAbove, sinRound * cosAbove, sinAbove}
	right, up := vec{-sinRound, cosRound, 0}, vec{-cosRound * sinAbove, -sinRound * sinAbove, cosAbove}
	eye, sun := back.times(c.distance), back.plus(up.times(1.2)).minus(right.times(0.6)).unit()
	picture := image.NewNRGBA(c.frame)
	for y := c.frame.Min.Y; y < c.frame.Max.Y; y++ {
		for x := c.frame.Min.X; x < c.frame.Max.X; x++ {
			onFilm := right.times(float64(x) + 0.5).minus(up.times(float64(y) + 0.5)).times(1 / c.scale)
			if seen, hit := m.trace(eye, onFilm.minus(eye).unit(), sun, c.distance+80); hit {
				picture.SetNRGBA(x, y, color.NRGBA{uint8(min(seen.x, 255)), uint8(min(seen.y, 255)), uint8(min(seen.z, 255)), 255})
			}
		}
	}
	return picture
}

// trace steps along a ray by the distance to the nearest surface, until it meets one.
func (m model) trace(eye, ray, sun vec, reach float64) (colour vec, hit bool) {
	for gone := 0.0; gone < reach; {
		at := eye.plus(ray.times(gone))
		distance, paint := m.nearest(at)
		if gone += distance; distance > 0.05 {
			continue
		}
		normal := m.facing(at)
		if paint.glows {
			core := 170 * math.Pow(max(-normal.dot(ray), 0), 5)
			return paint.plus(vec{core, core, core}), true
		}
		// Creases are dark, and a little grime keeps the metal in keeping with Freedoom's.
		clearance, _ := m.nearest(at.plus(normal.times(2)))
		grime := 0.07 * math.Sin(at.x*2.3+at.z*1.1) * math.Sin(at.y*1.9+at.z*2.7)
		shine := 110 * math.Pow(max(normal.dot(sun.minus(ray).unit()), 0), 24)
		light := (0.25 + 0.85*max(normal.dot(sun), 0) + grime) * (0.4 + 0.3*max(clearance, 0))
		return paint.times(light).plus(vec{shine, shine, shine}), true
	}
	return vec{}, false
}

// encode writes a PNG whose grAb chunk puts the sprite's origin at a pixel.
func encode(picture *image.NRGBA, origin image.Point) ([]byte, error) {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return nil, err
	}
	const afterHeader = 33
	put, offset := binary.BigEndian.AppendUint32, origin.Sub(picture.Rect.Min)
	chunk := put(put([]byte("grAb"), uint32(offset.X)), uint32(offset.Y))
	return slices.Insert(file.Bytes(), afterHeader, put(append(put(nil, 8), chunk...), crc32.ChecksumIEEE(chunk))...), nil
}
