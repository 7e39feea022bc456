// Package field is one line of text that the player is typing.
package field

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/platform"
)

// Field is the text and its cursor. The zero Field is empty, and holds up to DefaultLimit characters.
type Field struct {
	Limit  int
	text   []rune
	cursor int
	// listening is false until a key goes down, since the key that opened the field also types its letter.
	listening bool
}

// DefaultLimit is how many characters a field holds unless it says otherwise.
const DefaultLimit = 500

// Set replaces the text, and puts the cursor at its end.
func (f *Field) Set(text string) {
	f.text, f.cursor = f.text[:0], 0
	f.insert(text)
}

// Open makes the field ignore what the present key types.
func (f *Field) Open() { f.listening = false }

func (f *Field) String() string { return string(f.text) }

// Cursor is how many characters stand before the cursor.
func (f *Field) Cursor() int { return f.cursor }

// Handle edits the text, and tells whether the event was one that edits.
func (f *Field) Handle(e platform.Event) bool {
	if e.Kind == platform.Text && f.listening {
		f.insert(e.Text)
	}
	if e.Kind != platform.KeyDown {
		return e.Kind == platform.Text
	}
	f.listening = true
	switch e.Key {
	case platform.Left:
		f.cursor = max(f.cursor-1, 0)
	case platform.Right:
		f.cursor = min(f.cursor+1, len(f.text))
	case platform.Home:
		f.cursor = 0
	case platform.End:
		f.cursor = len(f.text)
	case platform.Backspace:
		from := max(f.cursor-1, 0)
		f.text, f.cursor = slices.Delete(f.text, from, f.cursor), from
	case platform.Delete:
		f.text = slices.Delete(f.text, f.cursor, min(f.cursor+1, len(f.text)))
	default:
		return false
	}
	return true
}

func (f *Field) insert(text string) {
	for _, r := range text {
		if unicode.IsGraphic(r) && len(f.text) < cmp.Or(f.Limit, DefaultLimit) {
			f.text = slices.Insert(f.text, f.cursor, r)
			f.cursor++
		}
	}
}

// Draw writes as much of the text as fits a width, with the cursor in view.
func (f *Field) Draw(p pen.Pen, x, y, width int) {
	before := f.text[:f.cursor]
	for p.Measure(string(before)+"_") > width && len(before) > 0 {
		before = before[1:]
	}
	end := p.Text(x, y, string(before), pen.White)
	p.Text(end, y, p.Fit(string(f.text[f.cursor:]), x+width-end), pen.White)
	p.Text(end, y+1, "_", pen.Gold)
}
