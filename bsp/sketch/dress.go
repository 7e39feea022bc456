package sketch

import (
	"cmp"

	"github.com/landmark/landmark/bsp"
)

const (
	openByHand = 1
	// widestTexture is a multiple of every texture's width.
	widestTexture = 1024
)

// dress is an edge with all its textures, offsets and flags filled in.
func (e *edge) dress() Line {
	var line Line
	if e.picked != nil {
		line = *e.picked
	}
	front, back := e.room(0), e.room(1)
	if back == nil {
		line.Flags |= bsp.Blocking
		if front.door {
			// The tracks stand still while the door moves.
			line.Flags |= bsp.LowerUnpegged
		}
	} else {
		line.Flags |= bsp.TwoSided
		// A wall that runs on above or below an opening keeps its place.
		if cmp.Or(front.Upper, back.Upper, line.Front.Upper, line.Back.Upper) == "" {
			line.Flags |= bsp.UpperUnpegged
		}
		if cmp.Or(front.Lower, back.Lower, line.Front.Lower, line.Back.Lower, line.Front.Middle, line.Back.Middle) == "" {
			line.Flags |= bsp.LowerUnpegged
		}
		if back.door && back.Tag == 0 && back != front && e.picked == nil {
			line.Special = openByHand
		}
		line.Back = e.dressSide(1, line.Back)
	}
	line.Front = e.dressSide(0, line.Front)
	return line
}

func (e *edge) dressSide(n int, side Side) Side {
	ends := [2]point{e.from, e.to}
	side.OffsetX += along(e.textureStart(n, side), ends[n], ends[n], ends[1-n]) & (widestTexture - 1)
	room, beyond := e.room(n), e.owners[1-n]
	switch {
	case beyond == nil:
		side.Middle = cmp.Or(side.Middle, room.Wall)
	case beyond.pillar != nil:
		side.Middle = cmp.Or(side.Middle, beyond.pillar.Wall, room.Wall)
	case beyond.room != room:
		// Both are filled whatever the heights, which may change in play.
		side.Upper = cmp.Or(side.Upper, beyond.room.Upper, room.Wall)
		side.Lower = cmp.Or(side.Lower, beyond.room.Lower, room.Wall)
	}
	return side
}

// textureStart is the point from which a side's texture is measured. For plain
// walls it is the map's origin, so that all those in one line join up.
func (e *edge) textureStart(n int, side Side) point {
	if cmp.Or(side.Upper, side.Middle, side.Lower) != "" {
		return [2]point{e.picked.from, e.picked.to}[n]
	}
	for _, b := range e.borders {
		if b.shape == e.owners[1-n] && (b.shape.pillar != nil || cmp.Or(b.shape.room.Upper, b.shape.room.Lower) != "") {
			// Seen from outside, a shape's side runs backward.
			return b.to
		}
	}
	return point{}
}
