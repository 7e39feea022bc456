package source

import (
	"bytes"
	"fmt"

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
		if at := overNested(data); at >= 0 {
			return fmt.Errorf("%s:%d: lists, tables or dotted keys are nested too deep; the limit is %d, and %d parts in a key",
				name, lineAt(data, at), maxTOMLDepth, maxKeyParts)
		}
	}
	s.Texts = append(s.Texts, Text{Format: format, Name: name, Mod: s.Name, Data: data})
	return nil
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

// overNested returns where TOML passes maxTOMLDepth or maxKeyParts, or -1. The decoder recurses without a limit of its own.
func overNested(text []byte) int {
	depth, dots := 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		case '.':
			dots++
		case '=', ',', '\n':
			dots = 0
		case '#':
			for i+1 < len(text) && text[i+1] != '\n' {
				i++
			}
		case '"', '\'':
			i += QuotedLength(text[i:]) - 1
		}
		if depth+dots > maxTOMLDepth || dots >= maxKeyParts {
			return i
		}
	}
	return -1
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
