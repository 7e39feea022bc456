package strip

import (
	"github.com/landmark/landmark/render/internal/looks"
	"github.com/landmark/landmark/render/internal/stage"
)

// portal is what a wall left open, kept for the sprites behind it and for its masked texture.
type portal struct {
	wall        *stage.Wall
	left, right int
	open        window
	// unpainted has a bit for each column of the masked texture that is still to come.
	unpainted uint64
}

func (p *painter) addPortal(w *stage.Wall, left, right int) {
	p.portals = append(p.portals, portal{})
	added := &p.portals[len(p.portals)-1]
	added.wall, added.left, added.right = w, left, right
	copy(added.open[left:right], p.open[left:right])
	if w.Masked.Picture != nil {
		added.unpainted = columnBits(left, right)
	}
}

func columnBits(left, right int) uint64 { return ^uint64(0) >> (64 - (right - left)) << left }

// masked paints what is still to come of a grating or the like, in a range of columns (R_RenderMaskedSegRange).
func (p *painter) masked(portal *portal, left, right int) {
	todo := portal.unpainted & columnBits(left, right)
	if todo == 0 {
		return
	}
	portal.unpainted &^= todo
	s, w := p.stage, portal.wall
	for x := left; x < right; x++ {
		open := portal.open[x]
		if todo>>x&1 == 0 || open.top >= open.bottom {
			continue
		}
		nearness := w.Nearness(p.left + x)
		depth, scale := 1/nearness, nearness*s.FocalY
		c := cutout{w.Masked.Picture, s.Looks.Shade(s.Row(w.Light, nearness)), float64(s.CenterY) - w.Masked.Top*scale, scale, depth * s.PerFocalY}
		p.runs(x, open, &c, int(wrap(floor(w.Along(p.left+x, depth)+w.Scroll), int64(c.picture.Width))))
	}
}

// sprite paints a sprite, after any masked textures behind it (R_DrawSprite).
func (p *painter) sprite(s *stage.Sprite) {
	left, right := p.within(s.Left, s.Right)
	var open window
	for x := left; x < right; x++ {
		open[x].bottom = int32(p.stage.Height)
	}
	for i := len(p.portals) - 1; i >= 0; i-- {
		portal := &p.portals[i]
		from, to := max(left, portal.left), min(right, portal.right)
		switch {
		case from >= to:
		case s.Depth > 0 && portal.wall.Hides(s):
			portal.clip(open[from:to], from, s)
		default:
			p.masked(portal, from, to)
		}
	}
	c, step := cutout{s.Picture, s.Shade, s.Top, s.ScaleY, 1 / s.ScaleY}, 1/s.ScaleX
	for x := left; x < right; x++ {
		if open[x].top >= open[x].bottom {
			continue
		}
		column := min(int(float64(p.left+x-s.Left)*step), s.Picture.Width-1)
		if s.Mirrored {
			column = s.Picture.Width - 1 - column
		}
		p.runs(x, open[x], &c, column)
	}
}

// clip narrows the columns of a sprite that stands behind the portal.
func (portal *portal) clip(open []rows, from int, s *stage.Sprite) {
	w, through := portal.wall, portal.open[from:][:len(open)]
	if w.Solid {
		clear(open)
		return
	}
	if s.Head > w.HidesAbove {
		for x := range open {
			open[x].top = max(open[x].top, through[x].top)
		}
	}
	if s.Feet < w.HidesBelow {
		for x := range open {
			open[x].bottom = min(open[x].bottom, through[x].bottom)
		}
	}
}

// fuzz makes a spectre: each of Doom's pixels becomes a darker copy of the one above or below (R_DrawFuzzColumn).
func (p *painter) fuzz(x int, r rows) {
	if len(p.columns) > 0 {
		p.flush()
	}
	s := p.stage
	column, darker := p.pixels[x*p.stride:][:s.Height], s.Looks.Shade(looks.FuzzRow)
	grain := max(int(s.UnitY+0.5), 1)
	seed := uint32((p.left+x)/max(int(s.UnitX+0.5), 1))<<12 + uint32(p.crew.job.Phase)<<22
	for y, cell := int(r.top), int(r.top)/grain; y < int(r.bottom); cell++ {
		end := min((cell+1)*grain, int(r.bottom))
		from := min(end, s.Height-1)
		if coin(seed + uint32(cell)) {
			from = max(y-1, 0)
		}
		for value := darker[column[from]]; y < end; y++ {
			column[y] = value
		}
	}
}

// coin is true for a little under half of all seeds, in no pattern.
func coin(seed uint32) bool {
	seed *= 0x9e3779b1
	return (seed^seed>>15)*0x85ebca6b>>24 < 108
}
