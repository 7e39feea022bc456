package tree

import (
	"bytes"
	"encoding/binary"
	"errors"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// Lumps is a tree as it is stored. Extended formats use one lump alone.
type Lumps struct{ Nodes, Subsectors, Segs []byte }

// ErrMissing says that a map was saved without nodes.
var ErrMissing = errors.New("there are no nodes")

const deepSignature = "xNd4\x00\x00\x00\x00"

// The bits that mark a node's child as a leaf.
const (
	shortLeaf = 1 << 15
	longLeaf  = 1 << 31
)

func word(b []byte) int32       { return int32(binary.LittleEndian.Uint16(b)) }
func long(b []byte) int32       { return int32(binary.LittleEndian.Uint32(b)) }
func whole(b []byte) fixed.Unit { return fixed.Whole(word(b)) }

// Decode reads a tree in whichever format it has. The result is not yet checked.
func Decode(vertices []plan.Vertex, l Lumps) (*Tree, error) {
	switch {
	case isExtended(l.Nodes):
		return decodeExtended(vertices, l.Nodes)
	case len(l.Nodes) == 0 && isExtended(l.Subsectors):
		return decodeExtended(vertices, l.Subsectors)
	case len(l.Nodes) == 0 && len(l.Subsectors) == 0:
		return nil, ErrMissing
	case len(l.Nodes) > MaxBytes || len(l.Subsectors) > MaxBytes || len(l.Segs) > MaxBytes:
		return nil, errTooLarge
	case bytes.HasPrefix(l.Nodes, []byte(deepSignature)):
		return &Tree{
			Vertices: vertices,
			Segs:     records(l.Segs, 16, func(b []byte) Seg { return Seg{long(b), long(b[4:]), word(b[10:]), word(b[12:])} }),
			Leaves:   records(l.Subsectors, 6, func(b []byte) Leaf { return Leaf{First: long(b[2:]), Count: word(b)} }),
			Nodes:    records(l.Nodes[len(deepSignature):], 32, longNode),
		}, nil
	}
	return &Tree{
		Vertices: vertices,
		Segs:     records(l.Segs, 12, func(b []byte) Seg { return Seg{word(b), word(b[2:]), word(b[6:]), word(b[8:])} }),
		Leaves:   records(l.Subsectors, 4, func(b []byte) Leaf { return Leaf{First: word(b[2:]), Count: word(b)} }),
		Nodes:    records(l.Nodes, 28, classicNode),
	}, nil
}

func records[T any](data []byte, size int, decode func([]byte) T) []T {
	all := make([]T, len(data)/size)
	for i := range all {
		all[i] = decode(data[i*size:][:size])
	}
	return all
}

func classicNode(b []byte) Node {
	child := func(n int32) int32 {
		if n >= shortLeaf {
			return ^(n - shortLeaf)
		}
		return n
	}
	return Node{whole(b), whole(b[2:]), whole(b[4:]), whole(b[6:]), [2]int32{child(word(b[24:])), child(word(b[26:]))}, boxes(b[8:])}
}

// longNode has 32-bit children.
func longNode(b []byte) Node {
	return Node{whole(b), whole(b[2:]), whole(b[4:]), whole(b[6:]), longChildren(b[24:]), boxes(b[8:])}
}

// fineNode has 32-bit children and a line with fractions.
func fineNode(b []byte) Node {
	unit := func(at int) fixed.Unit { return fixed.Unit(long(b[at:])) }
	return Node{unit(0), unit(4), unit(8), unit(12), longChildren(b[32:]), boxes(b[16:])}
}

func longChildren(b []byte) [2]int32 {
	children := [2]int32{long(b), long(b[4:])}
	for i, child := range children {
		if child < 0 {
			children[i] = ^(child & (longLeaf - 1))
		}
	}
	return children
}

func boxes(b []byte) [2]plan.Box {
	box := func(b []byte) plan.Box {
		return plan.Box{Top: whole(b), Bottom: whole(b[2:]), Left: whole(b[4:]), Right: whole(b[6:])}
	}
	return [2]plan.Box{box(b), box(b[8:])}
}
