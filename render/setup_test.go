package render_test

import (
	"image"
	"sync"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
	"github.com/landmark/landmark/systems"
)

var freedoom = sync.OnceValues(func() (*mods.Content, error) {
	book := systems.NewRulebook()
	return mods.Load(mods.Options{IWAD: "freedoom2.wad", Actions: book.Actions(), Registry: book.Registry()})
})

func content(t testing.TB) *mods.Content {
	t.Helper()
	c, err := freedoom()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// The states of the tests' own tables, which need no rules behind them.
const (
	imp defs.StateID = 1 + iota
	marine
	pistol
	fireball
)

func tables(library *art.Library) *defs.Tables {
	return &defs.Tables{
		Names:   []string{"", "aagca"},
		Sprites: []string{"TROO", "PLAY", "PISG", "BAL1"},
		States:  []defs.State{imp: {Sprite: 0}, marine: {Sprite: 1}, pistol: {Sprite: 2}, fireball: {Sprite: 3, Bright: true}},
		Animations: []defs.Animation{{Tics: 8, Flats: []defs.FlatID{
			flat(library, "NUKAGE1"), flat(library, "NUKAGE2"), flat(library, "NUKAGE3"),
		}}},
	}
}

func texture(library *art.Library, name string) defs.TextureID {
	number, _ := library.TextureNumber(name)
	return defs.TextureID(number)
}

func flat(library *art.Library, name string) defs.FlatID {
	number, _ := library.FlatNumber(name)
	return defs.FlatID(number)
}

// set is a map with a player in it, ready to be drawn.
type set struct {
	*render.Renderer
	art    *art.Library
	world  *components.World
	plan   *bsp.Map
	def    *defs.Map
	scene  *render.Scene
	player *components.Player
	body   *components.Thing
}

func newSet(t testing.TB, plan *bsp.Map) *set {
	library := content(t).Art
	w := components.NewWorld(components.NewRegistry(), new(components.Playthrough), len(plan.Sectors), len(plan.Sides), len(plan.Lines))
	for i, s := range plan.Sectors {
		w.Sectors[i] = components.Sector{
			Floor: s.Floor, Ceiling: s.Ceiling, Light: s.Light,
			FloorFlat: flat(library, s.FloorFlat), CeilingFlat: flat(library, s.CeilingFlat),
		}
	}
	for i, s := range plan.Sides {
		w.Sides[i] = components.Side{
			OffsetX: s.OffsetX, OffsetY: s.OffsetY,
			Upper: texture(library, s.Upper), Middle: texture(library, s.Middle), Lower: texture(library, s.Lower),
		}
	}
	s := &set{Renderer: render.New(library, tables(library)), art: library, world: w, plan: plan, player: &w.Players[0]}
	s.def = &defs.Map{Sky: texture(library, "SKY1")}
	s.scene, s.body = render.NewScene(w, plan, s.def), s.spawn(marine, 0, 0)
	s.player.Thing, s.player.EyeHeight = s.body.Ref(), 41*fixed.One
	s.stand(0, 0, 0)
	return s
}

// tour is one of Freedoom's maps, with an imp wherever it has a thing, and a pistol in the player's hand.
func tour(t testing.TB, name string) *set {
	plan, err := content(t).Map(name)
	if err != nil {
		t.Fatal(err)
	}
	s := newSet(t, plan)
	for i, thing := range plan.Things {
		if spawned := s.spawn(imp, thing.X, thing.Y); i%16 == 0 {
			spawned.Flags = defs.Shadow
		}
	}
	s.arm()
	return s
}

// visit stands the player on one of the map's things, counting round and round.
func (s *set) visit(n int) {
	thing := s.plan.Things[n*7%len(s.plan.Things)]
	s.stand(thing.X, thing.Y, fixed.Angle(n)*0x9e3779b9)
}

func (s *set) arm() {
	s.player.Gun = components.Overlay{State: pistol, X: fixed.One, Y: 32 * fixed.One}
}

func (s *set) spawn(state defs.StateID, x, y fixed.Unit) *components.Thing {
	thing := s.world.AsThing(s.world.Spawn(s.world.Layout(components.ThingSet())))
	thing.State = state
	s.put(thing, x, y)
	return thing
}

func (s *set) put(thing *components.Thing, x, y fixed.Unit) {
	thing.Sector = s.plan.SectorAt(x, y)
	sector := s.world.Sectors[thing.Sector]
	thing.Point, thing.Floor, thing.Ceiling = fixed.Point{X: x, Y: y, Z: sector.Floor}, sector.Floor, sector.Ceiling
}

func (s *set) stand(x, y fixed.Unit, angle fixed.Angle) {
	s.put(s.body, x, y)
	s.body.Angle, s.player.EyeZ = angle, s.body.Z+s.player.EyeHeight
}

func (s *set) draw(width, height int, view render.View) render.Frame {
	frame := render.NewFrame(width, height)
	s.Draw(frame, s.scene, view)
	return frame
}

// look is the player's view at a size that is quick to draw.
func (s *set) look() render.Frame { return s.draw(400, 300, render.View{}) }

// hall is two rooms in a row, 256 units wide and 128 high. The first runs from
// x = -128 to 128, and the second on to 384. It is moved by an offset, after
// being turned by so many quarter turns.
func hall(quarters int, offset bsp.Vertex) *bsp.Map {
	at := func(x, y int) bsp.Vertex {
		for range quarters {
			x, y = -y, x
		}
		return bsp.Vertex{X: fixed.Whole(x) + offset.X, Y: fixed.Whole(y) + offset.Y}
	}
	room := bsp.Sector{Ceiling: 128 * fixed.One, FloorFlat: "FLOOR0_1", CeilingFlat: "CEIL3_5", Light: 192}
	m := &bsp.Map{Sectors: []bsp.Sector{room, room}, Subsectors: []bsp.Subsector{{Count: 4}, {Sector: 1, First: 4, Count: 4}}}
	for sector, middle := range []int{0, 256} {
		corners := []bsp.Vertex{at(middle+128, 128), at(middle+128, -128), at(middle-128, -128), at(middle-128, 128)}
		for i, from := range corners {
			n, to := int32(len(m.Lines)), corners[(i+1)%4]
			m.Sides = append(m.Sides, bsp.Side{Upper: "BROWN1", Middle: "STARTAN2", Lower: "BROWN1", Sector: int32(sector)})
			m.Lines = append(m.Lines, bsp.Line{From: from, To: to, Sides: [2]int32{n, bsp.None}})
			m.Segs = append(m.Segs, bsp.Seg{From: from, To: to, Line: n, Side: n, Front: int32(sector), Back: bsp.None})
		}
	}
	const doorwayBack = 6
	m.Lines[doorway].Sides[1], m.Lines[doorway].Flags = doorwayBack, bsp.TwoSided
	m.Segs[doorway].Back, m.Segs[doorwayBack].Back, m.Segs[doorwayBack].Line = 1, 0, doorway
	m.Sides[doorway].Middle, m.Sides[doorwayBack].Middle = "", ""
	line, all := m.Lines[doorway], bsp.Box{Left: fixed.Min, Bottom: fixed.Min, Right: fixed.Max, Top: fixed.Max}
	m.Nodes = []bsp.Node{{
		X: line.From.X, Y: line.From.Y, DX: line.To.X - line.From.X, DY: line.To.Y - line.From.Y,
		Children: [2]int32{^0, ^1}, Boxes: [2]bsp.Box{all, all},
	}}
	return m
}

// The numbers of some of the hall's lines, and of their front sides.
const (
	doorway  = 0
	backWall = 2
	farWall  = 4
)

// inHall stands the player in the middle of the hall's first room, facing the second.
func inHall(t testing.TB) *set { return newSet(t, hall(0, bsp.Vertex{})) }

// changes is the box around the pixels that differ, and how many do.
func changes(a, b render.Frame) (box image.Rectangle, count int) {
	for y := range a.Height {
		other := b.Row(y)
		for x, pixel := range a.Row(y) {
			if pixel != other[x] {
				box, count = box.Union(image.Rect(x, y, x+1, y+1)), count+1
			}
		}
	}
	return box, count
}

func wantSame(t *testing.T, what string, a, b render.Frame) {
	t.Helper()
	if box, count := changes(a, b); count > 0 {
		t.Errorf("%s: %d pixels differ, in %v", what, count, box)
	}
}

func wantDifferent(t *testing.T, what string, a, b render.Frame) {
	t.Helper()
	if _, count := changes(a, b); count == 0 {
		t.Errorf("%s: the pictures are the same", what)
	}
}

// mean is a frame's red, green and blue, from 0 to 255.
func mean(f render.Frame) (red, green, blue float64) {
	for y := range f.Height {
		for _, pixel := range f.Row(y) {
			red, green, blue = red+float64(byte(pixel>>16)), green+float64(byte(pixel>>8)), blue+float64(byte(pixel))
		}
	}
	count := float64(f.Width * f.Height)
	return red / count, green / count, blue / count
}

func brightness(f render.Frame) float64 {
	red, green, blue := mean(f)
	return (red + green + blue) / 3
}
