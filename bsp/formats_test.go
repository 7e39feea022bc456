package bsp_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
)

// sameDrawing fails unless two maps have the same things, lines, sides and sectors, in the same places.
func sameDrawing(t *testing.T, got, want *bsp.Map) {
	t.Helper()
	if !slices.Equal(got.Things, want.Things) || !slices.Equal(got.Lines, want.Lines) ||
		!slices.Equal(got.Sides, want.Sides) || !reflect.DeepEqual(got.Sectors, want.Sectors) {
		t.Fatal("the things, lines, sides or sectors differ")
	}
	samePlaces(t, got, want)
}

func samePlaces(t *testing.T, got, want *bsp.Map) {
	t.Helper()
	const points = 4000
	random, differ := rand.New(rand.NewPCG(5, 6)), 0
	for range points {
		x, y := randomPoint(want, random)
		if got.Contains(x, y) != want.Contains(x, y) || want.Contains(x, y) && got.SectorAt(x, y) != want.SectorAt(x, y) {
			differ++
		}
	}
	if differ > points/1000 {
		t.Errorf("%d of %d points fall in another sector", differ, points)
	}
}

// deep is the same map with its nodes as DeePBSP writes them.
func (s source) deep() source {
	widen := func(name string, size int, wide ...int) []byte {
		var out []byte
		for record := range slices.Chunk(s.lump(name), size) {
			for at := 0; at < size; at += 2 {
				switch n := uint32(binary.LittleEndian.Uint16(record[at:])); {
				case !slices.Contains(wide, at):
					out = append(out, record[at:at+2]...)
				case name == "NODES":
					out = binary.LittleEndian.AppendUint32(out, n&0x7fff|n>>15<<31)
				default:
					out = binary.LittleEndian.AppendUint32(out, n)
				}
			}
		}
		return out
	}
	return s.with("SEGS", widen("SEGS", 12, 0, 2)).with("SSECTORS", widen("SSECTORS", 4, 2)).
		with("NODES", append([]byte("xNd4\x00\x00\x00\x00"), widen("NODES", 28, 24, 26)...))
}

func compressed(extended []byte) []byte {
	out := bytes.NewBufferString("Z" + string(extended[1:4]))
	w := zlib.NewWriter(out)
	_, _ = w.Write(extended[4:])
	_ = w.Close()
	return out.Bytes()
}

func TestDeePBSPNodesReadAsClassicOnesDo(t *testing.T) {
	clean := sourceOf(t, house())
	if !reflect.DeepEqual(clean.deep().read(t), clean.read(t)) {
		t.Error("the maps differ")
	}
}

func TestZDBSPsExtendedNodesAreUsed(t *testing.T) {
	binaryMap := iwadMaps(t, "freedoom2.wad")[1]
	want := binaryMap.read(t)
	ours := len(binaryMap.stripped().read(t).Nodes)
	for _, c := range []struct {
		from                   source
		flags, lump, signature string
	}{
		{binaryMap, "-X", "NODES", "XNOD"},
		{binaryMap, "-Z", "NODES", "ZNOD"},
		{binaryMap, "-x -X", "SSECTORS", "XGLN"},
		{binaryMap, "-x -z", "SSECTORS", "ZGLN"},
		{textOf(want, "doom"), "-X", "ZNODES", "XGLN"},
		{textOf(want, "doom"), "-z", "ZNODES", "ZGLN"},
	} {
		t.Run(c.lump+" "+c.signature, func(t *testing.T) {
			built, _ := zdbsp(t, wadOf(c.from), strings.Fields(c.flags)...)
			if got := string(built[0].lump(c.lump)[:4]); got != c.signature {
				t.Fatalf("zdbsp wrote %q", got)
			}
			m := built[0].read(t)
			if samePlaces(t, m, want); len(m.Nodes) == ours {
				t.Error("the nodes were built again")
			}
		})
	}
}

