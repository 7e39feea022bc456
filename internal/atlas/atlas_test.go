package atlas_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/internal/atlas"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

// A pair is two maps with one hall, which runs east on the first and north on the second. Each has a room out of the other's sight.
type pair struct {
	near, far *sketch.Sketch
	hall      *sketch.Room
	toml      string
}

func newPair() *pair {
	p := &pair{near: sketch.New("MAP01"), far: sketch.New("MAP02"), toml: `
[mod]
name = "pair"
version = "1.0.0"
[map.MAP01]
title = "Pumps <&> pipes"
landmark.hall = { at = [0, 0], angle = 0 }
link.on = { tag = 5, by = "walk", to = "MAP02", landmark = "hall", kind = "seamless" }
[map.MAP02]
north = 90
landmark.hall = { at = [1024, 0], angle = 90 }
link.back = { tag = 5, by = "walk", to = "MAP01", landmark = "hall", kind = "seamless" }
`}
	p.far.Style.Floor, p.far.Style.Ceiling = 64, 192
	p.near.Room(-256, -64, 256, 64)
	p.near.Door(-272, -64, -256, 64)
	p.near.Room(-600, -200, -272, 200)
	p.near.Line(0, 64, 0, -64).Tag = 5
	p.hall = p.far.Room(960, -256, 1088, 256)
	p.far.Door(960, -272, 1088, -256)
	// A side with a texture of its own starts it at its left end, so these line up.
	for _, wall := range [][4]int{{-256, 64, 0, 64}, {0, 64, 256, 64}, {256, 64, 256, -64}, {256, -64, 0, -64}, {0, -64, -256, -64}} {
		p.near.Line(wall[0], wall[1], wall[2], wall[3]).Front.Middle = "STARTAN2"
		p.far.Line(1024-wall[1], wall[0], 1024-wall[3], wall[2]).Front.Middle = "STARTAN2"
	}
	return p
}

func (p *pair) edit(old, text string) { p.toml = strings.Replace(p.toml, old, text, 1) }

func (p *pair) wayBack() { p.far.Line(1088, 0, 960, 0).Tag = 5 }

