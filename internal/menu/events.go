package menu

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/field"
	"github.com/landmark/landmark/internal/platform"
)

const settlingTics = 5

// Handle tells whether the menu had a use for an event.
func (m *Menu) Handle(e platform.Event) bool {
	switch {
	case m.capture != nil:
		if capture := m.capture; e.Kind == platform.KeyDown && !e.Repeat && e.Key.Bindable() {
			m.capture = nil
			capture(e.Key)
		}
		return true
	case m.editing:
		m.edit(e)
		return true
	case e.Kind == platform.MouseMove:
		// The pointer jumps as the game lets go of it, which is not the player's doing.
		if m.tics > settlingTics {
			m.point(image.Pt(e.X, e.Y))
		}
		return true
	case e.Kind == platform.KeyDown && e.Key == platform.MouseLeft:
		m.click(image.Pt(e.X, e.Y))
		return true
	case e.Kind == platform.Text && m.page().answers:
		if answer := slices.Index([]string{"y", "n"}, strings.ToLower(e.Text)); answer >= 0 {
			m.page().Rows[answer].Accept()
		}
		return true
	case e.Repeat && e.Step() >= platform.StepAccept:
		return true
	}
	m.step(e.Step())
	return e.Step() != platform.NoStep
}

func (m *Menu) step(step platform.Step) {
	page, row := m.page(), &Row{}
	if len(page.Rows) > 0 {
		row = &page.Rows[page.chosen]
	}
	switch step {
	case platform.StepUp, platform.StepDown:
		page.move(way(step == platform.StepDown))
		m.host.Sound(moveSound)
	case platform.StepLeft, platform.StepRight:
		m.nudge(row, way(step == platform.StepRight))
	case platform.StepAccept:
		m.accept(row)
	case platform.StepClear:
		if row.Clear != nil {
			row.Clear()
		}
	case platform.StepBack:
		m.back()
		m.host.Sound(closeSound)
	case platform.StepClose:
		m.Close()
		m.host.Sound(closeSound)
	case platform.NoStep:
	}
}

func way(onward bool) int {
	if onward {
		return 1
	}
	return -1
}

func (m *Menu) nudge(row *Row, way int) {
	if row.Nudge != nil {
		row.Nudge(way)
		m.host.Sound(nudgeSound)
	}
}

func (m *Menu) accept(row *Row) {
	switch {
	case row.Edit != nil:
		m.editing, m.typed = true, field.Field{Limit: row.Limit}
		m.typed.Set(row.Value())
	case row.Accept != nil:
		m.host.Sound(acceptSound)
		row.Accept()
	case row.Nudge != nil:
		m.nudge(row, 1)
	default:
		next := m.page().next
		if m.back(); next != nil {
			m.Push(next())
		}
	}
}

func (m *Menu) edit(e platform.Event) {
	switch step := e.Step(); {
	case m.typed.Handle(e), e.Repeat:
	case step == platform.StepAccept, e.Kind == platform.KeyDown && e.Key == platform.MouseLeft:
		m.editing = false
		m.host.Sound(acceptSound)
		m.page().Rows[m.page().chosen].Edit(m.typed.String())
	case step == platform.StepBack, step == platform.StepClose:
		m.editing = false
	}
}

// point chooses the row under the pointer, and returns its place, or nil.
func (m *Menu) point(at image.Point) *place {
	page := m.page()
	for i, place := range m.places {
		if at.In(place.box) && page.Rows[place.row].choosable() {
			if page.chosen != place.row {
				page.chosen = place.row
				m.host.Sound(moveSound)
			}
			return &m.places[i]
		}
	}
	return nil
}

// click accepts a row, or moves its slider to the pointer.
func (m *Menu) click(at image.Point) {
	place := m.point(at)
	if place == nil {
		if !slices.ContainsFunc(m.page().Rows, func(row Row) bool { return row.choosable() }) {
			m.step(platform.StepAccept)
		}
		return
	}
	row := &m.page().Rows[place.row]
	if row.Level == nil {
		m.accept(row)
	} else if at.X >= place.value.Min.X {
		slide(row, float64(at.X-place.value.Min.X)/float64(place.value.Dx()))
		m.host.Sound(nudgeSound)
	}
}

// slide nudges a row until it is at its nearest to a level.
func slide(row *Row, level float64) {
	toward := way(level > row.Level())
	for {
		before := row.Level()
		if row.Nudge(toward); row.Level() == before {
			return
		}
		if math.Abs(row.Level()-level) > math.Abs(before-level) {
			row.Nudge(-toward)
			return
		}
	}
}
