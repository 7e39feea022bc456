package menu

import (
	"cmp"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods"
)

// Skills names them, from the easiest.
var Skills = []string{"Very easy", "Easy", "Medium", "Hard", "Nightmare"}

// home is the content that a campaign has been loaded in place of, so that its episodes stay on offer.
type home struct {
	options  mods.Options
	episodes []episode
	// away is the campaign's content.
	away *mods.Content
}

type episode struct{ name, title, picture, start string }

// campaigns offers those of the built-in and installed mods, and then the game's own episodes.
func (m *Menu) campaigns() *Page {
	session := m.host.Session
	if m.home != nil && m.home.away != session.Content() {
		m.home = nil
	}
	own := cmp.Or(m.home, &home{options: session.Options(), episodes: episodesOf(session.Content())})
	page := &Page{Title: "New game", TitlePicture: "M_NEWG", Large: true}
	for _, mod := range own.options.FindMods() {
		loaded := slices.ContainsFunc(own.episodes, func(e episode) bool { return e.name == mod.Name })
		if mod.Start != "" && !loaded {
			page.Rows = append(page.Rows, m.skillsRow(episode{title: cmp.Or(mod.Title, mod.Name), start: mod.Start}, func() error { return m.visit(own, mod) }))
		}
	}
	if len(own.options.Files)+len(own.options.Mods) > 0 && len(own.episodes) > 0 {
		// Whoever has named a WAD or a mod has come to play that.
		page.chosen = len(page.Rows)
	}
	for _, e := range own.episodes {
		page.Rows = append(page.Rows, m.skillsRow(e, m.goHome))
	}
	if m.host.Ways != nil {
		page.Rows = append(page.Rows, m.host.Ways()...)
	}
	page.Rows = append(page.Rows, Row{Label: "Games and mods", Accept: m.leads(m.games)})
	return page
}

func episodesOf(content *mods.Content) (episodes []episode) {
	tables := content.Tables
	for _, e := range tables.Episodes {
		episodes = append(episodes, episode{e.Name, tables.Say(e.Title), e.Picture, tables.Maps[e.Start].Name})
	}
	return episodes
}

// visit loads a campaign by itself, on whichever installed game suits it.
func (m *Menu) visit(from *home, campaign mods.Mod) error {
	options := from.options
	options.IWAD, options.Files, options.Patches, options.Mods = "", nil, nil, []string{campaign.Name}
	if err := m.host.Session.Use(options); err != nil {
		return err
	}
	m.home, from.away = from, m.host.Session.Content()
	return nil
}

func (m *Menu) goHome() error {
	if m.home == nil {
		return nil
	}
	options := m.home.options
	m.home = nil
	return m.host.Session.Use(options)
}

// skillsRow leads to the choice of skill, after which load is called and the episode starts.
func (m *Menu) skillsRow(e episode, load func() error) Row {
	return Row{Label: e.title, Picture: e.picture, Accept: m.leads(func() *Page {
		page := &Page{Title: "Skill", TitlePicture: "M_SKILL", Large: true, chosen: int(components.Medium)}
		for skill, picture := range [...]string{"M_JKILL", "M_ROUGH", "M_HURT", "M_ULTRA", "M_NMARE"} {
			start := func() {
				if m.host.Report(load()) {
					m.finish(m.host.Start(e.start, components.Skill(skill)))
				}
			}
			row := Row{Label: Skills[skill], Picture: picture, Accept: start}
			if components.Skill(skill) == components.Nightmare {
				row.Accept = m.leads(func() *Page {
					return m.ask(m.text("nightmare", "Monsters are fast, and the dead get up again. Play anyway?"), start)
				})
			}
			page.Rows = append(page.Rows, row)
		}
		return page
	})}
}
