package stage

import (
	"math"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/render/internal/kernel"
	"github.com/landmark/landmark/render/internal/looks"
)

// Wall is a side of a line, over a range of columns (drawseg_t). Its heights are from the eye.
type Wall struct {
	Left, Right int
	Face
	// Ceiling and Floor are those in front of it.
	Ceiling, Floor Plane
	// Behind a Solid wall nothing shows. Any other has an opening between two heights.
	Solid                     bool
	OpeningTop, OpeningBottom float64
	// Upper fills all of a wall with one side. Masked hangs in the opening.
	Upper, Lower, Masked Tier
	Light                looks.Light
	// Scroll is the column of its textures at the start of its line.
	Scroll float64
	// Of the sprites behind it, it clips those that reach above HidesAbove or below HidesBelow (silhouette).
	HidesAbove, HidesBelow float64
	// Its marks are Stage.Marks[FirstMark:LastMark].
	FirstMark, LastMark int32
}

// Plane is a floor or ceiling that ends at a wall.
type Plane struct {
	// Lit is nil for the sky.
	Lit    *kernel.LitFlat
	Height float64
	Light  looks.Light
	// Ends is false if the plane goes on unchanged behind the wall, or cannot be seen from the eye's height.
	Ends bool
}

// Tier is one of a wall's textures.
type Tier struct {
	// Picture is nil if there is none.
	Picture *art.Picture
	// Top is the height of the texture's first row.
	Top float64
}

// Face is where a line stands before the camera. It comes from the whole line,
// so the picture does not depend on how a node builder has cut it.
type Face struct {
	// One over the depth, and the distance along the line over the depth, change evenly across the screen.
	nearness, nearnessStep float64
	along, alongStep       float64
	alongStart             float64
	nearest, furthest      float64
}

// Nearness is one over the depth at a column.
func (f *Face) Nearness(x int) float64 {
	const least = 1.0 / (1 << 17)
	if nearness := f.nearness + f.nearnessStep*float64(x); nearness > least {
		return nearness
	}
	return least
}

// Along is the distance from the start of the line to a column, given the depth there.
func (f *Face) Along(x int, depth float64) float64 {
	return (f.along+f.alongStep*float64(x))*depth + f.alongStart
}

// Hides reports whether the line stands between the eye and a sprite. One that
// is beside the line is judged by its middle, so that no wall cuts into it.
func (f *Face) Hides(sprite *Sprite) bool {
	if sprite.Depth < f.nearest {
		return false
	}
	return sprite.Depth > f.furthest || (f.nearness+f.nearnessStep*sprite.middle)*sprite.Depth > 1
}

// addSeg adds a wall for each open range of the columns that a seg spans (R_AddLine).
func (s *Stage) addSeg(seg *bsp.Seg, front int32) {
	line := &s.source.Map.Lines[seg.Line]
	from, to := s.offset(line.From.X, line.From.Y), s.offset(line.To.X, line.To.Y)
	if seg.Side != line.Sides[0] || seg.Side == line.Sides[1] && runsBackward(seg, line) {
		from, to = to, from
	}
	// area is the line's length times the eye's distance in front of it.
	area := from.y*to.x - from.x*to.y
	if area <= 0 {
		return
	}
	left, right := s.columns(s.see(s.onLine(seg.From, from, to)), s.see(s.onLine(seg.To, from, to)))
	if left = s.covered.next(left, right, open); left >= right {
		return
	}
	dx, dy := to.x-from.x, to.y-from.y
	length := math.Sqrt(dx*dx + dy*dy)
	const edgeOn = 1.0 / 1024
	var wall Wall
	if area < length*edgeOn || !s.dress(&wall, seg, front) {
		return
	}
	s.source.Seen[seg.Line] = true
	wall.Face = s.face(s.see(from), s.see(to), area, length)
	wall.Light = s.wallLight(front, dx/length, dy/length)
	s.addMarks(&wall, seg, from, offset{dx / length, dy / length})
	for left < right {
		wall.Left, wall.Right = left, s.covered.next(left, right, filled)
		s.Walls = append(s.Walls, wall)
		if wall.Solid {
			s.covered.fill(wall.Left, wall.Right)
		}
		left = s.covered.next(wall.Right, right, open)
	}
}

// runsBackward tells the two faces of a line apart when they share one side, as in a packed WAD.
func runsBackward(seg *bsp.Seg, line *bsp.Line) bool {
	return units(seg.To.X, seg.From.X)*units(line.To.X, line.From.X)+units(seg.To.Y, seg.From.Y)*units(line.To.Y, line.From.Y) < 0
}

// onLine moves the end of a seg back on to its line. Node builders round the
// points where they cut a line, and the floor would leak through the gap (slime trails).
func (s *Stage) onLine(v bsp.Vertex, from, to offset) offset {
	o, dx, dy := s.offset(v.X, v.Y), to.x-from.x, to.y-from.y
	astray := (o.x-from.x)*dy - (o.y-from.y)*dx
	if astray == 0 || o == to {
		return o
	}
	astray /= dx*dx + dy*dy
	return offset{o.x - astray*dy, o.y + astray*dx}
}

func (s *Stage) face(a, b spot, area, length float64) Face {
	right, depth := b.right-a.right, b.depth-a.depth
	f := Face{
		nearnessStep: -depth / (area * s.FocalX),
		alongStep:    right / (length * s.FocalX),
		alongStart:   -(a.right*right + a.depth*depth) / length,
		nearest:      min(a.depth, b.depth),
		furthest:     max(a.depth, b.depth),
	}
	f.nearness = right/area - f.nearnessStep*s.CenterX
	f.along = depth/length - f.alongStep*s.CenterX
	return f
}
