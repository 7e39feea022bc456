package bsp_test

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/sketch"
)

const lineSize = 14

func TestHarmlessFaultsLoadInSilence(t *testing.T) {
	clean := sourceOf(t, house())
	shuffled := clean.with("THINGS", clean.lump("THINGS"))
	shuffled.lumps = slices.Insert(shuffled.lumps, 2, bsp.Lump{Name: "README", Data: []byte("hello")})
	shuffled.lumps[0].Name = strings.ToLower(shuffled.lumps[0].Name)
	want := clean.read(t)
	for name, s := range map[string]source{
		"no blockmap":                 clean.without("BLOCKMAP"),
		"an empty blockmap":           clean.with("BLOCKMAP", nil),
		"a blockmap past 128 KB":      clean.with("BLOCKMAP", make([]byte, 140_000)),
		"a long reject":               clean.with("REJECT", append(clean.lump("REJECT"), 255)),
		"lumps foreign and unordered": shuffled,
		"two-sided with no back":      clean.poke("LINEDEFS", 4, int(want.Lines[0].Flags|bsp.TwoSided)),
		"part of a record at the end": clean.with("THINGS", append(slices.Clone(clean.lump("THINGS")), 1, 2, 3)),
		"lower case and junk in names": clean.with("SECTORS", bytes.ReplaceAll(
			bytes.ReplaceAll(clean.lump("SECTORS"), []byte("FLAT20\x00\x00"), []byte("flat20\x00Z")), []byte("FLOOR"), []byte("Floor"))),
	} {
		t.Run(name, func(t *testing.T) {
			if !reflect.DeepEqual(s.read(t), want) {
				t.Error("it differs from the clean map")
			}
		})
	}
}

func TestBlockmapPast64KBIsUsed(t *testing.T) {
	s := sourceOf(t, town(3500))
	if size := len(s.lump("BLOCKMAP")); size <= 1<<16 {
		t.Fatalf("the blockmap has only %d bytes", size)
	}
	want := s.without("BLOCKMAP").read(t).Blockmap
	want.Origin.X = 0
	if !reflect.DeepEqual(s.poke("BLOCKMAP", 0, 0).read(t).Blockmap, want) {
		t.Error("it was misread, or built again")
	}
}

func TestALineOfNoLengthChangesNothing(t *testing.T) {
	clean := sourceOf(t, house())
	dot := slices.Clone(clean.lump("LINEDEFS")[:lineSize])
	copy(dot[2:4], dot[:2])
	s := clean.with("LINEDEFS", slices.Concat(clean.lump("LINEDEFS"), dot))
	for _, s := range []source{s, s.stripped(), s.built(t)} {
		samePlaces(t, s.read(t), clean.read(t))
	}
}

func TestBrokenPartsAreMendedWithOneWarning(t *testing.T) {
	clean := sourceOf(t, house())
	nodes := clean.lump("NODES")
	turned := slices.Concat(clean.lump("LINEDEFS")[7*lineSize:], clean.lump("LINEDEFS")[:7*lineSize])
	for want, s := range map[string]source{
		"a lump is empty":           clean.with("NODES", nil),
		"reached twice":             clean.poke("NODES", len(nodes)-2, len(nodes)/28-1),
		"child that does not exist": clean.poke("NODES", 24, 0xfff0),
		"seg 0 ends at a vertex":    clean.poke("SEGS", 0, 999),
		"seg 0 lies on a line":      clean.poke("SEGS", 6, 999),
		"more segs than there are":  clean.poke("SSECTORS", 0, 999),
		"subsector has no segs":     clean.poke("SSECTORS", 0, 0),
		"changed after":             clean.with("SEGS", shiftSegs(clean)),
		"ends too soon":             clean.with("NODES", []byte("XNOD\x01\x00\x00\x00\xff\xff\xff\x7f")),
		"do not unpack":             clean.with("NODES", []byte("ZNODjunk")),
		"the limit of 64 MB":        clean.with("NODES", compressed(append([]byte("XNOD"), make([]byte, 65<<20)...))),
		"the nodes are broken":      clean.with("LINEDEFS", turned),
		"no room for":               clean.poke("BLOCKMAP", 4, 999),
		"has no end":                clean.poke("BLOCKMAP", 8, 60000),
		"lists line 999":            clean.poke("BLOCKMAP", len(clean.lump("BLOCKMAP"))-4, 999),
		"line 0 has no front side":  clean.poke("LINEDEFS", 10, 0xffff),
		"line 0 has back side 999":  clean.poke("LINEDEFS", 12, 999),
		"ACS scripts":               textOf(clean.read(t), "doom").with("BEHAVIOR", []byte("ACS\x00")),
	} {
		t.Run(want, func(t *testing.T) {
			m, warnings, err := bsp.Read(s.name, s.lumps)
			if err != nil || len(warnings) != 1 || !strings.HasPrefix(warnings[0], "MAP01: ") || !strings.Contains(warnings[0], want) {
				t.Fatalf("error %v, warnings %q", err, warnings)
			}
			samePlaces(t, m, clean.read(t))
		})
	}
}

