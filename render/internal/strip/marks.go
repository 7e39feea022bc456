package strip

import (
	"github.com/landmark/landmark/render/internal/looks"
	"github.com/landmark/landmark/render/internal/stage"
)

// smear is one column of a mark, waiting for its wall to be painted.
type smear struct {
	stamp        *looks.Stamp
	column       int
	start, count int
	// at and step are in 65,536ths of the stamp's texels.
	at, step int
}

// addSmear takes the distance along the wall, and the map units to a pixel there.
func (p *painter) addSmear(x int, wall rows, mark *stage.Mark, along, step float64) {
	top := float64(p.stage.CenterY) - mark.Top/step
	r := wall.cut(top, top+mark.Stamp.Size/step)
	if r.top >= r.bottom {
		return
	}
	if len(p.smears) == cap(p.smears) {
		p.applySmears()
	}
	density := looks.StampSide / mark.Stamp.Size
	step *= density * (1 << 16)
	p.smears = append(p.smears, smear{
		stamp: mark.Stamp, column: min(int((along-mark.Start)*density), looks.StampSide-1),
		start: x*p.stride + int(r.top), count: int(r.bottom - r.top),
		at: max(int((float64(r.top)-top)*step), 0), step: int(step),
	})
}

func (p *painter) applySmears() {
	if len(p.smears) == 0 {
		return
	}
	p.flush()
	for _, s := range p.smears {
		pixels, strengths, tints := p.pixels[s.start:][:s.count], &s.stamp.Strength[s.column], s.stamp.Tints
		for y, value := range pixels {
			pixels[y] = tints[strengths[s.at>>16&(looks.StampSide-1)]][value]
			s.at += s.step
		}
	}
	p.smears = p.smears[:0]
}