func TestUDMFReadsAsBinaryDoes(t *testing.T) {
	for _, s := range []source{sourceOf(t, house()), iwadMaps(t, "freedoom2.wad")[0]} {
		want := s.read(t)
		text := textOf(want, "Doom")
		sameDrawing(t, text.read(t), want)
		built := text.built(t)
		sameDrawing(t, built.read(t), want)
		if nodes := built.lump("ZNODES"); !reflect.DeepEqual(built.with("ZNODES", compressed(nodes)).read(t), built.read(t)) {
			t.Errorf("%s and its compressed form differ", nodes[:4])
		}
		if got, want := len(built.read(t).Segs), len(text.read(t).Segs); got != want {
			t.Errorf("%d segs came back of %d", got, want)
		}
	}
}

// triangle is written as untidily as UDMF allows. Its slanted side passes through (1.25, 0.75).
const triangle = "\ufeff// by hand\r" + `NameSpace="DOOM"; /* a
comment; } */ editor = "x\"}";
Vertex{x=0;y=0;} vertex{X=0.0;y=+1.5;} vertex{x=25e-1;y=-0;zfloor=3;}
linedef{v1=0;v2=1;sidefront=0;id=0x10;comment="//";} linedef{v1=1;v2=2;sidefront=0;} linedef{v1=2;v2=0;sidefront=0;arg0=010;}
sidedef{sector=0;texturemiddle="star\tan2";texturetop="-";} future{a=b;}
sector{texturefloor="flat1";textureceiling="flat1";heightceiling=128;}
thing{x=0.5;y=0.5;type=1;skill1=TRUE;single=true; coop = true; dm = true;}`

func TestUntidyUDMFAndFractions(t *testing.T) {
	for _, s := range []source{textSource(triangle), textSource(triangle).built(t)} {
		m := s.read(t)
		if m.Lines[0].Tag != 16 || m.Lines[1].Tag != 0 || m.Lines[2].Tag != 8 || m.Sectors[0].Light != 160 ||
			m.Sides[0] != (bsp.Side{Middle: "STARTAN2"}) || m.Things[0] != (bsp.Thing{X: fixed.One / 2, Y: fixed.One / 2, Number: 1, Flags: bsp.Easy}) {
			t.Errorf("read %+v", m)
		}
		if x := fixed.One * 5 / 4; !m.Contains(x, fixed.One*7/10) || m.Contains(x, fixed.One*8/10) {
			t.Error("the slanted side is out of place")
		}
	}
}

func TestMapsPastDoomsLimits(t *testing.T) {
	// The larger has more subsectors than classic nodes can count.
	for rooms, signature := range map[int]bool{4800: false, 8500: true} {
		s := sourceOf(t, town(rooms))
		m := s.read(t)
		if len(m.Sides) <= 32767 || len(m.Segs) <= 32767 || signature && len(m.Lines) <= 32767 || bytes.HasPrefix(s.lump("NODES"), []byte("XNOD")) != signature {
			t.Errorf("%d rooms make %d lines, %d sides, %d segs and nodes that begin %q", rooms, len(m.Lines), len(m.Sides), len(m.Segs), s.lump("NODES")[:4])
		}
		for room := range rooms {
			x, y := fixed.Whole(room%64*128-4096+8), fixed.Whole(room/64*128-4096+8)
			if m.SectorAt(x, y) != int32(room) || !m.Contains(x, y) || m.Contains(x+56*fixed.One, y+56*fixed.One) {
				t.Fatalf("room %d of %d is out of place", room, rooms)
			}
		}
	}
}

func TestBuildKeepsOtherLumpsAndSettles(t *testing.T) {
	clean := sourceOf(t, house())
	once := clean.with("NOTES", []byte("keep")).with("GL_VERT", []byte("stale")).built(t)
	var names []string
	for _, lump := range once.lumps {
		names = append(names, lump.Name)
	}
	if got := strings.Join(names, " "); got != "THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP NOTES" {
		t.Error(got)
	}
	sameDrawing(t, once.read(t), clean.read(t))
	var done, total int
	twice, err := bsp.Build(once.name, once.lumps, func(d, n int) { done, total = d, n })
	if err != nil || !reflect.DeepEqual(twice, once.lumps) || done != 4 || total != 4 {
		t.Errorf("building again changed the map, or ended at %d of %d: %v", done, total, err)
	}
}
