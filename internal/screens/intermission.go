// Package screens draws what is shown between maps: the tally, the story and the endings.
//
// Their timing is the game's, in package levels, since demos run on through them.
package screens

import (
	"cmp"
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/hud"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

// Intermission is a tally, with what is needed to show it.
type Intermission struct {
	levels.Intermission
	Tables *defs.Tables
	World  *components.World
	Seat   int
	Names  *hud.Names
}

// Draw paints the whole frame (WI_Drawer).
func (w *Intermission) Draw(p pen.Pen) {
	finished := &w.Tables.Maps[w.Result.Map]
	region, _ := w.placeOf(w.Result.Map)
	entering, backdrop := w.Step > levels.Counted && w.Next != 0, finished.ExitPicture
	if entering {
		backdrop = cmp.Or(w.Tables.Maps[w.Next].EnterPicture, backdrop)
	}
	if region == nil || backdrop != "" {
		p.Page(p.Art.Picture(cmp.Or(backdrop, "INTERPIC")))
	} else {
		region.draw(p, w)
	}
	if entering {
		p.Centre(p.Art.Picture("WIENTER"), 2)
		w.drawTitle(p, &w.Tables.Maps[w.Next], 2+5*pen.Size(p.Art.Picture("WIENTER")).Y/4)
		return
	}
	p.Centre(p.Art.Picture("WIF"), 2+5*w.drawTitle(p, finished, 2)/4)
	digits := p.Digits("WINUM", "WIMINUS")
	switch w.World.Playthrough.Options.Mode {
	case components.Solo:
		w.drawOwn(p, digits)
	case components.Coop:
		w.drawShared(p)
	default:
		w.drawFrags(p)
		// More teams would cover the table.
		if w.World.Playthrough.Options.Teams <= 4 {
			hud.Standings(p.Pinned(pen.Right, pen.Top), w.World, w.Tables, pen.Width-4, 2)
		}
	}
}

// drawTitle returns its height.
func (w *Intermission) drawTitle(p pen.Pen, m *defs.Map, y int) int {
	if picture := p.Art.Picture(m.TitlePicture); picture != nil {
		p.Centre(picture, y)
		return picture.Height
	}
	title := cmp.Or(w.Tables.Say(m.Title), m.Name)
	width := p.Measure(title)
	p.Zoomed(pen.Width/2, y, min(1.5, float64(pen.Width)/float64(width+1))).Text(-width/2, 0, title, pen.White)
	return 12
}

func (w *Intermission) drawOwn(p pen.Pen, digits *pen.Digits) {
	const left, right, top, timeY = 50, 270, 50, 168
	shown := w.Shown[w.Seat]
	for row, figure := range [...]struct {
		label   string
		percent int32
	}{{"WIOSTK", shown.Kills}, {"WIOSTI", shown.Items}, {"WISCRT2", shown.Secrets}} {
		y := top + row*(3*digits.Size().Y/2)
		if p.Lump(figure.label, left, y); figure.percent >= 0 {
			p.Lump("WIPCNT", right, y)
			p.Number(digits, right, y, int(figure.percent), 1)
		}
	}
	p.Lump("WITIME", 16, timeY)
	drawTime(p, digits, pen.Width/2-16, timeY, int(w.Time))
	if w.Result.Par > 0 {
		p.Lump("WIPAR", pen.Width/2+16, timeY)
		drawTime(p, digits, pen.Width-16, timeY, int(w.Par))
	}
}

func drawTime(p pen.Pen, digits *pen.Digits, right, y, seconds int) {
	if seconds < 0 {
		return
	}
	colon := p.Art.Picture("WICOLON")
	right = p.Number(digits, right, y, seconds%60, 2) - pen.Size(colon).X
	p.Put(colon, right, y)
	p.Number(digits, right, y, seconds/60, 1)
}

// The tables of several players have room for all eight, which Doom's pictures do not.
const tableLeft, tableTop, rowHeight = 16, 56, 13

// drawRows draws the table's background and names, and calls fill for each player's row.
func (w *Intermission) drawRows(p pen.Pen, fill func(seat, y int, colour pen.Colour)) {
	y := tableTop
	p.Dim(image.Rect(tableLeft-6, y-5, pen.Width-tableLeft+6, y+rowHeight), 0.7)
	for seat, score := range w.Result.Players {
		if !score.InGame {
			continue
		}
		colour := pen.White
		if y += rowHeight; seat == w.Seat {
			colour = pen.Gold
		}
		p.Dim(image.Rect(tableLeft-6, y, pen.Width-tableLeft+6, y+rowHeight), 0.7)
		w.Names.Draw(p, w.World, seat, tableLeft, y, colour)
		fill(seat, y, colour)
	}
}

func (w *Intermission) drawShared(p pen.Pen) {
	const firstRight, columnWidth = 160, 48
	w.drawRows(p, func(seat, y int, colour pen.Colour) {
		shown := w.Shown[seat]
		for column, percent := range [...]int32{shown.Kills, shown.Items, shown.Secrets} {
			p.IntegerTo(p.TextTo(firstRight+column*columnWidth, y, "%", colour), y, int(percent), colour)
		}
		if w.HasFrags {
			p.IntegerTo(firstRight+3*columnWidth, y, int(shown.Frags), colour)
		}
	})
	for column, heading := range [...]string{"Kills", "Items", "Secret", "Frags"} {
		if column < 3 || w.HasFrags {
			p.TextTo(firstRight+column*columnWidth, tableTop, heading, pen.Plain)
		}
	}
}

// drawFrags has a row for each killer, and a column for each victim.
func (w *Intermission) drawFrags(p pen.Pen) {
	const firstRight, columnWidth = 136, 17
	column := 0
	w.drawRows(p, func(seat, y int, colour pen.Colour) {
		right := firstRight
		for victim, score := range w.Result.Players {
			if score.InGame {
				p.IntegerTo(right, y, int(w.Shown[seat].Victims[victim]), pen.Grey)
				right += columnWidth
			}
		}
		p.IntegerTo(pen.Width-tableLeft, y, int(w.Shown[seat].Frags), colour)
		hud.Badge(p, w.World, seat, firstRight+column*columnWidth-7, tableTop)
		column++
	})
	p.TextTo(pen.Width-tableLeft, tableTop, "Total", pen.Plain)
}
