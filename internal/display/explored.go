package display

import (
	"github.com/landmark/landmark/render"
	"github.com/landmark/landmark/saves"
	"github.com/landmark/landmark/systems"
)

// explored tells, for each map by name, which lines have been seen. It is no part of the simulation,
// so it lasts through a rewind, and stands in a save's header.
type explored map[string][]bool

func (e explored) scene(level *systems.Level) *render.Scene {
	scene := render.NewScene(level.World, level.Map, level.Def)
	copy(scene.Seen, e[level.Def.Name])
	e[level.Def.Name] = scene.Seen
	return scene
}

// Annotate adds to a save what has been explored, a bit for each line.
func (d *Display) Annotate(header *saves.Header) {
	header.Explored = map[string][]byte{}
	for name, lines := range d.explored {
		packed := make([]byte, (len(lines)+7)/8)
		for line, seen := range lines {
			if seen {
				packed[line/8] |= 1 << (line % 8)
			}
		}
		header.Explored[name] = packed
	}
}

// Loaded takes over what had been explored when a save was made.
func (d *Display) Loaded(header *saves.Header) {
	clear(d.explored)
	for name, packed := range header.Explored {
		lines := make([]bool, 8*len(packed))
		for line := range lines {
			lines[line] = packed[line/8]>>(line%8)&1 != 0
		}
		d.explored[name] = lines
	}
	d.now.scene = d.explored.scene(d.now.level)
}
