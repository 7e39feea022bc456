package hud

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/defs"
)

const margin = 4

// FullTop is the row of the grid where the full-screen HUD's numbers begin.
const FullTop = 170

// Full draws health and armor in one corner, and ammunition and keys in the other.
func (h *HUD) Full(p pen.Pen, s Subject) {
	const labelsY, numbersY = FullTop + 1, FullTop + 10
	player, left, right := s.player(), p.Pinned(pen.Left, pen.Bottom), p.Pinned(pen.Right, pen.Bottom)
	left.TextTo(60, labelsY, "Health", pen.Grey)
	h.drawPercent(left, 46, numbersY, threeDigits(player.Health))
	if player.Armor > 0 {
		colour := pen.Green
		if player.ArmorClass > 1 {
			colour = pen.Blue
		}
		left.TextTo(122, labelsY, "Armor", colour)
		h.drawPercent(left, 108, numbersY, threeDigits(player.Armor))
	}
	if ammo := h.tables.Weapons[player.Weapon].Ammo; ammo != 0 {
		right.TextTo(pen.Width-margin, labelsY, h.ammoLabel(ammo), pen.Grey)
		right.Number(h.tall, pen.Width-margin, numbersY, int(player.Ammo[ammo]), 1)
	}
	if s.Versus() {
		right.TextTo(250, labelsY, "Frags", pen.Gold)
		right.Number(h.tall, 250, numbersY, int(s.World.Frags(s.Seat)), 1)
		return
	}
	for place := range h.classicKeys {
		drawKey(right, h.keyIcon(player, place), 240, labelsY+9*place)
	}
}

func (h *HUD) ammoLabel(ammo defs.AmmoID) string {
	return cmp.Or(h.tables.Say(h.tables.Ammo[ammo].Label), h.tables.Ammo[ammo].Name)
}

// Stats draws the map's kills, items, secrets and time, on the line above a row of the grid.
func Stats(p pen.Pen, level *components.Level, above int) {
	x, y := margin, above-pen.LineHeight-1
	for _, count := range [...]struct {
		label        string
		found, total int32
	}{
		{"K ", level.Found.Kills, level.Total.Kills},
		{"I ", level.Found.Items, level.Total.Items},
		{"S ", level.Found.Secrets, level.Total.Secrets},
	} {
		colour := pen.White
		if count.found >= count.total {
			colour = pen.Green
		}
		x = p.Integer(p.Text(x, y, count.label, pen.Plain), y, int(count.found), colour)
		x = p.Integer(p.Text(x, y, "/", colour), y, int(count.total), colour) + 6
	}
	p.Clock(x, y, int(level.Time/defs.TicRate), pen.Gold)
}

// Extras lists what mods have given the player, upward from above a row of the grid: the fields that
// the weapon in hand asks for, new ammunition, and items.
func (h *HUD) Extras(p pen.Pen, s Subject, above int) {
	player, y := s.player(), above-1
	line := func(label string, count int) {
		y -= pen.LineHeight
		p.TextTo(p.IntegerTo(pen.Width-margin, y, count, pen.White)-margin, y, label, pen.Gold)
	}
	weapon := &h.tables.Weapons[player.Weapon]
	for _, gauge := range weapon.HUD {
		if value := player.Fields.Named(gauge.Field); value != nil {
			line(cmp.Or(h.tables.Say(gauge.Label), h.tables.Names[gauge.Field]), int((value.Number+value.Local)>>fixed.Bits))
		}
	}
	for i := 1; i < len(h.tables.Ammo); i++ {
		if ammo := defs.AmmoID(i); !slices.Contains(h.classicAmmo[:], ammo) && (player.Ammo[i] > 0 || ammo == weapon.AltAmmo) {
			line(h.ammoLabel(ammo), int(player.Ammo[i]))
		}
	}
	for i := range h.tables.Items {
		if item := &h.tables.Items[i]; player.Items[i] > 0 && item.Label != "" {
			y -= h.drawItem(p, item, int(player.Items[i]), y)
		}
	}
}

// drawItem returns the height that it takes above a row.
func (h *HUD) drawItem(p pen.Pen, item *defs.Item, count, above int) int {
	right, y := pen.Width-margin, above-pen.LineHeight
	if item.Max > 1 {
		right = p.IntegerTo(right, y, count, pen.White) - margin
	}
	right = p.TextTo(right, y, h.tables.Say(item.Label), pen.Gold) - margin
	if icon := iconOf(p.Art, item.Icon); icon != nil {
		p.Zoomed(right, y, min(float64(pen.LineHeight-1)/float64(icon.Height), 1)).Put(icon, icon.Left-icon.Width, icon.Top)
	}
	return pen.LineHeight
}

// iconOf finds a lump, or a sprite's frame such as BKEYA0.
func iconOf(library *art.Library, name string) *art.Picture {
	const spriteName = 4
	icon := library.Picture(name)
	if letter := strings.TrimLeft(name[min(spriteName, len(name)):], " "); icon == nil && letter != "" {
		icon, _ = library.Sprite(name[:spriteName]).Frame(int(unicode.ToUpper(rune(letter[0]))-'A'), 0)
	}
	return icon
}
