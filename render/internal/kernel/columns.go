package kernel

const (
	// TexelBits is how many bits of a place in a column lie behind the point.
	TexelBits = 24
	// Window is the most texels that one Column can reach.
	Window = 128
)

// Shade gives the pixel value that each texel shows as: one row of COLORMAP.
type Shade = [256]byte

// Column is a stretch of one column of the screen, filled from one column of a picture (R_DrawColumn).
type Column struct {
	// Texels is followed by Slack bytes. It is longer than half a Window if Mask says so.
	Texels []byte
	Shade  *Shade
	// Start is the first pixel's place in the strip. Count is at least 1.
	Start, Count int32
	// Pixel n shows texel (At + n*Step) >> TexelBits & Mask.
	At, Step uint32
	// Mask is one less than a power of two, and less than Window.
	Mask uint32
}

func columnsGo(strip []byte, columns []Column) {
	for i := range columns {
		c := &columns[i]
		pixels, texels, shade := strip[c.Start:][:c.Count], c.Texels, c.Shade[:]
		at, step, mask := c.At, c.Step, c.Mask
		for n := range pixels {
			pixels[n] = shade[texels[at>>TexelBits&mask]]
			at += step
		}
	}
}
