package mods

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// maxWarnings keeps a file with a million faults from burying the rest of the output.
const maxWarnings = 1000

// warnings keeps each warning once, in the order that they arose.
type warnings struct {
	tell func(string)

	mutex sync.Mutex
	list  []string
}

func (w *warnings) add(lines ...string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, line := range lines {
		if len(w.list) > maxWarnings {
			return
		}
		if line = printable(line); slices.Contains(w.list, line) {
			continue
		}
		if len(w.list) == maxWarnings {
			line = "there are more warnings, which are left out"
		}
		w.list = append(w.list, line)
		if w.tell != nil {
			w.tell(line)
		}
	}
}

func (w *warnings) all() []string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return slices.Clip(w.list)
}

// printable keeps a name from a file from breaking a line or steering a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
