package menu

import (
	"image"
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/field"
	"github.com/landmark/landmark/internal/platform"
)

// leapRows is how far Page Up and Page Down go.
const leapRows = 10

// Handle tells whether the menu had a use for an event.
func (m *Menu) Handle(e platform.Event) bool {
	m.track(e)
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
		m.hover(image.Pt(e.X, e.Y))
		return true
	case e.Kind == platform.KeyDown && e.Key == platform.MouseLeft:
		m.click(image.Pt(e.X, e.Y))
		return true
	case e.Kind == platform.Text && m.page().answers:
		if answer := slices.Index([]string{"y", "n"}, strings.ToLower(e.Text)); answer >= 0 {
			m.page().Rows[answer].Accept()
		}
		return true
	case e.Kind == platform.KeyDown && (e.Key == platform.PageUp || e.Key == platform.PageDown):
		m.page().leap(way(e.Key == platform.PageDown))
		m.host.Sound(moveSound)
		return true
	case e.Repeat && !e.Step().Moves():
		return true
	}
	m.step(e.Step())
	return e.Step() != platform.NoStep
}

// track follows what is being held down.
func (m *Menu) track(e platform.Event) {
	switch step := e.Step(); {
	case e.Kind == platform.KeyUp && e.Key == platform.MouseLeft:
		m.dragged = nil
	case e.Kind == platform.KeyUp && e.Key == m.held.Key:
		m.held = platform.Event{}
	case (e.Key.OnPad() || e.Key.OnStick()) && !e.Repeat && step.Moves() && m.capture == nil:
		m.held, m.heldFrom = e, m.tics
		m.held.Repeat = true
	}
}

// LetGo forgets what is being held down, whose release will never be heard of.
func (m *Menu) LetGo() { m.held, m.dragged = platform.Event{}, nil }

// leap goes a screen's worth of rows, and stops at the ends.
func (p *Page) leap(way int) {
	for range leapRows {
		from := p.chosen
		if p.move(way); (p.chosen-from)*way <= 0 {
			p.chosen = from
			return
		}
	}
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
