package stage

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/render/internal/looks"
)

// Mark is a stain on a wall.
type Mark struct {
	Stamp *looks.Stamp
	// Start is its left edge's distance along the wall's line, and Top its top edge's height from the eye.
	Start, Top float64
}

// markIndex chains the marks by the low bits of their sides' numbers. A link is a mark's place plus one.
type markIndex struct {
	first [1024]uint16
	next  [components.MaxMarks]uint16
}

func (x *markIndex) head(side int32) *uint16 { return &x.first[uint32(side)%uint32(len(x.first))] }

func (s *Stage) indexMarks() {
	if !s.Lighting.Marks {
		return
	}
	clear(s.marks.first[:])
	world := s.source.World
	// The newest goes in first, so that each chain starts with its oldest.
	for age := range uint32(components.MaxMarks) {
		i := (uint32(world.Level.MarkCount) - 1 - age) % components.MaxMarks
		if mark := &world.Marks[i]; mark.Stain != components.NoStain {
			head := s.marks.head(mark.Side)
			s.marks.next[i], *head = *head, uint16(i+1)
		}
	}
}

func (s *Stage) addMarks(w *Wall, seg *bsp.Seg, from, direction offset) {
	if !s.Lighting.Marks {
		return
	}
	w.FirstMark = int32(len(s.Marks))
	for link := *s.marks.head(seg.Side); link != 0; link = s.marks.next[link-1] {
		mark := &s.source.World.Marks[link-1]
		if mark.Side != seg.Side {
			continue
		}
		// Its height above its anchor picks its picture, since travel leaves that alone.
		stamp := s.Looks.Stamp(mark.Stain, uint32(mark.At.Z-mark.Anchor)*0x9e3779b1>>16)
		at := s.offset(mark.At.X, mark.At.Y)
		x, y := at.x-from.x, at.y-from.y
		// In a packed WAD many lines share a side.
		const furthest = 24
		if astray := x*direction.y - y*direction.x; stamp == nil || astray > furthest || astray < -furthest {
			continue
		}
		along, height := x*direction.x+y*direction.y, s.above(mark.At.Z)+s.risen(mark, seg)
		s.Marks = append(s.Marks, Mark{stamp, along - stamp.Size/2, height + stamp.Size/2})
	}
	w.LastMark = int32(len(s.Marks))
}

// risen is how far a mark's texture has moved since it was made. An unpegged one stays where it is.
func (s *Stage) risen(mark *components.Mark, seg *bsp.Seg) float64 {
	flags := s.source.Map.Lines[seg.Line].Flags
	switch {
	case mark.Part == components.Middle && flags&bsp.LowerUnpegged == 0:
		return units(s.source.Heights(seg.Front).Ceiling, mark.Anchor)
	case seg.Back == bsp.None:
	case mark.Part == components.Upper && flags&bsp.UpperUnpegged == 0:
		return units(s.source.Heights(seg.Back).Ceiling, mark.Anchor)
	case mark.Part == components.Lower && flags&bsp.LowerUnpegged == 0:
		return units(s.source.Heights(seg.Back).Floor, mark.Anchor)
	}
	return 0
}
