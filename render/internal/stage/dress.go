package stage

import (
	"math"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/defs"
)

// dress gives a wall its planes and textures (R_StoreWallRange). It reports
// false for a line that shows nothing, such as a tripwire.
func (s *Stage) dress(w *Wall, seg *bsp.Seg, sector int32) bool {
	world := s.source.World
	front, heights := &world.Sectors[sector], s.source.Heights(sector)
	w.Ceiling = Plane{Height: s.above(heights.Ceiling), Light: s.light(sector), Ends: true}
	w.Floor = Plane{Height: s.above(heights.Floor), Light: w.Ceiling.Light, Ends: true}
	seesCeiling := w.Ceiling.Height > 0 || s.Looks.IsSky(front.CeilingFlat)

	if seg.Back == bsp.None {
		s.dressSolid(w, seg)
	} else if !s.dressOpening(w, seg, sector) {
		return false
	}

	offsets := s.source.Offsets(seg.Side)
	w.Scroll = offsets.X.Float()
	w.Upper.Top += offsets.Y.Float()
	w.Lower.Top += offsets.Y.Float()
	w.Masked.Top += offsets.Y.Float()
	if w.Ceiling.Ends = w.Ceiling.Ends && seesCeiling; w.Ceiling.Ends {
		w.Ceiling.Lit = s.Looks.Flat(front.CeilingFlat)
	}
	if w.Floor.Ends = w.Floor.Ends && w.Floor.Height < 0; w.Floor.Ends {
		w.Floor.Lit = s.Looks.Flat(front.FloorFlat)
	}
	return true
}

// hung is a texture with its top at a height.
func (s *Stage) hung(id defs.TextureID, top float64) Tier { return Tier{s.Looks.Texture(id), top} }

// stood is a texture with its bottom at a height.
func (s *Stage) stood(id defs.TextureID, bottom float64) Tier {
	tier := s.hung(id, bottom)
	if tier.Picture != nil {
		tier.Top += float64(tier.Picture.Height)
	}
	return tier
}

func (s *Stage) dressSolid(w *Wall, seg *bsp.Seg) {
	w.Solid, w.OpeningTop, w.OpeningBottom = true, w.Floor.Height, w.Floor.Height
	w.HidesAbove, w.HidesBelow = math.Inf(-1), math.Inf(1)
	if middle := s.source.World.Sides[seg.Side].Middle; s.source.Map.Lines[seg.Line].Flags&bsp.LowerUnpegged != 0 {
		w.Upper = s.stood(middle, w.Floor.Height)
	} else {
		w.Upper = s.hung(middle, w.Ceiling.Height)
	}
}

func (s *Stage) dressOpening(w *Wall, seg *bsp.Seg, sector int32) bool {
	world := s.source.World
	front, back, side := &world.Sectors[sector], &world.Sectors[seg.Back], &world.Sides[seg.Side]
	heights, flags := s.source.Heights(seg.Back), s.source.Map.Lines[seg.Line].Flags
	top, bottom := s.above(heights.Ceiling), s.above(heights.Floor)
	w.OpeningTop, w.OpeningBottom = top, bottom
	w.Solid = top <= w.Floor.Height || bottom >= w.Ceiling.Height

	if flags&bsp.LowerUnpegged != 0 {
		w.Masked = s.stood(side.Middle, max(w.Floor.Height, bottom))
	} else {
		w.Masked = s.hung(side.Middle, min(w.Ceiling.Height, top))
	}
	w.setSilhouette()

	// Between two skies there is no upper wall, so that buildings can stand under the open air.
	if s.Looks.IsSky(front.CeilingFlat) && s.Looks.IsSky(back.CeilingFlat) {
		w.Ceiling.Height = top
	}
	if !w.Solid && s.level(sector) == s.level(seg.Back) {
		w.Ceiling.Ends = top != w.Ceiling.Height || front.CeilingFlat != back.CeilingFlat
		w.Floor.Ends = bottom != w.Floor.Height || front.FloorFlat != back.FloorFlat
		if !w.Ceiling.Ends && !w.Floor.Ends && w.Masked.Picture == nil && s.source.Heights(sector) == heights {
			return false
		}
	}

	switch {
	case top >= w.Ceiling.Height:
	case flags&bsp.UpperUnpegged != 0:
		w.Upper = s.hung(side.Upper, w.Ceiling.Height)
	default:
		w.Upper = s.stood(side.Upper, top)
	}
	switch {
	case bottom <= w.Floor.Height:
	case flags&bsp.LowerUnpegged != 0:
		w.Lower = s.hung(side.Lower, w.Ceiling.Height)
	default:
		w.Lower = s.hung(side.Lower, bottom)
	}
	return true
}

// setSilhouette lets only true ledges clip sprites, so that feet which reach a little below the floor still show.
func (w *Wall) setSilhouette() {
	always := w.Solid || w.Masked.Picture != nil
	w.HidesAbove, w.HidesBelow = math.Inf(1), math.Inf(-1)
	switch {
	case w.Floor.Height > w.OpeningBottom && !w.Solid:
		w.HidesBelow = w.Floor.Height
	case w.OpeningBottom > 0 || always:
		w.HidesBelow = math.Inf(1)
	}
	switch {
	case w.Ceiling.Height < w.OpeningTop && !w.Solid:
		w.HidesAbove = w.Ceiling.Height
	case w.OpeningTop < 0 || always:
		w.HidesAbove = math.Inf(-1)
	}
}
