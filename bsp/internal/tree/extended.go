package tree

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// MaxBytes is the most that a lump of nodes may hold, once unpacked.
const MaxBytes = 64 << 20

var errTooLarge = fmt.Errorf("they take more than the limit of %d MB", MaxBytes>>20)

// isExtended reports whether a lump begins with a signature of ZDoom's: X for
// plain or Z for compressed, then the layout.
func isExtended(lump []byte) bool {
	return len(lump) >= 4 && (lump[0] == 'X' || lump[0] == 'Z') &&
		slices.Contains([]string{"NOD", "GLN", "GL2", "GL3"}, string(lump[1:4]))
}

func decodeExtended(vertices []plan.Vertex, lump []byte) (*Tree, error) {
	layout, in := string(lump[1:4]), stream{data: lump[4:]}
	if lump[0] == 'Z' {
		var err error
		if in.data, err = unpack(in.data); err != nil {
			return nil, fmt.Errorf("they do not unpack: %w", err)
		}
	}
	if len(in.data) > MaxBytes {
		return nil, errTooLarge
	}
	segSize, nodeSize, seg, node := 11, 32, shortSeg, longNode
	if layout == "GL2" || layout == "GL3" {
		segSize, seg = 13, longSeg
	}
	if layout == "GL3" {
		nodeSize, node = 40, fineNode
	}
	own := in.count()
	added := records(in.list(8), 8, func(b []byte) plan.Vertex {
		return plan.Vertex{X: fixed.Unit(long(b)), Y: fixed.Unit(long(b[4:]))}
	})
	t := &Tree{}
	t.Leaves = records(in.list(4), 4, func(b []byte) Leaf { return Leaf{Count: long(b)} })
	t.Segs = records(in.list(segSize), segSize, seg)
	t.Nodes = records(in.list(nodeSize), nodeSize, node)
	if in.short {
		return nil, errors.New("the lump ends too soon")
	}
	if own > len(vertices) {
		return nil, fmt.Errorf("they were built for %d vertices, and the map has %d", own, len(vertices))
	}
	t.Vertices = slices.Concat(vertices[:own], added)
	return t, t.shareOutSegs(layout != "NOD")
}

// shareOutSegs gives each leaf the next segs in turn. In GL nodes they form a
// ring, and each ends where the next begins.
func (t *Tree) shareOutSegs(rings bool) error {
	var first int32
	for i := range t.Leaves {
		leaf := &t.Leaves[i]
		if leaf.Count < 0 || int(leaf.Count) > len(t.Segs)-int(first) {
			return fmt.Errorf("subsector %d has more segs than there are", i)
		}
		leaf.First = first
		first += leaf.Count
		if ring := t.Segs[leaf.First:first]; rings {
			for j := range ring {
				ring[j].To = ring[(j+1)%len(ring)].From
			}
		}
	}
	t.Segs = t.Segs[:first]
	return nil
}

func shortSeg(b []byte) Seg {
	seg := Seg{long(b), long(b[4:]), word(b[8:]), int32(b[10])}
	if seg.Line == 0xffff {
		seg.Line = NoLine
	}
	return seg
}

func longSeg(b []byte) Seg { return Seg{long(b), long(b[4:]), long(b[8:]), int32(b[12])} }

// unpack stops one byte past the limit.
func unpack(packed []byte) ([]byte, error) {
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, MaxBytes+1))
}

// stream is a run of lists, each led by its length.
type stream struct {
	data  []byte
	short bool
}

func (s *stream) count() int {
	if len(s.data) < 4 || long(s.data) < 0 {
		s.short = true
		return 0
	}
	n := long(s.data)
	s.data = s.data[4:]
	return int(n)
}

func (s *stream) list(size int) []byte {
	n := s.count()
	if n > len(s.data)/size {
		s.short = true
		return nil
	}
	list := s.data[:n*size]
	s.data = s.data[n*size:]
	return list
}
