package menu

import (
	"cmp"

	"github.com/landmark/landmark/internal/platform"
	"github.com/landmark/landmark/internal/settings"
)

// Options leads to a page for each subject.
func (m *Menu) Options() *Page {
	page := &Page{Title: "Options", TitlePicture: "M_OPTTTL", Large: true, Rows: []Row{{Label: "Controls", Accept: m.leads(m.controls)}}}
	for _, subject := range m.host.Settings.Subjects() {
		page.Rows = append(page.Rows, Row{Label: subject.Title, Accept: m.leads(func() *Page { return m.subject(subject) })})
	}
	if m.host.InGame() {
		page.Rows = append(page.Rows, Row{Label: "End game", Accept: m.leads(func() *Page {
			return m.ask("End this game?", func() { m.finish(m.host.End()) })
		})})
	}
	return page
}

func (m *Menu) subject(subject settings.Subject) *Page {
	page := &Page{Title: subject.Title, seeThrough: subject.Seen}
	for _, option := range subject.Options {
		page.Rows = append(page.Rows, m.optionRow(option))
	}
	rows := page.Rows
	page.Rows = append(page.Rows, Row{}, Row{Label: "Reset these", Hint: "Delete resets just the chosen one", Accept: func() {
		for _, row := range rows {
			row.Clear()
		}
	}})
	return page
}

// Option is the row of one that there is.
func (m *Menu) Option(name string) Row {
	option, err := m.host.Settings.Option(name)
	if !m.host.Report(err) {
		return Row{}
	}
	return m.optionRow(option)
}

func (m *Menu) optionRow(option settings.Option) Row {
	set := func(value string) { m.host.Report(option.Set(value)) }
	row := Row{Label: option.Label, Hint: option.Hint, Value: option.Shown, Nudge: option.Nudge, Clear: func() {
		defaults := settings.Default()
		if first, err := defaults.Option(option.Name); m.host.Report(err) {
			set(first.Get())
		}
	}}
	switch option.Kind {
	case settings.Number:
		row.Level = func() float64 { return float64(option.Int()-option.Min) / float64(option.Max-option.Min) }
	case settings.Text:
		row.Nudge, row.Edit, row.Limit = nil, set, option.Max
	case settings.Toggle, settings.Choice:
	}
	return row
}

// controls has a row for every action.
func (m *Menu) controls() *Page {
	keys := &m.host.Settings.Keys
	const hint = "Enter adds a key. Delete clears them"
	page := &Page{Title: "Controls", Hint: hint}
	bind := func(action settings.Action, key platform.Key) {
		page.Hint = hint
		if other, taken := keys.Find(action.Context(), key); taken && other != action {
			page.Hint = "That key is taken from " + other.Label()
		}
		keys.Bind(action, key)
	}
	var group settings.Group
	for action := range settings.Actions {
		if action.Group() != group {
			group = action.Group()
			page.Rows = append(page.Rows, Row{Label: string(group)})
		}
		page.Rows = append(page.Rows, Row{
			Label: action.Label(), Value: m.keysOf(action), Clear: func() { keys.Clear(action) },
			Accept: func() { m.capture = func(key platform.Key) { bind(action, key) } },
		})
	}
	page.Rows = append(page.Rows, Row{}, Row{Label: "Reset all", Accept: m.leads(func() *Page {
		return m.ask("Put every key back as it was at first?", func() { *keys = settings.DefaultBindings() })
	})})
	return page
}

func (m *Menu) keysOf(action settings.Action) func() string {
	return func() string { return cmp.Or(m.host.Settings.Keys.Label(action), "-") }
}
