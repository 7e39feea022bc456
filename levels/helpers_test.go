package levels_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// The maps that tests draw take the places of Freedoom's first three.
const a, b, c = "MAP01", "MAP02", "MAP03"

// A hall is a map drawn around its landmark, "hall": x runs along the way from A to B, wherever the map really lies.
type hall struct {
	*sketch.Sketch
	x, y, quarters int
}

// newHall has no room yet.
func newHall(name string, x, y, quarters, floor int) *hall {
	h := &hall{sketch.New(name), x, y, quarters}
	h.Style.Floor, h.Style.Ceiling = floor, floor+128
	return h
}

// plainHall is one long room with a start.
func plainHall(name string, x, y, quarters, floor int) *hall {
	h := newHall(name, x, y, quarters, floor)
	h.room(-512, -128, 512, 128)
	h.thing(1, -256, 0)
	return h
}

func (h *hall) at(x, y int) (int, int) {
	for range h.quarters {
		x, y = -y, x
	}
	return h.x + x, h.y + y
}

func (h *hall) corners(x1, y1, x2, y2 int) []int {
	x1, y1 = h.at(x1, y1)
	x2, y2 = h.at(x2, y2)
	return []int{x1, y1, x2, y2}
}

func (h *hall) room(x1, y1, x2, y2 int) *sketch.Room { return h.Room(h.corners(x1, y1, x2, y2)...) }

// across picks a line over the hall whose front faces those who come from A, or with back from B.
func (h *hall) across(x int, back bool) *sketch.Line {
	p := h.corners(x, 128, x, -128)
	if back {
		return h.Line(p[2], p[3], p[0], p[1])
	}
	return h.Line(p[0], p[1], p[2], p[3])
}

func (h *hall) thing(number, x, y int) {
	x, y = h.at(x, y)
	h.Thing(number, x, y).Degrees = 90 * h.quarters
}

// table is the TOML of the map's landmark.
func (h *hall) table() string {
	return fmt.Sprintf("[map.%s.landmark.hall]\nat = [%d, %d]\nangle = %d\n", h.Name, h.x, h.y, 90*h.quarters)
}

// placed is the TOML of a named thing, with any more keys.
func (h *hall) placed(name, kind string, x, y int, more string) string {
	x, y = h.at(x, y)
	return fmt.Sprintf("[map.%s.thing.%s]\ntype = %q\nat = [%d, %d]\nangle = %d\n%s\n", h.Name, name, kind, x, y, 90*h.quarters, more)
}

// link is the TOML of a link that only a request fires, unless more says otherwise.
func link(from, name, to, kind, more string) string {
	return fmt.Sprintf("[map.%s.link.%s]\nto = %q\nlandmark = \"hall\"\nkind = %q\n%s\n", from, name, to, kind, more)
}

// walkway joins two halls by a line at the landmark, both ways.
func walkway(near, far *hall) string {
	return link(near.Name, "on", far.Name, "seamless", fmt.Sprintf("by = \"walk\"\nline = %d", near.across(0, false).Number())) +
		link(far.Name, "back", near.Name, "seamless", fmt.Sprintf("by = \"walk\"\nline = %d", far.across(0, true).Number()))
}

