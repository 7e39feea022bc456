package strip

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/render/internal/kernel"
	"github.com/landmark/landmark/render/internal/looks"
	"github.com/landmark/landmark/render/internal/stage"
)

// flat paints the part of a floor or ceiling that ends at one wall (R_DrawPlanes).
func (p *painter) flat(plane *stage.Plane, part *window, left, right int) {
	if !plane.Ends {
		return
	}
	if plane.Lit == nil {
		p.sky(part, left, right)
		return
	}
	s := p.stage
	// A flat's rows run southward, so V goes against the map's Y.
	height := math.Abs(plane.Height) * (1 << kernel.SlopeBits)
	aheadU, aheadV := height*s.HeadingCos, -height*s.HeadingSin
	asideU, asideV := height*s.HeadingSin/s.FocalX, height*s.HeadingCos/s.FocalX
	count, all := 0, rows{math.MaxInt32, 0}
	for x := left; x < right; x++ {
		r := part[x]
		if r.top >= r.bottom {
			continue
		}
		aside := float64(p.left+x) - s.CenterX
		c := &p.flats[count]
		c.Start, c.Count, c.Row = int32(x*p.stride)+r.top, r.bottom-r.top, r.top
		c.DU, c.DV = uint32(int64(aheadU+aside*asideU)), uint32(int64(aheadV+aside*asideV))
		count, all = count+1, rows{min(all.top, r.top), max(all.bottom, r.bottom)}
	}
	if count > 0 {
		p.shadeRows(plane, all)
		p.plane.Lit, p.plane.Reach, p.plane.U, p.plane.V = plane.Lit, s.Reach, s.FlatU, s.FlatV
		p.crew.Kernels.Flats(p.pixels, &p.plane, p.flats[:count])
	}
}

// shadeRows lights each row of a plane by its distance.
func (p *painter) shadeRows(plane *stage.Plane, r rows) {
	s, shades := p.stage, p.plane.Shades[r.top:r.bottom]
	if s.FixedRow != 0 {
		for i := range shades {
			shades[i] = uint32(s.FixedRow) * kernel.FlatSize
		}
		return
	}
	const heightBits = 8
	byDistance, height := s.Looks.PlaneShades(plane.Light), uint64(math.Abs(plane.Height)*(1<<heightBits))
	for i, reach := range s.Reach[r.top:r.bottom] {
		shades[i] = byDistance[min(uint64(reach)*height>>(heightBits+kernel.ReachBits+looks.PlaneStepBits), looks.PlaneSteps-1)]
	}
}

// sky paints the sky, which no light dims, and which goes round the player in 1,024 columns.
func (p *painter) sky(part *window, left, right int) {
	s := p.stage
	if s.Sky == nil {
		return
	}
	// Doom's sky is 128 rows tall, and the horizon is at row 100. A taller one reaches further up.
	const columnAngle, belowHorizon = fixed.Deg90 / 256, 28
	horizon, step, shade := float64(max(s.Sky.Height, 128)-belowHorizon), 160*s.PerFocalY, s.Looks.Shade(0)
	for x := left; x < right; x++ {
		r := part[x]
		if r.top >= r.bottom {
			continue
		}
		// Whoever looks up sees past the picture's top, where one colour goes on.
		if top := r.clamp(float64(s.CenterY) - horizon/step); top > r.top {
			p.queue(x, rows{r.top, top}, s.Zenith, shade, 0, 0, 0)
			if r.top = top; r.top == r.bottom {
				continue
			}
		}
		column := int((s.Heading+s.Bearings[p.left+x])/columnAngle) % s.Sky.Width
		p.tiled(x, r, s.Sky.Column(column), shade, horizon+float64(int(r.top)-s.CenterY)*step, step)
	}
}
