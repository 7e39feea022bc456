package umapinfo

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/landmark/landmark/mods/internal/notes"
)

// entry is one "map NAME { ... }".
type entry struct {
	name   string
	line   int
	fields []field
	notes  *notes.Notes
}

// field is "key = value, value". The key is in lower case.
type field struct {
	key    string
	line   int
	values []token
}

// A token is a word, a number, a string without its quotes, or one of the marks. At the end of the file it is empty.
type token struct {
	text   string
	quoted bool
	line   int
}

const (
	marks = "{}=,"
	// maxValues is far more lines than a story's screen holds.
	maxValues = 1000
)

func (t token) is(word string) bool { return !t.quoted && strings.EqualFold(t.text, word) }
func (t token) isValue() bool       { return t.quoted || !strings.Contains(marks, t.text) }

func (t token) String() string {
	if t.is("") {
		return "the end of the file"
	}
	return fmt.Sprintf("%.40q", t.text)
}

// parser reads one token ahead. After its first mistake, it reads only the end of the file.
type parser struct {
	file  string
	rest  string
	line  int
	ahead token
	err   error
}

func parse(n *notes.Notes, data []byte) ([]entry, error) {
	text := notes.Newlines(bytes.TrimRight(data, "\x00\x1a"))
	p := &parser{file: n.File, rest: strings.ToValidUTF8(text, "?"), line: 1}
	p.take()
	var entries []entry
	for !p.ahead.is("") {
		e := entry{line: p.ahead.line, notes: n}
		p.expect("map")
		e.name = strings.ToUpper(p.value("a map's name").text)
		p.expect("{")
		for !p.ahead.is("}") && !p.ahead.is("") {
			e.fields = append(e.fields, p.field())
		}
		p.expect("}")
		entries = append(entries, e)
	}
	return entries, p.err
}

func (p *parser) field() field {
	key := p.value("a key or }")
	p.expect("=")
	f := field{key: strings.ToLower(key.text), line: key.line, values: []token{p.value("a value")}}
	for p.ahead.is(",") {
		if len(f.values) == maxValues {
			p.fail(key.line, "%v has too many values; the limit is %d", key, maxValues)
		}
		p.take()
		f.values = append(f.values, p.value("a value after the comma"))
	}
	return f
}

func (p *parser) expect(word string) {
	if !p.ahead.is(word) {
		p.fail(p.ahead.line, "expected %q, and found %v", word, p.ahead)
	}
	p.take()
}

func (p *parser) value(what string) token {
	if !p.ahead.isValue() {
		p.fail(p.ahead.line, "expected %s, and found %v", what, p.ahead)
	}
	return p.take()
}

func (p *parser) fail(line int, format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf("%s:%d: %s", p.file, line, fmt.Sprintf(format, args...))
	}
	p.rest = ""
}

func (p *parser) take() token {
	taken := p.ahead
	p.skipBlanks()
	p.ahead = token{line: p.line}
	switch {
	case p.rest == "":
	case p.rest[0] == '"':
		p.ahead.text, p.ahead.quoted = p.quoted(), true
	default:
		end := 1
		for !strings.Contains(marks, p.rest[:1]) && end < len(p.rest) && p.rest[end] > ' ' && strings.IndexByte(marks+`"/`, p.rest[end]) < 0 {
			end++
		}
		p.ahead.text = p.pass(end)
	}
	return taken
}

// pass moves over so many bytes, and returns them.
func (p *parser) pass(count int) string {
	passed := p.rest[:count]
	p.rest, p.line = p.rest[count:], p.line+strings.Count(passed, "\n")
	return passed
}

func (p *parser) skipBlanks() {
	for p.rest != "" {
		switch {
		case p.rest[0] <= ' ':
			p.pass(1)
		case strings.HasPrefix(p.rest, "//"):
			comment, _, _ := strings.Cut(p.rest, "\n")
			p.pass(len(comment))
		case strings.HasPrefix(p.rest, "/*"):
			if comment, _, closed := strings.Cut(p.rest[len("/*"):], "*/"); closed {
				p.pass(len(comment) + len("/**/"))
			} else {
				p.fail(p.line, "this comment is never closed with */")
			}
		default:
			return
		}
	}
}

func (p *parser) quoted() string {
	var text []byte
	for i := 1; i < len(p.rest); i++ {
		c := p.rest[i]
		if c == '"' {
			p.pass(i + 1)
			return string(text)
		}
		if c == '\\' && i+1 < len(p.rest) {
			i++
			if c = p.rest[i]; c == 'n' {
				c = '\n'
			}
		}
		text = append(text, c)
	}
	p.fail(p.line, "this string is never closed with a quote")
	return ""
}
