package crossing

import (
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// markSlack is how far a mark may be from a wall and still be on it.
const markSlack = 8 * fixed.One

// copyMarks stains the walls that both maps have, oldest mark first. The map left keeps its own.
func (t *Trip) copyMarks() {
	from, to := t.From.World, t.To.World
	count := int(max(from.Level.MarkCount, 0))
	for n := max(count-len(from.Marks), 0); n < count; n++ {
		mark := from.Marks[n%len(from.Marks)]
		wall, found := faceAt(t.From, mark.At, func(f face) bool { return f.side == mark.Side })
		if mark.Stain == components.NoStain || !found {
			continue
		}
		saves.Reframe(t.Frame, &mark)
		along, texture := t.Frame.Vector(wall.along), textureOf(from.Sides[wall.side], mark.Part)
		twin, found := faceAt(t.To, mark.At, func(f face) bool {
			return sameWay(f.along, along) && textureOf(to.Sides[f.side], mark.Part) == texture
		})
		if mark.Side = twin.side; found && !slices.ContainsFunc(to.Marks, func(m components.Mark) bool { return sameMark(m, mark) }) {
			to.Marks[uint32(to.Level.MarkCount)%components.MaxMarks] = mark
			to.Level.MarkCount++
		}
	}
}

// A face is a side of a line, with the direction that has it on the right.
type face struct {
	side  int32
	along fixed.Vector
}

// faceAt finds a wanted face that passes through a point.
func faceAt(level *systems.Level, at fixed.Point, wanted func(face) bool) (face, bool) {
	grid := &level.Map.Blockmap
	cell := func(v, origin fixed.Unit) int { return int((int64(v) - int64(origin)) >> bsp.CellShift) }
	for row := max(cell(at.Y-markSlack, grid.Origin.Y), 0); row <= min(cell(at.Y+markSlack, grid.Origin.Y), grid.Rows-1); row++ {
		for column := max(cell(at.X-markSlack, grid.Origin.X), 0); column <= min(cell(at.X+markSlack, grid.Origin.X), grid.Columns-1); column++ {
			for _, n := range grid.Cell(row*grid.Columns + column) {
				line := &level.Map.Lines[n]
				if !passesThrough(line, at) {
					continue
				}
				dx, dy := line.To.X-line.From.X, line.To.Y-line.From.Y
				for _, f := range [2]face{{line.Sides[0], fixed.Vector{X: dx, Y: dy}}, {line.Sides[1], fixed.Vector{X: -dx, Y: -dy}}} {
					if f.side != bsp.None && wanted(f) {
						return f, true
					}
				}
			}
		}
	}
	return face{}, false
}

func passesThrough(line *bsp.Line, at fixed.Point) bool {
	box := line.Box
	if at.X < box.Left-markSlack || at.X > box.Right+markSlack || at.Y < box.Bottom-markSlack || at.Y > box.Top+markSlack {
		return false
	}
	dx, dy := int64((line.To.X - line.From.X).Int()), int64((line.To.Y - line.From.Y).Int())
	off := int64(at.X-line.From.X)*dy - int64(at.Y-line.From.Y)*dx
	return max(off, -off) <= int64(markSlack)*max(dx, -dx, dy, -dy)
}

func sameWay(a, b fixed.Vector) bool {
	const slack = fixed.Deg45 / 16
	return fixed.Heading(a.X, a.Y)-fixed.Heading(b.X, b.Y)+slack <= 2*slack
}

// sameMark allows for the rounding of a mark that has been there and back through an odd turn.
func sameMark(a, b components.Mark) bool {
	const slack = fixed.One / 16
	return a.Stain == b.Stain && a.Side == b.Side && a.At.Z == b.At.Z && (a.At.X-b.At.X).Abs() < slack && (a.At.Y-b.At.Y).Abs() < slack
}

func textureOf(side components.Side, part components.WallPart) defs.TextureID {
	switch part {
	case components.Upper:
		return side.Upper
	case components.Lower:
		return side.Lower
	}
	return side.Middle
}
