// Package plans draws the campaign's maps. They are all drawn on one site plan, so that their loop
// closes, and what two maps share is drawn by one function. To write the WAD:
//
//	go test ./internal/station/plans -update
package plans

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
)

// WAD is the campaign's maps.
func WAD() ([]byte, error) {
	var maps []*sketch.Sketch
	for _, s := range []site{dock(), pumps(), reactor(), depot()} {
		if err := s.hangPanels(); err != nil {
			return nil, err
		}
		maps = append(maps, s.sketch)
	}
	return sketch.WAD(maps...)
}

// site is a map being drawn, and the frame that the coordinates are given in.
type site struct {
	*drawing
	x, y     int
	quarters int
}

type drawing struct {
	sketch *sketch.Sketch
	panels []panel
}

// panel is a stretch of solid wall with a look or a tag of its own.
type panel struct {
	ends []int
	sketch.Line
}

func newSite(name string) site { return site{drawing: &drawing{sketch: sketch.New(name)}} }

// from is the same map seen from another origin, turned left by quarters.
func (s site) from(x, y, quarters int) site {
	origin := s.onMap(x, y)
	return site{s.drawing, origin[0], origin[1], s.quarters + quarters}
}

func (s site) onMap(corners ...int) (placed []int) {
	for corner := range slices.Chunk(corners, 2) {
		x, y := corner[0], corner[1]
		for range s.quarters {
			x, y = -y, x
		}
		placed = append(placed, s.x+x, s.y+y)
	}
	return placed
}

func (s site) room(style sketch.Style, corners ...int) room {
	r := s.sketch.Room(s.onMap(corners...)...)
	r.Style = style
	return room{r, s}
}

func (s site) pillar(texture string, corners ...int) {
	s.sketch.Pillar(s.onMap(corners...)...).Wall = texture
}

// line picks a line, whose front is on its right.
func (s site) line(x1, y1, x2, y2 int) *sketch.Line {
	ends := s.onMap(x1, y1, x2, y2)
	return s.sketch.Line(ends[0], ends[1], ends[2], ends[3])
}

// panels gives a texture to stretches of solid wall, each between two points in either order.
func (s site) panels(texture string, ends ...int) {
	for pair := range slices.Chunk(ends, 4) {
		s.drawing.panels = append(s.drawing.panels, panel{s.onMap(pair...), sketch.Line{Front: sketch.Side{Middle: texture}}})
	}
}

// button is a panel with a tag, for a trigger to pick.
func (s site) button(texture string, tag int, ends ...int) {
	s.panels(texture, ends...)
	s.drawing.panels[len(s.drawing.panels)-1].Tag = tag
}

// sign hangs a plate at a height over the floor, on a line that has the reader on its right and a wall just behind it.
func (s site) sign(texture string, height, x1, y1, x2, y2 int) {
	line := s.line(x1, y1, x2, y2)
	line.Front, line.Flags = sketch.Side{Middle: texture, OffsetY: height}, bsp.LowerUnpegged|bsp.NeverMapped
}

// hangPanels turns each panel to face its room, which is known only once all are drawn.
func (d *drawing) hangPanels() error {
	m, err := d.sketch.Map()
	if err != nil {
		return err
	}
	for _, p := range d.panels {
		x1, y1, x2, y2 := p.ends[0], p.ends[1], p.ends[2], p.ends[3]
		if !m.Contains(fixed.Whole((x1+x2)/2+2*cmp.Compare(y2, y1)), fixed.Whole((y1+y2)/2+2*cmp.Compare(x1, x2))) {
			x1, y1, x2, y2 = x2, y2, x1, y1
		}
		line := d.sketch.Line(x1, y1, x2, y2)
		line.Front, line.Tag, line.Flags = p.Front, p.Tag, bsp.LowerUnpegged
	}
	return nil
}

// bevelled is a rectangle with its corners cut off.
func bevelled(x1, y1, x2, y2, cut int) []int {
	return []int{x1 + cut, y1, x2 - cut, y1, x2, y1 + cut, x2, y2 - cut, x2 - cut, y2, x1 + cut, y2, x1, y2 - cut, x1, y1 + cut}
}

func octagon(x, y, radius int) []int {
	return bevelled(x-radius, y-radius, x+radius, y+radius, radius*5/8)
}

func square(x, y, radius int) []int { return []int{x - radius, y - radius, x + radius, y + radius} }
