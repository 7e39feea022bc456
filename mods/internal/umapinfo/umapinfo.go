// Package umapinfo applies UMAPINFO, in which WADs give their maps names, order, music and stories.
//
// A file that breaks the grammar is an error. A line that cannot be followed is skipped with a warning.
package umapinfo

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/notes"
	"github.com/landmark/landmark/mods/internal/source"
)

// Apply edits the tables by each UMAPINFO among texts. A map's last entry replaces its earlier ones whole.
func Apply(tables *defs.Tables, library *art.Library, texts []source.Text) (warnings []string, err error) {
	var entries []entry
	var files []*notes.Notes
	for _, text := range texts {
		if text.Format != source.Umapinfo {
			continue
		}
		files = append(files, &notes.Notes{File: text.Name})
		more, err := parse(files[len(files)-1], text.Data)
		if err != nil {
			return nil, err
		}
		entries = append(entries, more...)
	}
	if entries == nil {
		return nil, nil
	}
	g := &game{t: tables, art: library, ids: map[string]defs.MapID{}, defaults: slices.Clone(tables.Maps)}
	for id := 1; id < len(tables.Maps); id++ {
		g.ids[tables.Maps[id].Name] = defs.MapID(id)
	}
	for _, e := range entries {
		g.apply(e)
	}
	for _, file := range files {
		warnings = append(warnings, file.Warnings()...)
	}
	return warnings, nil
}

// game is what the entries edit.
type game struct {
	t        *defs.Tables
	art      *art.Library
	ids      map[string]defs.MapID
	defaults []defs.Map
	// ownEpisodes is set once an entry has added an episode.
	ownEpisodes bool
}

// edit is one entry being applied.
type edit struct {
	*game
	*notes.Notes
	id defs.MapID
	m  *defs.Map
	// given holds the keys so far.
	given       map[string]bool
	name, label string
}

func (g *game) apply(entry entry) {
	id := g.ids[entry.name]
	if id == 0 {
		return // one file may describe the maps of several WADs
	}
	g.t.Maps[id] = g.defaults[id]
	e := &edit{game: g, Notes: entry.notes, id: id, m: &g.t.Maps[id], given: map[string]bool{}, label: entry.name}
	for _, f := range entry.fields {
		e.Line = f.line
		e.given[f.key] = e.follow(f) || e.given[f.key]
	}
	e.fillIn()
}

// follow reports whether a field took effect.
func (e *edit) follow(f field) bool {
	m := e.m
	switch f.key {
	case "levelname":
		return e.word(f, &e.name)
	case "label":
		return e.word(f, &e.label)
	case "levelpic":
		return e.picture(f, &m.TitlePicture)
	case "exitpic":
		return e.picture(f, &m.ExitPicture)
	case "enterpic":
		return e.picture(f, &m.EnterPicture)
	case "music":
		return e.music(f, &m.Music)
	case "intermusic":
		return e.music(f, &m.StoryMusic)
	case "interbackdrop":
		return e.named(f, "flat or picture", &m.Backdrop, func(name string) bool {
			_, isFlat := e.t.FlatIDs[name]
			return isFlat || e.hasPicture(name)
		})
	case "skytexture":
		return lookUp(e, f, "texture", e.t.TextureIDs, &m.Sky)
	case "next":
		return lookUp(e, f, "map", e.ids, &m.Next)
	case "nextsecret":
		return lookUp(e, f, "map", e.ids, &m.SecretNext)
	case "partime":
		return e.count(f, 1) && e.number(f.values[0], &m.Par)
	case "nointermission":
		return e.truth(f, &m.NoIntermission)
	case "intertext":
		m.Story = story(f)
	case "intertextsecret":
		m.SecretStory = story(f)
	case "endgame", "endpic", "endbunny", "endcast":
		return e.ending(f)
	case "episode":
		return e.episode(f)
	case "bossaction":
		return e.bossAction(f)
	case "exitanim", "enteranim", "endfinale":
		e.Need("ID24", f.key)
	case "author":
	default:
		e.Skip("UMAPINFO has no key %q", f.key)
	}
	return true
}

// fillIn changes those of Doom's defaults that the entry's keys have made wrong.
func (e *edit) fillIn() {
	m, given, was := e.m, e.given, &e.defaults[e.id]
	if given["levelname"] {
		m.Title = defs.Text(strings.TrimPrefix(e.label+": ", ": ") + e.name)
		if !given["levelpic"] {
			m.TitlePicture = ""
		}
	}
	if given["next"] && !given["nextsecret"] {
		m.SecretNext = m.Next
	}
	endingGiven := given["endgame"] || given["endpic"] || given["endbunny"] || given["endcast"]
	if given["next"] && !endingGiven {
		m.Ending = defs.NoEnding
	}
	if m.Ending == defs.NoEnding && m.Next == 0 {
		m.Next = e.following(m.Name)
	}
	goesOnAfterAll := was.Ending != defs.NoEnding && m.Ending == defs.NoEnding
	if (endingGiven || goesOnAfterAll) && !given["nointermission"] {
		m.NoIntermission = false
	}
	if goesOnAfterAll && e.t.Edition.HasEpisodes() && !given["intertext"] {
		m.Story = ""
	}
	if given["intertext"] || given["intertextsecret"] {
		m.Backdrop = cmp.Or(m.Backdrop, "FLOOR4_8")
	}
}

// following is the map whose name ends in the next number, or 0.
func (g *game) following(name string) defs.MapID {
	stem := strings.TrimRight(name, "0123456789")
	number, _ := strconv.Atoi(name[len(stem):])
	return g.ids[fmt.Sprintf("%s%0*d", stem, len(name)-len(stem), number+1)]
}

func (e *edit) ending(f field) bool {
	m, ends := e.m, true
	if f.key == "endpic" && !e.picture(f, &m.EndPicture) || f.key != "endpic" && !e.truth(f, &ends) {
		return false
	}
	switch {
	case !ends && f.key != "endgame" && e.given["endgame"]:
	case !ends:
		m.Ending = defs.NoEnding
	case f.key == "endpic":
		m.Ending = defs.PictureEnding
	case f.key == "endbunny":
		m.Ending = defs.ScrollEnding
	case f.key == "endcast":
		m.Ending = defs.CastEnding
	case m.Ending != defs.NoEnding:
	case !e.t.Edition.HasEpisodes():
		m.Ending = defs.CastEnding
	default:
		episode, _, _ := strings.Cut(m.Name, "M")
		last := &e.defaults[e.ids[episode+"M8"]]
		m.Ending, m.EndPicture = cmp.Or(last.Ending, defs.PictureEnding), cmp.Or(last.EndPicture, "CREDIT")
	}
	return true
}

// episode follows `episode = "M_EPI5", "Title", "key"`.
func (e *edit) episode(f field) bool {
	if f.values[0].is("clear") {
		e.t.Episodes = nil
		return true
	}
	if len(f.values) < 2 {
		e.Skip("an episode is a picture, a title and a key, or clear")
		return false
	}
	// Doom II has no choice of episodes to add to.
	if !e.ownEpisodes && !e.t.Edition.HasEpisodes() {
		e.t.Episodes = nil
	}
	e.ownEpisodes = true
	episode := defs.Episode{Name: e.m.Name, Title: defs.Text(f.values[1].text), Start: e.id}
	if picture := strings.ToUpper(f.values[0].text); e.hasPicture(picture) {
		episode.Picture = picture
	}
	e.t.Episodes = append(slices.DeleteFunc(e.t.Episodes, func(old defs.Episode) bool { return old.Start == e.id }), episode)
	return true
}
