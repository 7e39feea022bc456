package art

import (
	"fmt"

	"github.com/landmark/landmark/mods/internal/wad"
)

// maxLayers is the most patches that one texture may be made of.
const maxLayers = 1024

// layer is a patch at its place in a texture.
type layer struct {
	*Picture
	x, y int
}

// compose paints a texture from its patches (R_GenerateComposite).
func (l *Library) compose(t *texture) *Picture {
	if t.lump != nil && t.lump.Space == wad.Textures {
		if picture := l.decode(t.lump); picture != nil {
			return picture
		}
	}
	if !l.afford(t.width * t.height) {
		return l.placeholder(1, 1)
	}
	layers := l.layers(t)
	if len(layers) == 0 {
		return l.placeholder(t.width, t.height)
	}
	c := newCanvas(t.width, t.height)
	var covering []layer
	for x := range t.width {
		covering = covering[:0]
		for _, patch := range layers {
			if x >= patch.x && x < patch.x+patch.Width {
				covering = append(covering, patch)
			}
		}
		paintLayers(c, x, covering)
		c.nextColumn()
	}
	l.afford(len(c.runs) * runSize)
	return c.Picture
}

// paintLayers keeps two habits of Doom's, which textures were drawn to suit. A
// patch alone in its column starts at the top, whatever its offset; and a run
// that starts above the top is moved down and loses its end, not its start.
func paintLayers(c *canvas, x int, layers []layer) {
	for _, patch := range layers {
		if len(layers) == 1 {
			patch.y = 0
		}
		column := patch.Column(x - patch.x)
		for _, run := range patch.Runs(x - patch.x) {
			top := patch.y + int(run.Top)
			pixels := column[run.Top:run.Bottom]
			c.paint(max(top, 0), pixels[:max(len(pixels)+min(top, 0), 0)])
		}
	}
}

// layers decodes a texture's patches, warning of those that it must do without.
func (l *Library) layers(t *texture) []layer {
	var layers []layer
	area := 0
	for rest := t.placements; len(rest) > 0; rest = rest[placementSize:] {
		name, err := l.patchName(rest)
		if err != nil {
			l.complain(t.lump, fmt.Errorf("texture %q: %w", t.name, err))
			continue
		}
		patch := l.Picture(name)
		if patch == nil {
			continue
		}
		area += patch.Width * patch.Height
		if len(layers) == maxLayers || area > 4*MaxSide*MaxSide {
			l.complain(t.lump, fmt.Errorf("texture %q has too many patches; the rest are left out", t.name))
			break
		}
		layers = append(layers, layer{patch, short(rest), short(rest[2:])})
	}
	return layers
}

// patchName returns the name of the lump that a placement draws.
func (l *Library) patchName(placement []byte) (string, error) {
	number := int(uint16(short(placement[4:])))
	if number >= len(l.patchNames)/wad.NameSize {
		return "", fmt.Errorf("PNAMES has no patch %d", number)
	}
	name := wad.Name(string(l.patchNames[number*wad.NameSize:][:wad.NameSize]))
	if l.findPicture(name) == nil {
		return "", fmt.Errorf("its patch %q is missing", name)
	}
	return name, nil
}
