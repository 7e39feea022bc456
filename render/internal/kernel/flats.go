package kernel

const (
	// FlatBits is how many bits of a place on a flat lie behind the point. The
	// six before it count texels, so a place wraps round the flat by itself.
	FlatBits = 26
	// ReachBits is how many lie behind the point in Plane.Reach, one of the two factors of such a place.
	ReachBits = 14
	// SlopeBits is the same for the other factor, FlatColumn.DU or DV.
	SlopeBits = FlatBits - ReachBits
	// FlatSize is how many texels a flat has.
	FlatSize = 64 * 64
	// FlatShades is how many rows of COLORMAP a flat is lit by.
	FlatShades = 34
)

// LitFlat is a flat as each row of COLORMAP shows it, so that a pixel takes one load and not two.
type LitFlat [FlatShades*FlatSize + Slack]byte

// Plane is a floor or ceiling. Its tables have a value for each row of the screen, and Slack more.
type Plane struct {
	Lit *LitFlat
	// Reach is the distance at which a row meets a plane one unit from the eye.
	Reach []uint32
	// Shades is where in Lit a row's copy of the flat starts.
	Shades []uint32
	// U and V are the eye's place on the flat.
	U, V uint32
}

// FlatColumn is a stretch of one column of the screen that shows a plane. Doom
// fills planes by rows (R_DrawSpan); by columns, they need no second pass.
type FlatColumn struct {
	// Start is the first pixel's place in the strip, and Row its row. Count is at least 1.
	Start, Count, Row int32
	// DU and DV are the column's direction on the flat, times the plane's distance from the eye.
	DU, DV uint32
}

func flatsGo(strip []byte, plane *Plane, columns []FlatColumn) {
	lit, u, v := plane.Lit[:], plane.U, plane.V
	for _, c := range columns {
		pixels, reach, shades := strip[c.Start:][:c.Count], plane.Reach[c.Row:][:c.Count], plane.Shades[c.Row:][:c.Count]
		for n := range pixels {
			pixels[n] = lit[shades[n]|(u+reach[n]*c.DU)>>FlatBits<<6|(v+reach[n]*c.DV)>>FlatBits]
		}
	}
}
