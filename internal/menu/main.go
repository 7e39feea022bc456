package menu

import (
	"cmp"

	"github.com/landmark/landmark/internal/settings"
)

// Main is the first page.
func (m *Menu) Main() *Page {
	return &Page{Title: "Landmark", TitlePicture: "M_DOOM", Large: true, Rows: []Row{
		{Label: "New game", Picture: "M_NGAME", Accept: m.leads(m.campaigns)},
		{Label: "Options", Picture: "M_OPTION", Accept: m.leads(m.Options)},
		{Label: "Load game", Picture: "M_LOADG", Accept: m.leads(m.Load)},
		{Label: "Save game", Picture: "M_SAVEG", Accept: m.leads(m.Save)},
		{Label: "Help", Picture: "M_RDTHIS", Accept: m.leads(m.Help)},
		{Label: "Quit", Picture: "M_QUITG", Accept: m.leads(m.Quit)},
	}}
}

// Quit asks whether to.
func (m *Menu) Quit() *Page {
	return m.ask(m.text("quitmsg", "Leave Landmark?"), m.host.Quit)
}

// text is a patch's wording, if one has given any.
func (m *Menu) text(name, otherwise string) string {
	return cmp.Or(m.host.Session.Content().Tables.Texts[name], otherwise)
}

// Help lists the keys that matter most, as they are bound now. The game's own help picture follows it.
func (m *Menu) Help() *Page {
	page := &Page{Title: "Help", Hint: "Enter for the game's own help"}
	for _, action := range []settings.Action{
		settings.Forward, settings.Back, settings.StrafeLeft, settings.StrafeRight, settings.Fire, settings.Use, settings.NextWeapon,
		settings.Automap, settings.Rewind, settings.QuickSave, settings.QuickLoad, settings.Console, settings.Screenshot,
	} {
		page.Rows = append(page.Rows, Row{Label: action.Label(), Value: m.keysOf(action)})
	}
	page.next = func() *Page {
		for _, name := range []string{"HELP", "HELP1"} {
			if m.host.Session.Content().Art.Picture(name) != nil {
				return &Page{backdrop: name}
			}
		}
		return nil
	}
	return page
}
