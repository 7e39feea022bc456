// Package dropdown is the console on the screen: what has been said, and a line to type commands on.
package dropdown

import (
	"image"
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/console"
	"github.com/landmark/landmark/internal/field"
	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/internal/platform"
)

const (
	mostLines = 1000
	pageRows  = 8
	prompt    = "> "
)

// Dropdown is closed until Open.
type Dropdown struct {
	commands *console.Console
	open     bool
	lines    []line
	scrolled int // rows back from the latest
	typed    field.Field
	history  []string
	recalled int // a place in history, or its length for a new line
}

type line struct {
	text   string
	colour pen.Colour
}

// New makes a console for a table of commands.
func New(commands *console.Console) *Dropdown {
	d := &Dropdown{commands: commands}
	d.add("Type help for the commands. Tab completes, and up recalls.", pen.Grey)
	return d
}

// Open drops it down.
func (d *Dropdown) Open() {
	d.open = true
	d.typed.Open()
}

// Close puts it away.
func (d *Dropdown) Close() { d.open = false }

// Active tells whether it is down.
func (d *Dropdown) Active() bool { return d.open }

// Say adds to what it shows.
func (d *Dropdown) Say(text string) { d.add(text, pen.White) }

func (d *Dropdown) add(text string, colour pen.Colour) {
	d.lines = append(d.lines[max(len(d.lines)-mostLines, 0):], line{text, colour})
}

// Handle tells whether it had a use for the event.
func (d *Dropdown) Handle(e platform.Event) bool {
	if d.typed.Handle(e) {
		return true
	}
	if e.Kind != platform.KeyDown {
		return false
	}
	switch e.Key {
	case platform.Escape, platform.PadStart, platform.PadB:
		d.Close()
	case platform.Enter, platform.KeypadEnter:
		d.run()
	case platform.Tab:
		d.complete()
	case platform.Up:
		d.recall(d.recalled - 1)
	case platform.Down:
		d.recall(d.recalled + 1)
	case platform.PageUp, platform.WheelUp:
		d.scrolled += pageRows
	case platform.PageDown, platform.WheelDown:
		d.scrolled = max(d.scrolled-pageRows, 0)
	default:
		return false
	}
	return true
}

func (d *Dropdown) run() {
	text := strings.TrimSpace(d.typed.String())
	if text != "" {
		d.history = append(slices.DeleteFunc(d.history, func(old string) bool { return old == text }), text)
	}
	d.recall(len(d.history))
	d.scrolled = 0
	d.add(prompt+text, pen.Grey)
	if err := d.commands.Run(text); err != nil {
		d.add(err.Error(), pen.Gold)
	}
}

func (d *Dropdown) recall(place int) {
	d.recalled = min(max(place, 0), len(d.history))
	if d.typed.Set(""); d.recalled < len(d.history) {
		d.typed.Set(d.history[d.recalled])
	}
}

// complete types what all the choices have in common, and lists them if there are several.
func (d *Dropdown) complete() {
	choices := d.commands.Complete(d.typed.String())
	switch len(choices) {
	case 0:
		return
	case 1:
		d.typed.Set(strings.TrimSpace(choices[0]) + " ")
		return
	}
	common, words := choices[0], make([]string, len(choices))
	for i, choice := range choices {
		for !strings.HasPrefix(choice, common) {
			common = common[:len(common)-1]
		}
		choice = strings.TrimSpace(choice)
		words[i] = choice[strings.LastIndexByte(choice, ' ')+1:]
	}
	d.add(strings.Join(words, "  "), pen.Grey)
	d.typed.Set(strings.ToValidUTF8(common, ""))
}

// Draw covers the top of the frame.
func (d *Dropdown) Draw(p pen.Pen) {
	t, pixels := p.Typewriter(), p.Grid(0, 0, 1, 1)
	columns, rows := t.Size()
	rows = max(rows*3/5, 2)
	box := t.Rows(0, rows)
	pixels.Dim(box, 0.85)
	pixels.Fill(image.Rect(0, box.Max.Y, box.Max.X, box.Max.Y+p.Stroke()), p.Ink(pen.Red))

	typed, cursor := []rune(prompt+d.typed.String()), len(prompt)+d.typed.Cursor()
	hidden := max(cursor-columns+1, 0)
	t.Write(0, rows-1, typed[hidden:], pen.White)
	t.Write(cursor-hidden, rows-1, []rune("_"), pen.Green)

	row := rows - 1 + d.scrolled
	for i := len(d.lines) - 1; i >= 0 && row > 0; i-- {
		for _, text := range slices.Backward(t.Fold(d.lines[i].text)) {
			if row--; row >= 0 && row < rows-1 {
				t.Write(0, row, text, d.lines[i].colour)
			}
		}
	}
	d.scrolled = max(d.scrolled-max(row, 0), 0)
}
