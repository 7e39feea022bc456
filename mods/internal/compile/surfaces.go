package compile

import (
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
	"github.com/landmark/landmark/mods/internal/tree"
)

func (c *compiler) declareSurfaces() {
	t := c.t
	t.Textures, t.Flats = make([]defs.Texture, c.Art.TextureCount()), make([]string, c.Art.FlatCount())
	t.TextureIDs, t.FlatIDs = make(map[string]defs.TextureID, len(t.Textures)), make(map[string]defs.FlatID, len(t.Flats))
	for i := range t.Textures {
		name := c.Art.TextureName(i)
		_, height := c.Art.TextureSize(i)
		number, _ := c.Art.TextureNumber(name)
		t.Textures[i], t.TextureIDs[name] = defs.Texture{Name: name, Height: fixed.Whole(height)}, defs.TextureID(number)
	}
	for i := range t.Flats {
		t.Flats[i] = c.Art.FlatName(i)
		number, _ := c.Art.FlatNumber(t.Flats[i])
		t.FlatIDs[t.Flats[i]] = defs.FlatID(number)
	}
}

func (c *compiler) defineSurfaces() {
	t := c.t
	t.Switches = make([]defs.TextureID, len(t.Textures))
	for _, n := range c.root.Get("switch").Entries() {
		var faces format.Switch
		if table(c, n, &faces); faces.Off != 0 && faces.On != 0 {
			t.Switches[faces.Off], t.Switches[faces.On] = faces.On, faces.Off
		}
	}
	for _, n := range c.root.Get("animation").Entries() {
		var cycle format.Animation
		if table(c, n, &cycle); cycle.Tics < 1 {
			c.fail(n, "an animation's tics must be 1 or more")
		}
		animation := defs.Animation{
			Textures: frames[defs.TextureID](c, n.Get("textures"), "texture", cycle.Textures, c.Art.TextureRange),
			Flats:    frames[defs.FlatID](c, n.Get("flats"), "flat", cycle.Flats, c.Art.FlatRange),
			Tics:     cycle.Tics,
		}
		if len(animation.Textures)+len(animation.Flats) > 1 {
			t.Animations = append(t.Animations, animation)
		}
	}
}

func frames[ID ~uint16](c *compiler, at *tree.Node, table string, names []string, between func(first, last string) []int) (ids []ID) {
	for _, name := range names {
		ids = append(ids, ID(c.lookUp(at, table, name)))
	}
	if len(names) != 2 {
		return ids
	}
	ids = ids[:0]
	for _, number := range between(names[0], names[1]) {
		ids = append(ids, ID(number))
	}
	return ids
}
