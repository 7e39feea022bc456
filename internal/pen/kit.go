package pen

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/render"
)

// Kit is the lettering of one set of content.
type Kit struct {
	Art *art.Library

	letters [lastLetter - firstLetter + 1]*art.Picture
	tints   [colours]*render.Translation
	inks    [colours]byte
}

// NewKit finds the letters and the colours in the art.
func NewKit(library *art.Library) *Kit {
	k := &Kit{Art: library}
	for i := range k.letters {
		k.letters[i] = library.Picture(fmt.Sprintf("STCFN%03d", firstLetter+i))
	}
	for c := range colours {
		rgb := c.rgb()
		k.inks[c] = library.Palette(0).Nearest(rgb.R, rgb.G, rgb.B)
	}
	return k
}

// Colour is one that any palette has something like.
type Colour uint8

// The colours. Plain leaves letters as the game has them.
const (
	Plain Colour = iota
	White
	Grey
	Dark
	Black
	Gold
	Green
	Blue
	Red
	Brown
	Violet
	colours
)

func (c Colour) rgb() color.RGBA {
	rgb := [colours]uint32{
		Plain: 0xff0000, White: 0xffffff, Grey: 0xa0a0a0, Dark: 0x404040, Gold: 0xffdc50, Green: 0x70f060,
		Blue: 0x7373ff, Red: 0xff2020, Brown: 0xbf7b4b, Violet: 0xff40ff,
	}[c]
	return color.RGBA{R: byte(rgb >> 16), G: byte(rgb >> 8), B: byte(rgb)}
}

// Ink is the palette's nearest to a colour.
func (k *Kit) Ink(c Colour) byte { return k.inks[c] }

// tint redraws a picture in shades of one colour.
func (k *Kit) tint(c Colour) *render.Translation {
	if c == Plain || k.tints[c] != nil {
		return k.tints[c]
	}
	// Letters are seldom drawn at a palette's full brightness.
	const bright = 210
	palette, rgb, tint := k.Art.Palette(0), c.rgb(), new(render.Translation)
	for i, old := range palette {
		shade := min(int(max(old.R, old.G, old.B)), bright)
		tint[i] = palette.Nearest(byte(int(rgb.R)*shade/bright), byte(int(rgb.G)*shade/bright), byte(int(rgb.B)*shade/bright))
	}
	k.tints[c] = tint
	return tint
}

// SeatInk is the colour of a player who wears it: see render.PlayerColour.
func SeatInk(colour int) byte {
	const brightGreen = 114
	return render.PlayerColour(colour)[brightGreen]
}

// Digits is a set of pictures of numbers.
type Digits struct {
	figures [10]*art.Picture
	minus   *art.Picture
}

// Digits finds the lumps whose names are a stem and a digit.
func (k *Kit) Digits(stem, minus string) *Digits {
	d := &Digits{minus: k.Art.Picture(minus)}
	for i := range d.figures {
		d.figures[i] = k.Art.Picture(stem + strconv.Itoa(i))
	}
	return d
}

// Size is that of one digit.
func (d *Digits) Size() image.Point { return Size(d.figures[0]) }

// Figure is the picture of one digit.
func (d *Digits) Figure(digit int) *art.Picture { return d.figures[digit] }

// Number draws n in at least so many digits, ending at right. It returns where it begins.
func (p Pen) Number(d *Digits, right, y, n, least int) int {
	for rest := max(n, -n); rest > 0 || least > 0; rest, least = rest/10, least-1 {
		right -= d.Size().X
		p.Put(d.figures[rest%10], right, y)
	}
	if n < 0 {
		right -= 8
		p.Put(d.minus, right, y)
	}
	return right
}
