package hud

import (
	"image"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/render"
)

// BarTop is the row of the grid where the status bar begins.
const BarTop = 168

// Reading is all that the status bar shows. Equal readings look alike.
type Reading struct {
	health, armor int
	// ammo is that of the weapon in hand, if it uses any.
	ammo             int
	usesAmmo, versus bool
	frags            int
	// colour is the player's, or -1 in a game of one.
	colour         int
	face           *art.Picture
	slots          [10]bool
	keys           [3]string
	carried, limit [4]int
}

// Read is what the status bar would show of a player.
func (h *HUD) Read(s Subject) Reading {
	player := s.player()
	ammo := h.tables.Weapons[player.Weapon].Ammo
	r := Reading{
		health: threeDigits(player.Health), armor: threeDigits(player.Armor), ammo: threeDigits(player.Ammo[ammo]), usesAmmo: ammo != 0,
		versus: s.Versus(), colour: -1, face: h.faces.of(s.Face, player),
	}
	if r.versus {
		r.frags = min(max(int(s.World.Frags(s.Seat)), -9), 99)
	}
	if s.World.Playthrough.Options.Mode != components.Solo {
		r.colour = colourOf(s.World, s.Seat)
	}
	for id := range h.tables.Weapons {
		for _, slot := range h.tables.Weapons[id].Slots {
			r.slots[slot] = r.slots[slot] || player.Weapons[id]
		}
	}
	for place := range h.classicKeys {
		r.keys[place] = h.keyIcon(player, place)
	}
	for row, ammo := range h.classicAmmo {
		r.carried[row], r.limit[row] = threeDigits(player.Ammo[ammo]), threeDigits(h.capacity(player, ammo))
	}
	return r
}

// Bar draws Doom's status bar (ST_Drawer). The grid must be pinned to the bottom.
func (h *HUD) Bar(p pen.Pen, r *Reading) {
	const numbersY = 171
	h.drawBackground(p)
	if r.usesAmmo {
		p.Number(h.tall, 44, numbersY, r.ammo, 1)
	}
	h.drawPercent(p, 90, numbersY, r.health)
	h.drawPercent(p, 221, numbersY, r.armor)
	if r.versus {
		p.Number(h.tall, 138, numbersY, r.frags, 1)
	} else {
		h.drawArms(p, &r.slots)
	}
	if r.colour >= 0 {
		p.Fill(image.Rect(143, BarTop+1, 178, pen.Height), render.PlayerColour(r.colour)[darkGreen])
	}
	p.Put(r.face, 143, BarTop)
	for place, icon := range r.keys {
		drawKey(p, icon, 239, numbersY+10*place)
	}
	for row := range r.carried {
		p.Number(h.small, 288, 173+6*row, r.carried[row], 1)
		p.Number(h.small, 314, 173+6*row, r.limit[row], 1)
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

func (h *HUD) drawPercent(p pen.Pen, right, y, n int) {
	p.Number(h.tall, right, y, n, 1)
	p.Lump("STTPRCNT", right, y)
}

// drawArms lights the number of each key that brings up a weapon.
func (h *HUD) drawArms(p pen.Pen, held *[10]bool) {
	const firstSlot, columns = 2, 3
	p.Lump("STARMS", 104, BarTop)
	for i := range 2 * columns {
		digits := h.grey
		if held[firstSlot+i] {
			digits = h.small
		}
		p.Put(digits.Figure(firstSlot+i), 111+12*(i%columns), 172+10*(i/columns))
	}
}
