package automap

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/hud"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
	"github.com/landmark/landmark/systems"
)

// chart is one drawing of a map. Its plan has a grid of map units, with north up.
type chart struct {
	pen.Pen
	plan  render.Canvas
	level *systems.Level
	scene *render.Scene
	lag   float64
}

// Draw paints the map over the pen's whole frame (AM_Drawer). The view shows faintly through it.
func (m *Map) Draw(p pen.Pen, level *systems.Level, scene *render.Scene, view render.View, tallPixels bool) {
	world := level.World
	player := &world.Players[view.Seat]
	body := world.Thing(player.Thing)
	if body == nil {
		return
	}
	at, width, height, stretch := scene.Place(body, view.Lag), float64(p.Frame.Width), float64(p.Frame.Height), 1.0
	if tallPixels {
		stretch = 1.2
	}
	centre, zoom := m.aim(level.Map, point{at.X.Float(), at.Y.Float()}, width/height/stretch)
	scale := height / zoom
	c := chart{p, p.Grid(width/2-centre.x*scale*stretch, height/2+centre.y*scale, scale*stretch, -scale), level, scene, view.Lag}

	p.Dim(p.Whole(), 0.88)
	if m.grid {
		c.drawGrid()
	}
	c.drawLines(m.reveal >= allLines, player.Powers[defs.ComputerMap] != 0)
	c.drawLinks(m.reveal >= allLines)
	for t := range world.Things() {
		switch other := world.PlayerOf(t); {
		case t == body:
		case other != nil && other.Thing == t.Ref() && world.Playthrough.Options.Mode == components.Coop:
			c.drawArrow(t, pen.SeatInk(int(t.Colour)))
		case m.reveal == allThings:
			c.drawArrow(t, p.Ink(pen.Green))
		}
	}
	c.drawArrow(body, p.Ink(pen.White))
	for i, mark := range m.marks[level.Map.Name] {
		c.label(mark).Integer(-3, -3, i+1, pen.Gold)
	}
	if m.free {
		hud.Crosshair(p, settings.CrosshairDot)
	}
}

// label is a pen for small words, with its origin at a point of the map.
func (c *chart) label(at point) pen.Pen {
	p := c.Pen
	p.Left, p.Top = c.plan.Left+at.x*c.plan.ScaleX, c.plan.Top+at.y*c.plan.ScaleY
	return p.Zoomed(0, 0, max(0.6, 1/p.ScaleX))
}

// drawGrid shows the blockmap's squares, unless they are too small to tell apart.
func (c *chart) drawGrid() {
	const side, smallest = 128, 4
	blocks := &c.level.Map.Blockmap
	if side*c.plan.ScaleX < smallest {
		return
	}
	left, bottom := blocks.Origin.X.Float(), blocks.Origin.Y.Float()
	right, top := left+float64(side*blocks.Columns), bottom+float64(side*blocks.Rows)
	for x := left; x <= right; x += side {
		c.plan.Line(x, bottom, x, top, 1, c.Ink(pen.Dark))
	}
	for y := bottom; y <= top; y += side {
		c.plan.Line(left, y, right, y, 1, c.Ink(pen.Dark))
	}
}

func (c *chart) drawLine(line *bsp.Line, width int, ink byte) {
	c.plan.Line(line.From.X.Float(), line.From.Y.Float(), line.To.X.Float(), line.To.Y.Float(), width, ink)
}

func (c *chart) seen(number int) bool {
	return c.scene.Seen[number] || c.level.Map.Lines[number].Flags&bsp.AlwaysMapped != 0
}

func (c *chart) drawLines(all, computerMap bool) {
	for number := range c.level.Map.Lines {
		line := &c.level.Map.Lines[number]
		switch lock := c.lockOf(number); {
		case !all && line.Flags&bsp.NeverMapped != 0:
		case !all && !c.seen(number):
			if computerMap {
				c.drawLine(line, c.Stroke(), c.Ink(pen.Dark))
			}
		case lock != nil && line.Flags&bsp.Secret == 0:
			c.drawLine(line, 2*c.Stroke()+1, lock.Colour)
		default:
			if colour := c.colourOf(line); all || colour != pen.Dark {
				c.drawLine(line, c.Stroke(), c.Ink(colour))
			}
		}
	}
}

func (c *chart) lockOf(line int) *defs.Lock {
	tables, number := c.level.Tables, int(c.level.World.Lines[line].Special)
	if number < len(tables.LineSpecials) && tables.LineSpecials[number] != nil && tables.LineSpecials[number].Lock != 0 {
		return &tables.Locks[tables.LineSpecials[number].Lock]
	}
	return nil
}

// colourOf tells a wall from a step in the floor or the ceiling. A line that is none of them is dark.
func (c *chart) colourOf(line *bsp.Line) pen.Colour {
	if line.Back == bsp.None || line.Flags&bsp.Secret != 0 {
		return pen.Red
	}
	switch front, back := &c.level.World.Sectors[line.Front], &c.level.World.Sectors[line.Back]; {
	case front.Floor != back.Floor:
		return pen.Brown
	case front.Ceiling != back.Ceiling:
		return pen.Gold
	}
	return pen.Dark
}

// drawLinks marks each way to another map that has been seen, and names where it leads.
func (c *chart) drawLinks(all bool) {
	for i := range c.level.Def.Links {
		link, named := &c.level.Def.Links[i], false
		for number := range c.level.Map.Lines {
			line := &c.level.Map.Lines[number]
			if !all && !c.seen(number) || !c.fires(link, number) {
				continue
			}
			c.drawLine(line, 2*c.Stroke(), c.Ink(pen.Violet))
			if to := &c.level.Tables.Maps[link.To]; !named {
				middle := point{(line.From.X.Float() + line.To.X.Float()) / 2, (line.From.Y.Float() + line.To.Y.Float()) / 2}
				c.label(middle).Text(4, -10, cmp.Or(c.level.Tables.Say(to.Title), to.Name), pen.Violet)
				named = true
			}
		}
	}
}

// fires tells whether a line sets off a link, or borders a sector that does.
func (c *chart) fires(link *defs.Link, number int) bool {
	line := &c.level.Map.Lines[number]
	if link.By < defs.ByEnter {
		return link.Tag != 0 && line.Tag == link.Tag || slices.Contains(link.Lines, int32(number))
	}
	for _, sector := range [...]int32{line.Front, line.Back} {
		if sector != bsp.None && (link.Tag != 0 && c.level.Map.Sectors[sector].Tag == link.Tag || slices.Contains(link.Sectors, sector)) {
			return true
		}
	}
	return false
}

// drawArrow is never too small to see.
func (c *chart) drawArrow(t *components.Thing, ink byte) {
	at := c.scene.Place(t, c.lag)
	size := max(t.Radius.Float(), 3*c.ScaleY/-c.plan.ScaleY)
	x, y, dx, dy := at.X.Float(), at.Y.Float(), size*at.Angle.Cos().Float(), size*at.Angle.Sin().Float()
	c.plan.Line(x-dx, y-dy, x+dx, y+dy, c.Stroke(), ink)
	for _, side := range [...]float64{-0.6, 0.6} {
		c.plan.Line(x+dx, y+dy, x-side*dy, y+side*dx, c.Stroke(), ink)
	}
}
