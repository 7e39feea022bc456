package menu

import (
	"cmp"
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
			Label: game.Title, Value: chosenIf(func() bool { return options.IWAD == game.Path }), Accept: func() { options.IWAD = game.Path },
		})
	}
	page.Rows = append(page.Rows, Row{Label: "Mods"})
	names, titles := slices.Clone(options.Mods), map[string]string{}
	for _, mod := range options.FindMods() {
		if titles[mod.Name] = mod.Title; !slices.Contains(names, mod.Name) {
			names = append(names, mod.Name)
		}
	}
	for _, name := range names {
		page.Rows = append(page.Rows, Row{
			Label: cmp.Or(titles[name], filepath.Base(name)), Value: chosenIf(func() bool { return slices.Contains(options.Mods, name) }),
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

func chosenIf(on func() bool) func() string {
	return func() string {
		if on() {
			return "Chosen"
		}
		return ""
	}
}
