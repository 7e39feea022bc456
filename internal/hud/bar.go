package hud

import (
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
)

// BarTop is the row of the grid where the status bar begins.
const BarTop = 168

// Bar draws Doom's status bar (ST_Drawer). The grid must be pinned to the bottom.
func (h *HUD) Bar(p pen.Pen, s Subject) {
	const numbersY = 171
	player := s.player()
	h.drawBackground(p)
	if ammo := h.tables.Weapons[player.Weapon].Ammo; ammo != 0 {
		p.Number(h.tall, 44, numbersY, threeDigits(player.Ammo[ammo]), 1)
	}
	h.drawPercent(p, 90, numbersY, player.Health)
	h.drawPercent(p, 221, numbersY, player.Armor)
	if s.Versus() {
		p.Number(h.tall, 138, numbersY, min(max(int(s.World.Frags(s.Seat)), -9), 99), 1)
	} else {
		h.drawArms(p, player)
	}
	if s.World.Playthrough.Options.Mode != components.Solo {
		colour := render.PlayerColour(colourOf(s.World, s.Seat))
		p.Fill(image.Rect(143, BarTop+1, 178, pen.Height), colour[darkGreen])
	}
	p.Put(h.faces.of(s.Face, player), 143, BarTop)
	for place := range h.classicKeys {
		h.drawKey(p, player, place, 239, numbersY+10*place)
	}
	for row, ammo := range h.classicAmmo {
		p.Number(h.small, 288, 173+6*row, threeDigits(player.Ammo[ammo]), 1)
		p.Number(h.small, 314, 173+6*row, threeDigits(h.capacity(player, ammo)), 1)
	}
}

// darkGreen is a shade of the palette that a player's colour replaces.
const darkGreen = 122

func threeDigits(n int32) int { return int(min(n, 999)) }

func (h *HUD) capacity(player *components.Player, ammo defs.AmmoID) int32 {
	if player.Backpack {
		return 2 * h.tables.Ammo[ammo].Max
	}
	return h.tables.Ammo[ammo].Max
}

// drawBackground fills out a wide screen with the game's border flat.
func (h *HUD) drawBackground(p pen.Pen) {
	bar, whole := p.Art.Picture("STBAR"), p.Whole()
	if left := (pen.Width - pen.Size(bar).X) / 2; whole.Min.X < left {
		name := "GRNROCK"
		if h.tables.Edition.HasEpisodes() {
			name = "FLOOR7_2"
		}
		flat, _ := p.Art.FlatNumber(name)
		p.Tile(image.Rect(whole.Min.X, BarTop, left, pen.Height), p.Art.Flat(flat))
		p.Tile(image.Rect(left+pen.Size(bar).X, BarTop, whole.Max.X, pen.Height), p.Art.Flat(flat))
	}
	p.Centre(bar, BarTop)
}

func (h *HUD) drawPercent(p pen.Pen, right, y int, n int32) {
	p.Number(h.tall, right, y, threeDigits(n), 1)
	p.Lump("STTPRCNT", right, y)
}

// drawArms lights the number of each key that brings up a weapon.
func (h *HUD) drawArms(p pen.Pen, player *components.Player) {
	const firstSlot, columns = 2, 3
	var held [10]bool
	for id := range h.tables.Weapons {
		for _, slot := range h.tables.Weapons[id].Slots {
			held[slot] = held[slot] || player.Weapons[id]
		}
	}
	p.Lump("STARMS", 104, BarTop)
	for i := range 2 * columns {
		digits := h.grey
		if held[firstSlot+i] {
			digits = h.small
		}
		p.Put(digits.Figure(firstSlot+i), 111+12*(i%columns), 172+10*(i/columns))
	}
}
