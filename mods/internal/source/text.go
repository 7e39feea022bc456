package source

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is the language of a Text.
type Format uint8

// The formats.
const (
	TOML Format = iota
	Dehacked
	Umapinfo
)

// Text is a file or lump of definitions.
type Text struct {
	Format Format
	// Name is what messages call it: "frost/mod.toml" or "doom2.wad:DEHACKED".
	Name string
	// Mod is the Name of its Source.
	Mod string
	// Data has no byte order mark. TOML is valid UTF-8, and of bounded nesting.
	Data []byte
}

func (s *Source) addText(format Format, name string, data []byte) error {
	unmarked := transform.Transformer(transform.Nop) // patches count their text in bytes
	if format == TOML {
		unmarked = unicode.UTF8.NewDecoder()
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarked), data)
	if err != nil {
		return Failure(name, err)
	}
	if format == TOML {
		keys, at, excess := measure(data)
		if s.keys += keys; excess != "" {
			return fmt.Errorf("%s:%d: %s", name, lineAt(data, at), excess)
		} else if s.keys > maxModKeys {
			return fmt.Errorf("%s: the mod has too many keys and items of lists; the limit is %d", name, maxModKeys)
		}
	}
	s.Texts = append(s.Texts, Text{Format: format, Name: name, Mod: s.Name, Data: data})
	return nil
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

// keyPath is the size of a key's whole name, from the top of the file.
type keyPath struct {
	parts, bytes int
	list         bool
}

// measure counts the keys and list items of TOML, and tells where and how it passes a limit. The decoder has none of
// its own: it recurses, and keeps a copy of the whole path for every part of every key.
func measure(text []byte) (keys, at int, excess string) {
	// open starts with the latest [header]. key is the path of the value being read.
	open, key := []keyPath{{}}, keyPath{}
	start, dots, assigned := 0, 0, false
	for i := 0; i < len(text); i++ {
		c, top := text[i], open[len(open)-1]
		switch c {
		case '.':
			dots++
		case '#':
			for i+1 < len(text) && text[i+1] != '\n' {
				i++
			}
		case '"', '\'':
			i += QuotedLength(text[i:]) - 1
		case '=':
			key = keyPath{parts: top.parts + dots + 1, bytes: top.bytes + len(bytes.TrimSpace(text[start:i]))}
			keys, assigned = keys+dots+1, true
		case '[', '{':
			key.list = c == '['
			open = append(open, key)
		case ']', '}':
			if !assigned && i > start {
				top = keyPath{parts: dots + 1, bytes: i - start}
				open[0], keys = top, keys+dots+1
			}
			open = open[:max(len(open)-1, 1)]
			key = top
		case ',':
			if key = top; top.list {
				keys++
			}
		case '\n':
			assigned = assigned && len(open) > 1
		}
		switch {
		case len(open)-1+dots > maxTOMLDepth || dots >= maxKeyParts || key.parts > maxTOMLDepth:
			return keys, i, fmt.Sprintf("lists, tables or dotted keys are nested too deep; the limit is %d, and %d parts in a key", maxTOMLDepth, maxKeyParts)
		case key.bytes > maxKeyLength:
			return keys, i, fmt.Sprintf("a key is too long; the limit is %d bytes, with those of the tables that it is in", maxKeyLength)
		case keys > maxFileKeys:
			return keys, i, fmt.Sprintf("too many keys and items of lists; the limit is %d in a file", maxFileKeys)
		case strings.IndexByte("=[]{},\n", c) >= 0:
			start, dots = min(i+1, len(text)), 0
		}
	}
	return keys, 0, ""
}

// QuotedLength measures the string that text begins with, quotes included.
func QuotedLength[Text string | []byte](text Text) int {
	quote := text[:1]
	if len(text) >= 3 && text[1] == text[0] && text[2] == text[0] {
		quote = text[:3]
	}
	closes := func(at int) bool { return string(text[at:min(at+len(quote), len(text))]) == string(quote) }
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote[0] == '"':
			i++
		case closes(i):
			// Quotes just inside a long string's closing three belong to it.
			for len(quote) == 3 && closes(i+1) {
				i++
			}
			return i + len(quote)
		}
	}
	return len(text)
}
