// Package hud shows a player's health, weapons and messages over the view.
package hud

import (
	"image"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/settings"
	"github.com/landmark/landmark/mods/defs"
)

// HUD is the art and the layout that all players share.
type HUD struct {
	tables            *defs.Tables
	tall, small, grey *pen.Digits
	faces             faces
	// classicAmmo is the status bar's four rows, from the top.
	classicAmmo [4]defs.AmmoID
	// classicKeys has a card and a skull for each of the status bar's three places.
	classicKeys [3][2]defs.ItemID
}

// New finds the HUD's art.
func New(kit *pen.Kit, tables *defs.Tables) *HUD {
	h := &HUD{
		tables: tables, faces: findFaces(kit.Art),
		tall: kit.Digits("STTNUM", "STTMINUS"), small: kit.Digits("STYSNUM", ""), grey: kit.Digits("STGNUM", ""),
	}
	for row, name := range [...]string{"bullet", "shell", "rocket", "cell"} {
		h.classicAmmo[row] = defs.AmmoID(max(slices.IndexFunc(tables.Ammo, func(a defs.Ammo) bool { return a.Name == name }), 0))
	}
	for place, colour := range [...]string{"blue", "yellow", "red"} {
		for i, name := range [...]string{colour + "_card", colour + "_skull"} {
			h.classicKeys[place][i] = defs.ItemID(max(slices.IndexFunc(tables.Items, func(item defs.Item) bool { return item.Name == name }), 0))
		}
	}
	return h
}

// Subject is the player that a HUD is about.
type Subject struct {
	World *components.World
	Seat  int
	Face  *Face
}

func (s Subject) player() *components.Player { return &s.World.Players[s.Seat] }

// Versus tells whether the game is a deathmatch.
func (s Subject) Versus() bool { return s.World.Playthrough.Options.Mode >= components.Deathmatch }

// colourOf is the one that a seat's body wears.
func colourOf(world *components.World, seat int) int {
	if body := world.Thing(world.Players[seat].Thing); body != nil {
		return int(body.Colour)
	}
	return seat
}

// keyIcon is what one of the three places for keys shows: the skull if the player has both, and "" for neither.
func (h *HUD) keyIcon(player *components.Player, place int) string {
	for _, key := range slices.Backward(h.classicKeys[place][:]) {
		if key != 0 && player.Items[key] > 0 {
			return h.tables.Items[key].Icon
		}
	}
	return ""
}

func drawKey(p pen.Pen, icon string, x, y int) {
	if icon != "" {
		p.Lump(icon, x, y)
	}
}

// Crosshair marks the middle of the frame.
func Crosshair(p pen.Pen, shape string) {
	x, y, unit := float64(p.Frame.Width)/2, float64(p.Frame.Height)/2, max(p.ScaleY*0.75, 1)
	c, ink := p.Grid(x, y, unit, unit), p.Ink(pen.Green)
	switch shape {
	case settings.CrosshairDot:
		c.Grid(x-unit/2, y-unit/2, unit, unit).Fill(image.Rect(0, 0, 1, 1), ink)
	case settings.CrosshairCross:
		for _, arm := range [...][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			c.Line(2*arm[0], 2*arm[1], 4*arm[0], 4*arm[1], p.Stroke(), ink)
		}
	case settings.CrosshairAngle:
		c.Line(0, 0, -3, 3, p.Stroke(), ink)
		c.Line(0, 0, 3, 3, p.Stroke(), ink)
	}
}
