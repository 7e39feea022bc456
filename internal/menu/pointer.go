package menu

import (
	"image"
	"math"
	"slices"

	"github.com/landmark/landmark/internal/platform"
)

// settlingTics pass before the pointer counts. It jumps as the game lets go of it, which is not the player's doing.
const settlingTics = 5

// hover follows the pointer: with the slider that it holds, or else from row to row.
func (m *Menu) hover(at image.Point) {
	switch {
	case m.dragged != nil:
		m.drag(at)
	case m.tics > settlingTics:
		m.point(at)
	}
}

// point chooses the row under the pointer, and returns its place, or nil.
func (m *Menu) point(at image.Point) *place {
	page := m.page()
	for _, place := range m.places {
		if at.In(place.box) && page.Rows[place.row].choosable() {
			if page.chosen != place.row {
				page.chosen, page.pointed = place.row, true
				m.host.Sound(moveSound)
			}
			return &place
		}
	}
	return nil
}

// click accepts a row, or takes hold of its slider.
func (m *Menu) click(at image.Point) {
	place := m.point(at)
	if place == nil {
		if !slices.ContainsFunc(m.page().Rows, func(row Row) bool { return row.choosable() }) {
			m.step(platform.StepAccept)
		}
		return
	}
	if row := &m.page().Rows[place.row]; row.Level == nil {
		m.accept(row)
	} else if at.X >= place.value.Min.X {
		m.dragged = place
		m.drag(at)
	}
}

func (m *Menu) drag(to image.Point) {
	row, track := &m.page().Rows[m.dragged.row], m.dragged.value
	before := row.Level()
	if slide(row, float64(to.X-track.Min.X)/float64(track.Dx())); row.Level() != before {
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
