package bsp

import "github.com/landmark/landmark/bsp/fixed"

// None stands for a missing side or sector.
const None = -1

// Map is one map's geometry. Every index in it is in range, and nothing writes
// to it once it is read, so any number of games may share it.
type Map struct {
	Name       string
	Things     []Thing
	Lines      []Line
	Sides      []Side
	Sectors    []Sector
	Segs       []Seg
	Subsectors []Subsector
	// Nodes ends with the root. It is empty in a map of one subsector.
	Nodes    []Node
	Blockmap Blockmap
	// Reject has a bit for each pair of sectors, set if neither can see the
	// other. Bits past its end count as clear.
	Reject []byte
}

// Vertex is a point on the plan of a map.
type Vertex struct{ X, Y fixed.Unit }

// Box is a rectangle along the axes, edges included.
type Box struct{ Left, Bottom, Right, Top fixed.Unit }

// Thing is where a map editor placed something.
type Thing struct {
	X, Y fixed.Unit
	// Degrees is its heading as the editor wrote it.
	Degrees int16
	// Number is the kind's editor number.
	Number int32
	Flags  ThingFlags
}

// ThingFlags say in which games a thing appears, and how it waits.
type ThingFlags uint16

// The flags of a placed thing.
const (
	Easy ThingFlags = 1 << iota
	Medium
	Hard
	Ambush
	MultiplayerOnly
	// Only UDMF has these two. Doom ignores the bits, so they are cleared in a binary map.
	NotInDeathmatch
	NotInCoop
)

// Line is a wall or the border between two sectors. Its front is on the right, going From To.
type Line struct {
	Box      Box
	From, To Vertex
	// Front and Back are sectors. Back is None for a solid wall.
	Front, Back int32
	// Sides holds the front side, then the back side or None.
	Sides   [2]int32
	Flags   LineFlags
	Special uint16
	Tag     int32
}

// LineFlags say what a line stops and how it is shown.
type LineFlags uint16

// The flags of a line.
const (
	Blocking LineFlags = 1 << iota
	BlocksMonsters
	TwoSided
	UpperUnpegged
	LowerUnpegged
	Secret
	BlocksSound
	NeverMapped
	AlwaysMapped
)

// Side is one face of a line. Texture names are in upper case, and empty for none.
type Side struct {
	OffsetX, OffsetY     fixed.Unit
	Upper, Middle, Lower string
	Sector               int32
}

// Sector is an area with one floor and one ceiling.
type Sector struct {
	Floor, Ceiling         fixed.Unit
	FloorFlat, CeilingFlat string
	Light                  int16
	Special                uint16
	Tag                    int32
	// Lines are those with a side in the sector, each once, in the map's order.
	Lines []int32
	// Box bounds Lines as Doom does: a point that lowers an edge is not tried
	// against the opposite one (M_AddToBox). Crushing depends on it.
	Box Box
}

// Seg is the part of a side that lies in one subsector.
type Seg struct {
	From, To Vertex
	Line     int32
	Side     int32
	// Front is the side's sector. Back is the one behind, or None unless the line is TwoSided.
	Front, Back int32
}

// Subsector is a convex leaf of the tree: Segs[First:First+Count]. Count is 0
// where only a node builder's own edges bound it.
type Subsector struct {
	Sector       int32
	First, Count int32
}

// Node splits space along the line through (X, Y) in the direction (DX, DY).
type Node struct {
	X, Y, DX, DY fixed.Unit
	// Children holds the right half, then the left: a node's index, or ^index of a subsector.
	Children [2]int32
	Boxes    [2]Box
}

// CellShift turns a distance into a count of blockmap cells, which are 128 units wide.
const CellShift = fixed.Bits + 7

// Blockmap lists the lines in each square of a grid.
type Blockmap struct {
	Origin        Vertex
	Columns, Rows int
	// Cell n, counted along rows, holds Lines[Starts[n]:Starts[n+1]]. A list
	// that was read keeps its leading line 0, which Doom tests in every cell.
	Starts []int32
	Lines  []int32
}
