package screens

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
)

// Finale paints the whole frame with a story or an ending (F_Drawer).
func Finale(p pen.Pen, f *levels.Finale, tables *defs.Tables) {
	m := &tables.Maps[f.Map]
	switch {
	case !f.Ended:
		drawBackdrop(p, tables.Say(defs.Text(m.Backdrop)))
		drawStory(p, f.Story(tables), f.Typed())
	case f.Ending == defs.CastEnding:
		drawCast(p, &f.Cast, tables)
	case f.Ending == defs.ScrollEnding:
		drawScroll(p, int(f.Tic))
	default:
		p.Page(cmp.Or(p.Art.Picture(m.EndPicture), p.Art.Picture("CREDIT")))
	}
}

func drawBackdrop(p pen.Pen, name string) {
	if flat, found := p.Art.FlatNumber(name); found {
		p.Tile(p.Whole(), p.Art.Flat(flat))
	} else {
		p.Page(p.Art.Picture(name))
	}
}

// drawStory closes up the lines of a story that would run off the bottom, and shrinks one that still would.
func drawStory(p pen.Pen, story string, typed int) {
	const margin, roomy = 10, 11
	lines := slices.Collect(p.Wrap(story, pen.Width-margin))
	room := pen.Height - margin
	spacing := min(max(room/max(len(lines), 1), pen.LineHeight-1), roomy)
	p = p.Zoomed(margin, margin, min(float64(room)/float64(max(len(lines), 1)*spacing), 1))
	for i, line := range lines {
		p.Text(0, i*spacing, strings.ToValidUTF8(line[:min(max(typed, 0), len(line))], ""), pen.Plain)
		typed -= len(line) + 1
	}
}

func drawCast(p pen.Pen, cast *levels.Cast, tables *defs.Tables) {
	p.Page(p.Art.Picture(cmp.Or(tables.Texts["bgcastcall"], "BOSSBACK")))
	p.Centred(180, tables.Say(tables.Roles.Cast[cast.Member].Title), pen.Plain)
	state := &tables.States[cast.State]
	picture, mirrored := p.Art.Sprite(tables.Sprites[state.Sprite]).Frame(int(state.Frame), 0)
	p.Picture(picture, pen.Width/2, 170, render.Style{Mirrored: mirrored})
}

// drawScroll pans from one picture to the one on its left, and then stamps the last words.
func drawScroll(p pen.Pen, tic int) {
	const panStarts, wordsAppear, shotsStart, ticsPerShot, shots = 230, 1130, 1180, 5, 6
	panned := min(max((tic-panStarts)/2, 0), pen.Width)
	p.Page(nil)
	p.Canvas = p.Clip(image.Rect(0, 0, pen.Width, pen.Height))
	p.Zoomed(panned, 0, 1).Centre(p.Art.Picture("PFUB1"), 0)
	p.Zoomed(panned-pen.Width, 0, 1).Centre(p.Art.Picture("PFUB2"), 0)
	if tic >= wordsAppear {
		p.Lump("END"+strconv.Itoa(min(max(tic-shotsStart, 0)/ticsPerShot, shots)), 108, 68)
	}
}