func contentOf(t testing.TB, book *systems.Rulebook, toml string, halls ...*hall) *mods.Content {
	t.Helper()
	files := fstest.MapFS{}
	var sketches []*sketch.Sketch
	for _, h := range halls {
		sketches, toml = append(sketches, h.Sketch), toml+"\n"+h.table()
	}
	if len(halls) > 0 {
		files["maps.wad"] = &fstest.MapFile{Data: must(sketch.WAD(sketches...))}
	}
	files["mod.toml"] = &fstest.MapFile{Data: []byte("[mod]\nname = \"test\"\nversion = \"1.0.0\"\n" + toml)}
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", InMemory: []fs.FS{files}, Actions: book.Actions(), Registry: book.Registry()})
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A play is a game under test.
type play struct {
	*levels.Game
	t    testing.TB
	book *systems.Rulebook
}

func start(t testing.TB, toml string, halls ...*hall) *play {
	t.Helper()
	book := systems.NewRulebook()
	return startWith(t, book, contentOf(t, book, toml, halls...), levels.Setup{Map: a, Options: components.Options{Skill: components.Medium}})
}

func startWith(t testing.TB, book *systems.Rulebook, content *mods.Content, setup levels.Setup) *play {
	t.Helper()
	g, err := levels.New(content, book, setup)
	if err != nil {
		t.Fatal(err)
	}
	return &play{g, t, book}
}

// again is a new game of the same content.
func (p *play) again(setup levels.Setup) *play { return startWith(p.t, p.book, p.Content(), setup) }

func (p *play) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

var (
	forward  = components.Command{Forward: 50}
	backward = components.Command{Forward: -50}
	use      = components.Command{Buttons: components.Use}
	fire     = components.Command{Buttons: components.Fire}
)

func (p *play) hold(command components.Command, tics int) {
	p.t.Helper()
	for range tics {
		p.check(p.Tick(&components.Commands{command}))
	}
}

func (p *play) wait(tics int) {
	p.t.Helper()
	p.hold(components.Command{}, tics)
}

// holdUntil returns how many tics it took.
func (p *play) holdUntil(command components.Command, done func() bool) (tics int) {
	p.t.Helper()
	for ; !done(); tics++ {
		if tics > 3000 {
			p.t.Fatal("it never happened")
		}
		p.hold(command, 1)
	}
	return tics
}

func (p *play) walkTo(name string, command components.Command) {
	p.t.Helper()
	p.holdUntil(command, func() bool { return p.on() == name })
}

// take asks for a link, and runs the tic that follows it.
func (p *play) take(link string) {
	p.t.Helper()
	p.Level().World.Level.Request = components.Request{Link: p.name(link)}
	p.wait(1)
}

// exit takes one of the map's own exits, as far as the next stage.
func (p *play) exit(exit defs.Exit) {
	p.t.Helper()
	p.Level().World.Level.Request = components.Request{Exit: exit}
	p.wait(1)
}

// skip presses through intermissions and stories.
func (p *play) skip() {
	p.t.Helper()
	for i := 0; p.Stage() != levels.InMap; i++ {
		if i > 500 {
			p.t.Fatal("no map came")
		}
		p.hold(components.Command{Buttons: components.Use * components.Buttons(i%2)}, 1)
	}
}

// cross goes through the landmark "hall" with no tic passing.
func (p *play) cross(to string) {
	p.t.Helper()
	p.check(p.ChangeLevel(to, "hall"))
}

func (p *play) name(word string) defs.NameID {
	p.t.Helper()
	i := slices.Index(p.Content().Tables.Names, word)
	if i < 0 {
		p.t.Fatalf("the content has no name %q", word)
	}
	return defs.NameID(i)
}

func (p *play) on() string { return p.Level().Def.Name }

func (p *play) seat(n int) *components.Player { return &p.Level().World.Players[n] }

func (p *play) body(seat int) *components.Thing { return p.Level().World.Thing(p.seat(seat).Thing) }

// thing is the one of that name on the active map, or nil.
func (p *play) thing(name string) *components.Thing {
	for e, label := range components.Each(p.Level().World, components.TheLabel) {
		if p.Content().Tables.Names[label.Name] == name {
			return p.Level().World.AsThing(e)
		}
	}
	return nil
}

func (p *play) spawn(kind string, h *hall, x, y int) *components.Thing {
	p.t.Helper()
	id, found := p.Level().KindNamed(kind)
	if !found {
		p.t.Fatalf("no kind %q", kind)
	}
	x, y = h.at(x, y)
	return p.Level().Spawn(id, fixed.Point{X: fixed.Whole(x), Y: fixed.Whole(y), Z: systems.OnFloor})
}

func (p *play) place(t *components.Thing, h *hall, x, y int) {
	x, y = h.at(x, y)
	p.Level().Place(t, fixed.Whole(x), fixed.Whole(y))
}

func (p *play) wantNote(line string) {
	p.t.Helper()
	if !slices.Contains(p.Notes(), line) {
		p.t.Errorf("the console lacks %q: %q", line, p.Notes())
	}
}

// wantThings checks the names of a map's named things, in spawn order.
func (p *play) wantThings(mapName string, want ...string) {
	p.t.Helper()
	var got []string
	for _, t := range p.dump().Maps[mapName].Things {
		if t.Name != "" {
			got = append(got, t.Name)
		}
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("%s has %q, want %q; the console says %q", mapName, got, want, p.Notes())
	}
}

type dump struct {
	Tic     int
	Map     string
	Flags   map[string]int
	Players []struct {
		Thing         ecs.Ref
		Health, Armor int
		Keys          []string
	}
	Maps map[string]dumpedMap
}

type dumpedMap struct {
	Time    int
	Found   struct{ Kills int }
	Things  []dumpedThing
	Sectors []struct{ Floor, Ceiling, Light float64 }
}

type dumpedThing struct {
	ID                 ecs.Ref
	Type, Name, State  string
	Position, Velocity [3]float64
	Angle              float64
	Health             int
	Target             *ecs.Ref
	Fields, Components map[string]any
}

func (p *play) dumpText() string {
	p.t.Helper()
	var text bytes.Buffer
	p.check(p.Dump(&text))
	return text.String()
}

func (p *play) dump() (d dump) {
	p.t.Helper()
	p.check(json.Unmarshal([]byte(p.dumpText()), &d))
	return d
}

// all lists the things that pass a test, on every remembered map.
func (d dump) all(wanted func(dumpedThing) bool) (things []dumpedThing) {
	for _, m := range d.Maps {
		for _, t := range m.Things {
			if wanted(t) {
				things = append(things, t)
			}
		}
	}
	return things
}

func (d dump) ofType(kind string) []dumpedThing {
	return d.all(func(t dumpedThing) bool { return t.Type == kind })
}

// reload goes on from a save of the game.
func (p *play) reload() {
	p.t.Helper()
	dropped, err := p.Load(must(p.Save()))
	if err != nil || len(dropped) > 0 {
		p.t.Fatalf("loading dropped %q: %v", dropped, err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
