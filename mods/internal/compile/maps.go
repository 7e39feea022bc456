package compile

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

func (c *compiler) defineMaps(headers []*tree.Node) {
	t, tables := c.t, c.root.Get("map")
	for i, name := range c.Maps {
		m := &t.Maps[i+1]
		m.Name, m.Sky = name, t.TextureIDs["SKY1"]
		table(c, tables.Get(name), m)
	}
	for _, n := range tables.Entries() {
		if n.InBase() {
			continue
		}
		if id := c.lookUp(n, "map", n.Key); id != 0 {
			c.checkMap(n, &t.Maps[id])
		}
	}
	for _, n := range headers {
		var mod format.Mod
		if table(c, n, &mod); mod.Start != 0 {
			name := cmp.Or(mod.Name, n.File.Mod)
			t.Episodes = append(t.Episodes, defs.Episode{Name: name, Title: cmp.Or(mod.Title, defs.Text(name)), Start: mod.Start})
		}
	}
	c.decodeSlice(c.root.Get("episode"), reflect.ValueOf(&t.Episodes).Elem())
	t.Episodes = slices.DeleteFunc(t.Episodes, func(e defs.Episode) bool { return e.Start == 0 })
}

func (c *compiler) checkMap(n *tree.Node, m *defs.Map) {
	geometry, err := c.Map(m.Name)
	if err != nil {
		c.fail(n, "%v", err)
		return
	}
	if music := n.Get("music"); music != nil && !music.InBase() && m.Music != "" && c.Art.Music(m.Music) == nil {
		c.fail(music, "no lump or file in music/ is named %q", m.Music)
	}
	c.need(n.Get("landmark"), "at")
	c.need(n.Get("thing"), "type", "at")
	c.need(n.Get("shared"), "sector")
	c.need(n.Get("link"), "to")
	c.need(n.Get("trigger"), "steps")
	for _, shared := range m.Shared {
		c.checkNumbers(n.Get("shared").Get(shared.Name), "sector", []int32{shared.Sector}, len(geometry.Sectors))
	}
	for i := range m.Triggers {
		trigger := &m.Triggers[i]
		if at := n.Get("trigger").Get(c.t.Names[trigger.Name]); at != nil {
			if c.checkFiring(at, trigger.By, trigger.Selection, geometry); at.Get("by") == nil && at.Get("when") == nil {
				c.fail(at, "a trigger needs by or when")
			}
		}
	}
	for i := range m.Links {
		if at := n.Get("link").Get(c.t.Names[m.Links[i].Name]); at != nil {
			c.checkLink(at, m, &m.Links[i], geometry)
		}
	}
	c.checkSteps(n, n, geometry)
}

// need reports each of some named tables that lacks a key.
func (c *compiler) need(tables *tree.Node, keys ...string) {
	for _, n := range tables.Entries() {
		for _, key := range keys {
			if n.Kind == tree.Table && n.Get(key) == nil {
				c.fail(n, "this needs %s", key)
			}
		}
	}
}

func (c *compiler) checkNumbers(n *tree.Node, what string, numbers []int32, count int) {
	for _, number := range numbers {
		if n != nil && (number < 0 || int(number) >= count) {
			c.fail(cmp.Or(n.Get(what), n.Get(what+"s"), n), "no %s %d; the map's go from 0 to %d", what, number, count-1)
		}
	}
}

// checkFiring makes sure that what a trigger or link picks is there, and is of the sort that its by works on.
func (c *compiler) checkFiring(n *tree.Node, by defs.By, picked defs.Selection, geometry *bsp.Map) {
	c.checkNumbers(n, "line", picked.Lines, len(geometry.Lines))
	c.checkNumbers(n, "sector", picked.Sectors, len(geometry.Sectors))
	what, count := "line", len(picked.Lines)
	tagged := slices.ContainsFunc(geometry.Lines, func(l bsp.Line) bool { return l.Tag == picked.Tag })
	if by >= defs.ByEnter {
		what, count = "sector", len(picked.Sectors)
		tagged = slices.ContainsFunc(geometry.Sectors, func(s bsp.Sector) bool { return s.Tag == picked.Tag })
	}
	switch {
	case by == defs.ByNothing:
	case picked.Tag != 0 && !tagged:
		c.fail(n.Get("tag"), "no %s has the tag %d", what, picked.Tag)
	case picked.Tag == 0 && count == 0:
		c.fail(n, "by = %q needs %s, %[2]ss or tag", by.Choices()[by], what)
	}
}

func (c *compiler) checkLink(n *tree.Node, from *defs.Map, link *defs.Link, geometry *bsp.Map) {
	c.checkFiring(n, link.By, link.Selection, geometry)
	c.checkNumbers(n.Get("carry"), "sector", link.Carry.Sectors, len(geometry.Sectors))
	if link.Kind == defs.Classic || link.To == 0 {
		return
	}
	if link.Landmark == "" {
		c.fail(n, "a %s link needs a landmark", link.Kind.Choices()[link.Kind])
		return
	}
	for _, m := range []*defs.Map{from, &c.t.Maps[link.To]} {
		var known []string
		for _, landmark := range m.Landmarks {
			known = append(known, landmark.Name)
		}
		if !slices.Contains(known, link.Landmark) {
			c.fail(n.Get("landmark"), "%s has no landmark %q%s", m.Name, link.Landmark, suggest(link.Landmark, known))
		}
	}
}

// checkSteps makes sure that the steps under a map name only links, lines and sectors that it has.
func (c *compiler) checkSteps(n, m *tree.Node, geometry *bsp.Map) {
	for _, item := range n.Items {
		c.checkSteps(item, m, geometry)
	}
	do := n.Get("do")
	if do == nil || n.InBase() || c.verbs[do.Text] == nil {
		return
	}
	if link := n.Get("link"); do.Text == "travel" && link != nil && m.Get("link").Get(link.Text) == nil {
		c.unknown(link, "link", link.Text, keyNames(cmp.Or(m.Get("link"), &tree.Node{})))
	}
	var picked defs.Selection
	by := defs.ByEnter
	if tag := n.Get("tag"); tag != nil {
		picked.Tag = int32(tag.Number >> fixed.Bits)
	}
	picked.Lines, picked.Sectors = numbers(n.Get("line"), n.Get("lines")), numbers(n.Get("sector"), n.Get("sectors"))
	if picked.Tag == 0 || do.Text != "wall" && c.planOf(c.Actions[c.verbs[do.Text].action].Args).keys["sector"].Name == "" {
		by = defs.ByNothing
	} else if do.Text == "wall" {
		by = defs.ByWalk
	}
	c.checkFiring(n, by, picked, geometry)
}

// numbers gathers the plain numbers among some values and lists.
func numbers(values ...*tree.Node) (all []int32) {
	for _, n := range values {
		switch {
		case n == nil:
		case n.Kind == tree.Number:
			all = append(all, int32(n.Number>>fixed.Bits))
		default:
			all = append(all, numbers(n.Items...)...)
		}
	}
	return all
}
