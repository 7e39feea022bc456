package planes

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
)

// Goal is a height that is found by looking about a sector.
type Goal uint8

// The goals.
const (
	OwnFloor Goal = iota
	OwnCeiling
	LowestFloor
	HighestFloor
	NextFloor
	LowestCeiling
	HighestCeiling
	ShortestTexture
)

// Choices names each goal.
func (Goal) Choices() []string {
	return []string{
		"floor", "ceiling", "lowest_floor", "highest_floor", "next_floor",
		"lowest_ceiling", "highest_ceiling", "shortest_texture",
	}
}

// lowestHighestFloor is the highest floor about a sector that has no neighbour above it.
const lowestHighestFloor = -500 * fixed.One

// Height is where a goal lies for a sector.
func (p *Planes) Height(sector int32, goal Goal) fixed.Unit {
	own := &p.Sectors[sector]
	var height fixed.Unit
	switch goal {
	case OwnFloor, LowestFloor, NextFloor:
		height = own.Floor
	case OwnCeiling:
		height = own.Ceiling
	case HighestFloor:
		height = lowestHighestFloor
	case LowestCeiling:
		height = fixed.Max
	case ShortestTexture:
		return own.Floor + p.shortestTexture(sector)
	}
	for other := range p.Neighbours(sector) {
		switch goal {
		case LowestFloor:
			height = min(height, other.Floor)
		case HighestFloor:
			height = max(height, other.Floor)
		case NextFloor:
			if other.Floor > own.Floor && (height == own.Floor || other.Floor < height) {
				height = other.Floor
			}
		case LowestCeiling:
			height = min(height, other.Ceiling)
		case HighestCeiling:
			height = max(height, other.Ceiling)
		}
	}
	return height
}

// shortestTexture is the least height of the lower textures about a sector.
// A side with none counts as the first texture; demos depend on it.
func (p *Planes) shortestTexture(sector int32) fixed.Unit {
	shortest := fixed.Max
	for _, n := range p.Map.Sectors[sector].Lines {
		if line := &p.Map.Lines[n]; line.Flags&bsp.TwoSided != 0 && len(p.Tables.Textures) > 0 {
			for _, side := range line.Sides {
				shortest = min(shortest, p.Tables.Textures[p.Sides[side].Lower].Height)
			}
		}
	}
	return shortest
}
