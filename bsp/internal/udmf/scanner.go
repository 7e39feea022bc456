// Package udmf reads the syntax of the Universal Doom Map Format: assignments,
// alone or in blocks, which do not nest.
package udmf

import (
	"bytes"
	"fmt"
)

// Field is one assignment, or the start of a block. Its bytes last until the next is read.
type Field struct {
	// Block is the name of the block around it, if any. Key is empty where a
	// block starts. Both are in lower case.
	Block, Key []byte

	value []byte
	err   error
}

// Parse hands each field to visit. It stops at the first error, whether its own,
// visit's or that of reading a value as the wrong type, and adds the line to it.
func Parse(text []byte, visit func(*Field) error) error {
	s := scanner{text: bytes.TrimPrefix(text, []byte("\ufeff"))}
	if err := s.parse(visit); err != nil {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(s.text[:s.start], []byte("\n")), err)
	}
	return nil
}

type scanner struct {
	text []byte
	// The last token is text[start:at].
	start, at int
}

func (s *scanner) parse(visit func(*Field) error) error {
	var f Field
	for {
		name, inBlock := s.next(), len(f.Block) > 0
		switch {
		case len(name) == 0 && !inBlock:
			return nil
		case len(name) == 0:
			return fmt.Errorf("the last %.40s has no closing }", f.Block)
		case name[0] == '}' && inBlock:
			f.Block = f.Block[:0]
			continue
		case !inWord(name[0]):
			return unexpected(name, "a name")
		}
		switch mark := s.next(); {
		case string(mark) == "{" && !inBlock:
			f.Block, f.Key = lower(f.Block, name), f.Key[:0]
		case string(mark) == "=":
			if f.Key, f.value = lower(f.Key, name), s.next(); len(f.value) == 0 || !inWord(f.value[0]) && f.value[0] != '"' {
				return unexpected(f.value, "a value")
			}
			if end := s.next(); string(end) != ";" {
				return unexpected(end, fmt.Sprintf("; after the value of %.40s", f.Key))
			}
		default:
			return unexpected(mark, fmt.Sprintf("= after %.40s", name))
		}
		if err := visit(&f); err != nil {
			return err
		}
		if f.err != nil {
			return f.err
		}
	}
}

func unexpected(token []byte, wanted string) error {
	if len(token) == 0 {
		return fmt.Errorf("expected %s, but the text ends", wanted)
	}
	return fmt.Errorf("expected %s, but found %.40q", wanted, token)
}

func lower(buffer, name []byte) []byte {
	buffer = append(buffer[:0], name...)
	for i, c := range buffer {
		if c >= 'A' && c <= 'Z' {
			buffer[i] += 'a' - 'A'
		}
	}
	return buffer
}

func inWord(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || c >= 'A' && c <= 'Z' || c == '_' || c == '.' || c == '-' || c == '+'
}

// next is a word, a string with its quotes or one other byte. It is empty at the end.
func (s *scanner) next() []byte {
	s.skipSpace()
	s.start = s.at
	switch {
	case s.at == len(s.text):
	case inWord(s.text[s.at]):
		for s.at < len(s.text) && inWord(s.text[s.at]) {
			s.at++
		}
	case s.text[s.at] == '"':
		for s.at++; s.at < len(s.text) && s.text[s.at] != '"'; s.at++ {
			if s.text[s.at] == '\\' {
				s.at++
			}
		}
		s.at = min(s.at+1, len(s.text))
	default:
		s.at++
	}
	return s.text[s.start:s.at]
}

func (s *scanner) skipSpace() {
	for s.at < len(s.text) {
		switch rest := s.text[s.at:]; {
		case rest[0] <= ' ':
			s.at++
		case rest[0] != '/' || len(rest) == 1:
			return
		case rest[1] == '/':
			for s.at < len(s.text) && s.text[s.at] != '\n' && s.text[s.at] != '\r' {
				s.at++
			}
		case rest[1] == '*':
			_, after, closed := bytes.Cut(rest[2:], []byte("*/"))
			if !closed {
				return
			}
			s.at = len(s.text) - len(after)
		default:
			return
		}
	}
}
