package strip

import (
	"math"

	"github.com/landmark/landmark/render/internal/stage"
)

// wall paints a wall and the planes that end at it, and narrows what is open to its opening (R_RenderSegLoop).
func (p *painter) wall(w *stage.Wall, sprites bool) {
	s := p.stage
	left, right := p.within(w.Left, w.Right)
	var ceilings, floors window
	center, shown := float64(s.CenterY), false
	for x := left; x < right; x++ {
		open := p.open[x]
		if open.top >= open.bottom {
			continue
		}
		shown = true
		nearness := w.Nearness(p.left + x)
		scale := nearness * s.FocalY
		face := open.cut(center-w.Ceiling.Height*scale, center-w.Floor.Height*scale)
		face.bottom = max(face.bottom, face.top)
		if w.Ceiling.Ends {
			ceilings[x], open.top = rows{open.top, face.top}, face.top
		}
		if w.Floor.Ends {
			floors[x], open.bottom = rows{face.bottom, open.bottom}, face.bottom
		}
		// Where a texture is missing its part stays open, and the plane behind floods it, as maps expect.
		upper, lower := rows{face.top, face.top}, rows{face.bottom, face.bottom}
		if w.Upper.Picture != nil {
			upper.bottom = face.clamp(center - w.OpeningTop*scale)
			open.top = upper.bottom
		}
		if w.Lower.Picture != nil {
			lower.top = max(face.clamp(center-w.OpeningBottom*scale), upper.bottom)
			open.bottom = lower.top
		}
		if upper.top < upper.bottom || lower.top < lower.bottom {
			p.tiers(w, x, nearness, upper, lower)
		}
		p.open[x] = open
	}
	if shown {
		p.flat(&w.Ceiling, &ceilings, left, right)
		p.flat(&w.Floor, &floors, left, right)
	}
	hides := w.HidesAbove != math.Inf(1) || w.HidesBelow != math.Inf(-1)
	if shown && w.Masked.Picture != nil || sprites && hides {
		p.addPortal(w, left, right)
	}
}

// tiers paints one column of a wall's upper and lower textures.
func (p *painter) tiers(w *stage.Wall, x int, nearness float64, upper, lower rows) {
	s := p.stage
	depth := 1 / nearness
	along, step, shade := w.Along(p.left+x, depth), depth*s.PerFocalY, s.Looks.Shade(s.Row(w.Light, nearness))
	column := floor(along + w.Scroll)
	if picture := w.Upper.Picture; upper.top < upper.bottom {
		texels := picture.Column(int(wrap(column, int64(picture.Width))))
		p.tiled(x, upper, texels, shade, w.Upper.Top+float64(int(upper.top)-s.CenterY)*step, step)
	}
	if picture := w.Lower.Picture; lower.top < lower.bottom {
		texels := picture.Column(int(wrap(column, int64(picture.Width))))
		p.tiled(x, lower, texels, shade, w.Lower.Top+float64(int(lower.top)-s.CenterY)*step, step)
	}
	for i := w.FirstMark; i < w.LastMark; i++ {
		if mark := &s.Marks[i]; along >= mark.Start && along < mark.Start+mark.Stamp.Size {
			p.addSmear(x, upper, mark, along, step)
			p.addSmear(x, lower, mark, along, step)
		}
	}
}
