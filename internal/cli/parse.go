package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/console"
	"github.com/landmark/landmark/internal/spelling"
)

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Parse reads a command line, less the program's and the subcommand's names. It opens no file but a @RESPONSE.
func Parse(args []string) (*Flags, error) {
	words, err := expand(args, 0)
	if err != nil {
		return nil, err
	}
	f := &Flags{Turbo: 100, Match: Match{Players: 1}}
	known, names := map[string]flag{}, []string{}
	for _, section := range f.table() {
		for _, flag := range section.flags {
			known["-"+flag.name], names = flag, append(names, "-"+flag.name)
		}
	}
	known["-h"], known["-?"] = known["-help"], known["-help"]
	for len(words) > 0 {
		word := words[0]
		if words = words[1:]; word == "--" {
			f.Operands = append(f.Operands, words...)
			break
		}
		if !isFlag(word) {
			f.Operands = append(f.Operands, word)
			continue
		}
		// Doom's flags may be in any case.
		flag, found := known["-"+strings.ToLower(strings.TrimLeft(word, "-"))]
		if !found {
			return nil, usageError{spelling.Unknown("flag", word, names)}
		}
		count, enough := flag.count(words)
		if !enough {
			return nil, misuse("-%s needs %s", flag.name, flag.values)
		}
		if err := flag.set(words[:count:count]); err != nil {
			return nil, misuse("-%s: %w", flag.name, err)
		}
		words = words[count:]
	}
	return f, f.agree()
}

func isFlag(word string) bool { return len(word) > 1 && word[0] == '-' && !isNumber(word[1:]) }

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

// count is how many of the words that follow a flag are its values.
func (f flag) count(words []string) (count int, enough bool) {
	isValue := func() bool { return count < len(words) && words[count] != "" && !isFlag(words[count]) }
	for name := range strings.FieldsSeq(f.values) {
		optional := strings.HasPrefix(name, "[")
		if !isValue() || optional && !isNumber(words[count]) {
			return count, optional
		}
		for count++; strings.HasSuffix(name, "...") && isValue(); {
			count++
		}
	}
	return count, true
}

// agree refuses flags that rule each other out.
func (f *Flags) agree() error {
	switch {
	case f.Window && f.Fullscreen:
		return misuse("give -window or -fullscreen, not both")
	case f.Left && f.Right:
		return misuse("give -left or -right, not both")
	case f.Host != "" && f.Join != "":
		return misuse("give -host or -join, not both")
	case f.Nodes > 0 && f.Host == "":
		return misuse("-nodes needs -host")
	case f.Spectate && f.Join == "":
		return misuse("-spectate needs -join")
	case f.Join != "" && (f.Bots > 0 || f.Save != ""):
		return misuse("-bots and -loadgame are for the host to give")
	case f.Demo != "" && f.Host+f.Join != "":
		return misuse("a demo cannot be played in a network game")
	case f.Players+f.Bots == 0 && f.Host+f.Join == "":
		return misuse("-players 0 needs -bots")
	case f.Players+f.Bots > components.MaxPlayers:
		return misuse("-players and -bots come to %d, and a game has %d seats", f.Players+f.Bots, components.MaxPlayers)
	}
	return nil
}

// The limits of response files: how deep they may name one another, and how many words they may come to.
const (
	deepestResponse = 4
	mostWords       = 10_000
)

// expand puts the words of each @RESPONSE file in its place.
func expand(args []string, depth int) (words []string, err error) {
	for _, arg := range args {
		more := []string{arg}
		if path, isResponse := strings.CutPrefix(arg, "@"); isResponse {
			if depth == deepestResponse {
				return nil, misuse("%s: response files name one another more than %d deep", path, deepestResponse)
			}
			if more, err = readResponse(path); err == nil {
				more, err = expand(more, depth+1)
			}
			if err != nil {
				return nil, err
			}
		}
		if words = append(words, more...); len(words) > mostWords {
			return nil, misuse("the command line has more than %d words", mostWords)
		}
	}
	return words, nil
}

func readResponse(path string) (words []string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, misuse("the response file %s: %w", path, errors.Unwrap(err))
	}
	defer file.Close()
	number := 0
	for line, err := range console.Lines(file) {
		var more []string
		if number++; err == nil {
			more, err = console.Words(line)
		}
		if err != nil {
			return nil, misuse("%s:%d: %w", path, number, err)
		}
		words = append(words, more...)
	}
	return words, nil
}