func (p *pair) load(t *testing.T) *mods.Content {
	t.Helper()
	wad, err := sketch.WAD(p.near, p.far)
	if err != nil {
		t.Fatal(err)
	}
	book, files := systems.NewRulebook(), fstest.MapFS{"maps.wad": {Data: wad}, "mod.toml": {Data: []byte(p.toml)}}
	content, err := mods.Load(mods.Options{IWAD: "freedoom2.wad", InMemory: []fs.FS{files}, Actions: book.Actions(), Registry: book.Registry()})
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestASoundLinkHasNoFindings(t *testing.T) {
	p := newPair()
	p.wayBack()
	if findings := atlas.Check(p.load(t)); len(findings) > 0 {
		t.Error(findings)
	}
}

func TestEachFaultIsFoundWithItsPlace(t *testing.T) {
	const warning, mistake = true, false
	for _, fault := range []struct {
		make    func(*pair)
		warning bool
		says    string
	}{
		{func(p *pair) { p.edit("[1024, 0]", "[2000, 0]") }, mistake, `map.MAP01.link.on: the landmark "hall" at (2000, 0) is outside MAP02`},
		{func(p *pair) { p.edit("[1024, 0]", "[1064, 0]") }, mistake, "a player who leaves at (1, -16) arrives on MAP02 at (1080, 1), in a wall, line"},
		{func(p *pair) { p.hall.Ceiling = 100 }, mistake, "in sector 0, which is only 36 high"},
		{func(p *pair) { p.edit(`"seamless"`, `"hub"`); p.edit("[1024, 0]", "[1080, 9]") }, mistake, "players arrive on MAP02 at (1080, 9), in a wall"},
		{func(p *pair) { p.edit(`"seamless"`, `"classic"`) }, mistake, "MAP02 has no start for player 1"},
		{func(p *pair) { p.edit("link.back", "#") }, warning, `there is no way back: no link of MAP02 leads to MAP01 by the landmark "hall" at (1024, 0)`},
		{func(p *pair) { p.edit("link.back = {", `link.back = { side = "back",`) }, warning, "at (1024, 0), faces the same way"},
		{func(p *pair) { p.edit("[1024, 0]", "[1024, -64]") }, warning, "players arrive at (1024, -64), short of the way back"},
		{func(p *pair) { p.far.Pillar(1000, 100, 1040, 140) }, warning, "the geometry differs: MAP02 has a wall at ("},
		{func(p *pair) { p.far.Room(1000, 100, 1040, 140).Floor = 72 }, warning, "the geometry differs: MAP02 has an edge at ("},
		{func(p *pair) { p.toml += `thing.stray = { type = "imp", at = [0, -900] }` }, warning, "map.MAP02.thing.stray: (0, -900) is outside the map"},
		{func(p *pair) { p.hall.Light = 96 }, warning, "and 96 in sector 0 of MAP02"},
		{func(p *pair) { p.hall.Ceiling = 200 }, warning, "the ceiling's height above the landmark is 128 in sector 0 of MAP01"},
		{func(p *pair) { p.far.Line(960, 256, 1088, 256).Front.Middle = "BRICK1" }, warning, "shows [BRICK1]"},
		{func(p *pair) { p.far.Line(960, 256, 1088, 256).Front.OffsetX = 24 }, warning, "needs (-24, 0) added to its offsets"},
		{func(p *pair) { p.edit("north = 90", "") }, warning, "set north = 90 under [map.MAP02]"},
		{func(p *pair) { p.edit("[1024, 0]", "[1024, 8]") }, warning, "move the hall of MAP02 and its landmark by (0, -8)"},
		{func(p *pair) { p.near.Room(9, 9, 60, 60).CeilingFlat = "F_SKY1"; p.toml += `sky = "SKY3"` }, warning, "the sky jumps from SKY1 to SKY3"},
		{func(p *pair) { p.toml += "landmark.hal = { at = [1024, 64] }" }, warning, "map.MAP02.landmark.hal: no other map has a landmark of this name"},
		{func(p *pair) { p.toml += "shared.lift = { sector = 1 }" }, warning, "map.MAP02.shared.lift: no other map has a shared sector"},
	} {
		p := newPair()
		p.wayBack()
		fault.make(p)
		findings := atlas.Check(p.load(t))
		if !slices.ContainsFunc(findings, func(f atlas.Finding) bool { return f.Warning == fault.warning && strings.Contains(f.Text, fault.says) }) {
			t.Errorf("no finding says %q: %v", fault.says, findings)
		}
	}
}

func TestTheGraphLaysTheMapsTogetherAtTheirLandmarks(t *testing.T) {
	p := newPair()
	p.wayBack()
	var svg bytes.Buffer
	if err := atlas.Graph(&svg, p.load(t)); err != nil {
		t.Fatal(err)
	}
	var page struct {
		Maps    []string `xml:"g>title"`
		Texts   []string `xml:"text"`
		Circles []struct {
			X string `xml:"cx,attr"`
			Y string `xml:"cy,attr"`
		} `xml:"circle"`
	}
	if err := xml.Unmarshal(svg.Bytes(), &page); err != nil {
		t.Fatal(err)
	}
	if fmt.Sprint(page.Maps) != "[MAP01 MAP02]" || len(page.Circles) != 2 || page.Circles[0] != page.Circles[1] {
		t.Errorf("it has the maps %v and the landmarks %v", page.Maps, page.Circles)
	}
	if !slices.Contains(page.Texts, "hall") || !slices.Contains(page.Texts, "MAP01: Pumps <&> pipes") {
		t.Errorf("it has the labels %q", page.Texts)
	}
}
