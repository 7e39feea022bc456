package tree

import (
	"strings"

	"github.com/landmark/landmark/mods/internal/source"
)

// A locator finds the line of every key and list item in TOML that is known to
// be valid. The decoder cannot: it gives no line for a step in a list.
type locator struct {
	text  string
	line  int
	lines map[string]int
	// arrays counts the [[tables]] under each path so far.
	arrays map[string]int
}

// locate maps each path, in lower case, to its line.
func locate(data []byte) map[string]int {
	l := &locator{text: string(data), line: 1, lines: map[string]int{}, arrays: map[string]int{}}
	table := ""
	for l.skipBlank(); l.text != ""; l.skipBlank() {
		switch {
		case strings.HasPrefix(l.text, "[["):
			l.advance(2)
			path := l.key("")
			table = l.note(join(path, l.arrays[path]))
			l.arrays[path]++
			l.advance(2)
		case l.text[0] == '[':
			l.advance(1)
			table = l.key("")
			l.lines[table] = l.line
			l.advance(1)
		default:
			l.pair(table)
		}
	}
	return l.lines
}

func (l *locator) advance(n int) (passed string) {
	n = min(n, len(l.text))
	passed, l.text = l.text[:n], l.text[n:]
	l.line += strings.Count(passed, "\n")
	return passed
}

// until passes at least one byte, and then all up to one of stops.
func (l *locator) until(stops string) string {
	if l.text != "" {
		if i := strings.IndexAny(l.text[1:], stops); i >= 0 {
			return l.advance(i + 1)
		}
	}
	return l.advance(len(l.text))
}

func (l *locator) at(c byte) bool { return l.text != "" && l.text[0] == c }

func (l *locator) skipBlank() {
	for {
		l.advance(len(l.text) - len(strings.TrimLeft(l.text, " \t\r\n,")))
		if !l.at('#') {
			return
		}
		l.until("\n")
	}
}

func (l *locator) note(path string) string {
	if l.lines[path] == 0 {
		l.lines[path] = l.line
	}
	return path
}

func (l *locator) key(path string) string {
	for {
		l.skipBlank()
		var word string
		if l.at('"') || l.at('\'') {
			word = strings.Trim(l.advance(source.QuotedLength(l.text)), `"'`)
		} else {
			word = l.until(" \t.=]")
		}
		path = l.note(dotted(path, strings.ToLower(word)))
		if l.skipBlank(); !l.at('.') {
			return path
		}
		if l.advance(1); l.arrays[path] > 0 {
			path = join(path, l.arrays[path]-1)
		}
	}
}

func (l *locator) pair(table string) {
	path := l.key(table)
	l.advance(1)
	l.skipBlank()
	l.value(path)
}

func (l *locator) value(path string) {
	switch {
	case l.at('['):
		l.advance(1)
		for i := 0; l.more(']'); i++ {
			l.value(l.note(join(path, i)))
		}
	case l.at('{'):
		for l.advance(1); l.more('}'); {
			l.pair(path)
		}
	case l.at('"') || l.at('\''):
		l.advance(source.QuotedLength(l.text))
	default:
		l.until(",]}#\n")
	}
}

// more reports whether anything comes before a closing bracket, and passes the bracket if not.
func (l *locator) more(closing byte) bool {
	if l.skipBlank(); l.at(closing) || l.text == "" {
		l.advance(1)
		return false
	}
	return true
}
