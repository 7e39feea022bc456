package bsp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/landmark/landmark/bsp/internal/cells"
	"github.com/landmark/landmark/bsp/internal/partition"
	"github.com/landmark/landmark/bsp/internal/sight"
)

// Build takes the lumps that follow a map's marker, and returns those that
// should follow it: the same map, with new nodes, blockmap and REJECT in place
// of any that it had. Lumps that are no part of the map are kept, after it.
//
// If progress is not nil, Build calls it, from the calling goroutine, as the work goes on.
func Build(name string, lumps []Lump, progress func(done, total int)) ([]Lump, error) {
	if progress == nil {
		progress = func(int, int) {}
	}
	d, err := readDraft(name, lumps)
	if err == nil {
		lumps, err = d.build(progress)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return lumps, nil
}

func (d *draft) build(progress func(done, total int)) ([]Lump, error) {
	isText := d.lumps.has("TEXTMAP")
	if !isText {
		d.dropSpareVertices()
	}
	p := d.plan()
	t, err := partition.Build(p)
	if err != nil {
		return nil, fmt.Errorf("cannot build nodes: %w", err)
	}
	grid, err := cells.Build(p)
	if err != nil {
		return nil, fmt.Errorf("cannot build a blockmap: %w", err)
	}
	reject, blockmap := Lump{"REJECT", sight.Reject(p, t, progress)}, Lump{"BLOCKMAP", grid.Encode()}
	kept := func(name string) Lump { return Lump{name, d.lumps.data(name)} }
	if isText {
		made := []Lump{kept("TEXTMAP"), {"ZNODES", t.EncodeGL(p)}, reject, blockmap}
		// Whatever lay before ENDMAP belongs to the map, and stays there.
		rest := d.lumps.besides(made)
		if !rest.has("ENDMAP") {
			made = append(made, Lump{Name: "ENDMAP"})
		}
		return append(made, rest...), nil
	}
	nodes, vertexes := t.Encode(p)
	made := []Lump{
		kept("THINGS"), kept("LINEDEFS"), kept("SIDEDEFS"), {"VERTEXES", vertexes},
		{"SEGS", nodes.Segs}, {"SSECTORS", nodes.Subsectors}, {"NODES", nodes.Nodes}, kept("SECTORS"), reject, blockmap,
	}
	return append(made, d.lumps.besides(made)...), nil
}

// dropSpareVertices forgets those that an earlier builder added after the mapper's.
func (d *draft) dropSpareVertices() {
	var highest int32
	for _, ends := range d.ends {
		highest = max(highest, ends[0], ends[1])
	}
	d.vertices = d.vertices[:highest+1]
}

// besides is the lumps that the new ones do not replace. Separate GL nodes go, since they refer to the old vertices.
func (s lumpSet) besides(made lumpSet) lumpSet {
	return slices.DeleteFunc(slices.Clone(s), func(l Lump) bool {
		return made.has(l.Name) || strings.HasPrefix(strings.ToUpper(l.Name), "GL_")
	})
}
