package menu

import (
	"path/filepath"
	"slices"

	"github.com/landmark/landmark/mods"
)

// games chooses among the games and the mods that are on this machine.
func (m *Menu) games() *Page {
	session := m.host.Session
	options := session.Options()
	options.IWAD, options.Mods = session.Content().Sources()[0].Path, slices.Clone(options.Mods)
	page := &Page{Title: "Games and mods", Hint: "Or drop a file on the window", Rows: []Row{{Label: "Game"}}}
	for _, game := range mods.FindIWADs() {
		if game.Path == options.IWAD {
			page.chosen = len(page.Rows)
		}
		page.Rows = append(page.Rows, Row{
			Label: game.Title, Value: tick(func() bool { return options.IWAD == game.Path }), Accept: func() { options.IWAD = game.Path },
		})
	}
	page.Rows = append(page.Rows, Row{Label: "Mods"})
	names := slices.Clone(options.Mods)
	for _, mod := range options.FindMods() {
		if !slices.Contains(names, mod.Name) {
			names = append(names, mod.Name)
		}
	}
	for _, name := range names {
		page.Rows = append(page.Rows, Row{
			Label: filepath.Base(name), Value: tick(func() bool { return slices.Contains(options.Mods, name) }),
			Accept: func() {
				if place := slices.Index(options.Mods, name); place >= 0 {
					options.Mods = slices.Delete(options.Mods, place, place+1)
				} else {
					options.Mods = append(options.Mods, name)
				}
			},
		})
	}
	page.Rows = append(page.Rows, Row{}, Row{Label: "Load these", Accept: func() {
		chosen := options
		if chosen.Mods = slices.Clone(options.Mods); chosen.IWAD != session.Content().Sources()[0].Path {
			// They were made for the other game.
			chosen.Files, chosen.Patches = nil, nil
		}
		if m.host.Report(session.Use(chosen)) {
			m.pages = []*Page{m.Main(), m.campaigns()}
		}
	}})
	return page
}

func tick(on func() bool) func() string {
	return func() string {
		if on() {
			return "Chosen"
		}
		return ""
	}
}
