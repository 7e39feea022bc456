// Package automap draws the plan of a map as far as the player has seen it.
package automap

import (
	"cmp"
	"math"
	"strconv"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/internal/settings"
)

const (
	// Zoom is the map units from the top of the picture to the bottom.
	firstZoom, nearest, furthest = 2048, 256, 1 << 16
	zoomPerTic, zoomPerPress     = 1.04, 1.15
	panPerTic                    = 0.025 // of the picture's height
	mostMarks                    = 10
)

// reveal is how much the cheat shows.
type reveal uint8

const (
	onlySeen reveal = iota
	allLines
	allThings
	reveals
)

type point struct{ x, y float64 }

// Map is one player's automap. The zero Map is closed, and follows the player once opened.
type Map struct {
	// Say tells the player of a change.
	Say func(string)

	open, free, whole, grid bool
	reveal                  reveal
	zoom                    float64
	centre                  point
	held                    [settings.Actions]bool
	shown                   *bsp.Map
	marks                   map[string][]point
}

// Open tells whether it is on show.
func (m *Map) Open() bool { return m.open }

// Wants tells whether one of its keys is the map's just now. While it follows the player, the keys that
// would pan are left to walk with.
func (m *Map) Wants(action settings.Action) bool {
	return m.open && (m.free || action < settings.MapUp || action > settings.MapRight)
}

// Toggle opens or closes it.
func (m *Map) Toggle() {
	m.open = !m.open
	m.LetGo()
}

// LetGo forgets the keys that are down.
func (m *Map) LetGo() { clear(m.held[:]) }

// Reveal is the cheat: it shows every line, then things as well, then neither.
func (m *Map) Reveal() { m.reveal = (m.reveal + 1) % reveals }

// Forget closes it, and clears the marks of every map.
func (m *Map) Forget() { m.open, m.marks = false, nil }

// Do answers one of its keys going down or up.
func (m *Map) Do(action settings.Action, down bool) {
	if m.held[action] = down; !down || m.shown == nil {
		return
	}
	switch action {
	case settings.MapZoomIn:
		m.zoomBy(1 / zoomPerPress)
	case settings.MapZoomOut:
		m.zoomBy(zoomPerPress)
	case settings.MapWhole:
		m.whole = !m.whole
	case settings.MapFollow:
		m.free, m.whole = !m.free, false
		m.tell("Following", !m.free)
	case settings.MapGrid:
		m.grid = !m.grid
		m.tell("Grid", m.grid)
	case settings.MapMark:
		m.mark()
	case settings.MapClearMarks:
		delete(m.marks, m.shown.Name)
		m.Say("Marks cleared")
	default:
	}
}

func (m *Map) tell(what string, on bool) {
	if on {
		m.Say(what + " on")
	} else {
		m.Say(what + " off")
	}
}

func (m *Map) mark() {
	if m.marks == nil {
		m.marks = map[string][]point{}
	}
	marks := m.marks[m.shown.Name]
	marks = append(marks[max(len(marks)-mostMarks+1, 0):], m.centre)
	m.marks[m.shown.Name] = marks
	m.Say("Mark " + strconv.Itoa(len(marks)))
}

func (m *Map) zoomBy(factor float64) {
	m.zoom, m.whole = min(max(cmp.Or(m.zoom, firstZoom)*factor, nearest), furthest), false
}

// Tick zooms and pans for the keys that are down.
func (m *Map) Tick() {
	axis := func(less, more settings.Action) (way float64) {
		if m.held[less] {
			way--
		}
		if m.held[more] {
			way++
		}
		return way
	}
	if way := axis(settings.MapZoomIn, settings.MapZoomOut); way != 0 {
		m.zoomBy(math.Pow(zoomPerTic, way))
	}
	if x, y := axis(settings.MapLeft, settings.MapRight), axis(settings.MapDown, settings.MapUp); x != 0 || y != 0 {
		step := panPerTic * cmp.Or(m.zoom, firstZoom)
		m.centre, m.whole = point{m.centre.x + x*step, m.centre.y + y*step}, false
	}
}

// aim settles what the picture shows, and returns its centre and zoom.
func (m *Map) aim(geometry *bsp.Map, player point, aspect float64) (centre point, zoom float64) {
	if geometry != m.shown {
		m.shown, m.free = geometry, false
	}
	if !m.free {
		m.centre = player
	}
	if !m.free && !m.whole {
		return player, cmp.Or(m.zoom, firstZoom)
	}
	low, high := player, player
	for i := range geometry.Lines {
		box := &geometry.Lines[i].Box
		low = point{min(low.x, box.Left.Float()), min(low.y, box.Bottom.Float())}
		high = point{max(high.x, box.Right.Float()), max(high.y, box.Top.Float())}
	}
	if m.whole {
		return point{(low.x + high.x) / 2, (low.y + high.y) / 2}, 1.1 * max(high.y-low.y, (high.x-low.x)/aspect, nearest)
	}
	m.centre = point{min(max(m.centre.x, low.x), high.x), min(max(m.centre.y, low.y), high.y)}
	return m.centre, cmp.Or(m.zoom, firstZoom)
}
