package strip

import (
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/render/internal/kernel"
	"github.com/landmark/landmark/render/internal/stage"
)

const (
	texel = 1 << kernel.TexelBits
	// hair keeps a place that should be exactly on a texel's edge from rounding to the texel before.
	hair = 1.0 / (1 << 16)
)

// queue adds a column to those that the next flush paints.
func (p *painter) queue(x int, r rows, texels []byte, shade *kernel.Shade, at, step int64, mask uint32) {
	if len(p.columns) == cap(p.columns) {
		p.flush()
	}
	p.columns = p.columns[:len(p.columns)+1]
	c := &p.columns[len(p.columns)-1]
	c.Texels, c.Shade, c.At, c.Step, c.Mask = texels, shade, uint32(at), uint32(step), mask
	c.Start, c.Count = int32(x*p.stride)+r.top, r.bottom-r.top
}

func (p *painter) flush() {
	p.crew.Kernels.Columns(p.pixels, p.columns)
	p.columns = p.columns[:0]
}

// wrap is the remainder that is never negative.
func wrap(n, size int64) int64 {
	if size&(size-1) == 0 {
		return n & (size - 1)
	}
	if n %= size; n < 0 {
		n += size
	}
	return n
}

// floor is for numbers that are no further than a map is wide below zero.
func floor(value float64) int64 {
	const bias = 1 << 24
	return int64(value+(bias+hair)) - bias
}

// tiled paints a column of a texture that repeats. at is the texel at the top row.
func (p *painter) tiled(x int, r rows, texels []byte, shade *kernel.Shade, at, step float64) {
	height := len(texels)
	if height&(height-1) == 0 && height <= kernel.Window {
		p.queue(x, r, texels, shade, int64((at+hair)*texel), int64(step*texel), uint32(height-1))
		return
	}
	p.windows(x, r, texels, shade, wrap(int64((at+hair)*texel), int64(height)*texel), int64(step*texel))
}

// windows paints a column of any height, in as many pieces as the kernel needs. at must lie within it.
func (p *painter) windows(x int, r rows, texels []byte, shade *kernel.Shade, at, step int64) {
	for {
		first := at >> kernel.TexelBits
		window := texels[first:min(first+kernel.Window, int64(len(texels)))]
		mask, within, count := uint32(kernel.Window-1), at-first*texel, int64(r.bottom-r.top)
		if len(window) <= kernel.Window/2 {
			mask /= 2
		}
		room := int64(len(window))*texel - 1 - within
		if (count-1)*step <= room {
			p.queue(x, r, window, shade, within, step, mask)
			return
		}
		count = room/step + 1
		p.queue(x, rows{r.top, r.top + int32(count)}, window, shade, within, step, mask)
		r.top, at = r.top+int32(count), wrap(at+count*step, int64(len(texels))*texel)
	}
}

// cutout is a picture with clear parts, placed on one column of the screen.
type cutout struct {
	picture *art.Picture
	// shade is nil for fuzz.
	shade *kernel.Shade
	// top is the place of its first row. scale is pixels to a texel, and step is texels to a pixel.
	top, scale, step float64
}

// runs paints the opaque parts of one of a picture's columns (R_DrawMaskedColumn).
func (p *painter) runs(x int, open rows, c *cutout, column int) {
	for _, run := range c.picture.Runs(column) {
		r := open.cut(c.top+float64(run.Top)*c.scale, c.top+float64(run.Bottom)*c.scale)
		switch {
		case r.top >= r.bottom:
		case c.shade == nil:
			p.fuzz(x, r)
		default:
			texels := c.picture.Column(column)[run.Top:run.Bottom]
			last := int64(len(texels))*texel - 1
			at, step := min(max(int64(((float64(r.top)-c.top)*c.step-float64(run.Top)+hair)*texel), 0), last), int64(c.step*texel)
			// Rounding must not carry the last row past the end of the run.
			if steps := int64(r.bottom - r.top - 1); at+steps*step > last {
				step = (last - at) / steps
			}
			p.windows(x, r, texels, c.shade, at, step)
		}
	}
}

// clamp is the row at a place on the screen, or the nearest end.
func (r rows) clamp(place float64) int32 {
	return int32(min(max(stage.Ceil(place), int(r.top)), int(r.bottom)))
}

// cut is the part that lies between two places on the screen.
func (r rows) cut(top, bottom float64) rows { return rows{r.clamp(top), r.clamp(bottom)} }