// shiftSegs makes every seg start at the first vertex.
func shiftSegs(s source) []byte {
	segs := slices.Clone(s.lump("SEGS"))
	for seg := range slices.Chunk(segs, 12) {
		seg[0], seg[1] = 0, 0
	}
	return segs
}

func TestFaultsOfOneKindShareAWarning(t *testing.T) {
	s := sourceOf(t, house()).poke("SIDEDEFS", 28, 99).poke("SIDEDEFS", 58, 99)
	_, warnings, _ := bsp.Read(s.name, s.lumps)
	if want := "MAP01: side 0 faces sector 99, which does not exist; it now faces sector 0 (and 1 more like it)"; !slices.Equal(warnings, []string{want}) {
		t.Errorf("%q", warnings)
	}
}

func TestEmptyRejectHidesNothingAndAShortOneEndsAsInDoom(t *testing.T) {
	s := sketch.New("MAP01")
	for i := range 12 {
		s.Room(128*i, 0, 128*i+64, 64)
	}
	if m := sourceOf(t, s).with("REJECT", nil).read(t); len(m.Reject) != 0 || m.Rejects(0, 5) {
		t.Errorf("an empty table reads as %x", m.Reject)
	}
	m, warnings, _ := bsp.Read("MAP01", sourceOf(t, s).with("REJECT", []byte{7}).lumps)
	want := []byte{7, 48*4 + 24, 0, 0, 0, 0, 0, 0, 0, 50, 0, 0, 0, 0x11, 0x4a, 0x1d, 0}
	if !bytes.Equal(m.Reject, want) || len(warnings) != 1 {
		t.Errorf("a short table reads as %x, with warnings %q", m.Reject, warnings)
	}
}

func TestWhatCannotBePlayedIsNamed(t *testing.T) {
	clean := sourceOf(t, house())
	for want, s := range map[string]source{
		"Hexen's format":                     clean.with("BEHAVIOR", nil),
		"has no SECTORS lump":                clean.without("SECTORS"),
		"the map is empty":                   clean.with("LINEDEFS", nil),
		"the limit is 1048576":               clean.with("VERTEXES", make([]byte, 4<<20+4)),
		"the limit of 64 MB":                 clean.with("TEXTMAP", make([]byte, 64<<20+1)),
		"more vertex blocks than":            textSource(strings.Repeat("vertex{}", 1<<20+1)),
		`UDMF's "zdoom" namespace`:           textOf(clean.read(t), "zdoom"),
		`line 2: x must be a number from`:    textSource("vertex{\nx=40000;}"),
		"v1 must be a whole number, not 1.5": textSource("linedef{v1=1.5;}"),
		"single must be true or false":       textSource("thing{single=1;}"),
		"expected ; after the value of x":    textSource("vertex{x=1 y=2;}"),
		"but the text ends":                  textSource(`namespace="doom;`),
		"the last sector has no closing }":   textSource("sector{"),
		`expected = after b, but found "{"`:  textSource("a{b{}}"),
	} {
		if _, _, err := bsp.Read(s.name, s.lumps); err == nil || !strings.HasPrefix(err.Error(), "MAP01: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAHopelessTangleIsRefused(t *testing.T) {
	clean, random := sourceOf(t, house()), rand.New(rand.NewPCG(9, 9))
	var vertices, lines []byte
	for i := range uint16(5000) {
		vertices = binary.LittleEndian.AppendUint64(vertices, random.Uint64())
		lines = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(lines, 2*i), 2*i+1)
		lines = append(lines, clean.lump("LINEDEFS")[4:lineSize]...)
	}
	s := clean.stripped().with("VERTEXES", vertices).with("LINEDEFS", lines)
	if _, _, err := bsp.Read(s.name, s.lumps); err == nil || !strings.Contains(err.Error(), "too many lines cross") {
		t.Error(err)
	}
}
