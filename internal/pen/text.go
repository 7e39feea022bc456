package pen

import (
	"iter"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/render"
)

const (
	// The game's letters are capitals, digits and the commoner signs.
	firstLetter, lastLetter = '!', '_'
	spaceWidth              = 4
	// LineHeight is the distance from one line of text to the next.
	LineHeight = 9
)

// letter is the picture for the first character of a text, or nil for a space. An accent is left off.
func (k *Kit) letter(text string) *art.Picture {
	r, _ := utf8.DecodeRuneInString(text)
	if r > unicode.MaxASCII {
		if parts := norm.NFKD.PropertiesString(text).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
	}
	switch r = unicode.ToUpper(r); {
	case r >= firstLetter && r <= lastLetter:
	case unicode.IsSpace(r), unicode.IsMark(r):
		return nil
	case r == '`', unicode.In(r, unicode.Pi, unicode.Pf):
		r = '\''
	case unicode.Is(unicode.Pd, r):
		r = '-'
	default:
		r = '?'
	}
	return k.letters[r-firstLetter]
}

func advance(letter *art.Picture) int {
	if letter == nil {
		return spaceWidth
	}
	return letter.Width
}

// Measure is the width of one line of text.
func (k *Kit) Measure(text string) (width int) {
	for i := range text {
		width += advance(k.letter(text[i:]))
	}
	return width
}

// Text writes one line from x, and returns where it ends.
func (p Pen) Text(x, y int, text string, c Colour) int {
	style := render.Style{Translation: p.tint(c)}
	for i := range text {
		letter := p.letter(text[i:])
		p.Picture(letter, x, y, style)
		x += advance(letter)
	}
	return x
}

// TextWithin writes one line in no more than a width. It narrows the letters as far as they can still be read, and then cuts the line short.
func (p Pen) TextWithin(x, y, width int, text string, c Colour) {
	const narrowest, cutMark = 0.6, ".."
	p = p.Zoomed(x, y, 1)
	if wanted := p.Measure(text); wanted > width {
		// A letter needs a pixel for each of its columns.
		share := min(max(float64(width)/float64(wanted), narrowest, 1/p.ScaleX), 1)
		if room := int(math.Round(float64(width) / share)); wanted > room {
			text = p.Fit(text, room-p.Measure(cutMark)) + cutMark
		}
		p.ScaleX *= share
	}
	p.Text(0, 0, text, c)
}

// TextTo writes one line that ends at right, and returns where it begins.
func (p Pen) TextTo(right, y int, text string, c Colour) int {
	left := right - p.Measure(text)
	p.Text(left, y, text, c)
	return left
}

// Centred writes one line in the middle of the grid's width.
func (p Pen) Centred(y int, text string, c Colour) { p.Text((Width-p.Measure(text))/2, y, text, c) }

// Integer is Text for a number. It allocates nothing.
func (p Pen) Integer(x, y, n int, c Colour) int {
	for place := leadingPlace(n); place > 0; place /= 10 {
		if n < 0 {
			x, n = p.Text(x, y, "-", c), -n
		}
		x = p.Text(x, y, digit(n/place), c)
	}
	return x
}

// IntegerTo is TextTo for a number.
func (p Pen) IntegerTo(right, y, n int, c Colour) int {
	for place := leadingPlace(n); place > 0; place /= 10 {
		right -= p.Measure(digit(max(n, -n) / place))
	}
	if n < 0 {
		right -= p.Measure("-")
	}
	p.Integer(right, y, n, c)
	return right
}

func leadingPlace(n int) (place int) {
	for place = 1; max(n, -n)/place >= 10; {
		place *= 10
	}
	return place
}

func digit(n int) string { return "0123456789"[n%10:][:1] }

// Clock writes seconds as 12:05, and returns where that ends.
func (p Pen) Clock(x, y, seconds int, c Colour) int {
	x = p.Text(p.Integer(x, y, seconds/60, c), y, ":", c)
	return p.Integer(p.Integer(x, y, seconds%60/10, c), y, seconds%10, c)
}

// Fit is as much of the start of a text as a width has room for.
func (k *Kit) Fit(text string, width int) string {
	for i := range text {
		if width -= advance(k.letter(text[i:])); width < 0 && i > 0 {
			return text[:i]
		}
	}
	return text
}

// Wrap yields a text's lines, with those that are too wide broken between words.
func (k *Kit) Wrap(text string, width int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			line, rest, _ := strings.Cut(text, "\n")
			if part := k.Fit(line, width); len(part) < len(line) {
				if space := strings.LastIndexByte(line[:len(part)+1], ' '); space > 0 {
					part = line[:space]
				}
				line, rest = part, strings.TrimLeft(text[len(part):], " ")
			}
			if text = rest; !yield(line) {
				return
			}
		}
	}
}
