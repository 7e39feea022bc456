package menu

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/slots"
)

const commentLimit = 40

// Load lists the saves of the present game, the newest first.
func (m *Menu) Load() *Page {
	entries := m.host.Saves.List()
	page := &Page{Title: "Load game", TitlePicture: "M_LOADG", Hint: "Delete removes a save", beside: preview(entries)}
	if len(entries) == 0 {
		page.Text, page.Hint = "Nothing has been saved in this game yet.", ""
	}
	for _, entry := range entries {
		page.Rows = append(page.Rows, Row{
			Label: labelOf(entry), Accept: func() { m.finish(m.host.Saves.Load(entry.Name)) }, Clear: m.remover(entry, m.Load),
		})
	}
	return page
}

// Save offers a new slot, and then the player's old ones. It is nil if there is no game.
func (m *Menu) Save() *Page {
	if !m.host.InGame() {
		m.host.Report(errors.New("there is no game to save"))
		return nil
	}
	level := m.host.Session.Game().Level()
	title := cmp.Or(level.Tables.Say(level.Def.Title), level.Def.Name)
	entries := slices.DeleteFunc(m.host.Saves.List(), func(e slots.Entry) bool { return e.Name == slots.Auto || e.Name == slots.Quick })
	entries = slices.Insert(entries, 0, slots.Entry{Name: freeSlot(entries)})
	page := &Page{Title: "Save game", TitlePicture: "M_SAVEG", Hint: "Delete removes a save", beside: preview(entries)}
	for i, entry := range entries {
		row := Row{
			Label: "New save", Value: func() string { return title }, Limit: commentLimit,
			Edit: func(comment string) { m.finish(m.host.Saves.Save(entry.Name, comment)) },
		}
		if i > 0 {
			row.Label, row.Clear = labelOf(entry), m.remover(entry, m.Save)
			row.Value = func() string { return labelOf(entry) }
		}
		page.Rows = append(page.Rows, row)
	}
	return page
}

// freeSlot is the lowest number that no slot has, as -loadgame takes it.
func freeSlot(entries []slots.Entry) string {
	for number := 0; ; number++ {
		if name := strconv.Itoa(number); !slices.ContainsFunc(entries, func(e slots.Entry) bool { return e.Name == name }) {
			return name
		}
	}
}

func labelOf(entry slots.Entry) string {
	switch {
	case entry.Header == nil:
		return entry.Name
	case entry.Name == slots.Auto:
		return "Auto: " + entry.Header.Comment
	}
	return entry.Header.Comment
}

// remover asks before it deletes a save, and then lists the rest again.
func (m *Menu) remover(entry slots.Entry, list func() *Page) func() {
	return m.leads(func() *Page {
		return m.ask(fmt.Sprintf("Delete %q for good?", labelOf(entry)), func() {
			m.host.Report(os.Remove(entry.Path))
			m.back()
			m.Push(list())
		})
	})
}

// preview draws the chosen save's thumbnail, map and date.
func preview(entries []slots.Entry) func(pen.Pen, int) {
	box := image.Rect(188, rowsTop, 312, rowsTop+78)
	thumbnails := map[int]image.Image{}
	return func(p pen.Pen, chosen int) {
		if chosen >= len(entries) || entries[chosen].Path == "" {
			return
		}
		entry := entries[chosen]
		about := "Slot " + entry.Name + "\n" + entry.Time.Format("2 Jan 2006, 15:04") + "\n"
		p.Fill(box.Inset(-1), p.Ink(pen.Dark))
		if entry.Header == nil {
			about += strings.TrimPrefix(entry.Err.Error(), entry.Path+": ")
		} else {
			about += entry.Header.Map
			if _, tried := thumbnails[chosen]; !tried {
				thumbnails[chosen] = decodeThumbnail(entry.Header.Thumbnail)
			}
		}
		if thumbnails[chosen] != nil {
			p.Photo(thumbnails[chosen], box)
		}
		y := box.Max.Y + 5
		for line := range p.Wrap(about, box.Dx()) {
			p.Text(box.Min.X, y, line, pen.Grey)
			y += pen.LineHeight
		}
	}
}

// decodeThumbnail is nil for one that is damaged, or too large to be one.
func decodeThumbnail(data []byte) image.Image {
	const widest = 1024
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || max(size.Width, size.Height) > widest {
		return nil
	}
	picture, _ := png.Decode(bytes.NewReader(data))
	return picture
}
