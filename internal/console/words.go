package console

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/landmark/landmark/bsp/fixed"
)

// The limits of a script or a response file.
const (
	longestLine = 1 << 16
	longestText = 64 << 20
)

// Lines yields the lines of a text, in UTF-8 or in whatever its byte order mark says. An error comes last.
func Lines(r io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		scanner := bufio.NewScanner(transform.NewReader(r, textunicode.BOMOverride(transform.Nop)))
		scanner.Buffer(nil, longestLine)
		for size := 0; scanner.Scan(); {
			if size += len(scanner.Bytes()) + lineCost; size > longestText {
				yield("", fmt.Errorf("it is longer than the limit of %d MB", longestText>>20))
				return
			}
			for line := range strings.SplitSeq(scanner.Text(), "\r") {
				if !yield(line, nil) {
					return
				}
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", fmt.Errorf("the line is longer than the limit of %d bytes", longestLine))
		} else if err != nil {
			yield("", err)
		}
	}
}

// lineCost is what a line counts for beyond its text, so that empty ones have a limit too.
const lineCost = 32

// Words splits a line at spaces outside double quotes. A # at the start of a word begins a comment.
// A backslash is a letter like any other, as in Windows's paths.
func Words(line string) (words []string, err error) {
	var word strings.Builder
	begun, inQuotes := false, false
	for _, r := range line + " " {
		switch {
		case r == '"':
			begun, inQuotes = true, !inQuotes
		case r == '#' && !begun:
			return words, nil
		case inQuotes || !unicode.IsSpace(r):
			begun = true
			word.WriteRune(r)
		case begun:
			words, begun = append(words, word.String()), false
			word.Reset()
		}
	}
	if inQuotes {
		return nil, errors.New("a quotation mark is not closed")
	}
	return words, nil
}

// Quoted is a word as it must be typed.
func Quoted(word string) string {
	if word == "" || strings.ContainsAny(word, " \t#") {
		return `"` + word + `"`
	}
	return word
}

func whole(word string, least, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%q is not a whole number from %d to %d", word, least, most)
	}
	return n, nil
}

// length reads map units or degrees, to the nearest 65,536th.
func length(word string) (fixed.Unit, error) {
	n, err := strconv.ParseFloat(word, 64)
	if n = math.Round(n * float64(fixed.One)); err == nil && n > float64(fixed.Min) && n <= float64(fixed.Max) {
		return fixed.Unit(n), nil
	}
	return 0, fmt.Errorf("%q is not a number between -32768 and 32768", word)
}
