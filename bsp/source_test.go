package bsp_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/sketch"
)

// house is a small map with a little of everything.
func house() *sketch.Sketch {
	s := sketch.New("MAP01")
	s.Room(0, 0, 256, 256)
	s.Door(256, 64, 272, 192)
	s.Room(272, 0, 640, 0, 768, 128, 640, 256, 272, 256).Special = 9
	pool := s.Room(400, 64, 528, 70, 480, 192)
	pool.Floor, pool.Tag = -16, 7
	s.Pillar(96, 160, 140, 170, 110, 200)
	lever := s.Line(576, 256, 640, 256)
	lever.Special, lever.Tag, lever.Front.Middle, lever.Flags = 23, 7, "SW1EXIT", bsp.Secret
	s.Thing(1, 64, 128)
	s.Thing(3001, 600, 128).Flags = bsp.Hard | bsp.Ambush | bsp.MultiplayerOnly
	return s
}

func (s source) lump(name string) []byte {
	return s.lumps[slices.IndexFunc(s.lumps, func(l bsp.Lump) bool { return l.Name == name })].Data
}

func (s source) with(name string, data []byte) source {
	s = s.without(name)
	s.lumps = append(s.lumps, bsp.Lump{Name: name, Data: data})
	return s
}

// poke changes one 16-bit word of a lump.
func (s source) poke(name string, at, value int) source {
	data := slices.Clone(s.lump(name))
	binary.LittleEndian.PutUint16(data[at:], uint16(value))
	return s.with(name, data)
}

func wadOf(maps ...source) []byte {
	put := binary.LittleEndian.AppendUint32
	var body, directory []byte
	for _, s := range maps {
		for _, lump := range append([]bsp.Lump{{Name: s.name}}, s.lumps...) {
			directory = put(put(directory, uint32(12+len(body))), uint32(len(lump.Data)))
			directory = append(directory, (lump.Name + "\x00\x00\x00\x00\x00\x00\x00\x00")[:8]...)
			body = append(body, lump.Data...)
		}
	}
	return slices.Concat(put(put([]byte("PWAD"), uint32(len(directory)/16)), uint32(12+len(body))), body, directory)
}

// textOf is a map as a UDMF editor would save it, with no nodes.
func textOf(m *bsp.Map, namespace string) source {
	var b strings.Builder
	fmt.Fprintf(&b, "namespace = %q;\n", namespace)
	for _, t := range m.Things {
		fmt.Fprintf(&b, "thing { x = %.3f; y = %.3f; angle = %d; type = %d; skill2 = %t; skill3 = %t; skill4 = %t; ambush = %t; coop = true; dm = true; single = %t; }\n",
			t.X.Float(), t.Y.Float(), t.Degrees, t.Number,
			t.Flags&bsp.Easy != 0, t.Flags&bsp.Medium != 0, t.Flags&bsp.Hard != 0, t.Flags&bsp.Ambush != 0, t.Flags&bsp.MultiplayerOnly == 0)
	}
	numbers := map[bsp.Vertex]int{}
	for _, l := range m.Lines {
		for _, v := range []bsp.Vertex{l.From, l.To} {
			if _, known := numbers[v]; !known {
				numbers[v] = len(numbers)
				fmt.Fprintf(&b, "vertex { x = %.6f; y = %.6f; }\n", v.X.Float(), v.Y.Float())
			}
		}
		fmt.Fprintf(&b, "linedef { v1 = %d; v2 = %d; sidefront = %d; sideback = %d; special = %d; id = %d; arg0 = %[6]d;",
			numbers[l.From], numbers[l.To], l.Sides[0], l.Sides[1], l.Special, l.Tag)
		for bit, name := range strings.Fields("blocking blockmonsters twosided dontpegtop dontpegbottom secret blocksound dontdraw mapped") {
			if l.Flags>>bit&1 != 0 {
				fmt.Fprintf(&b, " %s = true;", name)
			}
		}
		b.WriteString(" }\n")
	}
	for _, s := range m.Sides {
		fmt.Fprintf(&b, "sidedef { offsetx = %d; offsety = %d; texturetop = %q; texturemiddle = %q; texturebottom = %q; sector = %d; }\n",
			s.OffsetX.Int(), s.OffsetY.Int(), s.Upper, s.Middle, s.Lower, s.Sector)
	}
	for _, s := range m.Sectors {
		fmt.Fprintf(&b, "sector { heightfloor = %d; heightceiling = %d; texturefloor = %q; textureceiling = %q; lightlevel = %d; special = %d; id = %d; }\n",
			s.Floor.Int(), s.Ceiling.Int(), s.FloorFlat, s.CeilingFlat, s.Light, s.Special, s.Tag)
	}
	return textSource(b.String())
}

func textSource(text string) source {
	return source{"MAP01", []bsp.Lump{{Name: "TEXTMAP", Data: []byte(text)}, {Name: "ENDMAP"}}}
}
