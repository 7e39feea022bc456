package display

import (
	"cmp"
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/hud"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/screens"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/render"
)

// draw paints a shot, and returns the row of the HUD's grid below the first view's messages.
func (d *Display) draw(frame render.Frame, s *shot, state *State) (below int) {
	s.look.renderer.Options = d.renderOptions(frame)
	p := s.look.pen(frame, frame.Bounds(), render.NoFlash)
	switch {
	case s.level == nil || len(state.Views) == 0:
		p.Page(p.Art.Picture(s.page))
	case s.stage == levels.InIntermission:
		(&screens.Intermission{
			Intermission: s.tally, Tables: s.level.Tables, World: s.level.World, Seat: state.Views[0].Seat, Names: &d.Names,
		}).Draw(p)
	case s.stage == levels.InFinale:
		screens.Finale(p, &s.finale, s.level.Tables)
	default:
		count := len(state.Views)
		if count > 1 {
			p.Page(nil)
		}
		for i := count - 1; i >= 0; i-- {
			below = d.drawView(frame, split(frame.Bounds(), i, count), s, state, i)
		}
	}
	return below
}

func (d *Display) renderOptions(frame render.Frame) render.Options {
	const percent = 100.0
	s := d.settings
	return render.Options{
		Threads: d.threads, TallPixels: frame.Bounds().Size() == Classic, FOV: float64(s.FOV), Surround: d.surrounded(),
		Gamma: float64(s.Gamma) / percent, Flashing: float64(s.Flashing) / percent, Bob: float64(s.Bob) / percent,
		Strobing: s.Strobing, Marks: s.WallMarks,
	}
}

func (d *Display) surrounded() bool { return d.settings.Surround && len(d.views) <= 1 }

// middleOf is where words belong: on the middle one of three monitors.
func (d *Display) middleOf(frame render.Frame) image.Rectangle {
	if flank := frame.Width / 3; d.surrounded() {
		return image.Rect(flank, 0, frame.Width-flank, frame.Height)
	}
	return frame.Bounds()
}

// split is one view's part of the screen. Two are side by side on a wide screen, and one above the other on any other.
func split(whole image.Rectangle, view, views int) image.Rectangle {
	const gap = 1
	size, columns, rows := whole.Size(), 2, 2
	switch {
	case views == 1:
		return whole
	case views == 2 && size.X >= 2*size.Y:
		rows = 1
	case views == 2:
		columns = 1
	}
	x, y := view%columns, view/columns
	return image.Rect(x*(size.X/columns+gap), y*(size.Y/rows+gap), (x+1)*size.X/columns, (y+1)*size.Y/rows)
}

// scaled is a pen at the size that the player likes the HUD.
func (d *Display) scaled(p pen.Pen) pen.Pen {
	// Letters smaller than a pixel to the texel can't be read.
	return p.Zoomed(0, 0, max(float64(d.settings.HUDScale)/100, min(1/p.ScaleX, 1)))
}

func (d *Display) drawView(frame render.Frame, part image.Rectangle, s *shot, state *State, number int) (below int) {
	view, style, renderer := state.Views[number], d.settings.HUD, s.look.renderer
	subject := hud.Subject{World: s.level.World, Seat: view.Seat, Face: &d.seats[view.Seat].face}
	words := part
	if len(state.Views) == 1 {
		words = d.middleOf(frame)
	}
	if view.NoWeapon {
		style = settings.HUDNone
	} else if style == settings.HUDBar && words != frame.Bounds() {
		style = settings.HUDFull
	}
	flash := renderer.FlashOf(&subject.World.Players[view.Seat])
	p := s.look.pen(frame, words, flash)
	small, above, top := d.scaled(p), part, pen.Height
	switch style {
	case settings.HUDBar:
		bar := small.Pinned(pen.Middle, pen.Bottom)
		above.Max.Y, top = bar.Pixels(image.Rect(0, hud.BarTop, 0, pen.Height)).Min.Y, hud.BarTop
		s.look.drawBar(bar, s.look.hud.Read(subject), flash)
	case settings.HUDFull:
		top = hud.FullTop
	}
	view.ScreenHeight = part.Dy()
	renderer.Draw(frame.Part(above), s.scene, view)

	over, plan := p, &d.automaps[number]
	over.Frame = frame.Part(above.Intersect(words))
	if plan.Open() {
		plan.Draw(over, s.level, s.scene, view, renderer.Options.TallPixels)
		title := cmp.Or(s.level.Tables.Say(s.level.Def.Title), s.level.Def.Name)
		small.Pinned(pen.Left, pen.Bottom).Text(4, top-2*pen.LineHeight-1, title, pen.Plain)
	} else if !view.NoWeapon {
		hud.Crosshair(over, d.settings.Crosshair)
	}
	if style == settings.HUDFull {
		s.look.hud.Full(small, subject)
	}
	if style != settings.HUDNone {
		s.look.hud.Extras(small.Pinned(pen.Right, pen.Bottom), subject, top)
		hud.Standings(small.Pinned(pen.Right, pen.Top), subject.World, s.level.Tables, pen.Width-4, 2+pen.LineHeight)
	}
	if plan.Open() || style == settings.HUDFull && d.settings.Stats && !subject.Versus() {
		hud.Stats(small.Pinned(pen.Left, pen.Bottom), subject.World.Level, top)
	}
	if state.Scores || subject.Versus() && subject.World.Players[view.Seat].Life == components.Dead {
		hud.Scores(p, subject, &d.Names)
	}
	if !d.settings.Messages {
		return 0
	}
	return d.seats[view.Seat].messages.Draw(small.Pinned(pen.Left, pen.Top), 1)
}
