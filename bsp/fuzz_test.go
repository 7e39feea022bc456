package bsp_test

import (
	"testing"

	"github.com/landmark/landmark/bsp"
)

// survives loads a map and, if it loads, follows every index in it.
func survives(t *testing.T, s source) {
	t.Helper()
	m, _, err := bsp.Read(s.name, s.lumps)
	if err != nil {
		return
	}
	for _, line := range m.Lines {
		if m.Sides[line.Sides[0]].Sector != line.Front || line.Back != bsp.None && m.Sides[line.Sides[1]].Sector != line.Back {
			t.Fatalf("line %+v disagrees with its sides", line)
		}
		m.Contains(line.From.X, line.To.Y)
		m.Rejects(line.Front, m.SectorAt(line.From.X, line.To.Y))
	}
	for _, leaf := range m.Subsectors {
		_ = m.Sectors[leaf.Sector]
		for _, seg := range m.Segs[leaf.First:][:leaf.Count] {
			_, _, _ = m.Lines[seg.Line], m.Sides[seg.Side], m.Sectors[seg.Front]
		}
	}
	for cell := range m.Blockmap.Columns * m.Blockmap.Rows {
		for _, line := range m.Blockmap.Cell(cell) {
			_ = m.Lines[line]
		}
	}
}

// rebuilds checks that whatever Build accepts, it writes in a form that loads.
func rebuilds(t *testing.T, s source) {
	t.Helper()
	if lumps, err := bsp.Build(s.name, s.lumps, nil); err == nil {
		if _, _, err := bsp.Read(s.name, lumps); err != nil {
			t.Fatal(err)
		}
	}
}

func FuzzBinaryMap(f *testing.F) {
	clean := sourceOf(f, house())
	f.Add(clean.lump("THINGS"), clean.lump("LINEDEFS"), clean.lump("SIDEDEFS"), clean.lump("VERTEXES"), clean.lump("SECTORS"))
	f.Fuzz(func(t *testing.T, things, lines, sides, vertices, sectors []byte) {
		s := clean.with("THINGS", things).with("LINEDEFS", lines).with("SIDEDEFS", sides).with("VERTEXES", vertices).with("SECTORS", sectors)
		survives(t, s)
		survives(t, s.stripped())
		rebuilds(t, s)
	})
}

func FuzzNodes(f *testing.F) {
	clean := sourceOf(f, house())
	gl := textOf(clean.read(f), "doom").built(f).lump("ZNODES")
	for _, s := range []source{clean, clean.deep(), clean.with("NODES", gl), clean.with("NODES", compressed(gl))} {
		f.Add(s.lump("NODES"), s.lump("SSECTORS"), s.lump("SEGS"))
	}
	for _, layout := range []string{"XNOD", "XGLN", "XGL2"} {
		f.Add([]byte{}, append([]byte(layout), gl[4:]...), []byte{})
	}
	f.Fuzz(func(t *testing.T, nodes, subsectors, segs []byte) {
		survives(t, clean.with("NODES", nodes).with("SSECTORS", subsectors).with("SEGS", segs))
	})
}

func FuzzBlockmapAndReject(f *testing.F) {
	clean := sourceOf(f, house())
	f.Add(clean.lump("BLOCKMAP"), []byte{1})
	f.Fuzz(func(t *testing.T, blockmap, reject []byte) {
		survives(t, clean.with("BLOCKMAP", blockmap).with("REJECT", reject))
	})
}

func FuzzTextmap(f *testing.F) {
	f.Add(triangle)
	f.Add(string(textOf(house().MustMap(), "doom").lump("TEXTMAP")))
	f.Fuzz(func(t *testing.T, text string) {
		survives(t, textSource(text))
		rebuilds(t, textSource(text))
	})
}
