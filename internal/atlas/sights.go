package atlas

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"

	"github.com/landmark/landmark/bsp"
)

const skyFlat = "F_SKY1"

// A look is what shows of a sector. Heights are from the landmark's floor.
type look struct {
	floor, ceiling         float64
	light                  int16
	floorFlat, ceilingFlat string
}

// A sight is a place along a line of sight where something changes: a wall, a step or another light.
type sight struct {
	distance float64
	at       point
	line     int32
	// square is 1 for a line that is met head on, and 0 for one that is grazed.
	square float64
	// sector is the one beyond, or bsp.None, and beyond is how it looks.
	sector int32
	beyond look
	// textures holds the upper, middle and lower ones that show, and column and row say how they are aligned.
	textures    [3]string
	column, row float64
}

func (c chart) lookOf(sector int32, ground float64) look {
	s := &c.plan.Sectors[sector]
	return look{s.Floor.Float() - ground, s.Ceiling.Float() - ground, s.Light, s.FloorFlat, s.CeilingFlat}
}

// sights lists what an eye sees in one direction, nearest first. The first is the sector that it stands in.
func (c chart) sights(eye, way point, ground float64) []sight {
	start := c.sectorAt(eye)
	here := c.lookOf(start, ground)
	seen := []sight{{at: eye, line: bsp.None, sector: start, beyond: here}}
	height, top, bottom := here.floor+eyeHeight, math.Inf(1), math.Inf(-1)
	for _, s := range c.linesAlong(eye, way) {
		line := &c.plan.Lines[s.line]
		from, to := ends(line)
		number := line.Sides[0]
		if s.sector = line.Back; dot(way, forward(line)) < 0 {
			from, number, s.sector = to, line.Sides[1], line.Front
		}
		if number == bsp.None {
			break
		}
		side := &c.plan.Sides[number]
		s.textures[1], s.column, s.row = side.Middle, side.OffsetX.Float()+cmplx.Abs(s.at-from), side.OffsetY.Float()
		if s.sector == bsp.None {
			return append(seen, s)
		}
		s.beyond = c.lookOf(s.sector, ground)
		if s.beyond.ceiling < here.ceiling && (here.ceilingFlat != skyFlat || s.beyond.ceilingFlat != skyFlat) {
			s.textures[0] = side.Upper
		}
		if s.beyond.floor > here.floor {
			s.textures[2] = side.Lower
		}
		top = min(top, (min(here.ceiling, s.beyond.ceiling)-height)/s.distance)
		bottom = max(bottom, (max(here.floor, s.beyond.floor)-height)/s.distance)
		if top <= bottom {
			s.sector, s.beyond = bsp.None, look{}
			return append(seen, s)
		}
		if s.beyond != here || s.textures[1] != "" {
			seen, here = append(seen, s), s.beyond
		}
	}
	return seen
}

// linesAlong lists the lines that a ray meets, nearest first.
func (c chart) linesAlong(eye, way point) []sight {
	var met []sight
	for number := range c.plan.Lines {
		from, to := ends(&c.plan.Lines[number])
		if cross(way, from-eye) > 0 == (cross(way, to-eye) > 0) {
			continue
		}
		slant := cross(way, to-from)
		if distance := cross(from-eye, to-from) / slant; distance > 0 {
			met = append(met, sight{distance: distance, at: eye + scale(way, distance), line: int32(number), square: math.Abs(slant) / cmplx.Abs(to-from)})
		}
	}
	slices.SortFunc(met, func(a, b sight) int { return cmp.Compare(a.distance, b.distance) })
	return met
}
